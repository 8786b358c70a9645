/*
--- title en Drawing lots
--- title tr Kura çekimi
--- place 8.4
--- lesson en
To build a new array, start with an empty one, `[]`, and `push` items into
it in a loop.

`random(a.len())` gives a number from 0 up to the last index of `a`. That
is just what you need to pick an item by chance.

A function gets a copy of an array too. It may take that copy apart; the
array outside stays whole.
--- lesson tr
Yeni bir dizi kurmak için boş diziyle, yani `[]` ile başlayın; döngü
içinde `push` ile öğe ekleyin.

`random(a.len())`, 0'dan `a` dizisinin son indisine kadar bir sayı verir.
Rastgele öğe seçmek için tam gereken de budur.

Fonksiyona verilen dizi de kopyadır. Fonksiyon o kopyayı boşaltsa bile
dışarıdaki diziye bir şey olmaz.
--- example en
let tens = [];
for i in 1..=5 {
    tens.push(i * 10);
}
let i = random(tens.len());
print(tens.remove(i));
print(tens);
--- example tr
let onlar = [];
for i in 1..=5 {
    onlar.push(i * 10);
}
let i = random(onlar.len());
print(onlar.remove(i));
print(onlar);
--- task en
Finish `shuffled(bag)`. It returns a new array with the same items in
random order. No item may be lost, or drawn twice.

Do it as you would with a real bag: take out a random item, again and
again, until the bag is empty.

The bag holds at most 100 items.
--- task tr
`karıştır(torba)` fonksiyonunu tamamlayın. Aynı öğeleri rastgele sırayla
içeren yeni bir dizi döndürsün. Hiçbir öğe kaybolmasın, iki kez de
çıkmasın.

Gerçek bir kurada olduğu gibi, torba boşalana kadar içinden rastgele birer
öğe çekin.

Torbada en çok 100 öğe vardır.
--- start en
fn shuffled(bag) {
    let drawn = [];
    // Move the items from bag to drawn.
    return drawn;
}

print(shuffled(["Ali", "Ece", "Can", "Naz"]));
--- start tr
fn karıştır(torba) {
    let çekilen = [];
    // Öğeleri torbadan bu diziye aktarın.
    return çekilen;
}

print(karıştır(["Ali", "Ece", "Can", "Naz"]));
--- hint en
Go on `while bag.len() > 0`. Each round moves one item.
--- hint en
Pick an index with `let i = random(bag.len());`. Then
`drawn.push(bag.remove(i));` moves that item.
--- hint tr
Döngünüz `while torba.len() > 0` olsun. Her turda bir öğe aktarın.
--- hint tr
`let i = random(torba.len());` ile bir indis seçin.
`çekilen.push(torba.remove(i));` o öğeyi aktarır.
--- solution en
fn shuffled(bag) {
    let drawn = [];
    while bag.len() > 0 {
        let i = random(bag.len());
        drawn.push(bag.remove(i));
    }
    return drawn;
}

print(shuffled(["Ali", "Ece", "Can", "Naz"]));
--- solution tr
fn karıştır(torba) {
    let çekilen = [];
    while torba.len() > 0 {
        let i = random(torba.len());
        çekilen.push(torba.remove(i));
    }
    return çekilen;
}

print(karıştır(["Ali", "Ece", "Can", "Naz"]));
--- other
fn shuffled(bag) {
    let out = [];
    for item in bag {
        out.insert(random(out.len() + 1), item);
    }
    out
}
--- wrong
fn shuffled(bag) {
    let drawn = [];
    for item in bag {
        drawn.push(bag[random(bag.len())]);
    }
    drawn
}
--- wrong
fn shuffled(bag) {
    bag.reverse();
    bag
}
--- wrong
fn shuffled(bag) {
    if bag.len() < 2 { return bag; }
    let cut = random(1, bag.len() - 1);
    bag.extract(cut) + bag.extract(0, cut)
}
*/

const NAMES = ["shuffled", "karıştır"];

// The bag must be in order.
fn draw_from(bag) {
    let drawn = call_answer(NAMES, [bag]);
    expect(type_of(drawn) == "array" && drawn.len() == bag.len()
            && bag.all(|item| item in drawn) && drawn.order() == bag,
        by_lang("an array of the same items, none lost or added",
            "eksiksiz, fazlasız aynı öğelerden oluşan bir dizi"));
    drawn
}

fn test_same_items() {
    draw_from(["Ali", "Can", "Ece", "Naz"]);
    draw_from([1, 2, 2, 3, 4, 5, 6]);
    draw_from([7]);
    draw_from([]);
}

fn test_any_bag() {
    for count in [random(20, 99), 100] {
        let bag = array_of(count, 0).map(|zero| random(1000)).order();
        let drawn = draw_from(bag);
        // Both ends are mixed
        expect(drawn.extract(0, 15) != bag.extract(0, 15)
                && drawn.extract(count - 15) != bag.extract(count - 15)
                && drawn != bag.order_desc(),
            by_lang("a random order", "rastgele bir sıra"));
    }
}

fn test_random_order() {
    let seen = [];
    for round in 0..500 {
        let drawn = draw_from([1, 2, 3, 4]);
        if drawn !in seen { seen.push(drawn); }
        if seen.len() == 24 { break; }
    }
    expect(seen.len() == 24,
        by_lang("a draw in which all 24 orders can come up",
            "olası 24 sıranın hepsinin çıkabildiği bir kura"),
        by_lang(`only ${seen.len()} of them, in 500 draws`,
            `500 kurada yalnızca ${seen.len()} tanesi çıktı`));
    expect_uses("random", NAMES);
}

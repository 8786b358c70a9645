/*
--- title en Insertion sort
--- title tr Eklemeli sıralama
--- place 13.6
--- lesson en
Insertion sort works as you sort cards in your hand. The left part is in
order already. Take the next item, and slide it left until it fits.

To make room, keep the item in a variable, and move each greater item one
place to the right.

Take care to stop at index 0. `items[-1]` is no error here: it means the
last item.
--- lesson tr
Eklemeli sıralama, elinizdeki iskambil kâğıtlarını dizmeye benzer. Sol
taraf zaten sıralıdır. Sıradaki öğeyi alır, yerini bulana kadar sola
kaydırırsınız.

Yer açmak için öğeyi bir değişkende saklayın, ondan büyük olanları birer
adım sağa taşıyın.

0. indiste durmayı unutmayın. `dizi[-1]` hata vermez; son öğe anlamına
gelir.
--- example en
// The last one jumps to the front.
let line = ["Ali", "Ece", "Can", "Naz"];
let j = line.len() - 1;
let kept = line[j];
while j > 0 {
    line[j] = line[j - 1];
    j -= 1;
}
line[j] = kept;
print(line);
--- example tr
// Sondaki kişi en öne geçiyor.
let sıra = ["Ali", "Ece", "Can", "Naz"];
let j = sıra.len() - 1;
let kişi = sıra[j];
while j > 0 {
    sıra[j] = sıra[j - 1];
    j -= 1;
}
sıra[j] = kişi;
print(sıra);
--- task en
Finish `insert_item(items, i)`, without `sort`. The items before index i
go from least to greatest. Move item i to its place among them, and leave
the later ones alone. Return the array. It has 1 to 50 whole numbers, and
i is one of its indexes.

With i = 3, `[2, 5, 8, 4, 1]` becomes `[2, 4, 5, 8, 1]`.

The ready loop calls it for each item. Run it, and watch the bars get
sorted.
--- task tr
`araya_ekle(dizi, i)` fonksiyonunu `sort` kullanmadan tamamlayın. i
indisinden önceki öğeler küçükten büyüğe sıralı. `dizi[i]` öğesini
bunların arasındaki yerine taşıyın, sonrakilere dokunmayın ve diziyi
döndürün. Dizide en az 1, en çok 50 tam sayı var; i geçerli bir indis.

i = 3 için `[2, 5, 8, 4, 1]` dizisi `[2, 4, 5, 8, 1]` olur.

Hazır döngü fonksiyonu her öğe için çağırır. Çalıştırıp çubukların
sıralanışını izleyin.
--- start en
fn insert_item(items, i) {
    // Slide item i left, until it fits.
    return items;
}

// The rest is ready.
fn show(bars) {
    clear_device();
    set_ink(LIGHT_CYAN);
    for (height, i) in bars {
        let x = 10 + 15 * i;
        bar(x, 190 - height, x + 12, 190);
    }
    delay(300);
}

let heights = [];
for i in 0..20 {
    heights.push(random(5, 180));
}
show(heights);
for i in 1..heights.len() {
    heights = insert_item(heights, i);
    show(heights);
}
--- start tr
fn araya_ekle(dizi, i) {
    // Öğeyi yerini bulana kadar sola kaydırın.
    return dizi;
}

// Gerisi hazır.
fn göster(çubuklar) {
    clear_device();
    set_ink(LIGHT_CYAN);
    for (boy, i) in çubuklar {
        let x = 10 + 15 * i;
        bar(x, 190 - boy, x + 12, 190);
    }
    delay(300);
}

let boylar = [];
for i in 0..20 {
    boylar.push(random(5, 180));
}
göster(boylar);
for i in 1..boylar.len() {
    boylar = araya_ekle(boylar, i);
    göster(boylar);
}
--- hint en
Keep `items[i]` in `kept`. Let j be the index of the gap, which starts at
i.
--- hint en
While `j > 0 && items[j - 1] > kept`, copy `items[j - 1]` into the gap and
take 1 from j. Then put `kept` into the gap.
--- hint tr
`dizi[i]` değerini `öğe` değişkeninde saklayın. Boşalan yerin indisi j
olsun; başta i'ye eşittir.
--- hint tr
`j > 0 && dizi[j - 1] > öğe` olduğu sürece `dizi[j - 1]` değerini boş yere
taşıyıp j'yi bir azaltın. En sonda boş yere `öğe` değerini koyun.
--- solution en
fn insert_item(items, i) {
    let kept = items[i];
    let j = i;
    while j > 0 && items[j - 1] > kept {
        items[j] = items[j - 1];
        j -= 1;
    }
    items[j] = kept;
    return items;
}

fn show(bars) {
    clear_device();
    set_ink(LIGHT_CYAN);
    for (height, i) in bars {
        let x = 10 + 15 * i;
        bar(x, 190 - height, x + 12, 190);
    }
    delay(300);
}

let heights = [];
for i in 0..20 {
    heights.push(random(5, 180));
}
show(heights);
for i in 1..heights.len() {
    heights = insert_item(heights, i);
    show(heights);
}
--- solution tr
fn araya_ekle(dizi, i) {
    let öğe = dizi[i];
    let j = i;
    while j > 0 && dizi[j - 1] > öğe {
        dizi[j] = dizi[j - 1];
        j -= 1;
    }
    dizi[j] = öğe;
    return dizi;
}

fn göster(çubuklar) {
    clear_device();
    set_ink(LIGHT_CYAN);
    for (boy, i) in çubuklar {
        let x = 10 + 15 * i;
        bar(x, 190 - boy, x + 12, 190);
    }
    delay(300);
}

let boylar = [];
for i in 0..20 {
    boylar.push(random(5, 180));
}
göster(boylar);
for i in 1..boylar.len() {
    boylar = araya_ekle(boylar, i);
    göster(boylar);
}
--- other
fn insert_item(a, i) {
    let card = a.remove(i);
    let place = 0;
    while place < i && a[place] < card { place += 1; }
    a.insert(place, card);
    a
}
--- wrong
fn insert_item(a, i) {
    if i > 0 && a[i - 1] > a[i] {
        let t = a[i]; a[i] = a[i - 1]; a[i - 1] = t;
    }
    a
}
--- wrong
fn insert_item(a, i) {
    let x = a[i];
    while a[i - 1] > x { a[i] = a[i - 1]; i -= 1; }
    a[i] = x;
    a
}
--- wrong
fn insert_item(a, i) {
    let left = a.extract(0, i + 1);
    left.sort();
    left + a.extract(i + 1)
}
--- wrong
fn insert_item(a, i) {
    let x = a[i];
    for step in 0..20 {
        if i > 0 && a[i - 1] > x { a[i] = a[i - 1]; i -= 1; }
    }
    a[i] = x;
    a
}
*/

const NAMES = ["insert_item", "araya_ekle"];

fn random_items(count) {
    let items = [];
    for i in 0..count {
        items.push(random(-999, 999));
    }
    items
}

fn test_one_round() {
    expect_call(NAMES, [[2, 5, 8, 4, 1], 3], [2, 4, 5, 8, 1]);
}

fn test_front_or_in_place() {
    expect_call(NAMES, [[4, 6, 1, 9], 2], [1, 4, 6, 9]);
    expect_call(NAMES, [[2, 5, 7, 3], 2], [2, 5, 7, 3]);
    expect_call(NAMES, [[3, 5, 3], 2], [3, 3, 5]);
    expect_call(NAMES, [[4, 9], 0], [4, 9]);
    expect_call(NAMES, [[7], 0], [7]);
}

fn test_any_array() {
    for count in [2, 5, 9, 20, 35, 50, 50] {
        let i = random(1, count - 1);
        let left = random_items(i);
        left.sort();
        try_calls(NAMES, [left + random_items(count - i), i]);
    }
    let left = random_items(49);
    left.sort();
    try_calls(NAMES, [left + [-1000], 49]);
}

fn test_the_rounds_sort() {
    let items = random_items(12);
    let sorted = items;
    sorted.sort();
    for i in 1..12 {
        items = call_answer(NAMES, [items, i]);
        expect(type_of(items) == "array", by_lang(
            "an array, given back with return",
            "return ile döndürülen bir dizi"));
    }
    expect(items == sorted, by_lang(`${sorted}, after 11 rounds`,
        `11 turun sonunda ${sorted}`));
}

fn test_without_sort() {
    expect_call(NAMES, [[6, 2], 1], [2, 6]);
    expect_avoids(["sort", "sort_by", "sort_desc", "order", "order_by",
        "order_desc"], NAMES);
}

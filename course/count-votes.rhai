/*
--- title en Counting the votes
--- title tr Oy sayımı
--- place 10.2
--- lesson en
Sometimes a field's name is known only when the program runs. Then write
it in square brackets: `stock[fruit]` is the field whose name is in the
variable `fruit`.

Storing into a field that is not there makes it. Before you read one, ask
whether it exists: `fruit in stock`.

`#{}` is an empty map. `stock.keys()` gives an array of all the names.
--- lesson tr
Bazen alanın adı ancak program çalışırken belli olur. O zaman köşeli
parantez kullanın: `depo[meyve]`, adı `meyve` değişkeninde yazan alandır.

Olmayan bir alana değer atarsanız alan oluşur. Okumadan önce ise var olup
olmadığını sorun: `meyve in depo`.

`#{}` boş haritadır. `depo.keys()` bütün alan adlarını dizi olarak verir.
--- example en
let stock = #{ fig: 4 };
let fruit = "plum";
print(fruit in stock);
stock[fruit] = 9;
for name in stock.keys() {
    print(name + ": " + stock[name]);
}
--- example tr
let depo = #{ incir: 4 };
let meyve = "erik";
print(meyve in depo);
depo[meyve] = 9;
for ad in depo.keys() {
    print(ad + ": " + depo[ad]);
}
--- task en
Finish `tally(votes)`. It gets an array of names, and returns a map that
tells how many votes each name got. Any name may appear.

In the ready call, Ece gets 3 votes and Ali gets 1.

There are 0 to 200 votes.
--- task tr
`oy_say(oylar)` fonksiyonunu tamamlayın. Adlardan oluşan bir dizi alsın;
kimin kaç oy aldığını gösteren bir harita döndürsün. Dizide her ad
geçebilir.

Hazır çağrıda Ece 3, Ali 1 oy alıyor.

Oy sayısı 0 ile 200 arasındadır.
--- start en
fn tally(votes) {
    let counts = #{};
    // Go through the votes here.
    return counts;
}

print(tally(["Ece", "Ali", "Ece", "Ece"]));
--- start tr
fn oy_say(oylar) {
    let sonuç = #{};
    // Oyları burada birer birer sayın.
    return sonuç;
}

print(oy_say(["Ece", "Ali", "Ece", "Ece"]));
--- hint en
Walk through the votes with `for name in votes`. A name is either new, or
in the map already.
--- hint en
If `name in counts`, then `counts[name] += 1;`. Otherwise this is its
first vote: store 1.
--- hint tr
Oyları `for ad in oylar` ile gezin. Her ad ya yenidir ya da haritada zaten
vardır.
--- hint tr
`ad in sonuç` doğruysa `sonuç[ad] += 1;` yazın. Değilse bu onun ilk
oyudur; alana 1 atayın.
--- solution en
fn tally(votes) {
    let counts = #{};
    for name in votes {
        if name in counts {
            counts[name] += 1;
        } else {
            counts[name] = 1;
        }
    }
    return counts;
}

print(tally(["Ece", "Ali", "Ece", "Ece"]));
--- solution tr
fn oy_say(oylar) {
    let sonuç = #{};
    for ad in oylar {
        if ad in sonuç {
            sonuç[ad] += 1;
        } else {
            sonuç[ad] = 1;
        }
    }
    return sonuç;
}

print(oy_say(["Ece", "Ali", "Ece", "Ece"]));
--- other
fn tally(votes) {
    let m = #{};
    for v in votes { m[v] = (m[v] ?? 0) + 1; }
    m
}
--- wrong
fn tally(votes) {
    let counts = #{};
    for name in votes { counts[name] = 1; }
    counts
}
--- wrong
fn tally(votes) { #{ Ece: 3, Ali: 1 } }
*/

const NAMES = ["tally", "oy_say"];

// A name that nobody could have expected.
fn any_name(syllables) {
    let name = "";
    for i in 0..syllables {
        let first = if i == 0 { "BÇDKLMRSŞTZ" } else { "bçdklmrsştz" };
        name += `${first[random(11)]}${"aeıioöuü"[random(8)]}`;
    }
    name
}

fn test_elections() {
    expect_call(NAMES, [["Ece", "Ali", "Ece", "Ece"]], #{ Ece: 3, Ali: 1 });
    expect_call(NAMES, [["Naz", "Can", "Efe", "Can", "Naz"]],
        #{ Naz: 2, Can: 2, Efe: 1 });
}

fn test_no_votes() {
    expect_call(NAMES, [["Ada"]], #{ Ada: 1 });
    expect_call(NAMES, [[]], #{});
}

fn test_any_election() {
    // How many people stand, and how many votes there are
    for size in [[3, 8], [1, 30], [12, random(20, 99)], [40, 200]] {
        let people = array_of(size[0], 0).map(|zero| any_name(3));
        let votes = array_of(size[1], 0).map(|zero| random(size[0]));
        try_calls(NAMES, [votes.map(|vote| people[vote])]);
    }
    try_calls(NAMES, [["Ali Can", "Ali", "Can", "Ali Can", "Alican"]]);
}

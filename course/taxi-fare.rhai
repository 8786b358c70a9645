/*
--- title en Constants
--- title tr Sabitler
--- place 7.4
--- lesson en
A function cannot see the variables outside it. What it needs usually
comes in through its parameters.

But some values never change, and the whole program needs them. Make such
a value a constant: at the top of the file, with `const` in place of
`let`. By custom its name is in capitals.

Inside a function, write `global::` before a constant's name.
--- lesson tr
Fonksiyon, dışındaki değişkenleri göremez. Gereken değerleri genellikle
parametreleriyle alır.

Bazı değerler ise hiç değişmez ve programın her yerinde gerekir. Böyle bir
değeri sabit yapın: dosyanın başında, `let` yerine `const` ile tanımlayın.
Sabitlerin adını büyük harfle yazmak âdettir.

Fonksiyonun içinde sabitin adından önce `global::` yazılır.
--- example en
const DOZEN = 12;

fn eggs(boxes) {
    return boxes * global::DOZEN;
}

print(eggs(3));
--- example tr
const DÜZİNE = 12;

fn yumurta(kutu) {
    return kutu * global::DÜZİNE;
}

print(yumurta(3));
--- task en
A taxi costs 30 lira to start, and 12 lira for each kilometre. `fare(km)`
should return the price of a ride, but it cannot see the two prices. Mend
it with constants.

For 5 km, the fare is 90.
--- task tr
Taksimetre 30 liradan açılıyor, her kilometre için 12 lira yazıyor.
`ücret(km)` yolculuğun tutarını döndürmeli, ama bu iki fiyatı göremiyor.
Sabit kullanarak düzeltin.

5 km için ücret 90 liradır.
--- start en
let START = 30;
let PER_KM = 12;

fn fare(km) {
    return START + km * PER_KM;
}

print(fare(5));
--- start tr
let AÇILIŞ = 30;
let KM_BAŞI = 12;

fn ücret(km) {
    return AÇILIŞ + km * KM_BAŞI;
}

print(ücret(5));
--- hint en
Two things must change: how the prices are made, and how the function
names them.
--- hint en
Change both `let` words to `const`. In the function, write `global::START`
and `global::PER_KM`.
--- hint tr
İki şey değişmeli: fiyatların tanımı ve fonksiyonun içindeki yazılışları.
--- hint tr
İki `let` sözcüğünü de `const` yapın. Fonksiyonda `global::AÇILIŞ` ve
`global::KM_BAŞI` yazın.
--- solution en
const START = 30;
const PER_KM = 12;

fn fare(km) {
    return global::START + km * global::PER_KM;
}

print(fare(5));
--- solution tr
const AÇILIŞ = 30;
const KM_BAŞI = 12;

fn ücret(km) {
    return global::AÇILIŞ + km * global::KM_BAŞI;
}

print(ücret(5));
--- wrong
const START = 30;
const PER_KM = 12;
fn fare(km) { return START + km * PER_KM; }
--- wrong
fn fare(km) { 90 }
*/

// Calls the student's function, by its name in either language.
fn theirs(arguments) {
    let name = by_lang("fare", "ücret");
    let other = by_lang("ücret", "fare");
    if !answer_has(name) && answer_has(other) {
        name = other;
    }
    let result = call_answer(name, arguments);
    expect(type_of(result) != "()", by_lang(
        "a value given back with return",
        "return ile döndürülen bir değer"));
    result
}

fn test_fares() {
    assert_eq(theirs([5]), 90);
    assert_eq(theirs([21]), 282);
    assert_eq(theirs([0]), 30);
}

fn test_prices_are_constants() {
    expect(answer_uses("const") > 0,
        by_lang("prices made with const", "const ile tanımlanmış fiyatlar"));
}

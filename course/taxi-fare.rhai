/*
--- title en Constants
--- title tr Sabitler
--- place 7.4
--- lesson en
A variable that is made inside a function belongs to that function alone.
Other functions cannot see it.

What is made at the top of the file, outside every function, can be seen
by them all. Some of those values never change. Make such a value a
constant, with `const` in place of `let`: nothing can then change it by
mistake. By custom its name is in capitals.
--- lesson tr
Fonksiyonun içinde tanımlanan değişken yalnızca o fonksiyona aittir.
Öteki fonksiyonlar onu göremez.

Dosyanın başında, bütün fonksiyonların dışında tanımlananları ise hepsi
görür. Bu değerlerin bazıları hiç değişmez. Böyle bir değeri `let` yerine
`const` ile tanımlayıp sabit yapın; artık yanlışlıkla değiştirilemez.
Sabitlerin adını büyük harfle yazmak âdettir.
--- example en
const DOZEN = 12;

fn eggs(boxes) {
    return boxes * DOZEN;
}

print(eggs(3));
--- example tr
const DÜZİNE = 12;

fn yumurta(kutu) {
    return kutu * DÜZİNE;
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
fn prices() {
    let START = 30;
    let PER_KM = 12;
}

fn fare(km) {
    return START + km * PER_KM;
}

print(fare(5));
--- start tr
fn fiyatlar() {
    let AÇILIŞ = 30;
    let KM_BAŞI = 12;
}

fn ücret(km) {
    return AÇILIŞ + km * KM_BAŞI;
}

print(ücret(5));
--- hint en
Two things must change: where the prices are made, and with which word.
--- hint en
Take both lines out of `prices`, to the top of the file, and change `let`
to `const`. Then delete `prices`.
--- hint tr
İki şey değişmeli: fiyatların nerede ve hangi sözcükle tanımlandığı.
--- hint tr
İki satırı da `fiyatlar` fonksiyonundan çıkarıp dosyanın başına alın ve
`let` yerine `const` yazın. Sonra `fiyatlar` fonksiyonunu silin.
--- solution en
const START = 30;
const PER_KM = 12;

fn fare(km) {
    return START + km * PER_KM;
}

print(fare(5));
--- solution tr
const AÇILIŞ = 30;
const KM_BAŞI = 12;

fn ücret(km) {
    return AÇILIŞ + km * KM_BAŞI;
}

print(ücret(5));
--- wrong
let START = 30;
let PER_KM = 12;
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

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
it with two constants.

For 5 km, the fare is 90.

`km` is a whole number from 0 to 1000.
--- task tr
Taksimetre 30 liradan açılıyor, her kilometre için 12 lira yazıyor.
`ücret(km)` yolculuğun tutarını döndürmeli, ama bu iki fiyatı göremiyor.
İki sabit kullanarak düzeltin.

5 km için ücret 90 liradır.

`km`, 0 ile 1000 arasında bir tam sayıdır.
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
--- other
fn fare(km) { BASE + RATE * km }
const BASE = 30;
const RATE = 12;
print(fare(12));
--- wrong
let START = 30;
let PER_KM = 12;
fn fare(km) { return START + km * PER_KM; }
--- wrong
fn fare(km) { 90 }
--- wrong
const START = 30;
const PER_KM = 12;
fn fare(km) { 30 + km * 12 }
--- wrong
const START = 30;
let PER_KM = 12;
fn fare(km) { START + km * PER_KM }
*/

const NAMES = ["fare", "ücret"];

fn test_fares() {
    expect_call(NAMES, [5], 90);
    expect_call(NAMES, [21], 282);
    expect_call(NAMES, [0], 30);
}

fn test_any_ride() {
    try_calls(NAMES, [0..=1000]);
}

fn test_prices_are_constants() {
    expect_call(NAMES, [2], 54);
    expect_uses("const");
    // A name that stands only once is made and never used
    let prices = ["START", "PER_KM", "AÇILIŞ", "KM_BAŞI"];
    expect(answer_uses("const") >= 2
            && prices.all(|name| answer_uses(name) != 1),
        by_lang("a fare worked out from two constants",
            "iki sabitten hesaplanan bir ücret"));
}

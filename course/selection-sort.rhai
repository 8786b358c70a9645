/*
--- title en Selection sort
--- title tr Seçmeli sıralama
--- place 13.5
--- lesson en
Selection sort fills the places from left to right. For place 0, it
selects the least item of all. For place 1, it selects the least of the
rest, and so on.

A round looks at many items, but swaps only once. To swap, you must know
where the least item is. So keep its index, and not its value.
--- lesson tr
Seçmeli sıralama diziyi soldan sağa doldurur. 0. indis için bütün öğelerin
en küçüğünü seçer, 1. indis için kalanların en küçüğünü seçer ve böyle
sürer.

Her turda birçok öğeye bakılır ama yalnızca bir kez yer değiştirilir.
Bunun için en küçüğün nerede olduğunu bilmelisiniz; yani değerini değil,
indisini saklayın.
--- example en
let marks = [60, 95, 70, 85];
let best = 0;
for i in 1..marks.len() {
    if marks[i] > marks[best] {
        best = i;
    }
}
print(`${marks[best]} is at index ${best}`);
--- example tr
let notlar = [60, 95, 70, 85];
let en_iyi = 0;
for i in 1..notlar.len() {
    if notlar[i] > notlar[en_iyi] {
        en_iyi = i;
    }
}
print(`Not: ${notlar[en_iyi]}, indis: ${en_iyi}`);
--- task en
Finish `select_least(items, i)`. Find the least item from index i to the
end, and swap it with item i. Of equal ones, take the first. Return the
array. It has 1 to 50 whole numbers, and i is one of its indexes.

With i = 1, `[1, 8, 5, 3, 4]` becomes `[1, 3, 5, 8, 4]`.

The ready loop calls it for each place. Run it, and watch the bars get
sorted.
--- task tr
`en_küçüğü_seç(dizi, i)` fonksiyonunu tamamlayın. i indisinden sona kadar
olan öğelerin en küçüğünü (birden çoksa ilkini) bulup `dizi[i]` ile
değiştirin. Sonra diziyi döndürün. Dizide en az 1, en çok 50 tam sayı var;
i geçerli bir indis.

i = 1 için `[1, 8, 5, 3, 4]` dizisi `[1, 3, 5, 8, 4]` olur.

Hazır döngü fonksiyonu her indis için çağırır. Çalıştırıp çubukların
sıralanışını izleyin.
--- start en
fn select_least(items, i) {
    // Find the least of the rest, and swap.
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
for i in 0..heights.len() {
    heights = select_least(heights, i);
    show(heights);
}
--- start tr
fn en_küçüğü_seç(dizi, i) {
    // Kalanların en küçüğünü i indisine alın.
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
for i in 0..boylar.len() {
    boylar = en_küçüğü_seç(boylar, i);
    göster(boylar);
}
--- hint en
Start with `let least = i;`. Go through the later indexes j, and set
`least = j` if `items[j] < items[least]`.
--- hint en
Swap `items[i]` and `items[least]` once, after the loop.
--- hint tr
`let yer = i;` ile başlayın. Sonraki j indislerini dolaşın;
`dizi[j] < dizi[yer]` ise `yer = j` yapın.
--- hint tr
`dizi[i]` ile `dizi[yer]` yalnızca bir kez, döngü bittikten sonra yer
değiştirmeli.
--- solution en
fn select_least(items, i) {
    let least = i;
    for j in i + 1..items.len() {
        if items[j] < items[least] {
            least = j;
        }
    }
    let kept = items[i];
    items[i] = items[least];
    items[least] = kept;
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
for i in 0..heights.len() {
    heights = select_least(heights, i);
    show(heights);
}
--- solution tr
fn en_küçüğü_seç(dizi, i) {
    let yer = i;
    for j in i + 1..dizi.len() {
        if dizi[j] < dizi[yer] {
            yer = j;
        }
    }
    let geçici = dizi[i];
    dizi[i] = dizi[yer];
    dizi[yer] = geçici;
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
for i in 0..boylar.len() {
    boylar = en_küçüğü_seç(boylar, i);
    göster(boylar);
}
--- other
fn select_least(a, i) {
    let low = a[i];
    for x in a.extract(i) { low = min(low, x); }
    let at = a.index_of(low, i);
    a[at] = a[i];
    a[i] = low;
    a
}
--- wrong
fn select_least(a, i) {
    let m = i;
    for j in i..a.len() { if a[j] < a[i] { m = j; } }
    let t = a[i]; a[i] = a[m]; a[m] = t;
    a
}
--- wrong
fn select_least(a, i) {
    for j in i..a.len() {
        if a[j] < a[i] { let t = a[i]; a[i] = a[j]; a[j] = t; }
    }
    a
}
--- wrong
fn select_least(a, i) {
    let low = 999;
    let m = i;
    for j in i..a.len() { if a[j] < low { low = a[j]; m = j; } }
    a[m] = a[i];
    a[i] = low;
    a
}
*/

const NAMES = ["select_least", "en_küçüğü_seç"];

fn random_items(count) {
    let items = [];
    for i in 0..count {
        items.push(random(-999, 999));
    }
    items
}

fn test_one_round() {
    expect_call(NAMES, [[1, 8, 5, 3, 4], 1], [1, 3, 5, 8, 4]);
    expect_call(NAMES, [[6, 7, 9, 2], 0], [2, 7, 9, 6]);
}

fn test_in_place_or_equal() {
    expect_call(NAMES, [[7], 0], [7]);
    expect_call(NAMES, [[1, 2, 9, 5], 1], [1, 2, 9, 5]);
    expect_call(NAMES, [[5, 2, 7, 2], 0], [2, 5, 7, 2]);
}

fn test_any_array() {
    try_calls(NAMES, [array_of(7, -9..=9), 0..=6]);
    try_calls(NAMES, [array_of(50, -99999..=99999), 0..=49]);
}

fn test_the_rounds_sort() {
    let items = random_items(12);
    let sorted = items;
    sorted.sort();
    for i in 0..12 {
        items = call_answer(NAMES, [items, i]);
        expect(type_of(items) == "array", by_lang(
            "an array, given back with return",
            "return ile döndürülen bir dizi"));
    }
    expect(items == sorted, by_lang(`${sorted}, after 12 rounds`,
        `12 turun sonunda ${sorted}`));
}

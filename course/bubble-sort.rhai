/*
--- title en Bubble sort
--- title tr Kabarcık sıralaması
--- place 13.4
--- lesson en
Bubble sort only ever compares neighbours. One pass goes from left to
right, and swaps each pair that is in the wrong order.

A pass carries the greatest item to the end, as a bubble rises in water.
The next pass brings the second greatest. So n items are sorted after n -
1 passes.

A swap needs a third variable, to keep one item while its place is filled.
--- lesson tr
Kabarcık sıralaması yalnızca komşuları karşılaştırır. Her turda dizi
soldan sağa taranır; ters duran komşular yer değiştirir.

İlk tur en büyük öğeyi, suda yükselen bir kabarcık gibi sona taşır.
Sonraki tur ikinci büyüğü getirir. Böylece n öğe, n - 1 turda sıralanır.

Yer değiştirirken öğelerden birini geçici bir değişkende saklamanız
gerekir.
--- example en
let pair = [9, 4];
if pair[0] > pair[1] {
    let kept = pair[0];
    pair[0] = pair[1];
    pair[1] = kept;
}
print(pair);
--- example tr
let çift = [9, 4];
if çift[0] > çift[1] {
    let geçici = çift[0];
    çift[0] = çift[1];
    çift[1] = geçici;
}
print(çift);
--- task en
Finish `bubble_pass(items)`. Go through the array once, from left to
right. Swap each item with the next one if it is greater than that one.
Return the array. It has 1 to 50 whole numbers.

One pass turns `[5, 3, 8, 1, 4]` into `[3, 5, 1, 4, 8]`.

The ready loop repeats your pass. Run it, and watch the bars get sorted.
--- task tr
`kabarcık_turu(dizi)` fonksiyonunu tamamlayın. Diziyi soldan sağa bir kez
tarayın; sağındaki komşusundan büyük olan her öğeyi onunla değiştirin.
Sonra diziyi döndürün. Dizide en az 1, en çok 50 tam sayı var.

Bir tur, `[5, 3, 8, 1, 4]` dizisini `[3, 5, 1, 4, 8]` yapar.

Hazır döngü bu turu tekrarlar. Çalıştırıp çubukların sıralanışını izleyin.
--- start en
fn bubble_pass(items) {
    // Swap the neighbours that are out of order.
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
for pass in 1..heights.len() {
    heights = bubble_pass(heights);
    show(heights);
}
--- start tr
fn kabarcık_turu(dizi) {
    // Ters duran komşuların yerini değiştirin.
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
for tur in 1..boylar.len() {
    boylar = kabarcık_turu(boylar);
    göster(boylar);
}
--- hint en
One loop is enough. It compares `items[i]` with `items[i + 1]`, so it must
stop one short of the end: `0..items.len() - 1`.
--- hint en
If `items[i] > items[i + 1]`, keep `items[i]` in a variable. Copy the next
item into its place, and put the kept one in the next place.
--- hint tr
Tek döngü yeter. `dizi[i]` ile `dizi[i + 1]` karşılaştırılacağı için döngü
sondan bir önce durmalı: `0..dizi.len() - 1`.
--- hint tr
`dizi[i] > dizi[i + 1]` ise `dizi[i]` değerini bir değişkende saklayın.
Yerine sağdaki öğeyi, sağdakinin yerine de sakladığınızı yazın.
--- solution en
fn bubble_pass(items) {
    for i in 0..items.len() - 1 {
        if items[i] > items[i + 1] {
            let kept = items[i];
            items[i] = items[i + 1];
            items[i + 1] = kept;
        }
    }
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
for pass in 1..heights.len() {
    heights = bubble_pass(heights);
    show(heights);
}
--- solution tr
fn kabarcık_turu(dizi) {
    for i in 0..dizi.len() - 1 {
        if dizi[i] > dizi[i + 1] {
            let geçici = dizi[i];
            dizi[i] = dizi[i + 1];
            dizi[i + 1] = geçici;
        }
    }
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
for tur in 1..boylar.len() {
    boylar = kabarcık_turu(boylar);
    göster(boylar);
}
--- other
fn bubble_pass(a) {
    let carried = a.shift();
    let passed = [];
    for x in a {
        passed.push(min(x, carried));
        carried = max(x, carried);
    }
    passed + [carried]
}
--- wrong
fn bubble_pass(a) {
    for i in 1..a.len() {
        if a[i - 1] > a[i] { a[i - 1] = a[i]; a[i] = a[i - 1]; }
    }
    a
}
--- wrong
fn bubble_pass(a) { a.sort(); a }
--- wrong
fn bubble_pass(a) {
    for i in 1..min(a.len(), 20) {
        if a[i - 1] > a[i] { a.insert(i, a.remove(i - 1)); }
    }
    a
}
*/

const NAMES = ["bubble_pass", "kabarcık_turu"];

fn random_items(count) {
    let items = [];
    for i in 0..count {
        items.push(random(-999, 999));
    }
    items
}

fn test_one_pass() {
    expect_call(NAMES, [[5, 3, 8, 1, 4]], [3, 5, 1, 4, 8]);
    expect_call(NAMES, [[4, 3, 2, 1]], [3, 2, 1, 4]);
}

fn test_short_or_equal() {
    expect_call(NAMES, [[7]], [7]);
    expect_call(NAMES, [[2, 1]], [1, 2]);
    expect_call(NAMES, [[3, 3, 1, 3]], [3, 1, 3, 3]);
}

fn test_any_array() {
    try_calls(NAMES, [array_of(7, -9..=9)]);
    try_calls(NAMES, [array_of(50, -999..=999)]);
}

fn test_the_passes_sort() {
    let items = random_items(12);
    let sorted = items;
    sorted.sort();
    for pass in 1..12 {
        items = call_answer(NAMES, [items]);
        expect(type_of(items) == "array", by_lang(
            "an array, given back with return",
            "return ile döndürülen bir dizi"));
    }
    expect(items == sorted, by_lang(`${sorted}, after 11 passes`,
        `11 turun sonunda ${sorted}`));
}

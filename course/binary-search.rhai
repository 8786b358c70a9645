/*
--- title en Halve it and halve it again
--- title tr İkili arama
--- place 13.3
--- lesson en
In a sorted array, one look rules out half the items. If the middle item
is too small, so are all those before it. If it is too large, so are all
those after it.

Keep two indexes, `low` and `high`, for the part that is left. Look at its
middle, and move one of them past the middle. When they cross, nothing is
left.

This is binary search. A million items take only 20 looks.
--- lesson tr
Sıralı bir dizide tek bakışta öğelerin yarısını eleyebilirsiniz. Ortadaki
öğe aranandan küçükse öncekiler de küçüktür; büyükse sonrakiler de
büyüktür.

Kalan bölümün uçlarını `alt` ve `üst` adlı iki indiste tutun. Ortaya
bakın, uçlardan birini ortanın ötesine taşıyın. `alt`, `üst` değerini
geçtiğinde bakılacak yer kalmamıştır.

Buna ikili arama denir. Bir milyon öğe için 20 bakış yeter.
--- example en
let secret = random(1, 100);
let low = 1;
let high = 100;
while low < high {
    let middle = (low + high) / 2;
    if secret > middle {
        low = middle + 1;
    } else {
        high = middle;
    }
    print(`It is from ${low} to ${high}.`);
}
--- example tr
let gizli = random(1, 100);
let alt = 1;
let üst = 100;
while alt < üst {
    let orta = (alt + üst) / 2;
    if gizli > orta {
        alt = orta + 1;
    } else {
        üst = orta;
    }
    print(`${alt} ile ${üst} arasında.`);
}
--- task en
Finish `binary_search(items, wanted)`. The array has 0 to 5000 different
whole numbers, from the least to the greatest. Return the index of
`wanted`, or -1 if it is not there.

`binary_search([2, 5, 8, 13, 21], 13)` is 3.

Looking at the items one by one is too slow: halve what is left at each
step. Do not use `index_of`, `find` or `contains`.
--- task tr
`ikili_ara(dizi, aranan)` fonksiyonunu tamamlayın: `aranan` değerinin
indisini, dizide yoksa -1 döndürsün. Dizide küçükten büyüğe sıralı,
birbirinden farklı en çok 5000 tam sayı var; dizi boş da olabilir.

`ikili_ara([2, 5, 8, 13, 21], 13)` sonucu 3'tür.

Öğelere tek tek bakmak çok yavaş kalır; her adımda kalan bölümü yarıya
indirin. `index_of`, `find` ve `contains` kullanmayın.
--- start en
fn binary_search(items, wanted) {
    let low = 0;
    let high = items.len() - 1;
    // Look at the middle, and drop one half.
}

print(binary_search([2, 5, 8, 13, 21], 13));
--- start tr
fn ikili_ara(dizi, aranan) {
    let alt = 0;
    let üst = dizi.len() - 1;
    // Ortaya bakın, bir yarıyı eleyin.
}

print(ikili_ara([2, 5, 8, 13, 21], 13));
--- hint en
Go round while `low <= high`: when they are equal, one item is still left.
The middle is `(low + high) / 2`.
--- hint en
If the middle item is the wanted one, return `middle`. If it is smaller,
set `low = middle + 1`. Otherwise set `high = middle - 1`. After the loop,
return -1.
--- hint tr
Döngü `alt <= üst` olduğu sürece dönsün; ikisi eşitken hâlâ bir öğe
vardır. Ortanın indisi `(alt + üst) / 2` olur.
--- hint tr
Ortadaki öğe aranansa `orta` döndürün. Daha küçükse `alt = orta + 1`,
değilse `üst = orta - 1` yapın. Döngüden sonra -1 döndürün.
--- solution en
fn binary_search(items, wanted) {
    let low = 0;
    let high = items.len() - 1;
    while low <= high {
        let middle = (low + high) / 2;
        if items[middle] == wanted {
            return middle;
        } else if items[middle] < wanted {
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    return -1;
}

print(binary_search([2, 5, 8, 13, 21], 13));
--- solution tr
fn ikili_ara(dizi, aranan) {
    let alt = 0;
    let üst = dizi.len() - 1;
    while alt <= üst {
        let orta = (alt + üst) / 2;
        if dizi[orta] == aranan {
            return orta;
        } else if dizi[orta] < aranan {
            alt = orta + 1;
        } else {
            üst = orta - 1;
        }
    }
    return -1;
}

print(ikili_ara([2, 5, 8, 13, 21], 13));
--- other
fn between(a, x, first, after) {
    if first >= after { return -1; }
    let m = first + (after - first) / 2;
    if x < a[m] { return between(a, x, first, m); }
    if x > a[m] { return between(a, x, m + 1, after); }
    m
}
fn binary_search(a, x) { between(a, x, 0, a.len()) }
--- wrong
fn binary_search(a, x) {
    let low = 0;
    let high = a.len() - 1;
    while low < high {
        let m = (low + high) / 2;
        if a[m] == x { return m; }
        if a[m] < x { low = m + 1; } else { high = m - 1; }
    }
    -1
}
--- wrong
fn binary_search(a, x) {
    for i in 0..a.len() { if a[i] == x { return i; } }
    -1
}
--- wrong
fn binary_search(a, x) { a.index_of(x) }
--- budget
200000
*/

const NAMES = ["binary_search", "ikili_ara"];

// Neighbours differ by 2 or more, so an item plus 1 is never there.
fn rising(count) {
    let items = [];
    let item = random(-999, 0);
    for i in 0..count {
        item += random(2, 9);
        items.push(item);
    }
    items
}

fn test_each_item() {
    let items = [2, 5, 8, 13, 21];
    for i in [3, 0, 1, 2, 4] {
        expect_call(NAMES, [items, items[i]], i);
    }
    expect_call(NAMES, [[7], 7], 0);
}

fn test_not_there() {
    for wanted in [1, 6, 14, 22] {
        expect_call(NAMES, [[2, 5, 8, 13, 21], wanted], -1);
    }
    expect_call(NAMES, [[], 4], -1);
}

fn test_any_array() {
    for count in [2, 6, random(7, 40), random(41, 300)] {
        let items = rising(count);
        for i in [0, random(count), random(count), count - 1] {
            expect_call(NAMES, [items, items[i]], i);
            expect_call(NAMES, [items, items[i] + 1], -1);
        }
    }
}

fn test_halves_a_long_array() {
    let items = rising(5000);
    for i in [0, random(1000, 1500), random(3500, 4000), 4999] {
        expect_call(NAMES, [items, items[i]], i);
        let steps = answer_steps(NAMES, [items, items[i] + 1]);
        expect(steps < 3000,
            by_lang("a search that halves what is left at each step",
                "her adımda kalan bölümü yarıya indiren bir arama"),
            by_lang(`${steps} operations`, `${steps} işlem`));
    }
}

fn test_searches_by_itself() {
    expect_call(NAMES, [[2, 4, 6], 6], 2);
    expect_avoids(["index_of", "find", "contains"], NAMES);
}

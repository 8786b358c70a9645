/*
--- title en One by one
--- title tr Doğrusal arama
--- place 13.2
--- lesson en
The simplest search looks at the items one by one. It is called linear
search.

It can end in two ways. At the first item that fits, `return` its index at
once. But "not found" is known only when the loop is over. The usual
answer for that is -1, since indexes are counted from 0.
--- lesson tr
En basit arama, öğelere sırayla tek tek bakmaktır. Buna doğrusal arama
denir.

Arama iki türlü biter. Uyan ilk öğeyi bulunca indisini `return` ile hemen
döndürürsünüz. Aradığınızın dizide olmadığı ise ancak döngü bitince
anlaşılır. İndisler 0'dan başladığı için bu durumda -1 döndürmek âdettir.
--- example en
fn first_frost(days) {
    for i in 0..days.len() {
        if days[i] < 0 {
            return i;
        }
    }
    return -1;
}

print(first_frost([4, 1, -2, -5]));
print(first_frost([8, 9]));
--- example tr
fn ilk_don(günler) {
    for i in 0..günler.len() {
        if günler[i] < 0 {
            return i;
        }
    }
    return -1;
}

print(ilk_don([4, 1, -2, -5]));
print(ilk_don([8, 9]));
--- task en
Finish `search(items, wanted)`. It returns the index of the first item
that equals `wanted`, or -1 if there is none. The array has 0 to 100 whole
numbers.

`search([8, 3, 5, 3], 3)` is 1.

Look for it yourself, without `index_of`, `find` or `contains`.
--- task tr
`ara(dizi, aranan)` fonksiyonunu tamamlayın: `aranan` değerine eşit ilk
öğenin indisini, böyle bir öğe yoksa -1 döndürsün. Dizide en çok 100 tam
sayı var; dizi boş da olabilir.

`ara([8, 3, 5, 3], 3)` sonucu 1'dir.

Aramayı kendiniz yapın; `index_of`, `find` ve `contains` kullanmayın.
--- start en
fn search(items, wanted) {
    // Look at the items one by one.
}

print(search([8, 3, 5, 3], 3));
--- start tr
fn ara(dizi, aranan) {
    // Öğelere tek tek bakın.
}

print(ara([8, 3, 5, 3], 3));
--- hint en
You must return an index, so loop over the indexes:
`for i in 0..items.len()`.
--- hint en
Return `i` if `items[i] == wanted`. Put `return -1;` after the loop, and
not in an `else`.
--- hint tr
İndis döndüreceğiniz için döngüyü indislerle kurun:
`for i in 0..dizi.len()`.
--- hint tr
`dizi[i] == aranan` ise `i` döndürün. `return -1;` satırını `else` içine
değil, döngünün altına yazın.
--- solution en
fn search(items, wanted) {
    for i in 0..items.len() {
        if items[i] == wanted {
            return i;
        }
    }
    return -1;
}

print(search([8, 3, 5, 3], 3));
--- solution tr
fn ara(dizi, aranan) {
    for i in 0..dizi.len() {
        if dizi[i] == aranan {
            return i;
        }
    }
    return -1;
}

print(ara([8, 3, 5, 3], 3));
--- other
fn search(a, x) {
    let i = 0;
    while i < a.len() && a[i] != x { i += 1; }
    if i < a.len() { i } else { -1 }
}
--- wrong
fn search(a, x) {
    for i in 0..a.len() {
        if a[i] == x { return i; } else { return -1; }
    }
}
--- wrong
fn search(a, x) {
    let found = -1;
    for (item, i) in a { if item == x { found = i; } }
    found
}
--- wrong
fn search(a, x) {
    let i = 0;
    do { if a[i] == x { return i; } i += 1; } while i < a.len();
    -1
}
--- wrong
fn search(a, x) { a.index_of(x) }
*/

const NAMES = ["search", "ara"];

fn test_first_of_two() {
    expect_call(NAMES, [[8, 3, 5, 3], 3], 1);
}

fn test_both_ends() {
    expect_call(NAMES, [[8, 3, 5], 8], 0);
    expect_call(NAMES, [[8, 3, 5], 5], 2);
}

fn test_not_there() {
    expect_call(NAMES, [[8, 3, 5], 4], -1);
    expect_call(NAMES, [[], 4], -1);
}

fn test_any_array() {
    try_calls(NAMES, [array_of(8, -5..=5), -5..=5]);
    try_calls(NAMES, [array_of(100, -40..=40), -40..=40]);
    expect_call(NAMES, [array_of(99, 7) + [1000], 1000], 99);
}

fn test_searches_by_itself() {
    expect_call(NAMES, [[2, 4, 6], 6], 2);
    expect_avoids(["index_of", "find", "contains"], NAMES);
}

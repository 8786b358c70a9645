/*
--- title en Multiplying matrices
--- title tr Matris çarpımı
--- place 14.3
--- lesson en
Take two lists of one length, multiply them pair by pair, and add up the
results. A bill is worked out so, from counts and prices.

A matrix product does this for every row of the first matrix with every
column of the second. That takes three loops: one picks the row, one picks
the column, and the innermost adds up.
--- lesson tr
Aynı uzunlukta iki listenin karşılıklı öğelerini çarpıp sonuçları
toplayın. Adetlerle fiyatlardan hesap da böyle çıkarılır.

Matris çarpımında bu işlem, ilk matrisin her satırı ile ikincinin her
sütunu için yapılır. Üç döngü gerekir: biri satırı seçer, biri sütunu
seçer, en içteki de toplar.
--- example en
let counts = [2, 1, 3];
let prices = [15, 40, 10];
let bill = 0;
for k in 0..counts.len() {
    bill += counts[k] * prices[k];
}
print(bill);
--- example tr
let adetler = [2, 1, 3];
let fiyatlar = [15, 40, 10];
let hesap = 0;
for k in 0..adetler.len() {
    hesap += adetler[k] * fiyatlar[k];
}
print(hesap);
--- task en
Finish `multiply(a, b)`, which returns the product of two matrices. Its
number in row r and column c is the sum of `a[r][k] * b[k][c]` for every
k.

Each matrix has 1 to 8 rows and 1 to 8 columns of whole numbers. a has as
many columns as b has rows.

`[[1, 2], [3, 4]]` times `[[5, 6], [7, 8]]` is `[[19, 22], [43, 50]]`.
Here 19 is 1 * 5 + 2 * 7.
--- task tr
`çarp(a, b)` fonksiyonunu tamamlayın: iki matrisin çarpımını döndürsün.
Sonucun i. satır, j. sütunundaki sayı, bütün k değerleri için
`a[i][k] * b[k][j]` çarpımlarının toplamıdır.

Matrisler tam sayılardan oluşur; satır ve sütun sayıları 1 ile 8
arasındadır. a'nın sütun sayısı, b'nin satır sayısına eşittir.

`[[1, 2], [3, 4]]` ile `[[5, 6], [7, 8]]` çarpılırsa
`[[19, 22], [43, 50]]` çıkar. Buradaki 19, 1 * 5 + 2 * 7 işleminden gelir.
--- start en
fn multiply(a, b) {
    // Each row of a, with each column of b.
}

let first = [[1, 2], [3, 4]];
let second = [[5, 6], [7, 8]];
print(multiply(first, second));
--- start tr
fn çarp(a, b) {
    // a'nın her satırı ile b'nin her sütunu
}

let birinci = [[1, 2], [3, 4]];
let ikinci = [[5, 6], [7, 8]];
print(çarp(birinci, ikinci));
--- hint en
The result has `a.len()` rows and `b[0].len()` columns. Those are the two
outer loops.
--- hint en
For each r and c, start a sum at 0. Add `a[r][k] * b[k][c]` to it in
`for k in 0..b.len()`, and then push it into the row.
--- hint tr
Sonuçta `a.len()` satır ve `b[0].len()` sütun var. Dıştaki iki döngü
bunları dolaşır.
--- hint tr
Her i ve j için toplamı 0'dan başlatın. `for k in 0..b.len()` döngüsünde
`a[i][k] * b[k][j]` çarpımlarını toplayın; çıkan sayıyı satıra ekleyin.
--- solution en
fn multiply(a, b) {
    let result = [];
    for r in 0..a.len() {
        let row = [];
        for c in 0..b[0].len() {
            let sum = 0;
            for k in 0..b.len() {
                sum += a[r][k] * b[k][c];
            }
            row.push(sum);
        }
        result.push(row);
    }
    return result;
}

let first = [[1, 2], [3, 4]];
let second = [[5, 6], [7, 8]];
print(multiply(first, second));
--- solution tr
fn çarp(a, b) {
    let sonuç = [];
    for i in 0..a.len() {
        let satır = [];
        for j in 0..b[0].len() {
            let toplam = 0;
            for k in 0..b.len() {
                toplam += a[i][k] * b[k][j];
            }
            satır.push(toplam);
        }
        sonuç.push(satır);
    }
    return sonuç;
}

let birinci = [[1, 2], [3, 4]];
let ikinci = [[5, 6], [7, 8]];
print(çarp(birinci, ikinci));
--- other
fn multiply(x, y) {
    let z = array_of(x.len(), array_of(y[0].len(), 0));
    for (row, i) in x {
        for (left, k) in row {
            for (right, j) in y[k] { z[i][j] += left * right; }
        }
    }
    z
}
--- wrong
fn multiply(a, b) {
    for r in 0..a.len() {
        for c in 0..a[0].len() { a[r][c] *= b[r][c]; }
    }
    a
}
--- wrong
fn multiply(a, b) {
    let n = a.len();
    let p = array_of(n, array_of(n, 0));
    for r in 0..n { for c in 0..n { for k in 0..n {
        p[r][c] += a[r][k] * b[k][c];
    } } }
    p
}
--- wrong
fn multiply(a, b) {
    let p = array_of(a.len(), array_of(a.len(), 0));
    for r in 0..a.len() { for c in 0..a.len() { for k in 0..b.len() {
        p[r][c] += a[r][k] * b[k][c];
    } } }
    p
}
*/

const NAMES = ["multiply", "çarp"];

fn random_matrix(height, width) {
    let rows = array_of(height, []);
    for r in 0..height {
        for c in 0..width {
            rows[r].push(random(-99, 99));
        }
    }
    rows
}

fn test_two_by_two() {
    expect_call(NAMES, [[[1, 2], [3, 4]], [[5, 6], [7, 8]]],
        [[19, 22], [43, 50]]);
}

fn test_one_row_or_column() {
    expect_call(NAMES, [[[1, 2, 3]], [[4], [5], [6]]], [[32]]);
    expect_call(NAMES, [[[2], [3]], [[4, 5]]], [[8, 10], [12, 15]]);
    expect_call(NAMES, [[[6]], [[7]]], [[42]]);
}

fn test_any_matrices() {
    let any = [random(1, 8), random(1, 8), random(1, 8)];
    for size in [[2, 3, 4], [4, 2, 1], [3, 5, 2], any, [8, 8, 8]] {
        try_calls(NAMES, [random_matrix(size[0], size[1]),
            random_matrix(size[1], size[2])]);
    }
}

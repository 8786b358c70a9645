/*
--- title en Rows become columns
--- title tr Matrisin devriği
--- place 14.2
--- lesson en
A row is easy to get: it is `m[r]`. A column is spread over all the rows.
To walk down one, keep the second index fixed, and let the first one
change.

To build a new matrix, make one row at a time. Start an empty row, push
its numbers, and then push the row into the matrix.
--- lesson tr
Satıra ulaşmak kolaydır: `m[i]`. Sütun ise bütün satırlara dağılmıştır.
Bir sütun boyunca inmek için ikinci indisi sabit tutup birinciyi
değiştirin.

Yeni bir matrisi satır satır kurun: boş bir satır açın, sayılarını
ekleyin, sonra satırı matrise ekleyin.
--- example en
let m = [[1, 2], [3, 4], [5, 6]];
let column = [];
for r in 0..m.len() {
    column.push(m[r][1]);
}
print(column);
--- example tr
let m = [[1, 2], [3, 4], [5, 6]];
let sütun = [];
for i in 0..m.len() {
    sütun.push(m[i][1]);
}
print(sütun);
--- task en
Finish `transpose(m)`. It returns the matrix whose rows are the columns of
m. The matrix m is an array of rows of whole numbers, with 1 to 10 rows
and 1 to 10 columns.

For `[[1, 2, 3], [4, 5, 6]]`, it is `[[1, 4], [2, 5], [3, 6]]`.
--- task tr
`devrik(m)` fonksiyonunu tamamlayın: m matrisinin devriğini (transpozunu),
yani sütunları satır yapılmış hâlini döndürsün. m, tam sayı satırlarından
oluşan bir dizidir. Satır ve sütun sayısı 1 ile 10 arasındadır.

`[[1, 2, 3], [4, 5, 6]]` için sonuç `[[1, 4], [2, 5], [3, 6]]` olur.
--- start en
fn transpose(m) {
    // Make a new row from each column.
}

print(transpose([[1, 2, 3], [4, 5, 6]]));
--- start tr
fn devrik(m) {
    // Her sütundan yeni bir satır yapın.
}

print(devrik([[1, 2, 3], [4, 5, 6]]));
--- hint en
The result has another shape than m, so build a new matrix. The outer loop
goes through the columns: `for c in 0..m[0].len()`.
--- hint en
For each column, start an empty row, and push `m[r][c]` for every r. Then
push that row into the result.
--- hint tr
Sonucun boyutları m'den farklı olabilir; bu yüzden yeni bir matris kurun.
Dıştaki döngü sütunları dolaşsın: `for j in 0..m[0].len()`.
--- hint tr
Her sütun için boş bir satır açıp her i için `m[i][j]` değerini ekleyin.
Sonra bu satırı sonuca ekleyin.
--- solution en
fn transpose(m) {
    let result = [];
    for c in 0..m[0].len() {
        let row = [];
        for r in 0..m.len() {
            row.push(m[r][c]);
        }
        result.push(row);
    }
    return result;
}

print(transpose([[1, 2, 3], [4, 5, 6]]));
--- solution tr
fn devrik(m) {
    let sonuç = [];
    for j in 0..m[0].len() {
        let satır = [];
        for i in 0..m.len() {
            satır.push(m[i][j]);
        }
        sonuç.push(satır);
    }
    return sonuç;
}

print(devrik([[1, 2, 3], [4, 5, 6]]));
--- other
fn transpose(a) {
    let t = array_of(a[0].len(), array_of(a.len(), 0));
    for (row, y) in a {
        for (n, x) in row { t[x][y] = n; }
    }
    t
}
--- wrong
fn transpose(m) {
    let t = m;
    for r in 0..m.len() {
        for c in 0..m.len() { t[r][c] = m[c][r]; }
    }
    t
}
--- wrong
fn transpose(m) {
    let t = [];
    let row = [];
    for c in 0..m[0].len() {
        for old in m { row.push(old[c]); }
        t.push(row);
    }
    t
}
--- wrong
fn transpose(m) {
    let t = [[], [], []];
    t.truncate(m[0].len());
    for row in m {
        for (n, c) in row { t[c].push(n); }
    }
    t
}
*/

const NAMES = ["transpose", "devrik"];

fn random_matrix(height, width) {
    let rows = array_of(height, []);
    for r in 0..height {
        for c in 0..width {
            rows[r].push(random(-99, 99));
        }
    }
    rows
}

fn test_wide_and_square() {
    expect_call(NAMES, [[[1, 2, 3], [4, 5, 6]]], [[1, 4], [2, 5], [3, 6]]);
    expect_call(NAMES, [[[1, 2], [3, 4]]], [[1, 3], [2, 4]]);
}

fn test_one_row_or_column() {
    expect_call(NAMES, [[[3, 0, 4]]], [[3], [0], [4]]);
    expect_call(NAMES, [[[2], [5], [9]]], [[2, 5, 9]]);
    expect_call(NAMES, [[[7]]], [[7]]);
}

fn test_any_matrix() {
    for most in 2..=10 {
        try_calls(NAMES, [random_matrix(random(1, most), random(1, most))]);
    }
    try_calls(NAMES, [random_matrix(10, 10)]);
}

/*
--- title en Row by row
--- title tr Satır toplamları
--- place 14.1
--- chapter en Matrices
--- chapter tr Matrisler
--- lesson en
A matrix is a table of numbers. In a program it is an array of rows, and
each row is an array.

`m[r][c]` is the number in row r and column c. There are `m.len()` rows
and `m[0].len()` columns, and the two need not be equal.

Two loops visit every number: the outer one takes a row, and the inner one
goes along it.
--- lesson tr
Matris, sayılardan oluşan bir tablodur. Programda satırların dizisi olarak
tutulur; her satır da bir dizidir.

`m[i][j]`, i. satırın j. sütunundaki sayıdır. Satır sayısını `m.len()`,
sütun sayısını `m[0].len()` verir. Bu ikisi eşit olmak zorunda değildir.

Bütün sayılar iki döngüyle dolaşılır: dıştaki bir satırı alır, içteki o
satır boyunca ilerler.
--- example en
let m = [[5, 10, 15], [200, 0, 7]];
for row in m {
    for n in row {
        write(pad_left(n, 5));
    }
    print("");
}
print("Row 1, column 2: " + m[1][2]);
--- example tr
let m = [[5, 10, 15], [200, 0, 7]];
for satır in m {
    for n in satır {
        write(pad_left(n, 5));
    }
    print("");
}
print("Satır 1, sütun 2: " + m[1][2]);
--- task en
Finish `row_sums(m)`. The matrix m is an array of rows of whole numbers,
with 1 to 10 rows and 1 to 10 columns. Return an array that has the sum of
each row, in order.

For `[[1, 2, 3], [4, 5, 6]]`, it is `[6, 15]`.
--- task tr
`satır_toplamları(m)` fonksiyonunu tamamlayın: her satırın toplamını,
sırayla, bir dizi olarak döndürsün. m matrisi, tam sayı satırlarından
oluşan bir dizidir. Satır ve sütun sayısı 1 ile 10 arasındadır.

`[[1, 2, 3], [4, 5, 6]]` için sonuç `[6, 15]` olur.
--- start en
fn row_sums(m) {
    // Add up each row, and collect the sums.
}

print(row_sums([[1, 2, 3], [4, 5, 6]]));
--- start tr
fn satır_toplamları(m) {
    // Her satırı toplayıp bir diziye ekleyin.
}

print(satır_toplamları([[1, 2, 3], [4, 5, 6]]));
--- hint en
Make an empty array before the loops, and push one sum into it for each
row.
--- hint en
Each row starts from 0 again. So `let sum = 0;` goes inside the outer
loop, just before the inner one.
--- hint tr
Döngülerden önce boş bir dizi oluşturun; her satır için bu diziye bir
toplam ekleyin.
--- hint tr
Toplam her satırda sıfırdan başlar. Bu yüzden `let toplam = 0;` dıştaki
döngünün içinde, içtekinin hemen üstünde olmalı.
--- solution en
fn row_sums(m) {
    let sums = [];
    for row in m {
        let sum = 0;
        for n in row {
            sum += n;
        }
        sums.push(sum);
    }
    return sums;
}

print(row_sums([[1, 2, 3], [4, 5, 6]]));
--- solution tr
fn satır_toplamları(m) {
    let toplamlar = [];
    for satır in m {
        let toplam = 0;
        for n in satır {
            toplam += n;
        }
        toplamlar.push(toplam);
    }
    return toplamlar;
}

print(satır_toplamları([[1, 2, 3], [4, 5, 6]]));
--- other
fn row_sums(table) {
    table.map(|row| row.reduce(|sum, n| sum + n, 0))
}
--- wrong
fn row_sums(m) {
    let sums = [];
    let sum = 0;
    for row in m {
        for n in row { sum += n; }
        sums.push(sum);
    }
    sums
}
--- wrong
fn row_sums(m) {
    let sums = array_of(m.len(), 0);
    for r in 0..m.len() {
        for c in 0..m.len() { sums[r] += m[r][c]; }
    }
    sums
}
--- wrong
fn row_sums(m) {
    let sums = array_of(m.len(), 0);
    for (row, r) in m {
        for n in row { if n > 0 { sums[r] += n; } }
    }
    sums
}
*/

const NAMES = ["row_sums", "satır_toplamları"];

fn random_matrix(height, width) {
    let rows = array_of(height, []);
    for r in 0..height {
        for c in 0..width {
            rows[r].push(random(-99, 99));
        }
    }
    rows
}

fn test_two_rows() {
    expect_call(NAMES, [[[1, 2, 3], [4, 5, 6]]], [6, 15]);
}

fn test_one_row_or_column() {
    expect_call(NAMES, [[[3, 0, 4, 1]]], [8]);
    expect_call(NAMES, [[[2], [0], [9]]], [2, 0, 9]);
    expect_call(NAMES, [[[7]]], [7]);
}

fn test_any_matrix() {
    for most in 2..=10 {
        try_calls(NAMES, [random_matrix(random(1, most), random(1, most))]);
    }
    try_calls(NAMES, [random_matrix(10, 10)]);
}

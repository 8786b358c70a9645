/*
--- title en A pyramid of stars
--- title tr Yıldızlardan piramit
--- place 12.2
--- lesson en
Spaces are signs too. To move a row to the right, write spaces before it.

Before you code a pattern, make a small table on paper: the row's number,
its spaces and its signs. Then look for the rule in each column. If a
count grows by 2 in each row, its rule has `2 * row` in it.
--- lesson tr
Boşluk da bir işarettir. Satırı sağa kaydırmak için başına boşluk yazın.

Deseni kodlamadan önce kâğıda küçük bir tablo çizin: satır numarası,
boşluk sayısı, işaret sayısı. Sonra her sütunun kuralını bulun. Bir sayı
her satırda 2 artıyorsa kuralında `2 * satır` geçer.
--- example en
for row in 1..=5 {
    for space in 1..=2 * row {
        write(" ");
    }
    print("###");
}
--- example tr
for satır in 1..=5 {
    for boşluk in 1..=2 * satır {
        write(" ");
    }
    print("###");
}
--- task en
Read n, from 1 to 15, and print a pyramid of n rows. The top row has one
star, and each row has two more. Centre the rows with spaces before them,
and put none between the stars. For 3:

   *
  ***
 *****
--- task tr
1 ile 15 arasında bir n sayısı okuyup n satırlık bir piramit yazdırın.
Tepede bir yıldız olsun, her satırda iki yıldız artsın. Satırları
başlarına boşluk koyarak ortalayın; yıldızların arasında boşluk olmasın. 3
için:

   *
  ***
 *****
--- start en
let n = read_int("How many rows? ");
--- start tr
let n = read_int("Kaç satır? ");
--- hint en
For 3 rows, the spaces go 2, 1, 0, and the stars go 1, 3, 5. Each row
needs two inner loops, one after the other.
--- hint en
If the rows count from 1, a row has `n - row` spaces and `2 * row - 1`
stars.
--- hint tr
3 satırlık piramitte boşluklar 2, 1, 0; yıldızlar 1, 3, 5 diye gider. Her
satır için art arda iki iç döngü gerekir.
--- hint tr
Satırları 1'den sayarsanız her satırda `n - satır` boşluk ve
`2 * satır - 1` yıldız olur.
--- solution en
let n = read_int("How many rows? ");
for row in 1..=n {
    for space in 1..=n - row {
        write(" ");
    }
    for star in 1..=2 * row - 1 {
        write("*");
    }
    print("");
}
--- solution tr
let n = read_int("Kaç satır? ");
for satır in 1..=n {
    for boşluk in 1..=n - satır {
        write(" ");
    }
    for yıldız in 1..=2 * satır - 1 {
        write("*");
    }
    print("");
}
--- other
let n = read_int("Height: ");
print("Your pyramid:");
let stars = "*";
for i in 0..n {
    print(pad_left(stars, n + i + 2));
    stars += "**";
}
--- wrong
for row in 1..=read_int() {
    for star in 1..2 * row { write("*"); }
    print("");
}
--- wrong
let n = read_int();
for row in 1..=n {
    for space in row..n { write(" "); }
    for star in 1..=2 * row { write("*"); }
    print("");
}
--- wrong
for row in 1..=read_int() {
    for space in row..10 { write(" "); }
    for star in 1..2 * row { write("*"); }
    print("");
}
*/

fn test_three_rows() {
    expect_lines([3], ["  *", " ***", "*****"]);
}

fn test_one_row() {
    expect_lines([1], ["*"]);
}

fn test_any_height() {
    for n in [2, random(4, 7), random(8, 11), random(12, 14), 15] {
        let rows = [];
        for i in 0..n {
            rows.push(pad_left(join(array_of(2 * i + 1, "*")), n + i));
        }
        expect_lines([n], rows);
    }
}

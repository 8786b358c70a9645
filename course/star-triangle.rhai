/*
--- title en A triangle of stars
--- title tr Yıldızlardan üçgen
--- place 12.1
--- chapter en Patterns, menus
--- chapter tr Desen ve menü
--- lesson en
`write` shows a text and stays on the same line. `print("")` ends the
line.

A pattern takes two loops. The outer one goes through the rows, and the
inner one writes the signs of one row. If the inner loop's end depends on
the row's number, the rows differ in length.
--- lesson tr
`write` metni yazar ama alt satıra geçmez. `print("")` ise satırı bitirir.

Desen için iki döngü gerekir. Dıştaki satırları dolaşır, içteki bir
satırın işaretlerini yazar. İçteki döngünün sınırı satır numarasına
bağlıysa satırların boyu da değişir.
--- example en
for row in 1..=4 {
    for n in row..=4 {
        write(n);
    }
    print("");
}
--- example tr
for satır in 1..=4 {
    for n in satır..=4 {
        write(n);
    }
    print("");
}
--- task en
Read n, from 1 to 20, and print a triangle of n rows. The first row has
one star, and each row has one more. Put no spaces between them. For 4:

 *
 **
 ***
 ****
--- task tr
1 ile 20 arasında bir n sayısı okuyup n satırlık bir üçgen yazdırın. İlk
satırda bir yıldız olsun, her satırda bir yıldız artsın. Aralarına boşluk
koymayın. 4 için:

 *
 **
 ***
 ****
--- start en
let n = read_int("How many rows? ");
--- start tr
let n = read_int("Kaç satır? ");
--- hint en
Row 1 has one star, and row 2 has two. So the inner loop goes round `row`
times.
--- hint en
Put `write("*");` in the inner loop. Put `print("");` after it, but still
inside the outer loop.
--- hint tr
Birinci satırda bir, ikinci satırda iki yıldız var. Demek ki içteki döngü
`satır` kez dönmeli.
--- hint tr
İçteki döngüye `write("*");` yazın. `print("");` bu döngüden sonra, ama
dıştaki döngünün içinde olsun.
--- solution en
let n = read_int("How many rows? ");
for row in 1..=n {
    for star in 1..=row {
        write("*");
    }
    print("");
}
--- solution tr
let n = read_int("Kaç satır? ");
for satır in 1..=n {
    for yıldız in 1..=satır {
        write("*");
    }
    print("");
}
--- other
let n = read_int("Height: ");
print(`A triangle of ${n} rows:`);
let line = "";
while line.len() < n {
    line += "*";
    print(line);
}
--- wrong
let n = read_int();
for row in 1..=n {
    for star in 1..=n { write("*"); }
    print("");
}
--- wrong
for row in 0..read_int() {
    for star in 0..row { write("*"); }
    print("");
}
--- wrong
for row in 1..=read_int() {
    print("**********".sub_string(0, row));
}
*/

fn test_four_rows() {
    expect_lines([4], ["*", "**", "***", "****"]);
}

fn test_one_row() {
    expect_lines([1], ["*"]);
}

fn test_any_height() {
    for n in [2, random(5, 9), random(10, 14), random(15, 19), 20] {
        let rows = [];
        for stars in 1..=n {
            rows.push(join(array_of(stars, "*")));
        }
        expect_lines([n], rows);
    }
}

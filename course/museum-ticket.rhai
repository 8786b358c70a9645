/*
--- title en More than two ways
--- title tr İkiden çok yol
--- place 4.3
--- lesson en
For more than two ways, chain the questions with `else if`. The computer
asks them in order, and runs only the part of the first true one. The last
`else` takes whatever remains.

In a flow chart, a question has two arrows leaving it: one for yes and one
for no. A second question on the "no" arrow is an `else if`.
--- lesson tr
İkiden çok yol varsa soruları `else if` ile art arda dizin. Bilgisayar
koşullara sırayla bakar ve yalnızca ilk doğru çıkanın bölümünü çalıştırır.
Hiçbiri tutmazsa sıra sondaki `else` bölümüne gelir.

Akış şemasında her sorudan iki ok çıkar: biri evet, biri hayır. Hayır
okunun ucundaki ikinci soru, kodda `else if` olur.
--- example en
let heat = read_int("Degrees? ");
if heat < 0 {
    print("ice");
} else if heat < 100 {
    print("water");
} else {
    print("steam");
}
--- example tr
let derece = read_int("Kaç derece? ");
if derece < 0 {
    print("buz");
} else if derece < 100 {
    print("su");
} else {
    print("buhar");
}
--- task en
Write the program in the chart. It reads a visitor's age as a whole
number, and shows the price of their museum ticket.

The age is from 0 to 120.
--- task tr
Şemadaki programı yazın. Program ziyaretçinin yaşını tam sayı olarak okur
ve müze biletinin fiyatını yazar.

Yaş 0 ile 120 arasındadır.
--- chart en
// Read age
let age = read_int();
if age < 7 {
    // Print 10
    print(10);
} else if age < 18 {
    // Print 25
    print(25);
} else {
    // Print 60
    print(60);
}
--- chart tr
// Oku: yaş
let yaş = read_int();
if yaş < 7 {
    // Yaz: 10
    print(10);
} else if yaş < 18 {
    // Yaz: 25
    print(25);
} else {
    // Yaz: 60
    print(60);
}
--- start en
// Follow the chart from the top.
--- start tr
// Şemayı en üstten başlayarak izleyin.
--- hint en
Follow the chart with your finger for the ages 5, 12 and 30. The code has
the same shape as the example.
--- hint en
The three parts open with `if age < 7`, `else if age < 18` and `else`.
--- hint tr
Şemayı 5, 12 ve 30 yaş için parmağınızla izleyin. Kodun yapısı
örnektekiyle aynı.
--- hint tr
Üç bölüm sırasıyla `if yaş < 7`, `else if yaş < 18` ve `else` ile başlar.
--- solution en
let age = read_int("Age? ");
if age < 7 {
    print(10);
} else if age < 18 {
    print(25);
} else {
    print(60);
}
--- solution tr
let yaş = read_int("Yaşınız? ");
if yaş < 7 {
    print(10);
} else if yaş < 18 {
    print(25);
} else {
    print(60);
}
--- other
let age = read_int("Age (0-120)? ");
let price = 60;
if age <= 17 { price = 25; }
if age <= 6 { price = 10; }
print(`At ${age} you pay ${price} lira`);
--- wrong
let age = read_int();
if age < 7 { print(10); }
if age < 18 { print(25); } else { print(60); }
--- wrong
read_int();
print("10 25 60");
--- wrong
let age = read_int();
print(60);
if age < 18 { print(25); }
if age < 7 { print(10); }
*/

// The other prices are unwanted, even on an earlier line.
fn check(age, price) {
    expect_numbers([age], price, [10, 25, 60].filter(|one| one != price));
}

fn test_each_price() {
    check(3, 10);
    check(12, 25);
    check(40, 60);
}

fn test_borders() {
    check(6, 10);
    check(7, 25);
    check(17, 25);
    check(18, 60);
}

fn test_any_age() {
    try_inputs([0..=120]);
}

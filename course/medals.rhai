/*
--- title en Nobody wins gold
--- title tr Altını alan yok
--- place 4.4
--- lesson en
A program can run with no error message and still be wrong. You find such
mistakes by trying entries whose answers you know.

Try one entry for each way through the program. Then try the borders,
where one answer turns into the next.

In an `else if` chain, order matters: the first true condition wins. Can
you make the example say "Round"?
--- lesson tr
Bir program hiç hata iletisi vermeden de yanlış çalışabilir. Böyle
hataları, sonucunu bildiğiniz girdileri deneyerek bulursunuz.

Programdaki her yol için bir girdi deneyin. Sonra sınırları, yani sonucun
değiştiği değerleri deneyin.

`else if` zincirinde sıra önemlidir: ilk doğru koşul kazanır. Örneğe
"Yuvarlak" yazdırabilir misiniz?
--- example en
let n = read_int("A number? ");
if n % 2 == 0 {
    print("Even");
} else if n % 10 == 0 {
    print("Round");
} else {
    print("Odd");
}
--- example tr
let n = read_int("Bir sayı? ");
if n % 2 == 0 {
    print("Çift");
} else if n % 10 == 0 {
    print("Yuvarlak");
} else {
    print("Tek");
}
--- task en
The program reads a score and should show one word by this table. Find its
two mistakes and mend them.

 85 or more   gold
 70 to 84     silver
 below 70     bronze

A score is a whole number from 0 to 100.
--- task tr
Program bir puan okuyor ve bu tabloya göre tek bir sözcük yazması
gerekiyor. İçindeki iki hatayı bulup düzeltin.

 85 ve üstü   altın
 70-84 arası  gümüş
 70'in altı   bronz

Puan, 0 ile 100 arasında bir tam sayıdır.
--- start en
let score = read_int("Score? ");
if score > 70 {
    print("silver");
} else if score >= 85 {
    print("gold");
} else {
    print("bronze");
}
--- start tr
let puan = read_int("Puan? ");
if puan > 70 {
    print("gümüş");
} else if puan >= 85 {
    print("altın");
} else {
    print("bronz");
}
--- hint en
Try 95. Which condition is the first true one? Then try exactly 70.
--- hint en
Ask about gold first. And "70 or more" is written `>= 70`.
--- hint tr
95'i deneyin. İlk doğru çıkan koşul hangisi? Sonra tam 70'i deneyin.
--- hint tr
Önce altının koşulunu sorun. "70 ve üstü" de `>= 70` diye yazılır.
--- solution en
let score = read_int("Score? ");
if score >= 85 {
    print("gold");
} else if score >= 70 {
    print("silver");
} else {
    print("bronze");
}
--- solution tr
let puan = read_int("Puan? ");
if puan >= 85 {
    print("altın");
} else if puan >= 70 {
    print("gümüş");
} else {
    print("bronz");
}
--- other
let s = read_int();
if s < 70 { print("Bronze medal"); }
if s in 70..85 { print("Silver medal"); }
if s > 84 { print("Gold medal"); }
--- wrong
let s = read_int();
if s >= 85 { print("gold"); }
else if s > 70 { print("silver"); }
else { print("bronze"); }
--- wrong
read_int();
print("gold silver bronze");
--- wrong
let s = read_int();
if s >= 70 { print("silver"); }
else { print("bronze"); }
if s >= 85 { print("gold"); }
*/

const GOLD = ["gold", "altın"];
const SILVER = ["silver", "gümüş"];
const BRONZE = ["bronze", "bronz"];

fn test_each_medal() {
    expect_words([95], GOLD);
    expect_words([78], SILVER);
    expect_words([30], BRONZE);
}

fn test_borders() {
    expect_words([85], GOLD);
    expect_words([84], SILVER);
    expect_words([70], SILVER);
    expect_words([69], BRONZE);
}

fn test_any_score() {
    try_inputs([0..=100]);
}

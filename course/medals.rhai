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
--- task tr
Program bir puan okuyor ve bu tabloya göre tek bir sözcük yazması
gerekiyor. İçindeki iki hatayı bulup düzeltin.

 85 ve üstü   altın
 70-84 arası  gümüş
 70'in altı   bronz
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
*/

fn check(score, place) {
    let medals = [["gold", "altın"], ["silver", "gümüş"],
        ["bronze", "bronz"]];
    let wanted = medals.remove(place - 1);
    expect_words([score], wanted, medals[0] + medals[1]);
}

fn test_each_medal() {
    check(95, 1);
    check(78, 2);
    check(30, 3);
}

fn test_borders() {
    check(85, 1);
    check(84, 2);
    check(70, 2);
    check(69, 3);
}

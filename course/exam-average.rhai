/*
--- title en The missing half
--- title tr Kaybolan buçuk
--- place 3.4
--- lesson en
There are two kinds of number: whole numbers, such as `7`, and decimals,
such as `7.5`. In code, a decimal is written with a point.

Dividing two whole numbers drops the fraction. If either one is a decimal,
the fraction stays.

`read_float` reads a decimal. The user may type 7.5, 7,5 or just 7.
--- lesson tr
İki tür sayı vardır: `7` gibi tam sayılar ve `7.5` gibi ondalık sayılar.
Kodda ondalık sayı virgülle değil, noktayla yazılır.

İki tam sayıyı bölerseniz küsurat atılır. Sayılardan biri ondalıksa
küsurat korunur.

Ondalık sayıyı `read_float` okur. Kullanıcı 7,5 de yazabilir, 7.5 de,
yalnızca 7 de.
--- example en
print(7 / 2);
print(7 / 2.0);
let kilos = read_float("Kilos? ");
print("Half: " + kilos / 2);
--- example tr
print(7 / 2);
print(7 / 2.0);
let kilo = read_float("Kaç kilo? ");
print("Yarısı: " + kilo / 2);
--- task en
This program should read two exam marks and show their average. For 70 and
85 that is 77.5, but it says 112.

Mend it. It must also accept a mark such as 60.5.

Marks are from 0 to 100.
--- task tr
Bu program vize ve final notunu okuyup ortalamalarını yazmalı. 70 ile
85'in ortalaması 77.5; oysa program 112 diyor.

Programı düzeltin. 60.5 gibi notları da kabul etsin.

Notlar 0 ile 100 arasındadır.
--- start en
let first = read_int("First mark? ");
let second = read_int("Second mark? ");
let average = first + second / 2;
print("Average: " + average);
--- start tr
let vize = read_int("Vize? ");
let final = read_int("Final? ");
let ortalama = vize + final / 2;
print("Ortalama: " + ortalama);
--- hint en
There are two problems. First: which is done earlier, `+` or `/`?
--- hint en
Put the addition in brackets. Now you get 77. Where did the half go?
--- hint en
Read both marks with `read_float`.
--- hint tr
İki sorun var. Birincisi: önce `+` mı yapılıyor, `/` mü?
--- hint tr
Toplamayı paranteze alın. Şimdi sonuç 77. Peki buçuk nereye gitti?
--- hint tr
İki notu da `read_float` ile okuyun.
--- solution en
let first = read_float("First mark? ");
let second = read_float("Second mark? ");
let average = (first + second) / 2;
print("Average: " + average);
--- solution tr
let vize = read_float("Vize? ");
let final = read_float("Final? ");
let ortalama = (vize + final) / 2;
print("Ortalama: " + ortalama);
--- other
print(format(read_float() * 0.5 + read_float() * 0.5,
    2));
--- wrong
let first = read_int();
let second = read_int();
print((first + second) / 2);
--- wrong
read_float();
read_float();
print(77.5);
*/

fn test_whole_marks() {
    expect_numbers([70, 85], 77.5);
    expect_numbers([40, 100], 70);
}

fn test_decimal_marks() {
    expect_numbers(["60.5", "80.5"], 70.5);
}

fn test_any_marks() {
    try_inputs([0..=100, 0..=100]);
    for round in 0..4 {
        // In tenths. Both are odd, so the average has one decimal too.
        let marks = [2 * random(250) + 1, 2 * random(250, 499) + 1];
        try_inputs(marks.map(|mark| `${mark / 10}.${mark % 10}`));
    }
}

/*
--- title en Quotient and remainder
--- title tr Bölüm ve kalan
--- place 3.3
--- lesson en
Share 17 sweets among 5 children: each gets 3, and 2 are left.

With whole numbers, `/` divides just like that: `17 / 5` is 3. The sign
`%` gives what is left: `17 % 5` is 2. It has nothing to do with percent.

This task comes with a flow chart, which is a program's plan as a picture.
Start at the top and follow the arrows. Each box is one step.
--- lesson tr
17 şekeri 5 çocuğa paylaştırın: her birine 3 tane düşer, 2 tane artar.

Tam sayılarda `/` işte böyle böler: `17 / 5` işleminin sonucu 3'tür.
Kalanı ise `%` verir: `17 % 5` işleminin sonucu 2'dir. Bu işaretin
yüzdeyle ilgisi yoktur.

Bu görevde bir akış şeması, yani programın çizilmiş planı var. En üstten
başlayıp okları izleyin. Her kutu bir adımdır.
--- example en
let sweets = read_int("Sweets? ");
print("Each gets " + sweets / 5);
print("Left over " + sweets % 5);
--- example tr
let şeker = read_int("Kaç şeker? ");
print("Kişi başı: " + şeker / 5);
print("Artan: " + şeker % 5);
--- task en
Write the program in the chart. It reads a song's length in seconds, and
shows first the whole minutes, then the seconds left over. For 135 it
shows 2 and 15.

F4 draws the chart of your own program.

A song lasts 1 to 6000 seconds.
--- task tr
Şemadaki programı yazın. Program bir şarkının süresini saniye olarak okur;
önce dakikayı, sonra artan saniyeyi yazar. 135 girilirse 2 ve 15 yazmalı.

F4, sizin programınızın şemasını çizer.

Süre 1 ile 6000 saniye arasındadır.
--- chart en
// Read length
let length = read_int();
let mins = length / 60;
let secs = length % 60;
// Print mins
print(mins);
// Print secs
print(secs);
--- chart tr
// Oku: süre
let süre = read_int();
let dakika = süre / 60;
let saniye = süre % 60;
// Yaz: dakika
print(dakika);
// Yaz: saniye
print(saniye);
--- start en
// Write one line for each step of the chart.
--- start tr
// Şemadaki her adım için bir satır yazın.
--- hint en
"Read" means `read_int`, and "Print" means `print`. A new variable needs
`let`.
--- hint en
After reading `length`, write `let mins = length / 60;`. Find `secs` in
the same way, with `%`.
--- hint tr
"Oku" kutusu `read_int`, "Yaz" kutusu `print` demektir. Her yeni değişken
için `let` gerekir.
--- hint tr
Süreyi okuduktan sonra `let dakika = süre / 60;` yazın. Saniyeyi de aynı
yolla, `%` ile bulun.
--- solution en
let length = read_int("Seconds? ");
let mins = length / 60;
let secs = length % 60;
print(mins + " min");
print(secs + " s");
--- solution tr
let süre = read_int("Kaç saniye? ");
let dakika = süre / 60;
let saniye = süre % 60;
print(dakika + " dakika");
print(saniye + " saniye");
--- other
let s = read_int();
let m = s / 60;
print(`${s} seconds = ${m}:${s - m * 60}`);
--- wrong
let length = read_int();
print(length % 60);
print(length / 60);
--- wrong
read_int();
print("2 15");
--- wrong
let length = read_int();
print(length / 60 % 60);
print(length % 60);
*/

fn test_songs() {
    expect_numbers([135], [2, 15]);
    expect_numbers([427], [7, 7]);
}

fn test_nothing_left_over() {
    expect_numbers([600], [10, 0]);
}

fn test_under_a_minute() {
    expect_numbers([59], [0, 59]);
}

fn test_any_length() {
    expect_numbers([3725], [62, 5]);
    try_inputs([1..=6000]);
}

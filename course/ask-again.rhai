/*
--- title en Ask until it is right
--- title tr Doğru girilene kadar
--- place 12.4
--- lesson en
`while` tests before each round. A `do` loop tests after each round, so it
always runs at least once. That suits a question which may have to be
asked again.

`do { ... } while c;` goes on as long as c is true. `do { ... } until c;`
stops when c is true.

Make the variable before the loop. One that is made inside the braces is
gone before the test.
--- lesson tr
`while` koşula her turdan önce bakar. `do` döngüsü ise turdan sonra bakar;
bu yüzden en az bir kez çalışır. Yeniden sorulması gerekebilecek sorular
için birebirdir.

`do { ... } while k;` koşul doğru oldukça döner. `do { ... } until k;` ise
koşul doğru olunca durur.

Değişkeni döngüden önce oluşturun. Süslü parantezlerin içinde oluşturulan
değişken, sıra koşula gelmeden yok olur.
--- example en
let word = "";
do {
    word = read_line("Say please: ");
} until word == "please";
print("Here you are.");
--- example tr
let söz = "";
do {
    söz = read_line("Lütfen deyin: ");
} until söz == "lütfen";
print("Buyurun.");
--- task en
Read an exam mark as a whole number. If it is below 0 or above 100, ask
again, as often as it takes. Then show how many points the mark is short
of 100. Use a `do` loop.

For 150, -5 and 70, the result is 30.
--- task tr
Bir sınav notunu tam sayı olarak okuyun. Not 0'dan küçük ya da 100'den
büyük olduğu sürece yeniden sorun. Sonra 100'e kaç puan kaldığını
yazdırın. `do` döngüsü kullanın.

150, -5 ve 70 girilirse sonuç 30 olur.
--- start en
let mark = 0;
// Ask until the mark is from 0 to 100.
--- start tr
let puan = 0;
// Not 0 ile 100 arasında olana kadar sorun.
--- hint en
Inside the loop, write `mark = read_int("Mark? ");` with no `let`.
--- hint en
A mark is bad if it is too low or too high. End the loop with
`while mark < 0 || mark > 100;`.
--- hint tr
Döngünün içine, başında `let` olmadan `puan = read_int("Not? ");` yazın.
--- hint tr
Not çok küçükse ya da çok büyükse geçersizdir. Döngüyü
`while puan < 0 || puan > 100;` ile bitirin.
--- solution en
let mark = 0;
do {
    mark = read_int("Mark (0 to 100)? ");
} while mark < 0 || mark > 100;
print("Points short: " + (100 - mark));
--- solution tr
let puan = 0;
do {
    puan = read_int("Not (0-100)? ");
} while puan < 0 || puan > 100;
print("Eksik puan: " + (100 - puan));
--- other
let m = 0;
let good = false;
do {
    m = read_int();
    good = m in 0..=100;
    if !good { print("It must be from 0 to 100."); }
} until good;
print(`${m} is ${100 - m} points short of 100.`);
--- wrong
let m = 0;
do { m = read_int(); } while m < 0 && m > 100;
print(100 - m);
--- wrong
let m = 0;
do { m = read_int(); } until m > 0 && m < 100;
print(100 - m);
--- wrong
let m = 0;
let tries = 0;
do { m = read_int(); tries += 1; }
while (m < 0 || m > 100) && tries < 3;
print(100 - m);
--- wrong
let m = read_int();
while m < 0 || m > 100 { m = read_int(); }
print(100 - m);
*/

// Only the last of the marks is a good one.
fn check(marks) {
    expect_numbers(marks, 100 - marks[-1]);
    expect(answer_replies(marks + [50]).len() == marks.len() + 1,
        by_lang(`no more questions after ${marks[-1]}`,
            `${marks[-1]} girildikten sonra soru sorulmamalı`));
}

fn test_two_bad_marks() {
    check([150, -5, 70]);
}

fn test_limits() {
    check([85]);
    check([-1, 0]);
    check([101, 100]);
}

fn test_many_bad_marks() {
    for count in [1, 4, random(5, 15), 40] {
        let marks = [];
        for i in 0..count {
            marks.push([random(-999, -1), random(101, 999)][random(2)]);
        }
        check(marks + [random(1, 99)]);
    }
}

fn test_has_a_do_loop() {
    expect_numbers([200, 35], 65);
    expect_uses("do");
}

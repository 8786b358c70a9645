/*
--- title en As long as
--- title tr Koşul sürdükçe
--- place 5.4
--- lesson en
Sometimes you do not know how many rounds you need. `while` repeats as
long as its condition is true. It asks before every round, so it may not
run at all.

In a flow chart, a loop is an arrow that goes back up to a question.

Something inside the loop must bring the end nearer, or it runs for ever.
If that happens, Ctrl+C stops it.
--- lesson tr
Bazen kaç tur gerekeceğini baştan bilemezsiniz. `while`, koşulu doğru
olduğu sürece döner. Koşula her turdan önce bakar; bu yüzden hiç dönmediği
de olur.

Akış şemasında döngüyü, yukarıdaki soruya geri dönen oktan tanırsınız.

Döngünün içinde koşulu değiştiren bir şey olmalı; yoksa döngü hiç bitmez.
Böyle bir durumda Ctrl+C programı durdurur.
--- example en
let money = 100;
while money >= 30 {
    money -= 30;
    print("Left: " + money);
}
--- example tr
let para = 100;
while para >= 30 {
    para -= 30;
    print("Kalan: " + para);
}
--- task en
A cell splits in two every hour. Write the program in the chart: it reads
a goal, and shows how many hours it takes to have at least that many
cells.

For 100, it shows 7. Show only the result, not each round.

The goal is from 1 to 1000000.
--- task tr
Bir hücre her saat ikiye bölünüyor. Şemadaki programı yazın: hedefi
okusun, en az o kadar hücre olması için kaç saat gerektiğini yazsın.

100 girilirse 7 yazmalı. Ara adımları değil, yalnızca sonucu yazdırın.

Hedef 1 ile 1000000 arasındadır.
--- chart en
// Read goal
let goal = read_int();
let cells = 1;
let hours = 0;
while cells < goal {
    cells *= 2;
    hours += 1;
}
// Print hours
print(hours);
--- chart tr
// Oku: hedef
let hedef = read_int();
let hücre = 1;
let saat = 0;
while hücre < hedef {
    hücre *= 2;
    saat += 1;
}
// Yaz: saat
print(saat);
--- start en
// Follow the chart from the top.
--- start tr
// Şemayı en üstten başlayarak izleyin.
--- hint en
The question that the arrow comes back to is the condition of your
`while`.
--- hint en
Make three variables, then write `while cells < goal`. Two steps go inside
the loop. The `print` comes after it.
--- hint tr
Okun geri döndüğü soru, `while` döngünüzün koşuludur.
--- hint tr
Üç değişkeni oluşturup `while hücre < hedef` yazın. Döngünün içinde iki
adım var. `print` döngüden sonra gelir.
--- solution en
let goal = read_int("How many cells? ");
let cells = 1;
let hours = 0;
while cells < goal {
    cells *= 2;
    hours += 1;
}
print(hours + " hours");
--- solution tr
let hedef = read_int("Kaç hücre? ");
let hücre = 1;
let saat = 0;
while hücre < hedef {
    hücre *= 2;
    saat += 1;
}
print(saat + " saat");
--- other
let goal = read_int();
let h = 0;
loop {
    if 2 ** h >= goal { break; }
    h += 1;
}
print(`${2 ** h} cells after ${h} hours`);
--- wrong
let goal = read_int();
let cells = 1;
let hours = 0;
while cells <= goal { cells *= 2; hours += 1; }
print(hours);
--- wrong
read_int();
print(7);
--- wrong
let goal = read_int();
let cells = 1;
let hours = 0;
while cells < goal {
    print(cells + " cells");
    cells *= 2;
    hours += 1;
}
print(hours + " hours");
*/

fn test_goals() {
    expect_numbers([100], 7, 8);
    expect_numbers([5000], 13, 14);
}

fn test_goal_is_met_exactly() {
    expect_numbers([32], 5, 6);
}

fn test_no_round_is_needed() {
    expect_numbers([1], 0);
}

fn test_any_goal() {
    try_inputs([1..=1000000]);
    let cells = 2 ** random(6, 19);
    try_inputs([cells]);
    try_inputs([cells + 1]);
}

fn test_only_the_result() {
    expect_numbers([900000], 20);
    let shown = answer_result([900000]);
    expect(numbers_in(shown).len() < 12 && shown.split("\n").len() < 15,
        by_lang("only the result, not each round",
            "ara adımlar değil, yalnızca sonuç"));
}

/*
--- title en Cutting a text up
--- title tr Metni parçalamak
--- place 9.3
--- lesson en
One text often holds several facts, as a date does. `split` cuts it at a
sign that you choose, and gives an array of the pieces.

The pieces are still texts, even when they are all digits. Before you do
sums, turn them into numbers with `to_number`.

`join` goes the other way: it makes one text out of an array.
--- lesson tr
Bir metinde çoğu zaman birkaç bilgi bir arada durur; tarih böyledir.
`split`, metni seçtiğiniz işaretten böler ve parçaları dizi olarak verir.

Parçalar, yalnızca rakamdan oluşsalar bile hâlâ metindir. Hesap yapmadan
önce onları `to_number` ile sayıya çevirin.

`join` ise tersini yapar: dizinin öğelerini tek bir metinde birleştirir.
--- example en
let date = "29.10.1923";
let parts = date.split(".");
print(parts);
print(to_number(parts[2]) + 100);
print(join(parts, "-"));
--- example tr
let tarih = "29.10.1923";
let parça = tarih.split(".");
print(parça);
print(to_number(parça[2]) + 100);
print(join(parça, "-"));
--- task en
Finish `minutes(time)`. It gets a text such as "08:30", and returns how
many minutes have passed since midnight: here 510. The hour may have one
digit or two.

The program then shows how long a lesson lasts: 105 minutes.

Times run from 00:00 to 23:59.
--- task tr
`dakikası(saat)` fonksiyonunu tamamlayın. "08:30" gibi bir metin alsın,
gece yarısından beri kaç dakika geçtiğini döndürsün: burada 510. Saat tek
ya da iki basamaklı olabilir.

Bitirdiğinizde program bir dersin süresini yazacak: 105 dakika.

Saatler 00:00 ile 23:59 arasındadır.
--- start en
fn minutes(time) {
    // Cut the text at the colon.
}

print(minutes("10:15") - minutes("08:30"));
--- start tr
fn dakikası(saat) {
    // Metni iki noktadan bölün.
}

print(dakikası("10:15") - dakikası("08:30"));
--- hint en
`time.split(":")` gives two pieces: the hour at index 0 and the minute at
index 1.
--- hint en
Turn both into numbers. Return the hour times 60, plus the minute.
--- hint tr
`saat.split(":")` iki parça verir: 0. indiste saat, 1. indiste dakika.
--- hint tr
İkisini de sayıya çevirin. Saati 60 ile çarpıp dakikayı ekleyin ve sonucu
döndürün.
--- solution en
fn minutes(time) {
    let parts = time.split(":");
    let hours = to_number(parts[0]);
    return hours * 60 + to_number(parts[1]);
}

print(minutes("10:15") - minutes("08:30"));
--- solution tr
fn dakikası(saat) {
    let parça = saat.split(":");
    let saatler = to_number(parça[0]);
    return saatler * 60 + to_number(parça[1]);
}

print(dakikası("10:15") - dakikası("08:30"));
--- other
fn minutes(t) {
    t.replace(":", "");
    let n = parse_int(t);
    n / 100 * 60 + n % 100
}
--- wrong
fn minutes(time) {
    let parts = time.split(":");
    to_number(parts[0]) * 60 + parts[1]
}
--- wrong
fn minutes(time) { 510 }
*/

const NAMES = ["minutes", "dakikası"];

fn test_times() {
    expect_call(NAMES, ["08:30"], 510);
    expect_call(NAMES, ["23:59"], 1439);
    expect_call(NAMES, ["00:00"], 0);
}

fn test_hour_with_one_digit() {
    expect_call(NAMES, ["9:05"], 545);
}

fn test_any_time() {
    for hour in 0..24 {
        let minute = `${random(6)}${random(10)}`;
        try_calls(NAMES, [`${hour}:${minute}`]);
        if hour < 10 { try_calls(NAMES, [`0${hour}:${minute}`]); }
    }
}

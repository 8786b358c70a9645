/*
--- title en Shutdown timer
--- title tr Bilgisayarı kapat
--- place 17.4
--- lesson en
Hours and minutes are awkward to subtract. Turn each time into one number, the seconds since midnight, and a plain minus does it.

Keep that sum in a function that is given the time, and does not look at the clock. Then you can try midnight without waiting for it.

`request_shutdown(seconds)` asks Bomba to turn the computer off after so long. This is real! Bomba asks you first, so say no while you are trying things out. The tests never turn anything off.
--- lesson tr
Saatli dakikalı çıkarma yapmak zahmetlidir. Her saati tek bir sayıya, gece yarısından beri geçen saniyeye çevirirseniz geriye basit bir çıkarma kalır.

Bu hesabı bir fonksiyona koyun. Fonksiyon saate kendi bakmasın, saati parametre olarak alsın. Böylece gece yarısını denemek için gece yarısını beklemezsiniz.

`request_shutdown(saniye)`, Bomba'dan bilgisayarı o kadar süre sonra kapatmasını ister. Bilgisayar gerçekten kapanır! Bomba önce size sorar; deneme yaparken onay vermeyin. Testler hiçbir şeyi kapatmaz.
--- example en
let parts = "08:15".split(":");
let hour = parse_int(parts[0]);
let minute = parse_int(parts[1]);
print(hour * 3600 + minute * 60);
--- example tr
let parça = "08:15".split(":");
let saat = parse_int(parça[0]);
let dakika = parse_int(parça[1]);
print(saat * 3600 + dakika * 60);
--- task en
Write `seconds_until(entry, now)`. `entry` is a text, and `now` is the seconds since midnight. It gives the seconds to wait:

- "45" means 45 minutes: 2700.
- "23:30" or "23.30" is a clock time: at 23:00, 1800.
- A time that has passed means tomorrow.
- A time that does not exist, such as "25:00" or "12:60", gives -1.

The program reads one entry and, unless the result is -1, passes it to `request_shutdown`.

Minutes are from 1 to 1000. A clock time has two digits on each side, and
the times that exist are 00:00 to 23:59.
--- task tr
`kalan_saniye(giriş, şimdi)` fonksiyonunu yazın. `giriş` bir metin, `şimdi` ise gece yarısından beri geçen saniyedir. Fonksiyon kaç saniye bekleneceğini döndürsün:

- "45", 45 dakika demektir: 2700.
- "23:30" ya da "23.30" bir saattir: 23:00'te sonuç 1800 olur.
- Saat geçmişse yarınki aynı saat beklenir.
- "25:00" ya da "12:60" gibi olmayan bir saatte sonuç -1 olur.

Program bir giriş okusun; sonuç -1 değilse onu `request_shutdown` fonksiyonuna versin.

Dakika 1 ile 1000 arasındadır. Saatin iki yanında da ikişer rakam bulunur;
00:00 ile 23:59 arasındaki saatler geçerlidir.
--- start en
fn seconds_until(entry, now) {
    // So far it knows only minutes
    parse_int(entry) * 60
}

let entry = read_line("Time or minutes: ");
let t = get_time();
let now = t.hour * 3600 + t.minute * 60 + t.second;
print(seconds_until(entry, now));
--- start tr
fn kalan_saniye(giriş, şimdi) {
    // Şimdilik yalnızca dakikadan anlıyor
    parse_int(giriş) * 60
}

let giriş = read_line("Saat ya da dakika: ");
let z = get_time();
let şimdi = z.hour * 3600 + z.minute * 60 + z.second;
print(kalan_saniye(giriş, şimdi));
--- hint en
After `entry.replace(".", ":");` both spellings are the same. Then split at ":". One part means minutes, and two mean a time.
--- hint tr
`giriş.replace(".", ":");` iki yazımı teke indirir. Sonra metni ":" işaretinden bölün. Tek parça dakika, iki parça saat demektir.
--- hint en
Hours go up to 23, and minutes to 59. For a good time, the wait is `hour * 3600 + minute * 60 - now`.
--- hint tr
Saat en çok 23, dakika en çok 59 olabilir. Saat geçerliyse beklenecek süre `saat * 3600 + dakika * 60 - şimdi` olur.
--- hint en
If the wait is not above 0, the time has passed: add a day, `24 * 3600`. Last, call `request_shutdown` with the result.
--- hint tr
Süre 0'dan büyük değilse saat geçmiştir: bir gün, yani `24 * 3600` ekleyin. Son olarak sonucu `request_shutdown` fonksiyonuna verin.
--- solution en
fn seconds_until(entry, now) {
    let text = entry;
    text.replace(".", ":");
    let parts = text.split(":");
    if parts.len() == 1 {
        return parse_int(text) * 60;
    }
    let hour = parse_int(parts[0]);
    let minute = parse_int(parts[1]);
    if hour > 23 || minute > 59 {
        return -1;
    }
    let wait = hour * 3600 + minute * 60 - now;
    if wait <= 0 {
        wait += 24 * 3600;
    }
    wait
}

let entry = read_line("Time or minutes: ");
let t = get_time();
let now = t.hour * 3600 + t.minute * 60 + t.second;
let wait = seconds_until(entry, now);
if wait != -1 {
    request_shutdown(wait);
}
--- solution tr
fn kalan_saniye(giriş, şimdi) {
    let metin = giriş;
    metin.replace(".", ":");
    let parçalar = metin.split(":");
    if parçalar.len() == 1 {
        return parse_int(metin) * 60;
    }
    let saat = parse_int(parçalar[0]);
    let dakika = parse_int(parçalar[1]);
    if saat > 23 || dakika > 59 {
        return -1;
    }
    let süre = saat * 3600 + dakika * 60 - şimdi;
    if süre <= 0 {
        süre += 24 * 3600;
    }
    süre
}

let giriş = read_line("Saat ya da dakika: ");
let z = get_time();
let şimdi = z.hour * 3600 + z.minute * 60 + z.second;
let süre = kalan_saniye(giriş, şimdi);
if süre != -1 {
    request_shutdown(süre);
}
--- other
const DAY = 86400;
fn kalan_saniye(s, n) {
    let at = max(s.index_of(":"), s.index_of("."));
    if at < 0 { return 60 * to_number(s); }
    let h = to_number(s.sub_string(0, at));
    let m = to_number(s.sub_string(at + 1));
    if h !in 0..24 || m !in 0..60 { throw "Olmaz!"; }
    ((h * 60 + m) * 60 - n + DAY) % DAY
}
fn main() {
    loop {
        let e = read_line("Ne zaman? ");
        let c = get_time();
        try {
            request_shutdown(kalan_saniye(e, (c.hour * 60 + c.minute) * 60 + c.second));
        } catch (why) { print(why); }
    }
}
--- wrong
fn seconds_until(entry, now) { 2700 }
request_shutdown(seconds_until(read_line("? "), 0));
--- wrong
fn seconds_until(entry, now) {
    let text = entry;
    text.replace(".", ":");
    let p = text.split(":").map(|part| parse_int(part));
    if p.len() == 1 { return p[0] * 60; }
    if p[0] > 23 || p[1] > 59 { return -1; }
    abs(p[0] * 3600 + p[1] * 60 - now)
}
request_shutdown(seconds_until(read_line("? "), 0));
--- wrong
fn seconds_until(entry, now) {
    entry.replace(".", ":");
    let p = entry.split(":").map(|part| parse_int(part));
    if p.len() == 1 { return p[0] * 60; }
    if p[0] > 23 || p[1] > 59 { return -1; }
    (p[0] * 3600 + p[1] * 60 - now + 86400) % 86400
}
request_shutdown(seconds_until(read_line("? "), 0));
*/

const NAMES = ["seconds_until", "kalan_saniye"];
const DAY = 86400;

fn two_digits(number) {
    `${number / 10}${number % 10}`
}

// With either sign between the hour and the minute.
fn written(hour, minute) {
    two_digits(hour) + [":", "."][random(2)] + two_digits(minute)
}

fn test_minutes() {
    expect_call(NAMES, ["45", 0], 2700);
    expect_call(NAMES, ["5", 36000], 300);
    expect_call(NAMES, ["120", 86000], 7200);
    for minutes in [1, 1000, random(2, 59), random(60, 999)] {
        expect_call(NAMES, [`${minutes}`, random(DAY)], minutes * 60);
    }
    // A clock time is no number of minutes
    expect_call(NAMES, ["00:45", 600], 2100);
}

fn test_minutes_at_any_time() {
    try_calls(NAMES, [`${random(1, 1000)}`, 0..DAY]);
    expect_call(NAMES, ["01.00", 60], 3540);
}

fn test_a_time_later_today() {
    expect_call(NAMES, ["23:30", 82800], 1800);
    expect_call(NAMES, ["23.30", 82800], 1800);
    expect_call(NAMES, ["09:05", 28820], 3880);
    expect_call(NAMES, ["23:59", 0], 86340);
}

fn test_a_time_that_has_passed_means_tomorrow() {
    expect_call(NAMES, ["08:00", 32400], 82800);
    expect_call(NAMES, ["00.10", 85800], 1200);
    expect_call(NAMES, ["00:00", 86399], 1);
}

fn test_any_time() {
    for hour in 0..24 {
        let minute = random(60);
        let time = hour * 3600 + minute * 60;
        // The task leaves open what the present second means
        for wait in [random(2, DAY - 2), [1, DAY - 1][hour % 2]] {
            let now = (time - wait + DAY) % DAY;
            expect_call(NAMES, [written(hour, minute), now], wait);
        }
    }
}

fn test_times_that_do_not_exist() {
    expect_call(NAMES, ["12:00", 0], 43200);
    for entry in ["25:00", "12:60", "24:00", "99.99",
            written(24, random(1, 59)), written(random(25, 99), random(60)),
            written(random(24), random(61, 99))] {
        // To throw an error is a refusal too
        let wait = -1;
        try { wait = call_answer(NAMES, [entry, random(DAY)]); } catch { }
        expect(type_of(wait) in ["i64", "f64"] && wait == -1, "-1");
    }
}

fn test_it_asks_for_the_shutdown() {
    expect_call(NAMES, ["10:00", 0], 36000);
    answer_result(["45"]);
    expect_uses("request_shutdown");
    // request_shutdown(-1) would stop the program with an error
    answer_result(["25:00"]);
}

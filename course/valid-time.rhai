/*
--- title en And, or
--- title tr Ve, veya
--- place 4.5
--- lesson en
Conditions can be joined.

`a && b` means "and": both must be true. `a || b` means "or": one is
enough. `!(a)` means "not": it turns true into false, and false into true.

Each side must be a whole comparison. `1 <= x <= 9` works in mathematics,
but here you write:

 x >= 1 && x <= 9
--- lesson tr
Koşullar birleştirilebilir.

`a && b`, "ve" demektir: ikisi de doğru olmalıdır. `a || b`, "veya"
demektir: birinin doğru olması yeter. `!(a)`, "değil" demektir: doğruyu
yanlışa, yanlışı doğruya çevirir.

Her iki yanda da tam bir karşılaştırma bulunmalı. Matematikteki
`1 <= x <= 9` burada şöyle yazılır:

 x >= 1 && x <= 9
--- example en
let m = read_int("Month (1-12)? ");
if m >= 6 && m <= 8 {
    print("Summer");
}
if m == 12 || m <= 2 {
    print("Winter");
}
--- example tr
let ay = read_int("Kaçıncı ay? ");
if ay >= 6 && ay <= 8 {
    print("Yaz");
}
if ay == 12 || ay <= 2 {
    print("Kış");
}
--- task en
Read an hour, then a minute, as two whole numbers. Show `valid` if the
hour is from 0 to 23 and the minute is from 0 to 59. Otherwise show
`invalid`.

Both numbers are from -99 to 99.
--- task tr
Önce saati, sonra dakikayı tam sayı olarak okuyun. Saat 0 ile 23, dakika
da 0 ile 59 arasındaysa (sınırlar dahil) `geçerli`, değilse `geçersiz`
yazdırın.

İki sayı da -99 ile 99 arasındadır.
--- start en
let hour = read_int("Hour? ");
let minute = read_int("Minute? ");
--- start tr
let saat = read_int("Saat? ");
let dakika = read_int("Dakika? ");
--- hint en
Four things must be true at once: each number has a lower and an upper
limit.
--- hint en
Begin with `if hour >= 0 && hour <= 23`, and add the minute's two limits
with `&&`. A condition may go on over two lines.
--- hint tr
Dört şey birden doğru olmalı: iki sayının da bir alt, bir üst sınırı var.
--- hint tr
`if saat >= 0 && saat <= 23` diye başlayın; dakikanın iki sınırını da `&&`
ile ekleyin. Koşul alt satıra taşabilir.
--- solution en
let hour = read_int("Hour? ");
let minute = read_int("Minute? ");
if hour >= 0 && hour <= 23
        && minute >= 0 && minute <= 59 {
    print("valid");
} else {
    print("invalid");
}
--- solution tr
let saat = read_int("Saat? ");
let dakika = read_int("Dakika? ");
if saat >= 0 && saat <= 23
        && dakika >= 0 && dakika <= 59 {
    print("geçerli");
} else {
    print("geçersiz");
}
--- other
let h = read_int();
let m = read_int();
let bad = h < 0 || h > 23 || m < 0 || m > 59;
print(if bad { "Geçersizdir" } else { "Geçerlidir" });
--- other
let h = read_int();
let m = read_int();
if h in 0..=23 && m in 0..=59 { print("Valid"); }
else { print("Invalid. Enter a valid time."); }
--- wrong
let h = read_int();
let m = read_int();
if h <= 23 || m <= 59 { print("valid"); }
else { print("invalid"); }
--- wrong
read_int();
read_int();
print("valid");
--- wrong
let h = read_int();
let m = read_int();
let good = h != -1 && h < 24 && m != -1 && m < 60;
print(if good { "valid" } else { "invalid" });
*/

fn test_good_times() {
    for time in [[14, 30], [0, 0], [23, 59]] {
        expect_words(time, ["valid", "geçerli"]);
    }
}

fn test_bad_times() {
    for time in [[24, 0], [12, 60], [-1, 30], [8, -1], [30, 75]] {
        expect_words(time, ["invalid", "not valid", "geçerli değil",
            "geçersiz"]);
    }
}

fn test_any_time() {
    try_inputs([-99..=99, random(60)]);
    try_inputs([random(24), -99..=99]);
    try_inputs([-random(1, 99), -random(1, 99)]);
    for round in 0..4 {
        try_inputs([random(24), random(60)]);
    }
}

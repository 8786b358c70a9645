/*
--- title en Asking for numbers
--- title tr Sayı sormak
--- place 3.2
--- opens chart
--- lesson en
`read_line` always gives a text, even if the user types digits. You cannot
do sums with a text.

For a whole number, use `read_int`. If the user types anything else, it
asks again.

Most programs have these three steps: read, work out, show. In a chart
they are a Read, an Assign and a Write box. F4 shows the code.
--- lesson tr
Kullanıcı rakam yazsa bile `read_line` hep metin verir. Metinle de hesap
yapılmaz.

Tam sayı okumak için `read_int` kullanın. Kullanıcı başka bir şey yazarsa
soruyu yeniden sorar.

Çoğu program şu üç adımdan oluşur: oku, hesapla, yaz. Şemada bunlar Oku,
Değer ata ve Yaz kutularıdır. F4 kodu gösterir.
--- example en
let days = read_int("Days? ");
let hours = days * 24;
print(hours + " hours");
--- example tr
let gün = read_int("Kaç gün? ");
let saat = gün * 24;
print(saat + " saat eder");
--- task en
Ask first for the number of tickets, then for the price of one ticket.
Both are whole numbers. Show the total to pay.

For 3 and 40, the total is 120.

There are 1 to 100 tickets, and one costs 1 to 1000.
--- task tr
Önce bilet sayısını, sonra bir biletin fiyatını sorun. İkisi de tam sayı.
Ödenecek tutarı yazdırın.

3 ve 40 girilirse tutar 120 olur.

Bilet sayısı 1 ile 100, fiyat 1 ile 1000 arasındadır.
--- start en
// Read two numbers, work out the total, show it.
--- start tr
// İki sayı okuyun, tutarı hesaplayın, yazdırın.
--- hint en
Two questions need two Read boxes, or two `read_int` lines, each with its own variable.
--- hint en
If the variables are `count` and `price`, the total is `count * price`.
--- hint tr
İki soru için iki Oku kutusu ya da iki `read_int` satırı gerekir. Her
birinin değişkeni ayrı olsun.
--- hint tr
Değişkenlerin adı `adet` ve `fiyat` ise tutar `adet * fiyat` olur.
--- solution en
let count = read_int("How many tickets? ");
let price = read_int("Price of one? ");
let total = count * price;
print("To pay: " + total);
--- solution tr
let adet = read_int("Kaç bilet? ");
let fiyat = read_int("Bilet fiyatı? ");
let tutar = adet * fiyat;
print("Tutar: " + tutar);
--- other
let a = read_float("1) ");
let b = read_float("2) ");
print(`${a} x ${b} = ${a * b}`);
--- wrong
let count = read_int();
let price = read_int();
print(count + price);
--- wrong
read_int();
read_int();
print(120);
*/

fn test_totals() {
    expect_numbers([3, 40], 120);
    expect_numbers([7, 85], 595);
    expect_numbers([12, 9], 108);
}

fn test_any_order() {
    try_inputs([1..=100, 1..=1000]);
}

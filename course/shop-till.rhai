/*
--- title en Until I say stop
--- title tr Dur diyene kadar
--- place 5.5
--- lesson en
`loop` has no condition: it just goes round and round. The way out is
`break`, which leaves the loop at once. The program goes on after the
loop's `}`.

This suits a program that must ask first, and only then can tell whether
to stop. Put the `break` inside an `if`.

`break` works in `for` and `while` too.
--- lesson tr
`loop` döngüsünün koşulu yoktur; durmadan döner. Çıkış yolu `break`
komutudur: döngüyü o anda bitirir, program döngünün altından devam eder.

Durup durmayacağınız ancak kullanıcıya sorduktan sonra belli oluyorsa bu
döngü tam size göre. `break` komutunu bir `if` içine koyun.

`break`, `for` ve `while` içinde de çalışır.
--- example en
loop {
    let n = read_int("6 * 7? ");
    if n == 42 {
        break;
    }
    print("Try again.");
}
print("Right!");
--- example tr
loop {
    let n = read_int("6 * 7? ");
    if n == 42 {
        break;
    }
    print("Bir daha deneyin.");
}
print("Doğru!");
--- task en
Write a shop's till. Read prices, as whole numbers, one after another.
When 0 is typed, stop and show their total.

For 5, 12, 30 and 0, the total is 47.

There are at most 100 prices, each from 1 to 1000.
--- task tr
Bir market kasası yazın. Fiyatları tam sayı olarak art arda okuyun. 0
girilince durun ve toplamı yazdırın.

5, 12, 30 ve 0 girilirse toplam 47 olur.

En çok 100 fiyat girilir; her biri 1 ile 1000 arasındadır.
--- start en
// Read prices until 0, then show the total.
--- start tr
// 0 girilene kadar fiyat okuyun, sonra toplamı yazın.
--- hint en
Make `total` before the loop, and print it after the loop.
--- hint en
In each round: read a price, `break` if it is 0, and otherwise add it with
`total += price;`.
--- hint tr
`toplam` değişkenini döngüden önce oluşturun, döngüden sonra yazdırın.
--- hint tr
Her turda bir fiyat okuyun. Fiyat 0 ise `break` ile çıkın; değilse
`toplam += fiyat;` ile ekleyin.
--- solution en
let total = 0;
loop {
    let price = read_int("Price (0 ends)? ");
    if price == 0 {
        break;
    }
    total += price;
}
print("Total: " + total);
--- solution tr
let toplam = 0;
loop {
    let fiyat = read_int("Fiyat (bitince 0)? ");
    if fiyat == 0 {
        break;
    }
    toplam += fiyat;
}
print("Toplam: " + toplam);
--- other
let sum = 0;
let p = read_int();
while p != 0 {
    sum += p;
    p = read_int(`So far ${sum}. Next? `);
}
print(sum);
--- wrong
let total = 0;
loop {
    let price = read_int();
    if price == 0 { break; }
    total = price;
}
print(total);
--- wrong
while read_int() != 0 {}
print(47);
--- wrong
let total = 0;
let count = 0;
while count < 50 {
    let price = read_int();
    if price == 0 { break; }
    total += price;
    count += 1;
}
print(total);
*/

fn test_baskets() {
    expect_numbers([5, 12, 30, 0], 47);
    expect_numbers([9, 9, 9, 9, 9, 9, 100, 0], 154);
}

fn test_empty_basket() {
    expect_numbers([0], 0);
}

fn test_any_basket() {
    for count in [1, 2, random(3, 10), random(11, 99), 100] {
        let prices = array_of(count, 0).map(|zero| random(1, 1000));
        try_inputs(prices + [0]);
    }
    try_inputs([1, 1000, 1, 1000, 0]);
}

fn test_stops_at_zero() {
    expect_numbers([8, 6, 0], 14);
    expect(answer_replies([8, 0, 3]).len() == 3,
        by_lang("no more questions after 0", "0'dan sonra soru sorulmamalı"));
}

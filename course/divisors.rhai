/*
--- title en Divisors
--- title tr Bir sayının bölenleri
--- place 11.2
--- lesson en
d is a divisor of n if n divided by d leaves no remainder. In code, that
is `n % d == 0`.

To find all the numbers of some kind, try every candidate. A loop goes
through them, and an `if` inside it picks the ones that fit.
--- lesson tr
n sayısı d'ye kalansız bölünüyorsa d, n'nin bir bölenidir. Bu koşul kodda
`n % d == 0` diye yazılır.

Bir koşula uyan bütün sayıları bulmak için adayları tek tek deneyin. Döngü
adayları dolaşır, içindeki `if` de uyanları seçer.
--- example en
// Which numbers can both 4 and 6 divide?
for n in 1..=50 {
    if n % 4 == 0 && n % 6 == 0 {
        print(n);
    }
}
--- example tr
// Hem 4'e hem 6'ya bölünen sayılar
for n in 1..=50 {
    if n % 4 == 0 && n % 6 == 0 {
        print(n);
    }
}
--- task en
Read a whole number, from 1 to 5000. Show all its positive divisors, from
the least to the greatest.

For 12, they are 1, 2, 3, 4, 6 and 12.
--- task tr
1 ile 5000 arasında bir tam sayı okuyun. Bütün pozitif bölenlerini
küçükten büyüğe yazdırın.

12 girilirse bölenler 1, 2, 3, 4, 6 ve 12 olur.
--- start en
let n = read_int("Number? ");
// Try every number that may divide it.
--- start tr
let n = read_int("Sayı? ");
// Bölen olabilecek her sayıyı deneyin.
--- hint en
The least divisor is 1, and the greatest is n itself. Nothing can be
divided by 0.
--- hint en
In `for d in 1..=n`, print `d` if `n % d == 0`.
--- hint tr
En küçük bölen 1, en büyük bölen sayının kendisidir. Hiçbir sayı 0'a
bölünemez.
--- hint tr
`for d in 1..=n` döngüsünde, `n % d == 0` ise `d` değerini yazdırın.
--- solution en
let n = read_int("Number? ");
for d in 1..=n {
    if n % d == 0 {
        print(d);
    }
}
--- solution tr
let n = read_int("Sayı? ");
for bölen in 1..=n {
    if n % bölen == 0 {
        print(bölen);
    }
}
--- other
let n = read_int();
let found = [];
let d = 1;
while d <= n / 2 {
    if n / d * d == n { found.push(d); }
    d += 1;
}
found.push(n);
print(`The divisors of ${n} are ${found}`);
--- wrong
let n = read_int();
for d in 1..n { if n % d == 0 { print(d); } }
--- wrong
let n = read_int();
for d in 1..=n { if d % n == 0 { print(d); } }
--- wrong
let n = read_int();
for d in 1..=100 { if n % d == 0 { print(d); } }
*/

fn test_twelve() {
    expect_numbers([12], [1, 2, 3, 4, 6, 12]);
}

fn test_few_divisors() {
    expect_numbers([49], [1, 7, 49]);
    expect_numbers([13], [1, 13]);
    expect_numbers([1], [1]);
}

fn test_any_number() {
    try_inputs([1..=5000]);
}

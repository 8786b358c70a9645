/*
--- title en Euclid's shortcut
--- title tr Öklid ile EBOB
--- place 11.5
--- lesson en
Trying every candidate is fine for small numbers. A million million
candidates would take days. A better method helps more than a faster
computer.

Euclid saw that a and b have the same common divisors as b and `a % b`. So
put that smaller pair in their place, again and again:

 48, 18 -> 18, 12 -> 12, 6 -> 6, 0

When the second number is 0, the first is the answer.
--- lesson tr
Küçük sayılarda her adayı denemek sorun olmaz. Bir trilyon adayı denemek
ise günler sürer. İyi bir yöntem, hızlı bir bilgisayardan daha çok işe
yarar.

Öklid şunu fark etmiş: a ile b'nin ortak bölenleri, b ile `a % b`
sayısının ortak bölenleriyle aynıdır. Öyleyse her adımda bu küçük çifte
geçebiliriz:

 48, 18 -> 18, 12 -> 12, 6 -> 6, 0

İkinci sayı 0 olduğunda yanıt birinci sayıdır.
--- example en
// Both pairs have the same common divisors.
let a = 48;
let b = 18;
let rest = a % b;
for d in 1..=b {
    if a % d == 0 && b % d == 0 {
        print(`${d} divides ${a} and ${b}`);
    }
    if b % d == 0 && rest % d == 0 {
        print(`${d} divides ${b} and ${rest}`);
    }
}
--- example tr
// İki çiftin ortak bölenleri aynıdır.
let a = 48;
let b = 18;
let kalan = a % b;
for d in 1..=b {
    if a % d == 0 && b % d == 0 {
        print(`${a} ile ${b} için: ${d}`);
    }
    if b % d == 0 && kalan % d == 0 {
        print(`${b} ile ${kalan} için: ${d}`);
    }
}
--- task en
Read two whole numbers, and show their greatest common divisor: the
greatest number that divides both. For 48 and 18, it is 6.

Each is from 1 to 1000000000000. Trying divisors one by one is too slow
for that, and so is subtracting again and again. Use remainders.
--- task tr
İki tam sayı okuyup en büyük ortak bölenlerini (EBOB) yazdırın. 48 ve 18
girilirse sonuç 6 olur.

Sayılar 1 ile 1000000000000 arasındadır. Bu büyüklükte bölenleri tek tek
denemek de art arda çıkarma yapmak da çok yavaş kalır. Kalanlardan
yararlanın.
--- start en
let a = read_int("First number? ");
let b = read_int("Second number? ");
--- start tr
let a = read_int("Birinci sayı? ");
let b = read_int("İkinci sayı? ");
--- hint en
Go round while `b != 0`. Each round puts b in a's place, and the remainder
in b's place.
--- hint en
Work out `let rest = a % b;` first, before a changes. Then write `a = b;`
and `b = rest;`.
--- hint tr
Döngü `b != 0` olduğu sürece dönsün. Her turda a'nın yerine b, b'nin
yerine de kalan geçer.
--- hint tr
a değişmeden önce kalanı saklayın: `let kalan = a % b;`. Ardından `a = b;`
ve `b = kalan;` yazın.
--- solution en
let a = read_int("First number? ");
let b = read_int("Second number? ");
while b != 0 {
    let rest = a % b;
    a = b;
    b = rest;
}
print("Greatest common divisor: " + a);
--- solution tr
let a = read_int("Birinci sayı? ");
let b = read_int("İkinci sayı? ");
while b != 0 {
    let kalan = a % b;
    a = b;
    b = kalan;
}
print("EBOB: " + a);
--- other
fn gcd(a, b) { if a % b == 0 { b } else { gcd(b, a % b) } }
let x = read_int("x: ");
let y = read_int("y: ");
print(`gcd(${x}, ${y}) = ${gcd(x, y)}`);
--- wrong
let a = read_int();
let b = read_int();
while b != 0 { a = b; b = a % b; }
print(a);
--- wrong
let a = read_int();
let b = read_int();
let best = 1;
for d in 1..=a { if a % d == 0 && b % d == 0 { best = d; } }
print(best);
--- budget
200000
*/

fn test_small_numbers() {
    expect_numbers([48, 18], 6);
    expect_numbers([35, 84], 7);
}

fn test_nothing_in_common() {
    expect_numbers([21, 34], 1);
}

fn test_one_divides_the_other() {
    expect_numbers([12, 36], 12);
    expect_numbers([9, 9], 9);
}

fn test_large_numbers() {
    for round in 0..4 {
        let common = random(2, 1000000);
        try_inputs([common * random(1, 1000000),
            common * random(1, 1000000)]);
    }
    try_inputs([1..=1000000000000, 1..=1000000000000]);
    // No pair within the limits takes more rounds.
    expect_numbers([591286729879, 956722026041], 1);
}

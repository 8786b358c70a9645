/*
--- title en A function calls itself
--- title tr Kendini çağıran fonksiyon
--- place 7.5
--- lesson en
A function may call other functions, and even itself. This is called
recursion. It fits when a problem holds a smaller problem of the same
kind.

The product of 1 to 5 is 5 times the product of 1 to 4. That in turn is 4
times the product of 1 to 3.

Two things are needed: a simplest case that is answered at once, and a
call that comes nearer to that case.
--- lesson tr
Fonksiyon başka fonksiyonları, hatta kendini çağırabilir. Buna özyineleme
denir. Problemin içinde aynı türden daha küçük bir problem varsa işe
yarar.

Örneğin 5 faktöriyel, 5 çarpı 4 faktöriyeldir. 4 faktöriyel de 4 çarpı 3
faktöriyeldir.

İki şey gerekir: yanıtı hemen verilen en basit bir durum ve her seferinde
o duruma yaklaşan bir çağrı.
--- example en
fn product(n) {
    if n <= 1 {
        return 1;
    }
    return n * product(n - 1);
}

print(product(5));
--- example tr
fn faktöriyel(n) {
    if n <= 1 {
        return 1;
    }
    return n * faktöriyel(n - 1);
}

print(faktöriyel(5));
--- task en
Finish `digit_sum(n)`. It returns the sum of the digits of n, which is
never negative. For 472 that is 4 + 7 + 2, or 13.

Use no loop: let the function call itself.

n has at most 15 digits.
--- task tr
`rakam_topla(n)` fonksiyonunu tamamlayın: n sayısının rakamlarının
toplamını döndürsün. n hiçbir zaman negatif değil. 472 için sonuç 4 + 7 +
2, yani 13.

Döngü kullanmayın; fonksiyon kendini çağırsın.

n en çok 15 basamaklıdır.
--- start en
fn digit_sum(n) {
    // First the simplest case, then the call.
}

print(digit_sum(472));
--- start tr
fn rakam_topla(n) {
    // Önce en basit durum, sonra çağrı.
}

print(rakam_topla(472));
--- hint en
`472 % 10` is the last digit, 2. `472 / 10` is the rest, 47.
--- hint en
If `n < 10`, it has one digit, and the answer is `n` itself.
--- hint en
Otherwise return `n % 10 + digit_sum(n / 10)`.
--- hint tr
`472 % 10` son rakamı, yani 2'yi verir. `472 / 10` ise geri kalanı, yani
47'yi.
--- hint tr
`n < 10` ise sayı tek basamaklıdır; yanıt sayının kendisidir.
--- hint tr
Değilse `n % 10 + rakam_topla(n / 10)` döndürün.
--- solution en
fn digit_sum(n) {
    if n < 10 {
        return n;
    }
    return n % 10 + digit_sum(n / 10);
}

print(digit_sum(472));
--- solution tr
fn rakam_topla(n) {
    if n < 10 {
        return n;
    }
    return n % 10 + rakam_topla(n / 10);
}

print(rakam_topla(472));
--- other
fn digit_sum(n) {
    if n == 0 { 0 } else { digit_sum(n / 10) + n % 10 }
}
--- other
fn add_up(n, sum) {
    if n == 0 { return sum; }
    add_up(n / 10, sum + n % 10)
}
fn digit_sum(n) { add_up(n, 0) }
for n in 8..12 { print(digit_sum(n)); }
--- wrong
fn digit_sum(n) { n % 10 + digit_sum(n / 10) }
--- wrong
fn digit_sum(n) { 13 }
--- wrong
fn digit_sum(n) {
    let sum = 0;
    while n > 0 { sum += n % 10; n /= 10; }
    sum
}
*/

const NAMES = ["digit_sum", "rakam_topla"];

fn test_several_digits() {
    expect_call(NAMES, [472], 13);
    expect_call(NAMES, [10], 1);
    expect_call(NAMES, [90817263], 36);
}

fn test_one_digit() {
    expect_call(NAMES, [7], 7);
    expect_call(NAMES, [0], 0);
}

fn test_any_number() {
    try_calls(NAMES, [0..=999999999999999]);
}

fn test_calls_itself() {
    expect_call(NAMES, [123456789012345], 60);
    expect_avoids(["for", "while", "loop", "do"], NAMES);
    expect_recursion(NAMES, [123456789012345]);
}

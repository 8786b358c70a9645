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
--- task tr
`rakam_topla(n)` fonksiyonunu tamamlayın: n sayısının rakamlarının
toplamını döndürsün. n hiçbir zaman negatif değil. 472 için sonuç 4 + 7 +
2, yani 13.

Döngü kullanmayın; fonksiyon kendini çağırsın.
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
--- wrong
fn digit_sum(n) { n % 10 + digit_sum(n / 10) }
--- wrong
fn digit_sum(n) { 13 }
*/

// Calls the student's function, by its name in either language.
fn theirs(arguments) {
    let name = by_lang("digit_sum", "rakam_topla");
    let other = by_lang("rakam_topla", "digit_sum");
    if !answer_has(name) && answer_has(other) {
        name = other;
    }
    let result = call_answer(name, arguments);
    expect(type_of(result) != "()", by_lang(
        "a value given back with return",
        "return ile döndürülen bir değer"));
    result
}

fn test_several_digits() {
    assert_eq(theirs([472]), 13);
    assert_eq(theirs([10]), 1);
    assert_eq(theirs([90817263]), 36);
}

fn test_one_digit() {
    assert_eq(theirs([7]), 7);
    assert_eq(theirs([0]), 0);
}

fn test_has_no_loop() {
    for word in ["for", "while", "loop", "do"] {
        expect(answer_uses(word) == 0,
            by_lang("a function that calls itself, with no loop",
                "döngü kullanmadan kendini çağıran bir fonksiyon"));
    }
}

/*
--- title en Giving a value back
--- title tr Değer döndürmek
--- place 7.2
--- lesson en
A function can work something out and hand it back, as `random` does.
`return` ends the function at once, and the value takes the place of the
call.

`print` only shows a value to the user. `return` gives it to the program,
which can keep it or use it in a sum.

You will also see functions that end in a bare value, with no `return` or
semicolon. That means the same.
--- lesson tr
Fonksiyon, tıpkı `random` gibi, bulduğu sonucu geri verebilir. Buna değer
döndürmek denir. `return` fonksiyonu o anda bitirir; döndürülen değer
çağrının yerine geçer.

`print` değeri yalnızca kullanıcıya gösterir. `return` ise programa verir;
program onu saklayabilir, hesapta kullanabilir.

Son satırında `return` ve noktalı virgül olmadan yalnızca bir değer yazan
fonksiyonlar da göreceksiniz. Anlamı aynıdır.
--- example en
fn square(n) {
    return n * n;
}

print(square(5));
print(square(3) + square(4));
--- example tr
fn karesi(n) {
    return n * n;
}

print(karesi(5));
print(karesi(3) + karesi(4));
--- task en
Finish `larger(a, b)`. It must return the larger of two numbers, and print
nothing itself. If they are equal, it returns either one.

The program then shows 9 and 12.

Both are whole numbers from -1000000 to 1000000.
--- task tr
`büyüğü(a, b)` fonksiyonunu tamamlayın. İki sayıdan büyük olanı döndürsün,
kendisi bir şey yazdırmasın. Sayılar eşitse herhangi birini döndürsün.

Bitirdiğinizde program 9 ve 12 yazacak.

İkisi de -1000000 ile 1000000 arasında birer tam sayıdır.
--- start en
fn larger(a, b) {
    // Return a or b.
}

print(larger(3, 9));
print(larger(larger(12, 5), 8));
--- start tr
fn büyüğü(a, b) {
    // a ya da b döndürülecek.
}

print(büyüğü(3, 9));
print(büyüğü(büyüğü(12, 5), 8));
--- hint en
Compare `a` and `b` with `if`. Every way through the function needs a
`return`.
--- hint en
If `a > b`, then `return a;`. In every other case, `return b;`.
--- hint tr
`a` ile `b` değerlerini `if` ile karşılaştırın. Fonksiyondaki her yol bir
`return` ile bitmeli.
--- hint tr
`a > b` ise `return a;` yazın. Geri kalan her durumda `return b;`
çalışsın.
--- solution en
fn larger(a, b) {
    if a > b {
        return a;
    }
    return b;
}

print(larger(3, 9));
print(larger(larger(12, 5), 8));
--- solution tr
fn büyüğü(a, b) {
    if a > b {
        return a;
    }
    return b;
}

print(büyüğü(3, 9));
print(büyüğü(büyüğü(12, 5), 8));
--- other
fn larger(x, y) { if x < y { y } else { x } }
--- wrong
fn larger(a, b) {
    if a > b { print(a); } else { print(b); }
}
--- wrong
fn larger(a, b) { 9 }
--- wrong
fn larger(a, b) {
    if a > b { print(a); return a; }
    b
}
*/

const NAMES = ["larger", "büyüğü"];

fn test_either_may_be_larger() {
    expect_call(NAMES, [3, 9], 9);
    expect_call(NAMES, [12, 5], 12);
    expect_call(NAMES, [-8, -2], -2);
}

fn test_equal_numbers() {
    expect_call(NAMES, [4, 4], 4);
}

fn test_any_numbers() {
    try_calls(NAMES, [-1000000..=1000000, -1000000..=1000000]);
}

fn test_prints_nothing() {
    for pair in [[2, 6], [6, 2], [6, 6]] {
        expect_call(NAMES, pair, 6);
        expect_silent(NAMES, pair);
    }
}

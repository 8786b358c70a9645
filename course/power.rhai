/*
--- title en A power, with no loop
--- title tr Döngüsüz üs alma
--- place 15.1
--- chapter en Recursion
--- chapter tr Özyineleme
--- lesson en
To write a function that calls itself, ask two questions. Which case is so
small that I know its answer? And if someone gave me the answer for n - 1,
how would I get the one for n?

Each call has its own n, and waits for the call that it made. So the calls
go down to the smallest case, and the answers come back up. Run the
example to watch that.
--- lesson tr
Kendini çağıran bir fonksiyon yazarken iki soru sorun. Yanıtını hemen
bildiğim en küçük durum hangisi? n - 1 için yanıtı bana verseler n için
yanıtı nasıl bulurum?

Her çağrının kendi n değeri vardır ve her çağrı, yaptığı çağrının
bitmesini bekler. Çağrılar en küçük duruma kadar iner, yanıtlar da oradan
geri çıkar. Örneği çalıştırıp izleyin.
--- example en
fn sum_to(n) {
    if n == 0 {
        return 0;
    }
    print("Going down: " + n);
    let sum = n + sum_to(n - 1);
    print("Coming back: " + sum);
    return sum;
}

print(sum_to(3));
--- example tr
fn topla(n) {
    if n == 0 {
        return 0;
    }
    print("İniyor: " + n);
    let toplam = n + topla(n - 1);
    print("Çıkıyor: " + toplam);
    return toplam;
}

print(topla(3));
--- task en
Finish `power(base, n)`. It returns base to the power n, so `power(2, 5)`
is 32. Both are whole numbers: base is from -9 to 9, and n from 0 to 18.
If n is 0, the result is always 1.

Let the function call itself. Use no loop, no `**` and no `pow`.
--- task tr
`üs_al(taban, n)` fonksiyonunu tamamlayın: taban üzeri n değerini
döndürsün. Örneğin `üs_al(2, 5)` sonucu 32'dir. Taban -9 ile 9, n ise 0
ile 18 arasında bir tam sayıdır. n sıfırsa sonuç her zaman 1'dir.

Fonksiyon kendini çağırsın. Döngü, `**` ve `pow` kullanmayın.
--- start en
fn power(base, n) {
    // First the smallest case, then the call.
}

print(power(2, 5));
--- start tr
fn üs_al(taban, n) {
    // Önce en küçük durum, sonra çağrı.
}

print(üs_al(2, 5));
--- hint en
2 to the power 5 is 2 times 2 to the power 4. The smallest case is
`n == 0`.
--- hint en
Return 1 if n is 0. Otherwise return `base * power(base, n - 1)`.
--- hint tr
2 üzeri 5, 2 üzeri 4'ün 2 katıdır. En küçük durum `n == 0` durumudur.
--- hint tr
n sıfırsa 1, değilse `taban * üs_al(taban, n - 1)` döndürün.
--- solution en
fn power(base, n) {
    if n == 0 {
        return 1;
    }
    return base * power(base, n - 1);
}

print(power(2, 5));
--- solution tr
fn üs_al(taban, n) {
    if n == 0 {
        return 1;
    }
    return taban * üs_al(taban, n - 1);
}

print(üs_al(2, 5));
--- other
fn power(x, n) {
    if n < 1 { return 1; }
    let half = power(x, n / 2);
    if n % 2 == 0 { half * half } else { half * half * x }
}
--- wrong
fn power(x, n) { if n == 1 { x } else { x * power(x, n - 1) } }
--- wrong
fn power(x, n) { if n == 0 { 0 } else { x * power(x, n - 1) } }
--- wrong
fn power(x, n) {
    if n == 0 { 1 } else if n == 1 { x } else { power(x * x, n - 1) }
}
--- wrong
fn power(x, n) {
    if n == 0 || x < 0 { 1 } else { x * power(x, n - 1) }
}
--- wrong
fn power(x, n) { x ** n }
*/

const NAMES = ["power", "üs_al"];

fn test_small_powers() {
    expect_call(NAMES, [2, 5], 32);
    expect_call(NAMES, [3, 4], 81);
}

fn test_zero_and_one() {
    expect_call(NAMES, [7, 1], 7);
    expect_call(NAMES, [7, 0], 1);
    expect_call(NAMES, [0, 3], 0);
    expect_call(NAMES, [0, 0], 1);
}

fn test_any_power() {
    try_calls(NAMES, [-9..=9, 0..=18]);
}

fn test_calls_itself() {
    expect_call(NAMES, [2, 18], 262144);
    expect_avoids(["for", "while", "loop", "do", "**", "**=", "pow"],
        NAMES);
    expect_recursion(NAMES, [2, 18]);
}

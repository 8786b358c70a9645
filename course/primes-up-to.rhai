/*
--- title en All the primes
--- title tr Asalların listesi
--- place 11.4
--- lesson en
To test one number takes a loop. To test many takes a loop in a loop, and
then it is easy to lose your way.

Give the inner loop a function of its own, which returns `true` or
`false`. A `return` ends the function at once, even in a loop, so you need
no flag. The outer loop then reads like a sentence.
--- lesson tr
Tek bir sayıyı sınamak için bir döngü gerekir. Birçok sayıyı sınarken
döngüler iç içe girer ve kod kolayca karışır.

İçteki döngüyü, `true` ya da `false` döndüren ayrı bir fonksiyona taşıyın.
`return`, döngünün ortasında bile fonksiyonu hemen bitirir; bayrağa gerek
kalmaz. Dıştaki döngü de bir cümle gibi okunur.
--- example en
fn is_square(n) {
    for root in 1..=n {
        if root * root == n {
            return true;
        }
    }
    return false;
}

for n in 1..=50 {
    if is_square(n) {
        print(n);
    }
}
--- example tr
fn tam_kare_mi(n) {
    for kök in 1..=n {
        if kök * kök == n {
            return true;
        }
    }
    return false;
}

for n in 1..=50 {
    if tam_kare_mi(n) {
        print(n);
    }
}
--- task en
Read a whole number n, from 2 to 200. Show all the primes up to n, from
the least to the greatest. If n is prime, show it too. A prime has exactly
two positive divisors: 1 and itself.

For 20, they are 2, 3, 5, 7, 11, 13, 17 and 19.
--- task tr
2 ile 200 arasında bir n tam sayısı okuyun. n'ye kadar olan bütün asal
sayıları küçükten büyüğe yazdırın. n asalsa o da listede olsun. Asal
sayının tam iki pozitif böleni vardır: 1 ve kendisi.

20 girilirse 2, 3, 5, 7, 11, 13, 17 ve 19 yazılır.
--- start en
let limit = read_int("Up to? ");
// Test each number, and show the primes.
--- start tr
let sınır = read_int("Kaça kadar? ");
// Her sayıyı sınayın, asalları yazdırın.
--- hint en
Write `is_prime(n)` first. It returns `false` as soon as it finds a
divisor, and `true` after its loop.
--- hint en
Then, in `for n in 2..=limit`, print `n` if `is_prime(n)`.
--- hint tr
Önce `asal_mı(n)` fonksiyonunu yazın. Bölen bulduğu anda `false`, döngüsü
bitince de `true` döndürsün.
--- hint tr
Sonra `for n in 2..=sınır` döngüsünde, `asal_mı(n)` doğruysa sayıyı
yazdırın.
--- solution en
fn is_prime(n) {
    for d in 2..n {
        if n % d == 0 {
            return false;
        }
    }
    return true;
}

let limit = read_int("Up to? ");
for n in 2..=limit {
    if is_prime(n) {
        print(n);
    }
}
--- solution tr
fn asal_mı(n) {
    for bölen in 2..n {
        if n % bölen == 0 {
            return false;
        }
    }
    return true;
}

let sınır = read_int("Kaça kadar? ");
for n in 2..=sınır {
    if asal_mı(n) {
        print(n);
    }
}
--- other
let n = read_int("n: ");
let crossed = array_of(n + 1, false);
write("Primes: ");
for p in 2..=n {
    if crossed[p] { continue; }
    write(p, " ");
    for k in p..=n / p { crossed[k * p] = true; }
}
--- wrong
let limit = read_int();
let prime = true;
for n in 2..=limit {
    for d in 2..n { if n % d == 0 { prime = false; } }
    if prime { print(n); }
}
--- wrong
for n in 1..=read_int() {
    let prime = true;
    for d in 2..n { if n % d == 0 { prime = false; } }
    if prime { print(n); }
}
--- wrong
for n in 2..=read_int() {
    if [2, 3, 5, 7].all(|d| n == d || n % d != 0) { print(n); }
}
*/

fn test_up_to_twenty() {
    expect_numbers([20], [2, 3, 5, 7, 11, 13, 17, 19]);
}

fn test_limit_is_prime() {
    expect_numbers([11], [2, 3, 5, 7, 11]);
    expect_numbers([2], [2]);
}

fn test_any_limit() {
    try_inputs([2..=200]);
}

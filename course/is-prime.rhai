/*
--- title en Is it prime?
--- title tr Asal mı?
--- place 11.3
--- lesson en
Some questions can be answered only after a loop has looked at every
candidate. One find settles the matter, but one miss settles nothing.

Keep the answer in a variable that is `true` or `false`. It is called a
flag. Set it before the loop, change it when you find something, and look
at it after the loop.
--- lesson tr
Bazı soruların yanıtı ancak döngü bütün adaylara baktıktan sonra belli
olur. Uyan tek bir aday yeter; uymayan bir aday ise hiçbir şeyi
kanıtlamaz.

Yanıtı, değeri `true` ya da `false` olan bir değişkende tutun. Buna bayrak
denir. Bayrağa döngüden önce değer verin, aradığınızı bulunca değiştirin,
sonucuna da döngüden sonra bakın.
--- example en
let n = 144;
let is_square = false;
for root in 1..=n {
    if root * root == n {
        is_square = true;
        break;
    }
}
print(`Is ${n} a square? ${is_square}`);
--- example tr
let n = 144;
let tam_kare = false;
for kök in 1..=n {
    if kök * kök == n {
        tam_kare = true;
        break;
    }
}
print(`${n} tam kare mi? ${tam_kare}`);
--- task en
Read a whole number, from 1 to 5000, and print "prime" or "not prime". A
prime has exactly two positive divisors: 1 and itself. So 1 is not prime.

7 is prime. 9 is not prime, since 3 divides it.
--- task tr
1 ile 5000 arasında bir tam sayı okuyup "asal" ya da "asal değil"
yazdırın. Asal sayının tam iki pozitif böleni vardır: 1 ve kendisi. Bu
yüzden 1 asal değildir.

7 asaldır. 9 ise 3'e bölündüğü için asal değildir.
--- start en
let n = read_int("Number? ");
// Look for a divisor, and then decide.
--- start tr
let n = read_int("Sayı? ");
// Önce bölen arayın, sonra karar verin.
--- hint en
Try the numbers from 2 to n - 1. If any of them divides n, it is not
prime. Print only after the loop.
--- hint en
Start with `let prime = n > 1;`. In `for d in 2..n`, make it `false` if
`n % d == 0`.
--- hint tr
2'den n - 1'e kadar olan sayıları deneyin. Biri bile n'yi bölüyorsa sayı
asal değildir. Sonucu döngü bittikten sonra yazdırın.
--- hint tr
`let asal = n > 1;` ile başlayın. `for d in 2..n` döngüsünde `n % d == 0`
çıkarsa bayrağı `false` yapın.
--- solution en
let n = read_int("Number? ");
let prime = n > 1;
for d in 2..n {
    if n % d == 0 {
        prime = false;
        break;
    }
}
if prime {
    print("prime");
} else {
    print("not prime");
}
--- solution tr
let n = read_int("Sayı? ");
let asal = n > 1;
for bölen in 2..n {
    if n % bölen == 0 {
        asal = false;
        break;
    }
}
if asal {
    print("asal");
} else {
    print("asal değil");
}
--- other
let n = read_int("Which number shall I test? ");
let count = 0;
for d in 1..=n { if n % d == 0 { count += 1; } }
if count == 2 { print(`${n} is a prime number.`); }
else { print(`${n} is not a prime number.`); }
--- wrong
let n = read_int();
let prime = true;
for d in 2..n { if n % d == 0 { prime = false; } }
print(if prime { "prime" } else { "not prime" });
--- wrong
let n = read_int();
let prime = n > 1;
for d in 2..n { prime = n % d != 0; }
print(if prime { "prime" } else { "not prime" });
--- wrong
let n = read_int();
let prime = n > 1;
for d in [2, 3, 5, 7] {
    if n != d && n % d == 0 { prime = false; }
}
print(if prime { "prime" } else { "not prime" });
*/

const PRIME = ["prime", "asal"];
const NOT_PRIME = ["not prime", "asal değil"];

fn test_seven_and_nine() {
    expect_words([7], PRIME);
    expect_words([9], NOT_PRIME);
}

fn test_smallest_numbers() {
    expect_words([1], NOT_PRIME);
    expect_words([2], PRIME);
    expect_words([3], PRIME);
    expect_words([4], NOT_PRIME);
}

fn test_any_number() {
    try_inputs([1..=5000]);
    // Few numbers are large primes, or have only large divisors.
    let factors = [37, 41, 43, 47, 53, 59, 61, 67];
    let a = factors[random(8)];
    try_inputs([a * a]);
    try_inputs([a * factors[random(8)]]);
    let n = random(1000, 4999);
    while factors_of(n) > 0 {
        n += 1;
    }
    try_inputs([n]);
}

fn factors_of(n) {
    let count = 0;
    for d in 2..=70 {
        if n % d == 0 {
            count += 1;
        }
    }
    count
}

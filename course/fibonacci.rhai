/*
--- title en Fibonacci's numbers
--- title tr Fibonacci sayıları
--- place 11.6
--- lesson en
In some sequences, each term comes from the ones before it. You need not
keep them all. If a term needs the last two, two variables are enough.

In each round, work out the new term and move both variables one step on.
Keep the new term in a third variable at first, or you will wipe a value
that you still need.
--- lesson tr
Bazı sayı dizilerinde her terim, önceki terimlerden hesaplanır. Hepsini
saklamanız gerekmez: son iki terim yetiyorsa iki değişken de yeter.

Her turda yeni terimi hesaplayıp iki değişkeni birer adım ilerletin. Yeni
terimi önce üçüncü bir değişkene koyun; yoksa daha kullanacağınız bir
değeri silersiniz.
--- example en
// Each term is the product of the last two.
let a = 2;
let b = 3;
for i in 1..=6 {
    print(`Term ${i}: ${a}`);
    let next = a * b;
    a = b;
    b = next;
}
--- example tr
// Her terim, önceki iki terimin çarpımıdır.
let a = 2;
let b = 3;
for i in 1..=6 {
    print(`${i}. terim: ${a}`);
    let yeni = a * b;
    a = b;
    b = yeni;
}
--- task en
Fibonacci's sequence starts with 1 and 1. Each later term is the sum of
the two before it. Read n, from 1 to 60, and show the first n terms in
order. Working each term out from the start by recursion is too slow.

For 7, they are 1, 1, 2, 3, 5, 8 and 13.
--- task tr
Fibonacci dizisi 1 ve 1 ile başlar. Sonraki her terim, kendinden önceki
iki terimin toplamıdır. 1 ile 60 arasında bir n sayısı okuyup ilk n terimi
sırayla yazdırın. Her terimi özyinelemeyle baştan hesaplamak çok yavaş
kalır.

7 girilirse 1, 1, 2, 3, 5, 8 ve 13 yazılır.
--- start en
let n = read_int("How many terms? ");
--- start tr
let n = read_int("Kaç terim? ");
--- hint en
Let `a` be the term to show now, and `b` the one after it. Both start at
1.
--- hint en
Go round n times. Print `a`, keep `a + b` in `next`, and then write
`a = b;` and `b = next;`.
--- hint tr
`a` şimdi yazılacak terim, `b` de ondan sonraki olsun. İkisi de 1'den
başlar.
--- hint tr
Döngü n kez dönsün. `a` değerini yazdırın, `a + b` toplamını `yeni`
değişkenine koyun; sonra `a = b;` ve `b = yeni;` yazın.
--- solution en
let n = read_int("How many terms? ");
let a = 1;
let b = 1;
for i in 0..n {
    print(a);
    let next = a + b;
    a = b;
    b = next;
}
--- solution tr
let n = read_int("Kaç terim? ");
let a = 1;
let b = 1;
for i in 0..n {
    print(a);
    let yeni = a + b;
    a = b;
    b = yeni;
}
--- other
let n = read_int();
let terms = [1, 1];
while terms.len() < n { terms.push(terms[-1] + terms[-2]); }
terms.truncate(n);
print("Fibonacci: " + join(terms, ", "));
--- wrong
let a = 1;
let b = 1;
for i in 0..read_int() { print(a); a = b; b = a + b; }
--- wrong
let n = read_int();
let a = 1;
let b = 1;
print(a);
print(b);
for i in 2..n { let c = a + b; print(c); a = b; b = c; }
--- wrong
fn fib(n) { if n < 3 { 1 } else { fib(n - 1) + fib(n - 2) } }
for i in 1..=read_int() { print(fib(i)); }
--- budget
200000
*/

fn test_seven_terms() {
    expect_numbers([7], [1, 1, 2, 3, 5, 8, 13], [0, 21]);
}

fn test_one_or_two_terms() {
    expect_numbers([2], [1, 1]);
    expect_numbers([1], [1]);
    expect(answer_result([1]) != answer_result([2]),
        by_lang("one term for 1, and two terms for 2",
            "1 girilince tek terim, 2 girilince iki terim"));
}

fn test_any_count() {
    try_inputs([1..=60]);
}

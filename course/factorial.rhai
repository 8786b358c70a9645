/*
--- title en Factorial
--- title tr Faktöriyel
--- place 11.1
--- chapter en Numbers
--- chapter tr Sayılar
--- lesson en
A loop can build up a product, just as it builds up a sum. `p *= 3` is
short for `p = p * 3`.

A sum starts at 0, but a product starts at 1. Whatever you multiply 0 by,
it stays 0.

Products grow fast. A whole number has room for about 19 digits, and going
past that is an error.
--- lesson tr
Döngüde toplam biriktirdiğiniz gibi çarpım da biriktirebilirsiniz.
`x *= 3`, `x = x * 3` yazmanın kısa yoludur.

Toplam 0'dan, çarpım ise 1'den başlar; çünkü 0'ı neyle çarparsanız çarpın
sonuç 0 olur.

Çarpım çok hızlı büyür. Tam sayıya yaklaşık 19 basamak sığar; fazlası hata
verir.
--- example en
// Four dice can fall in how many ways?
let ways = 1;
for dice in 1..=4 {
    ways *= 6;
    print(`Dice: ${dice}, ways: ${ways}`);
}
--- example tr
// Dört zar kaç farklı biçimde gelebilir?
let durum = 1;
for zar in 1..=4 {
    durum *= 6;
    print(`${zar} zar: ${durum}`);
}
--- task en
Read a whole number n, from 0 to 20, and show its factorial. That is the
product of the numbers from 1 to n. The factorial of 0 is 1.

For 5, it is 1 * 2 * 3 * 4 * 5, or 120.
--- task tr
0 ile 20 arasında bir n tam sayısı okuyup faktöriyelini yazdırın.
Faktöriyel, 1'den n'ye kadar olan sayıların çarpımıdır. 0'ın faktöriyeli
1'dir.

5 girilirse sonuç 1 * 2 * 3 * 4 * 5, yani 120 olur.
--- start en
let n = read_int("n? ");
// Multiply the numbers from 1 to n.
--- start tr
let n = read_int("n? ");
// 1'den n'ye kadar olan sayıları çarpın.
--- hint en
Make `product` before the loop, and let it start at 1.
--- hint en
In `for i in 1..=n`, write `product *= i;`. For 0 the loop has no rounds,
so the 1 stays.
--- hint tr
`çarpım` değişkenini döngüden önce oluşturun; ilk değeri 1 olsun.
--- hint tr
`for i in 1..=n` döngüsünün içine `çarpım *= i;` yazın. n sıfırsa döngü
hiç dönmez, sonuç 1 kalır.
--- solution en
let n = read_int("n? ");
let product = 1;
for i in 1..=n {
    product *= i;
}
print("Factorial: " + product);
--- solution tr
let n = read_int("n? ");
let çarpım = 1;
for i in 1..=n {
    çarpım *= i;
}
print("Faktöriyel: " + çarpım);
--- other
fn f(n) { if n < 2 { 1 } else { n * f(n - 1) } }
let n = read_int("Type a number (0-20): ");
print(`${n}! = ${f(n)}`);
--- wrong
let n = read_int();
let p = 1;
for i in 1..n { p *= i; }
print(p);
--- wrong
let n = read_int();
let p = n;
for i in 1..n { p *= i; }
print(p);
--- wrong
let n = read_int();
let p = 1;
let next = 1;
for i in 1..=n { p = next; next *= i + 1; }
print(p);
*/

fn test_five() {
    expect_numbers([5], 120);
}

fn test_smallest_numbers() {
    expect_numbers([0], 1);
    expect_numbers([1], 1);
    expect_numbers([3], 6);
}

fn test_any_number() {
    try_inputs([0..=20]);
}

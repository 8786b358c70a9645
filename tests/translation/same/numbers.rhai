// Whole division, remainders and 64 bits.

const BIG = 5000000000; // More than 32 bits
let a = -7;
let b = 2;
print(`${a / b} ${a % b} ${7 % -b} ${-a / -b} ${a / -b}`);
print(100000 * 100000);
print(2147483647 + 1);
print(BIG * 3 - 1);
print(1 << 40);
print(a >> 1);
print((a & 12) + (b | 5) + (a ^ b));
print(3 ** 30);
print(b ** 3 - -a);
print(abs(a) + min(a, b) * max(a, 3) + sqr(a + 1) + clamp(a, -2, 2) + sign(a));
print(`${odd(a)} ${is_even(a)} ${a.is_odd()}`);
print(9223372036854775807);
print(-9223372036854775807 - 1);
print(a - (b - 1) - a * (b + 1) / (b * 2));
print("abc".len() * 1000000000);
let n = 10;
n /= 3;
n %= 2;
n -= 4;
n *= n + 1;
n **= 2;
print(n);
for i in range(10, 0, -3) { write(i, " "); }
for i in range(0, 7, 2) {
    if i == 2 { continue; }
    write(i, " ");
}
for i in range(3, 0, -1) { i *= 10; write(i, " "); }
for i in 0..n { n -= 5; write(i % 2); }
for i in BIG..BIG + 2 { write(" ", i); }
print("");

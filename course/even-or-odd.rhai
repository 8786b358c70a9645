/*
--- title en Even or odd?
--- title tr Tek mi, çift mi?
--- place 4.2
--- lesson en
Often there are two ways to go. After the `}` of an `if`, write `else` and
a second pair of curly brackets. Those lines run when the condition is
false.

Exactly one of the two parts runs, never both. `else` has no condition of
its own.

Start the lines inside with four spaces, so that you can see what belongs
where.
--- lesson tr
Çoğu zaman önünüzde iki yol olur. `if` bölümünü kapatan `}` işaretinden
sonra `else` (değilse) yazıp yeni bir süslü parantez açın. Oradaki
satırlar koşul yanlışsa çalışır.

İki bölümden her zaman yalnızca biri çalışır. `else` için ayrıca koşul
yazılmaz.

Türkçe Q klavyede `{` için AltGr+7'ye, `}` için AltGr+0'a basın.
--- example en
let mark = read_int("Your mark? ");
if mark >= 50 {
    print("You passed.");
} else {
    print("You failed.");
}
--- example tr
let puan = read_int("Puanınız? ");
if puan >= 50 {
    print("Geçtiniz.");
} else {
    print("Kaldınız.");
}
--- task en
Read a whole number. Show the word `even` if it divides by 2 with nothing
left over, and `odd` if not. Zero and negative numbers must work too.

The number is from -1000000 to 1000000.
--- task tr
Bir tam sayı okuyun. Sayı 2'ye kalansız bölünüyorsa `çift`, bölünmüyorsa
`tek` yazdırın. Program sıfır ve negatif sayılar için de doğru çalışsın.

Sayı -1000000 ile 1000000 arasındadır.
--- start en
let number = read_int("A number? ");
--- start tr
let sayı = read_int("Bir sayı? ");
--- hint en
`number % 2` is the remainder. What is it for an even number?
--- hint en
Use `if number % 2 == 0`, and leave the odd numbers to `else`. Do not
compare with 1: `-7 % 2` is -1.
--- hint tr
`sayı % 2` kalanı verir. Çift sayılarda kalan kaçtır?
--- hint tr
`if sayı % 2 == 0` yazın, tek sayıları `else` bölümüne bırakın. Kalanı 1
ile karşılaştırmayın: `-7 % 2` işlemi -1 verir.
--- solution en
let number = read_int("A number? ");
if number % 2 == 0 {
    print("even");
} else {
    print("odd");
}
--- solution tr
let sayı = read_int("Bir sayı? ");
if sayı % 2 == 0 {
    print("çift");
} else {
    print("tek");
}
--- other
let n = read_int("Tek mi çift mi? ");
print(n + if odd(n) { " tektir" } else { " çifttir" });
--- other
print("Odd or even?");
let n = read_int();
if n % 2 != 0 { print("Not even: it is odd."); }
else { print("Not odd: it is even."); }
--- wrong
let n = read_int();
if n % 2 == 0 { print("even"); }
print("odd");
--- wrong
read_int();
print("even");
--- wrong
let n = read_int();
print(if n % 2 == 1 { "odd" } else { "even" });
--- wrong
let n = read_int();
print(if odd(n) { "not odd" } else { "not even" });
*/

fn test_even() {
    for number in [4, 130, 0, -2] {
        expect_words([number], ["even", "çift"]);
    }
}

fn test_odd() {
    for number in [7, 1, 245, -7] {
        expect_words([number], ["odd", "tek"]);
    }
}

fn test_any_number() {
    try_inputs([-1000000..=1000000]);
    try_inputs([2 * random(1000, 499999) + 1]);
    try_inputs([-2 * random(1000, 499999) - 1]);
}

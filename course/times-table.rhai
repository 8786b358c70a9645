/*
--- title en The times table
--- title tr Çarpım tablosu
--- chapter en Loops
--- chapter tr Döngüler
--- place 5.1
--- lesson en
To do something ten times, you need not write it ten times. A loop repeats
the lines between its curly brackets.

 for i in 1..=5 {

This loop goes round five times. The variable `i` is 1 in the first round,
2 in the second, and 5 in the last. `for` makes that variable and moves it
on for you.
--- lesson tr
Bir işi on kez yaptırmak için on kez yazmanız gerekmez. Döngü, süslü
parantezlerinin arasındaki satırları tekrarlar.

 for i in 1..=5 {

Bu döngü beş tur döner. `i` değişkeni ilk turda 1, ikincide 2, sonuncuda 5
olur. Değişkeni oluşturan da her turda artıran da `for` komutudur.
--- example en
for i in 1..=5 {
    print("Round " + i);
}
print("Done!");
--- example tr
for i in 1..=5 {
    print("Tur " + i);
}
print("Bitti!");
--- task en
Read a whole number. With a loop, show that number times 1, times 2, and
so on up to times 10, one on each line.

For 7, the lines are 7, 14, 21 and so on up to 70.

The number is from 1 to 1000.
--- task tr
Bir tam sayı okuyun. Döngü kullanarak bu sayının 1 katından 10 katına
kadar bütün katlarını alt alta yazdırın.

7 girilirse satırlar 7, 14, 21 diye başlayıp 70 ile biter.

Sayı 1 ile 1000 arasındadır.
--- start en
let number = read_int("Which table? ");
--- start tr
let sayı = read_int("Hangi sayı? ");
--- hint en
Start with a loop that prints 1 to 10. Then change what it prints.
--- hint en
Inside `for i in 1..=10`, print `number * i`.
--- hint tr
Önce 1'den 10'a kadar sayan bir döngü yazın. Sonra yazdırdığı şeyi
değiştirin.
--- hint tr
`for i in 1..=10` döngüsünün içinde `sayı * i` yazdırın.
--- solution en
let number = read_int("Which table? ");
for i in 1..=10 {
    print(number * i);
}
--- solution tr
let sayı = read_int("Hangi sayı? ");
for i in 1..=10 {
    print(sayı * i);
}
--- other
let n = read_int();
let k = 0;
while k < 10 {
    k += 1;
    print(`${n} x ${k} = ${n * k}`);
}
--- wrong
let n = read_int();
for i in 1..10 { print(n * i); }
--- wrong
read_int();
for i in 1..=10 { print(7 * i); }
--- wrong
let n = read_int();
let row = "";
for i in 1..=10 { row += `${n * i}; `; }
print(row);
*/

fn table(number) {
    let rows = [];
    for i in 1..=10 {
        rows.push(number * i);
    }
    rows
}

fn test_tables() {
    for number in [7, 12, 3] {
        expect_numbers([number], table(number), [0, number * 11]);
    }
}

fn test_any_number() {
    try_inputs([1..=1000]);
}

fn test_one_on_each_line() {
    expect_lines([13], table(13));
}

fn test_has_a_loop() {
    expect_numbers([7], table(7));
    expect_uses(["for", "while", "loop", "do"]);
}

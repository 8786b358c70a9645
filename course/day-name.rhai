/*
--- title en Many values, one name
--- title tr Tek ad, çok değer
--- chapter en Arrays
--- chapter tr Diziler
--- place 8.1
--- lesson en
An array keeps many values in order, under one name. Write them between
square brackets, with commas.

Each item has a number, its index. Counting starts at 0: `fruit[0]` is the
first item and `fruit[1]` the second. An index can also be a variable or a
sum.

`fruit.len()` gives the number of items. The last index is one less than
that.
--- lesson tr
Dizi, birçok değeri tek bir ad altında, sırayla saklar. Değerler köşeli
parantez içine, virgülle ayrılarak yazılır.

Her öğenin bir sıra numarası, yani indisi vardır. Saymaya 0'dan başlanır:
`meyve[0]` ilk, `meyve[1]` ikinci öğedir. İndis, değişken ya da işlem de
olabilir.

`meyve.len()` öğe sayısını verir. Son indis bunun bir eksiğidir.

Türkçe Q klavyede `[` AltGr+8, `]` AltGr+9 ile yazılır.
--- example en
let fruit = ["fig", "plum", "pear"];
print(fruit[0]);
print(fruit[2]);
print(fruit.len());
--- example tr
let meyve = ["incir", "erik", "nar"];
print(meyve[0]);
print(meyve[2]);
print(meyve.len());
--- task en
Read a number from 1 to 7, and show the name of that day: Monday for 1,
and Sunday for 7. You need no `if`.
--- task tr
1 ile 7 arasında bir sayı okuyup haftanın o gününün adını yazdırın: 1 için
Pazartesi, 7 için Pazar. `if` kullanmanıza gerek yok.
--- start en
let days = ["Monday", "Tuesday", "Wednesday",
    "Thursday", "Friday", "Saturday", "Sunday"];
--- start tr
let günler = ["Pazartesi", "Salı", "Çarşamba",
    "Perşembe", "Cuma", "Cumartesi", "Pazar"];
--- hint en
People count days from 1, but the array counts from 0. What is Monday's
index?
--- hint en
Read the number into `n`, and print `days[n - 1]`.
--- hint tr
Biz günleri 1'den sayarız, dizi ise 0'dan sayar. Pazartesinin indisi kaç?
--- hint tr
Sayıyı `n` değişkenine okuyup `günler[n - 1]` yazdırın.
--- solution en
let days = ["Monday", "Tuesday", "Wednesday",
    "Thursday", "Friday", "Saturday", "Sunday"];
let n = read_int("Which day (1-7)? ");
print(days[n - 1]);
--- solution tr
let günler = ["Pazartesi", "Salı", "Çarşamba",
    "Perşembe", "Cuma", "Cumartesi", "Pazar"];
let n = read_int("Kaçıncı gün (1-7)? ");
print(günler[n - 1]);
--- other
let days = ["", "pazartesi", "sali", "carsamba",
    "persembe", "cuma", "cumartesi", "pazar"];
let n = read_int();
print(`${n}. gun: ${days[n]}`);
--- wrong
let days = ["Monday", "Tuesday", "Wednesday",
    "Thursday", "Friday", "Saturday", "Sunday"];
print(days[read_int()]);
--- wrong
read_int();
print("Monday");
--- wrong
let days = ["Monday", "Tuesday", "Wednesday",
    "Thursday", "Friday", "Saturday", "Sunday"];
for i in 0..read_int() { print(days[i]); }
*/

fn test_every_day() {
    let days = [["Monday", "Pazartesi"], ["Tuesday", "Salı"],
        ["Wednesday", "Çarşamba"], ["Thursday", "Perşembe"],
        ["Friday", "Cuma"], ["Saturday", "Cumartesi"], ["Sunday", "Pazar"]];
    // These are all the inputs that there are
    for day in 1..=7 {
        expect_words([day], days[day - 1]);
    }
}

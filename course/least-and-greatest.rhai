/*
--- title en Least and greatest
--- title tr En küçük ve en büyük
--- place 13.1
--- chapter en Search and sort
--- chapter tr Arama, sıralama
--- lesson en
A program that reads many numbers often asks first how many there are. A
`for` loop then reads just that many.

To find a record, you need not keep them all. Keep the best so far, and
compare each new number with it. Start with the first number, since a
guess such as 0 may beat them all.
--- lesson tr
Çok sayıda değer okuyacak program, çoğu zaman önce kaç tane olduğunu
sorar. Sonra bir `for` döngüsüyle tam o kadarını okur.

Rekoru bulmak için bütün sayıları saklamanız gerekmez. O ana kadarki en
iyiyi tutun, her yeni sayıyı onunla karşılaştırın. İşe ilk sayıyla
başlayın; 0 gibi uydurma bir değer hepsini geçebilir.
--- example en
let count = read_int("How many words? ");
let longest = read_line("Word? ");
for i in 1..count {
    let word = read_line("Word? ");
    if word.len() > longest.len() {
        longest = word;
    }
}
print("The longest: " + longest);
--- example tr
let adet = read_int("Kaç sözcük? ");
let en_uzun = read_line("Sözcük? ");
for i in 1..adet {
    let söz = read_line("Sözcük? ");
    if söz.len() > en_uzun.len() {
        en_uzun = söz;
    }
}
print("En uzunu: " + en_uzun);
--- task en
Read a count, from 1 to 50, and then that many whole numbers. Each is from
-1000000 to 1000000. Show the least of them, and then the greatest.

For the count 4 and the numbers 7, 12, 3 and 9, show 3 and 12.
--- task tr
Önce kaç sayı girileceğini (1 ile 50 arasında), sonra o kadar tam sayı
okuyun. Sayılar -1000000 ile 1000000 arasındadır. Önce en küçüğünü, sonra
en büyüğünü yazdırın.

Adet 4, sayılar da 7, 12, 3 ve 9 ise 3 ve 12 yazılır.
--- start en
let count = read_int("How many numbers? ");
--- start tr
let adet = read_int("Kaç sayı? ");
--- hint en
Read the first number before the loop. So far, it is both the least and
the greatest.
--- hint en
The loop reads the other `count - 1` numbers. It needs two `if`s: one for
`n < least`, and one for `n > greatest`.
--- hint tr
İlk sayıyı döngüden önce okuyun. O an için hem en küçük hem en büyük odur.
--- hint tr
Döngü, kalan `adet - 1` sayıyı okur. İçinde iki `if` olmalı: biri
`n < en_küçük`, öbürü `n > en_büyük` için.
--- solution en
let count = read_int("How many numbers? ");
let least = read_int("Number? ");
let greatest = least;
for i in 1..count {
    let n = read_int("Number? ");
    if n < least {
        least = n;
    }
    if n > greatest {
        greatest = n;
    }
}
print("Least: " + least);
print("Greatest: " + greatest);
--- solution tr
let adet = read_int("Kaç sayı? ");
let en_küçük = read_int("Sayı? ");
let en_büyük = en_küçük;
for i in 1..adet {
    let n = read_int("Sayı? ");
    if n < en_küçük {
        en_küçük = n;
    }
    if n > en_büyük {
        en_büyük = n;
    }
}
print("En küçük: " + en_küçük);
print("En büyük: " + en_büyük);
--- other
let all = [];
for i in 1..=read_int("Count: ") { all.push(read_int(`No. ${i}: `)); }
all.sort();
print(`They go from ${all[0]} to ${all[-1]}.`);
--- wrong
let low = 0;
let high = 0;
for i in 0..read_int() {
    let n = read_int();
    low = min(low, n);
    high = max(high, n);
}
print(`${low} ${high}`);
--- wrong
let low = 1000000;
let high = -1000000;
for i in 0..read_int() {
    let n = read_int();
    if n < low { low = n; } else if n > high { high = n; }
}
print(`${low} ${high}`);
--- wrong
let low = 9999;
let high = -9999;
for i in 0..read_int() {
    let n = read_int();
    low = min(low, n);
    high = max(high, n);
}
print(`${low} ${high}`);
*/

fn test_four_numbers() {
    expect_numbers([4, 7, 12, 3, 9], [3, 12]);
}

fn test_below_zero() {
    expect_numbers([3, -2, -5, -8], [-8, -2]);
    expect_numbers([3, -4, 0, 6], [-4, 6]);
}

fn test_one_number() {
    expect_numbers([1, 42], [42, 42]);
}

fn test_any_numbers() {
    try_inputs([5] + array_of(5, -1000000..=1000000));
    for count in [2, random(6, 49), 50] {
        let lines = [count];
        for i in 0..count {
            lines.push(random(-1000000, 1000000));
        }
        try_inputs(lines);
    }
    let middle = array_of(48, 5);
    try_inputs([50, 8] + middle + [-3]);
    try_inputs([50, -3] + middle + [8]);
}

/*
--- title en Letter by letter
--- title tr Harf harf
--- chapter en Texts
--- chapter tr Metinler
--- place 9.1
--- lesson en
A text is much like an array of letters. `word.len()` counts them,
`word[0]` is the first, and `for` walks through them one by one.

`in` works too: it tells whether a letter, or a piece of text, is found in
a text. One `in` can save you a long row of `||`. Its opposite is `!in`.
--- lesson tr
Metin, harflerden oluşan bir diziye çok benzer. `söz.len()` harfleri
sayar, `söz[0]` ilk harfi verir, `for` da harfleri birer birer gezer.

`in` burada da çalışır: bir harfin ya da parçanın metinde geçip
geçmediğini söyler. Tek bir `in`, sizi upuzun bir `||` zincirinden
kurtarır. Tersi `!in` diye yazılır.
--- example en
let word = "R2D2";
print(word.len());
for sign in word {
    if sign in "0123456789" {
        print(sign + " is a digit");
    }
}
--- example tr
let söz = "R2D2";
print(söz.len());
for harf in söz {
    if harf in "0123456789" {
        print(harf + " bir rakam");
    }
}
--- task en
Write the program in the chart. It reads a word in small letters, and
shows how many vowels it has. We count the Turkish vowels, which are ready
in the editor.

For merhaba, it shows 3.

The word has at most 40 letters.
--- task tr
Şemadaki programı yazın. Program küçük harflerle yazılmış bir sözcük okur
ve içinde kaç ünlü olduğunu yazar. Ünlüler düzenleyicide hazır.

merhaba girilirse 3 yazmalı.

Sözcük en çok 40 harflidir.
--- chart en
// Read word
let word = read_line();
let count = 0;
// Another letter?
for letter in word {
    // A vowel?
    if letter in "aeıioöuü" {
        count += 1;
    }
}
// Print count
print(count);
--- chart tr
// Oku: söz
let söz = read_line();
let adet = 0;
// Sırada harf var mı?
for harf in söz {
    // Ünlü mü?
    if harf in "aeıioöuü" {
        adet += 1;
    }
}
// Yaz: adet
print(adet);
--- start en
let vowels = "aeıioöuü";
--- start tr
let ünlüler = "aeıioöuü";
--- hint en
The chart has two questions. The one that the arrow comes back to is a
`for`. The other is an `if` inside it.
--- hint en
Inside `for letter in word`, add 1 to `count` if `letter in vowels`. Print
after the loop.
--- hint tr
Şemada iki soru var. Okun geri döndüğü soru `for`, öteki de onun içindeki
`if` olacak.
--- hint tr
`for harf in söz` döngüsünde, `harf in ünlüler` doğruysa `adet` değerini 1
artırın. Sonucu döngüden sonra yazdırın.
--- solution en
let vowels = "aeıioöuü";
let word = read_line("A word? ");
let count = 0;
for letter in word {
    if letter in vowels {
        count += 1;
    }
}
print("Vowels: " + count);
--- solution tr
let ünlüler = "aeıioöuü";
let söz = read_line("Bir sözcük? ");
let adet = 0;
for harf in söz {
    if harf in ünlüler {
        adet += 1;
    }
}
print("Ünlü sayısı: " + adet);
--- other
let w = read_line();
let found = w.to_chars().filter(|c| c in "aeıioöuü");
print(`${w}: ${found.len()} of ${w.len()} letters`);
--- wrong
let word = read_line();
let count = 0;
for v in "aeıioöuü" { if v in word { count += 1; } }
print(count);
--- wrong
read_line();
print(3);
--- wrong
let count = 0;
for c in read_line() {
    if c in "aeıioöuüv" { count += 1; }
}
print(count);
*/

fn test_words() {
    expect_numbers(["merhaba"], 3);
    expect_numbers(["su"], 1);
}

fn test_every_vowel() {
    expect_numbers(["ayçiçeği"], 4);
    expect_numbers(["gözlüğü"], 3);
    expect_numbers(["soğuklarımızdan"], 6);
}

fn test_no_vowel() {
    expect_numbers(["pşt"], 0);
}

fn any_word(length, letters) {
    let word = "";
    for i in 0..length {
        word += letters[random(letters.len())];
    }
    word
}

fn test_any_word() {
    for length in [8, 11, 15, 22, 31, 40] {
        try_inputs([any_word(length, "abcçdefgğhıijklmnoöprsştuüvyz")]);
    }
    try_inputs([any_word(40, "aeıioöuü")]);
    try_inputs(["bcçdfgğhjklmnprsştvyz"]);
}

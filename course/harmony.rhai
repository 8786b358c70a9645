/*
--- title en Vowel harmony
--- title tr Büyük ünlü uyumu
--- place 17.2
--- lesson en
Turkish vowels form two groups: back (a, ı, o, u) and front (e, i, ö, ü). A word follows vowel harmony if all its vowels are from one group: "okul" does, and "kitap" does not.

A question about all the letters is often easiest to answer by counting. Count in the loop, and decide after it.

`letter in "aıou"` tells whether a letter is one of those. Make the word small first, with `to_lower_tr`: it knows that I pairs with ı, and İ with i. Plain `to_lower` does not.
--- lesson tr
Ünlüler ikiye ayrılır: kalınlar (a, ı, o, u) ve inceler (e, i, ö, ü). Ünlülerinin hepsi aynı gruptan olan sözcük büyük ünlü uyumuna uyar: "okul" uyar, "kitap" uymaz.

Bütün harfleri ilgilendiren bir soruyu yanıtlamanın kolay yolu saymaktır. Döngüde sayın, kararı döngü bitince verin.

`harf in "aıou"`, harfin bunlardan biri olup olmadığını söyler. Önce sözcüğü `to_lower_tr` ile küçük harfe çevirin: bu fonksiyon I'yı ı, İ'yi i yapar. `to_lower` ise Türkçenin bu kuralını bilmez.
--- example en
let count = 0;
for letter in to_lower_tr("IŞIKLI") {
    if letter in "aıou" {
        count += 1;
    }
}
print(`${count} back vowels`);
--- example tr
let sayı = 0;
for harf in to_lower_tr("IŞIKLI") {
    if harf in "aıou" {
        sayı += 1;
    }
}
print(`${sayı} kalın ünlü`);
--- task en
Read one line: a Turkish word, in small letters or capitals. Print a message with the word `follows` if it follows vowel harmony, or `breaks` if it does not.

Two entries get neither of those words, but each a message of its own:

- More than one word, such as "iki kedi"
- A word with no vowel, such as "TBMM"

The line has 1 to 30 characters: Turkish letters, and spaces between
words.
--- task tr
Bir satır okuyun: küçük ya da büyük harfle yazılmış bir sözcük. Sözcük büyük ünlü uyumuna uyuyorsa içinde `uyuyor`, uymuyorsa `uymuyor` geçen bir ileti yazın.

Şu iki girişte bu sözcükleri kullanmayın; her biri için ayrı bir uyarı yazın:

- Birden çok sözcük: "iki kedi" gibi
- Ünlüsü olmayan sözcük: "TBMM" gibi

Satır 1 ile 30 karakter arasındadır; Türkçe harflerden ve sözcükler
arasındaki boşluklardan oluşur.
--- start en
let word = read_line("A Turkish word: ");
// Count its back vowels and its front vowels
print(word);
--- start tr
let sözcük = read_line("Bir sözcük: ");
// Kalın ve ince ünlülerini sayın
print(sözcük);
--- hint en
Keep two counters, `back` and `front`, and go through the letters once.
--- hint tr
`kalın` ve `ince` adında iki sayaç tutun; harfleri bir kez dolaşın.
--- hint en
The word breaks the rule when both counters are above 0. When both are 0, it has no vowel.
--- hint tr
İki sayaç da 0'dan büyükse sözcük kurala uymaz. İkisi de 0 ise sözcükte ünlü yoktur.
--- hint en
`word.split().len()` is the number of words. In one `if` … `else if` chain, test the two bad entries first.
--- hint tr
`sözcük.split().len()` sözcük sayısını verir. Tek bir `if` … `else if` zinciri kurun; önce iki hatalı girişe bakın.
--- solution en
let word = read_line("A Turkish word: ");
let back = 0;
let front = 0;
for letter in to_lower_tr(word) {
    if letter in "aıouâû" {
        back += 1;
    } else if letter in "eiöüî" {
        front += 1;
    }
}
if word.split().len() != 1 {
    print("Please enter exactly one word.");
} else if back + front == 0 {
    print("The word must have a vowel.");
} else if back > 0 && front > 0 {
    print("It breaks vowel harmony.");
} else {
    print("It follows vowel harmony.");
}
--- solution tr
let sözcük = read_line("Bir sözcük: ");
let kalın = 0;
let ince = 0;
for harf in to_lower_tr(sözcük) {
    if harf in "aıouâû" {
        kalın += 1;
    } else if harf in "eiöüî" {
        ince += 1;
    }
}
if sözcük.split().len() != 1 {
    print("Lütfen tek bir sözcük giriniz.");
} else if kalın + ince == 0 {
    print("Sözcükte en az bir ünlü olmalı.");
} else if kalın > 0 && ince > 0 {
    print("Büyük ünlü uyumuna uymuyor.");
} else {
    print("Büyük ünlü uyumuna uyuyor.");
}
--- other
fn any_of(text, letters) {
    text.to_chars().some(|c| c in letters)
}
loop {
    let k = read_line("Uyuyor mu, uymuyor mu? Yaz: ");
    if " " in k { print("Boşluk olmaz!"); continue; }
    let a = any_of(k, "aıouAIOU");
    let e = any_of(k, "eiöüEİÖÜ");
    if !a && !e { print(k + " okunmaz ki"); continue; }
    print(k + if a != e { " kurala UYAR" } else { " kurala UYMAZ" });
}
--- other
let w = to_lower_tr(read_line("Follows or breaks? "));
let back = w.to_chars().some(|c| c in "aıou");
let front = w.to_chars().some(|c| c in "eiöü");
goto_xy(5, 8);
if " " in w { write("Uyarı: tek sözcük yazın"); }
else if !back && !front { write("Uyarı: ünlü yok"); }
else if back && front { write(w, " does not follow it"); }
else { write(w, " follows it"); }
--- wrong
read_line("? ");
print("It follows vowel harmony.");
--- wrong
let word = read_line("? ").to_lower();
let back = word.to_chars().some(|c| c in "aıou");
let front = word.to_chars().some(|c| c in "eiöü");
if " " in word { print("One word!"); }
else if !back && !front { print("No vowel!"); }
else if back && front { print("breaks"); }
else { print("follows"); }
--- wrong
let word = to_lower_tr(read_line("? "));
let back = word.to_chars().some(|c| c in "aıou");
let front = word.to_chars().some(|c| c in "eiöü");
print(if back && front { "breaks" } else { "follows" });
--- wrong
let w = to_lower_tr(read_line("? "));
let v = w.to_chars().filter(|c| c in "aıoueiöü");
if " " in w { print("One word!"); }
else if v.len() == 0 { print("No vowel!"); }
else {
    let back = v.extract(0, 4).filter(|c| c in "aıou").len();
    print(if back in [0, min(4, v.len())] { "follows" } else { "breaks" });
}
*/

const FOLLOWS = ["follows", "uyar", "uygun", "uyumlu", "uymaktadır",
    "uyuyor"];
const BREAKS = ["breaks", "not follow", "uymaz", "uygun değil",
    "uyumlu değil", "uyumsuz", "uymamaktadır", "uymuyor"];
const GROUPS = ["aıou", "eiöü"];
const CONSONANTS = "bcçdfhjklmprsştz";

fn one_of(letters) {
    "" + letters[random(letters.len())]
}

fn syllables(count, vowels) {
    array_of(count, 0).map(|zero| one_of(CONSONANTS) + one_of(vowels))
}

fn test_words_that_follow() {
    for word in ["okul", "gözlük", "kapı", "çiçek", "su", "öğrenci"] {
        expect_words([word], FOLLOWS);
    }
}

fn test_words_that_break() {
    for word in ["kitap", "elma", "otobüs", "şoför", "limonlu", "kardeş",
            "makinalar"] {
        expect_words([word], BREAKS);
    }
}

fn test_capitals() {
    for word in ["IŞIKLAR", "İZMİR", "Ördek"] {
        expect_words([word], FOLLOWS);
    }
    for word in ["İSTANBUL", "Elma", "DÜNYA"] {
        expect_words([word], BREAKS);
    }
}

// Made-up words, in which one vowel decides, wherever it stands.
fn test_any_word() {
    for group in 0..2 {
        for (vowel, index) in GROUPS[group] {
            let count = [3, 5, random(6, 14), 15][index];
            let parts = syllables(count, GROUPS[1 - group]);
            let plain = join(parts);
            parts[random(1, count - 2)] = one_of(CONSONANTS) + vowel;
            expect_words([join(parts)], BREAKS);
            expect_words([to_upper_tr(join(parts))], BREAKS);
            expect_words([plain], FOLLOWS);
            expect_words([to_upper_tr(join(syllables(3, "" + vowel)))],
                FOLLOWS);
        }
        let long = join(syllables(14, GROUPS[group]));
        expect_words([long + one_of(GROUPS[1 - group])], BREAKS);
        expect_words([one_of(GROUPS[1 - group]) + long], BREAKS);
    }
}

// What a bad entry is told, without the entry. It may be a new prompt.
fn warning_for(entry) {
    answer_result([entry]);
    let replies = answer_replies([entry]);
    let opening = replies[0].split("\n");
    let lines = replies[1].split("\n").filter(|line| line !in opening);
    let reply = to_lower_tr(join(lines, "\n"));
    reply.replace(to_lower_tr(entry), "");
    // "Uyarı" is no form of "uyar"
    reply.replace("uyarı", "dikkat");
    if says(reply, FOLLOWS + BREAKS) { "" } else { tidy(reply) }
}

fn expect_warnings(words, no_vowel) {
    let many = warning_for(words);
    expect(many != "", by_lang(
        "no verdict, but a message that asks for one word",
        "karar yerine, tek sözcük isteyen bir uyarı"));
    expect(warning_for(no_vowel) !in ["", many], by_lang(
        "no verdict, but a message of its own: the word has no vowel",
        "karar yerine, sözcükte ünlü olmadığını söyleyen ayrı bir uyarı"));
}

fn test_bad_entries() {
    expect_words(["kedi"], FOLLOWS);
    expect_warnings("iki kedi", "TBMM");
    for count in 2..=4 {
        let words = array_of(count, 0)
            .map(|zero| join(syllables(3, GROUPS[random(2)])));
        let letters = array_of(2 * count, 0).map(|zero| one_of(CONSONANTS));
        expect_warnings(join(words, " "), join(letters));
    }
}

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
--- task tr
Bir satır okuyun: küçük ya da büyük harfle yazılmış bir sözcük. Sözcük büyük ünlü uyumuna uyuyorsa içinde `uyuyor`, uymuyorsa `uymuyor` geçen bir ileti yazın.

Şu iki girişte bu sözcükleri kullanmayın; her biri için ayrı bir uyarı yazın:

- Birden çok sözcük: "iki kedi" gibi
- Ünlüsü olmayan sözcük: "TBMM" gibi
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
*/

// What the entry is told, without the entry or a repeated prompt.
fn reply_to(entry) {
    let replies = answer_replies([entry]);
    expect(replies.len() > 1, by_lang("a program that reads a word",
        "bir sözcük okuyan bir program"));
    let opening = replies[0].split("\n");
    let lines = replies[1].split("\n");
    let reply = join(lines.filter(|line| line !in opening), "\n");
    reply.replace(entry, "");
    tidy(reply)
}

fn verdict_in(reply) {
    if has_words(reply, ["breaks", "not follow", "doesn't follow",
            "uymuyor", "uymaz", "uymamaktadır", "uygun değil",
            "uygun değildir", "uyumsuz"]) {
        return "breaks";
    }
    if has_words(reply, ["follows", "uyuyor", "uyar", "uymaktadır",
            "uygun", "uygundur", "uyumlu"]) {
        return "follows";
    }
    ""
}

fn expect_verdict(wanted, words) {
    let shown = if wanted == "follows" {
        by_lang(`"follows"`, `"uyuyor"`)
    } else {
        by_lang(`"breaks"`, `"uymuyor"`)
    };
    for word in words {
        expect(verdict_in(reply_to(word)) == wanted, shown);
    }
}

fn test_words_that_follow() {
    expect_verdict("follows",
        ["okul", "gözlük", "kapı", "çiçek", "su", "öğrenci"]);
}

fn test_words_that_break() {
    expect_verdict("breaks",
        ["kitap", "elma", "otobüs", "şoför", "limonlu", "kardeş"]);
}

fn test_capitals() {
    expect_verdict("follows", ["IŞIKLAR", "İZMİR", "Ördek"]);
    expect_verdict("breaks", ["İSTANBUL", "Elma", "DÜNYA"]);
}

fn test_bad_entries() {
    let two = reply_to("iki kedi");
    expect(two != "" && verdict_in(two) == "", by_lang(
        "no verdict, but a message that asks for one word",
        "karar yerine, tek sözcük isteyen bir uyarı"));
    let none = reply_to("TBMM");
    expect(none != "" && none != two && verdict_in(none) == "", by_lang(
        "no verdict, but a message of its own: the word has no vowel",
        "karar yerine, sözcükte ünlü olmadığını söyleyen ayrı bir uyarı"));
}

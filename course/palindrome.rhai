/*
--- title en The same backwards
--- title tr Tersten de aynı
--- place 12.3
--- lesson en
A text has indexes, as an array does. `word[0]` is its first letter, and
`word[word.len() - 1]` is its last. A Turkish letter such as ş counts as
one letter.

So the letter that is i places from the end is `word[word.len() - 1 - i]`.
With it, one loop can walk in from both ends at once.
--- lesson tr
Dizi gibi metnin de indisleri vardır. `söz[0]` ilk, `söz[söz.len() - 1]`
son harftir. ş, ğ gibi harfler de tek harf sayılır.

Sondan i adım gerideki harf de `söz[söz.len() - 1 - i]` olur. Böylece tek
bir döngüyle iki uçtan birden ilerleyebilirsiniz.
--- example en
let word = "planet";
let last = word.len() - 1;
for i in 0..word.len() / 2 {
    print(`${word[i]} faces ${word[last - i]}`);
}
--- example tr
let söz = "güneşli";
let son = söz.len() - 1;
for i in 0..söz.len() / 2 {
    print(`${söz[i]} ile ${söz[son - i]}`);
}
--- task en
Read a word of 1 to 30 small letters, which may be Turkish ones. Print
"palindrome" if it reads the same backwards, and "not a palindrome" if it
does not.

"level" is a palindrome, and "label" is not.
--- task tr
Küçük harflerle yazılmış, en az 1, en çok 30 harfli bir sözcük okuyun.
İçinde Türkçe harfler de olabilir. Tersten okunuşu da aynıysa "palindrom",
değilse "palindrom değil" yazdırın.

"kabak" palindromdur, "kitap" ise değildir.
--- start en
let word = read_line("Word? ");
--- start tr
let söz = read_line("Sözcük? ");
--- hint en
Compare the first letter with the last, the second with the last but one,
and so on. One pair that differs is enough for a no.
--- hint en
Start a flag at `true`. Make it `false` if `word[i] != word[last - i]`,
where `last` is the last index. Print after the loop.
--- hint tr
İlk harfi sonuncuyla, ikinciyi sondan ikinciyle karşılaştırarak ilerleyin.
Tek bir çift bile farklıysa sözcük palindrom değildir.
--- hint tr
Bayrağı `true` ile başlatın. Son indise `son` dersek,
`söz[i] != söz[son - i]` çıkınca bayrağı `false` yapın. Sonucu döngüden
sonra yazdırın.
--- solution en
let word = read_line("Word? ");
let last = word.len() - 1;
let same = true;
for i in 0..word.len() / 2 {
    if word[i] != word[last - i] {
        same = false;
    }
}
if same {
    print("palindrome");
} else {
    print("not a palindrome");
}
--- solution tr
let söz = read_line("Sözcük? ");
let son = söz.len() - 1;
let aynı = true;
for i in 0..söz.len() / 2 {
    if söz[i] != söz[son - i] {
        aynı = false;
    }
}
if aynı {
    print("palindrom");
} else {
    print("palindrom değil");
}
--- other
let word = read_line("Type a word: ");
let back = "";
for letter in word { back = letter + back; }
print(`Backwards: ${back}`);
if back == word { print(`${word} is a palindrome.`); }
else { print(`${word} is not a palindrome.`); }
--- wrong
let w = read_line();
print(if w[0] == w[-1] { "palindrome" } else { "not a palindrome" });
--- wrong
let w = read_line();
let same = true;
for i in 0..w.len() / 2 { same = w[i] == w[-1 - i]; }
print(if same { "palindrome" } else { "not a palindrome" });
--- wrong
let w = read_line();
let same = w[0] == w[-1];
if w.len() > 3 && w[1] != w[-2] { same = false; }
print(if same { "palindrome" } else { "not a palindrome" });
*/

const YES = ["palindrome", "palindrom"];
const NO = ["not a palindrome", "not palindrome", "palindrom değil"];

fn test_words() {
    expect_words([by_lang("level", "kabak")], YES);
    expect_words([by_lang("label", "kitap")], NO);
    expect_words(["kayık"], NO);
}

fn test_shortest_words() {
    expect_words(["o"], YES);
    expect_words(["aa"], YES);
    expect_words(["su"], NO);
}

fn test_turkish_letters() {
    expect_words(["küçük"], YES);
    expect_words(["şiş"], YES);
    expect_words(["şis"], NO);
    expect_words(["ıslsi"], NO);
}

fn test_any_word() {
    let letters = "abcçdegğıikmoöşuü";
    for size in [4, 7, random(8, 18), random(19, 28), 29, 30] {
        let word = array_of(size, "");
        for i in 0..size {
            word[i] = letters[random(letters.len())];
            word[size - 1 - i] = word[i];
        }
        expect_words([join(word)], YES);
        for place in [0, random(size / 2), size / 2 - 1] {
            let spoilt = word;
            spoilt[place] = 'z';
            expect_words([join(spoilt)], NO);
        }
    }
}

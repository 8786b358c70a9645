/*
--- title en The fussy quiz
--- title tr Kılı kırk yaran soru
--- place 9.2
--- lesson en
To the computer, "Yes", "YES" and "yes " are three different texts. So
clean what the user typed before you compare it.

`tidy` takes the spaces off both ends. `to_lower_tr` makes the letters
small, and `to_upper_tr` makes them capitals, by Turkish rules.

These functions return a new text and leave the old one as it was. If you
do not keep the result, it is lost.
--- lesson tr
Bilgisayar için "Evet", "EVET" ve "evet " üç ayrı metindir. Bu yüzden
kullanıcının yazdığını karşılaştırmadan önce temizleyin.

`tidy` baştaki ve sondaki boşlukları atar. `to_lower_tr` harfleri
küçültür, `to_upper_tr` büyütür; ikisi de ı ile i'yi karıştırmaz.

Bu fonksiyonlar eski metne dokunmaz, yeni bir metin döndürür. Sonucu
saklamazsanız kaybolur.
--- example en
let name = "  Deniz ";
print("[" + name + "]");
name = tidy(name);
print("[" + name + "]");
print(to_upper_tr(name));
--- example tr
let ad = "  Deniz ";
print("[" + ad + "]");
ad = tidy(ad);
print("[" + ad + "]");
print(to_upper_tr(ad));
--- task en
This quiz refuses ANKARA, and even Ankara with a space after it. Mend it,
so that it shows `Right` for Ankara in any letter case, with or without
spaces around it. For all else it shows `Wrong`.

A reply has at most 30 characters.
--- task tr
Bu bilgi yarışması ANKARA yanıtını da, sonunda boşluk olan Ankara'yı da
kabul etmiyor. Düzeltin: harfler büyük de olsa küçük de olsa, başta ya da
sonda boşluk da kalsa Ankara için `Doğru` yazsın. Başka her yanıta
`Yanlış` desin.

Yanıt en çok 30 karakterdir.
--- start en
let reply = read_line("Capital of Türkiye? ");
to_lower_tr(reply);
if reply == "Ankara" {
    print("Right");
} else {
    print("Wrong");
}
--- start tr
let yanıt = read_line("Başkentimiz neresi? ");
to_lower_tr(yanıt);
if yanıt == "Ankara" {
    print("Doğru");
} else {
    print("Yanlış");
}
--- hint en
Line 2 makes a new text and throws it away. And nothing takes the spaces
off.
--- hint en
Write `reply = to_lower_tr(tidy(reply));`. Can a text in small letters
ever equal "Ankara"?
--- hint tr
2. satır yeni bir metin üretiyor ama onu saklamıyor. Boşlukları atan bir
şey de yok.
--- hint tr
`yanıt = to_lower_tr(tidy(yanıt));` yazın. Peki küçük harfli bir metin
"Ankara" ile eşit olabilir mi?
--- solution en
let reply = read_line("Capital of Türkiye? ");
reply = to_lower_tr(tidy(reply));
if reply == "ankara" {
    print("Right");
} else {
    print("Wrong");
}
--- solution tr
let yanıt = read_line("Başkentimiz neresi? ");
yanıt = to_lower_tr(tidy(yanıt));
if yanıt == "ankara" {
    print("Doğru");
} else {
    print("Yanlış");
}
--- other
let r = read_line().to_upper();
r.trim();
print(if r != "ANKARA" { "wrong!" } else { "right!" });
--- other
if to_upper_tr(tidy(read_line())) == "ANKARA" {
    print("Doğrudur!");
} else {
    print("Yanlış. Doğru cevap Ankara.");
}
--- wrong
let r = to_lower_tr(tidy(read_line()));
print(if r == "Ankara" { "Right" } else { "Wrong" });
--- wrong
read_line();
print("Right");
--- wrong
let r = read_line().to_lower();
r.remove(" ");
print(if r == "ankara" { "Right" } else { "Wrong" });
--- wrong
let r = tidy(read_line()).to_lower();
print("Right");
if r != "ankara" { print("Wrong"); }
*/

const RIGHT = ["Right", "Doğru"];
const WRONG = ["Wrong", "Yanlış"];

fn expect_right(reply) {
    expect_words([reply], RIGHT, WRONG);
}

// "Wrong. The right answer is Ankara" is a refusal too.
fn expect_wrong(reply) {
    let shown = answer_result([reply]);
    let corrects = says(shown, ["the right", "doğru cevap", "doğru yanıt"])
        || has_words(shown, "doğrusu");
    expect(says(shown, WRONG) && (corrects || !says(shown, RIGHT)),
        by_lang(`"Wrong", and not "Right"`, `"Doğru" değil, "Yanlış"`));
}

fn test_any_letter_case() {
    for reply in ["Ankara", "ANKARA", "ankara", "aNkArA"] {
        expect_right(reply);
    }
}

fn test_spaces_around_it() {
    for reply in ["Ankara ", " Ankara", "  Ankara "] {
        expect_right(reply);
    }
}

fn test_other_replies() {
    expect_right("ANKARA");
    for reply in ["Bursa", "Ank", "Ankaragücü", "An kara", ""] {
        expect_wrong(reply);
    }
}

fn spaces() {
    join(array_of(random(11), " "))
}

fn test_any_reply() {
    for at in 0..6 {
        let letters = "ankara".to_chars().map(|letter|
            if random(2) == 0 { letter } else { letter.to_upper() });
        expect_right(spaces() + join(letters) + spaces());
        let stray = "bcdemostuz"[random(10)];
        expect_wrong(stray + join(letters));
        letters[at] = stray;
        expect_wrong(spaces() + join(letters));
    }
}

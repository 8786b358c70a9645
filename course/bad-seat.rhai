/*
--- title en Refusing a bad entry
--- title tr Hatalı girdiyi reddetmek
--- place 9.4
--- lesson en
What should a function return when it is given nonsense? Nothing: it
should refuse. `throw` stops the function with an error message of your
own.

An error usually ends the program. But if it happens inside `try`, the
program jumps to `catch` and goes on from there. The variable after
`catch` holds the message.
--- lesson tr
Saçma bir değer verilen fonksiyon ne döndürmeli? Hiçbir şey; o değeri
reddetmeli. `throw`, fonksiyonu sizin yazdığınız bir hata iletisiyle
durdurur. Buna hata fırlatmak denir.

Hata normalde programı bitirir. Ama `try` (dene) içinde çıkarsa program
`catch` (yakala) bölümüne atlar ve oradan devam eder. İleti, `catch`
yanındaki değişkene gelir.
--- example en
fn share(people) {
    if people < 1 {
        throw "Nobody is here!";
    }
    return 60 / people;
}

try {
    print(share(4));
    print(share(0));
} catch (why) {
    print(why);
}
--- example tr
fn pay(kişi) {
    if kişi < 1 {
        throw "Kimse yok ki!";
    }
    return 60 / kişi;
}

try {
    print(pay(4));
    print(pay(0));
} catch (neden) {
    print(neden);
}
--- task en
A seat in a small cinema is a capital letter from A to E and a digit from
1 to 9, such as "C7". `seat_number(seat)` returns the digit as a number.

Make it `throw` a message for any other text, such as "Z7", "C0", "C77" or
an empty one.

The text has at most 10 characters.
--- task tr
Küçük bir sinemada koltuklar, "C7" gibi, A'dan E'ye bir büyük harf ve
1'den 9'a bir rakamla gösteriliyor. `koltuk_no(yer)` bu rakamı sayı olarak
döndürüyor.

"Z7", "C0", "C77" ya da boş metin gibi başka her girdide `throw` ile hata
fırlatmasını sağlayın.

Metin en çok 10 karakterdir.
--- start en
fn seat_number(seat) {
    // Refuse a bad seat here.
    return to_number("" + seat[1]);
}

try {
    print(seat_number(read_line("Seat? ")));
} catch (why) {
    print(why);
}
--- start tr
fn koltuk_no(yer) {
    // Hatalı koltuğu burada reddedin.
    return to_number("" + yer[1]);
}

try {
    print(koltuk_no(read_line("Koltuk? ")));
} catch (neden) {
    print(neden);
}
--- hint en
Three things can be wrong: the length, the letter and the digit. Check the
length first, since an empty text has no `seat[0]`.
--- hint en
Throw if `seat.len() != 2`, or if `seat[0] !in "ABCDE"`. Check `seat[1]`
in the same way.
--- hint tr
Üç şey yanlış olabilir: uzunluk, harf ve rakam. Önce uzunluğa bakın; çünkü
boş metinde `yer[0]` yoktur.
--- hint tr
`yer.len() != 2` ya da `yer[0] !in "ABCDE"` ise hata fırlatın. `yer[1]`
için de aynısını yapın.
--- solution en
fn seat_number(seat) {
    if seat.len() != 2 || seat[0] !in "ABCDE"
            || seat[1] !in "123456789" {
        throw "There is no such seat.";
    }
    return to_number("" + seat[1]);
}

try {
    print(seat_number(read_line("Seat? ")));
} catch (why) {
    print(why);
}
--- solution tr
fn koltuk_no(yer) {
    if yer.len() != 2 || yer[0] !in "ABCDE"
            || yer[1] !in "123456789" {
        throw "Böyle bir koltuk yok.";
    }
    return to_number("" + yer[1]);
}

try {
    print(koltuk_no(read_line("Koltuk? ")));
} catch (neden) {
    print(neden);
}
--- other
fn seat_number(seat) {
    for row in "ABCDE" {
        for n in 1..=9 {
            if seat == `${row}${n}` { return n; }
        }
    }
    throw "no";
}
--- wrong
fn seat_number(seat) {
    if seat[0] !in "ABCDE" { throw "No such row"; }
    to_number("" + seat[1])
}
--- wrong
fn seat_number(seat) {
    if seat != "C7" { throw "No such seat"; }
    7
}
--- wrong
fn seat_number(seat) {
    if seat[0] !in "ABCDE" || seat[1] !in "123456789"
            || seat.len() > 2 { throw "No such seat"; }
    to_number("" + seat[1])
}
--- wrong
fn seat_number(seat) {
    if seat.len() != 2 || seat[0] in "FZc7"
            || seat == "C0" { throw "No such seat"; }
    to_number("" + seat[1])
}
*/

const NAMES = ["seat_number", "koltuk_no"];

fn expect_refusal(seat) {
    let is_refused = false;
    try {
        call_answer(NAMES, [seat]);
    } catch (why) {
        // To trip over a short text or a letter is not to refuse it
        is_refused = !has_words(`${why}`, ["there is no item",
            "numaralı öğe yok", "cannot be read as", "olarak okunamıyor"]);
    }
    expect(is_refused, by_lang("an error, made with throw",
        "throw ile fırlatılan bir hata"));
}

fn test_good_seats() {
    for row in "CABDE" {
        for number in 1..=9 {
            expect_call(NAMES, [`${row}${number}`], number);
        }
    }
    expect_refusal("F1");
}

fn test_bad_seats() {
    expect_call(NAMES, ["C7"], 7);
    for seat in ["Z7", "C0", "C77", "c7", "7C", "C", "", "Ç7", "@7", "C:"] {
        expect_refusal(seat);
    }
    expect_uses("throw", NAMES);
}

fn test_any_text() {
    for round in 0..5 {
        let row = "ABCDE"[random(5)];
        let number = random(1, 9);
        expect_call(NAMES, [`${row}${number}`], number);
        expect_refusal(`${chr(ord('F') + random(21))}${number}`);
        expect_refusal(`${row.to_lower()}${number}`);
        expect_refusal(`${row}0`);
        expect_refusal(`${row}0${number}`);
        expect_refusal(`${row}${number}${random(10 ** random(1, 8))}`);
        expect_refusal(`${row}${row}${number}`);
        expect_refusal(`${row}${number}${row}`);
    }
}

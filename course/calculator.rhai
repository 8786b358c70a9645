/*
--- title en Calculator
--- title tr Hesap makinesi
--- place 17.8
--- lesson en
Why is `2+3*4` 14? Because a sum is made of products, a product of powers, and a power of numbers. Write one function for each level, and let it get its parts from the next. The order then takes care of itself. A bracket holds a whole new sum, so the last level calls the first.

All these functions eat from one array of pieces. Call one as `pieces.sum()`, and inside it `this` is that very array, not a copy. `this.shift()` takes the first piece out; `this.get(0)` only looks.

`throw "why";` leaves all of them at once, for the nearest `catch`.
--- lesson tr
`2+3*4` neden 14 eder? Çünkü toplam çarpımlardan, çarpım kuvvetlerden, kuvvet de sayılardan oluşur. Her düzey için bir fonksiyon yazın; her biri parçalarını bir sonrakinden istesin. İşlem önceliği kendiliğinden doğru çıkar. Parantezin içi yeni bir toplamdır; bu yüzden son düzey ilkini çağırır.

Bu fonksiyonların hepsi aynı parça dizisini tüketir. `parçalar.toplam()` diye çağırırsanız fonksiyondaki `this`, kopya değil dizinin kendisi olur. `this.shift()` ilk parçayı çıkarıp verir; `this.get(0)` yalnızca bakar.

`throw "neden";` hepsinden birden çıkıp en yakın `catch` bloğuna atlar.
--- example en
fn number() {
    if this.len() == 0 {
        throw "A number is missing";
    }
    parse_float(this.shift())
}
fn sum() {
    let value = this.number();
    while this.get(0) == "+" {
        this.shift();
        value += this.number();
    }
    value
}
let pieces = ["2", "+", "3"];
try {
    print(pieces.sum());
} catch (why) {
    print(why);
}
--- example tr
fn sayı() {
    if this.len() == 0 {
        throw "Bir sayı eksik";
    }
    parse_float(this.shift())
}
fn toplam() {
    let değer = this.sayı();
    while this.get(0) == "+" {
        this.shift();
        değer += this.sayı();
    }
    değer
}
let parçalar = ["2", "+", "3"];
try {
    print(parçalar.toplam());
} catch (neden) {
    print(neden);
}
--- task en
Read one line, such as `2*(3+4)`, and print its value. It may have `+ - * / ^`, brackets, a leading minus, and decimals with a point or a comma. The usual order holds:

 7/2     is 3.5
 10-4-3  is 3
 -2^2    is -4
 2^3^2   is 512

For a division by zero, or a broken entry such as `2+` or `(1+2`, print a message in your own words instead of a value. The program must not stop with an error.

The line has at most 80 characters, and may have spaces around its signs.
Show the value right to two decimals or more.
--- task tr
`2*(3+4)` gibi bir satır okuyun ve sonucunu yazın. İşlemde `+ - * / ^`, parantez, başta eksi işareti, noktalı ya da virgüllü ondalık sayılar olabilir. Bildiğiniz işlem önceliği geçerlidir:

 7/2     sonuç: 3.5
 10-4-3  sonuç: 3
 -2^2    sonuç: -4
 2^3^2   sonuç: 512

Sıfıra bölmede ve `2+` ya da `(1+2` gibi bozuk girişlerde sonuç yerine kendi sözlerinizle bir uyarı yazın. Program hata verip durmamalı.

Satır en çok 80 karakterdir; işaretlerin yanında boşluk olabilir. Sonuç en
az iki ondalık basamağa kadar doğru olsun.
--- start en
// "2*(3,5+4)" gives 2 * ( 3.5 + 4 ) in an array
fn pieces_of(text) {
    text.replace(",", ".");
    for sign in "+-*^/()" {
        text.replace(sign, ` ${sign} `);
    }
    text.split()
}

let pieces = pieces_of(read_line("Work out: "));
print(pieces);
--- start tr
// "2*(3,5+4)" için dizi: 2 * ( 3.5 + 4 )
fn parçala(metin) {
    metin.replace(",", ".");
    for işaret in "+-*^/()" {
        metin.replace(işaret, ` ${işaret} `);
    }
    metin.split()
}

let parçalar = parçala(read_line("İşlem: "));
print(parçalar);
--- hint en
Start from the example, and teach `sum` the minus. Then write `product` in the same shape, and let `sum` call it in place of `number`.
--- hint tr
Örnekten başlayın ve `toplam` fonksiyonuna çıkarmayı ekleyin. Sonra aynı kalıpla `çarpım` yazın; `toplam` artık `sayı` yerine onu çağırsın.
--- hint en
`product` calls `power`. If that sees "-" first, it takes it and gives `-this.power()`. Otherwise it reads a number, and if "^" follows, takes it and gives `pow(value, this.power())`.
--- hint tr
`çarpım` da `kuvvet` fonksiyonunu çağırsın. `kuvvet` başta "-" görürse onu alıp `-this.kuvvet()` döndürür. Görmezse bir sayı okur; ardından "^" geliyorsa onu alıp `pow(değer, this.kuvvet())` döndürür.
--- hint en
When `number` meets "(", it calls `this.sum()`, and the next piece must be ")". If pieces are left over at the very end, the entry is broken too.
--- hint tr
`sayı`, "(" ile karşılaşınca `this.toplam()` çağırır; ardından gelen parça ")" olmalıdır. En sonda dizide parça kalmışsa giriş yine bozuktur.
--- solution en
fn pieces_of(text) {
    text.replace(",", ".");
    for sign in "+-*^/()" {
        text.replace(sign, ` ${sign} `);
    }
    text.split()
}

// Takes the next piece out, if it is this sign
fn eat(sign) {
    if this.get(0) != sign { return false; }
    this.shift();
    true
}

fn sum() {
    let value = this.product();
    loop {
        if this.eat("+") { value += this.product(); }
        else if this.eat("-") {
            value -= this.product();
        } else { return value; }
    }
}

fn product() {
    let value = this.power();
    loop {
        if this.eat("*") { value *= this.power(); }
        else if this.eat("/") {
            let divisor = this.power();
            if divisor == 0.0 { throw "Division by 0"; }
            value /= divisor;
        } else { return value; }
    }
}

fn power() {
    if this.eat("-") { return -this.power(); }
    let value = this.number();
    if this.eat("^") { pow(value, this.power()) }
    else { value }
}

fn number() {
    if this.eat("(") {
        let value = this.sum();
        if !this.eat(")") { throw "A ) is missing"; }
        return value;
    }
    try { return parse_float(this.shift()); }
    catch { throw "A number is missing"; }
}

let pieces = pieces_of(read_line("Work out: "));
try {
    let value = pieces.sum();
    if pieces.len() > 0 { throw `Extra ${pieces[0]}`; }
    print(value);
} catch (why) {
    print(why);
}
--- solution tr
fn parçala(metin) {
    metin.replace(",", ".");
    for işaret in "+-*^/()" {
        metin.replace(işaret, ` ${işaret} `);
    }
    metin.split()
}

// Sıradaki parça bu işaretse onu diziden alır
fn al(işaret) {
    if this.get(0) != işaret { return false; }
    this.shift();
    true
}

fn toplam() {
    let değer = this.çarpım();
    loop {
        if this.al("+") { değer += this.çarpım(); }
        else if this.al("-") { değer -= this.çarpım(); }
        else { return değer; }
    }
}

fn çarpım() {
    let değer = this.kuvvet();
    loop {
        if this.al("*") { değer *= this.kuvvet(); }
        else if this.al("/") {
            let bölen = this.kuvvet();
            if bölen == 0.0 { throw "Sıfıra bölünmez"; }
            değer /= bölen;
        } else { return değer; }
    }
}

fn kuvvet() {
    if this.al("-") { return -this.kuvvet(); }
    let değer = this.sayı();
    if this.al("^") { pow(değer, this.kuvvet()) }
    else { değer }
}

fn sayı() {
    if this.al("(") {
        let değer = this.toplam();
        if !this.al(")") { throw "Bir ) eksik"; }
        return değer;
    }
    try { return parse_float(this.shift()); }
    catch { throw "Bir sayı eksik"; }
}

let parçalar = parçala(read_line("İşlem: "));
try {
    let değer = parçalar.toplam();
    if parçalar.len() > 0 { throw "Fazla parça var"; }
    print(değer);
} catch (neden) {
    print(neden);
}
--- other
fn cut(s, signs, last) {
    let depth = 0;
    let at = -1;
    for (c, i) in s {
        if c == '(' { depth += 1; }
        if c == ')' { depth -= 1; }
        if depth == 0 && c in signs && i > 0 && s[i - 1] in "0123456789)" && (last || at < 0) { at = i; }
    }
    at
}
fn value(s) {
    let at = cut(s, "+-", true);
    if at < 0 { at = cut(s, "* /", true); }
    if at < 0 && s.starts_with("-") { return -value(s.sub_string(1)); }
    if at < 0 { at = cut(s, "^", false); }
    if at < 0 {
        if s.starts_with("(") && s.ends_with(")") { return value(s.sub_string(1, s.len() - 2)); }
        return to_number(s) * 1.0;
    }
    let a = value(s.sub_string(0, at));
    let b = value(s.sub_string(at + 1));
    if s[at] == '/' && b == 0.0 { throw 0; }
    switch s[at] { '+' => a + b, '-' => a - b, '*' => a * b, '/' => a / b, _ => pow(a, b) }
}
loop {
    let s = read_line("Hesapla (örnek 1+1): ");
    s.remove(" ");
    try {
        let shown = format(value(s), 3);
        shown.replace(".", ",");
        print(`${s} = ${shown}`);
    } catch { print(`${s} hesaplanamadı`); }
}
--- wrong
read_line("? ");
print(14);
--- wrong
let text = read_line("? ");
for sign in "+-*^/" { text.replace(sign, ` ${sign} `); }
let p = text.split();
let v = parse_float(p.shift());
while p.len() > 0 {
    let sign = p.shift();
    let n = parse_float(p.shift());
    v = switch sign { "+" => v + n, "-" => v - n, "*" => v * n, "/" => v / n, _ => pow(v, n) };
}
print(v);
--- wrong
read_line("? ");
print("42 -3 3.5 14 8 15 4.5 0.3 48 512 -4 7 225 -15");
*/

// What the entry is told, without prompts.
fn reply_to(entry) {
    let replies = answer_replies([entry]);
    if replies.len() > 1 { return tidy(answer_result([entry])); }
    // read_edit takes an entry without starting a new reply
    let opening = run_answer().split("\n");
    let lines = run_answer([entry]).split("\n");
    let reply = tidy(join(lines.filter(|line| line !in opening), "\n"));
    expect(reply != "", by_lang(
        "a program that reads a line", "bir satır okuyan bir program"));
    reply
}

// The same for a bad entry, whose message may be a new prompt.
fn warning_for(entry) {
    let reply = reply_to(entry);
    if reply != "" { return reply; }
    let replies = answer_replies([entry]);
    let opening = replies[0].split("\n");
    tidy(join(replies[-1].split("\n").filter(|line| line !in opening)))
}

fn expect_value(entry, wanted) {
    if answer_replies([entry]).len() > 1 {
        expect_numbers([entry], wanted);
        return;
    }
    let last = numbers_in(reply_to(entry)).pop();
    expect(last != () && abs(last - wanted) < 0.0051,
        by_lang(`the number ${wanted}`, `${wanted} sayısı`));
}

fn letters_of(text, entry) {
    text.replace(entry, " ");
    join(text.to_chars().filter(|letter| is_letter(letter)))
}

// A message has other words than a value has. A careless program would
// show that value.
fn expect_message(entry, value) {
    let usual = letters_of(reply_to("1+2"), "1+2");
    let reply = warning_for(entry);
    expect(letters_of(reply, entry) !in ["", usual]
            && !has_words(reply, ["inf", "NaN"])
            && value !in numbers_in(reply),
        by_lang("a message instead of a value", "sonuç yerine bir uyarı"));
    expect("#{" !in reply, by_lang("a message in your own words",
        "kendi sözlerinizle bir uyarı"));
}

// These three make up a part of an entry, and give [its text, its value].
fn any_factor(depth) {
    let kind = random(if depth > 0 { 7 } else { 4 });
    let number = random(1, 99);
    if kind < 2 { return [`${number}`, number * 1.0]; }
    if kind == 2 {
        let mark = [".", ","][random(2)];
        return [`${number / 10}${mark}${number % 10}`, number / 10.0];
    }
    if kind == 3 {
        let base = random(2, 6);
        let power = random(2, 3);
        return [`${base}^${power}`, 1.0 * base ** power];
    }
    let inner = any_sum(random(2, 3), depth - 1);
    if kind == 4 { return [`(${inner[0]})^2`, inner[1] * inner[1]]; }
    [`(${inner[0]})`, inner[1]]
}

fn any_product(depth) {
    let all = any_factor(depth);
    for round in 0..random(3) {
        let next = any_factor(depth);
        all = if random(2) == 0 && abs(next[1]) >= 0.5 {
            [`${all[0]}/${next[0]}`, all[1] / next[1]]
        } else {
            [`${all[0]}*${next[0]}`, all[1] * next[1]]
        };
    }
    all
}

fn any_sum(count, depth) {
    let all = ["", 0.0];
    for at in 0..count {
        let next = any_product(depth);
        all = if random(if at == 0 { 4 } else { 2 }) == 0 {
            [`${all[0]}-${next[0]}`, all[1] - next[1]]
        } else {
            [all[0] + if at > 0 { "+" } else { "" } + next[0],
                all[1] + next[1]]
        };
    }
    all
}

fn test_the_four_operations() {
    expect_value("12+30", 42);
    expect_value("5-8", -3);
    expect_value("6 * 7", 42);
    expect_value("7/2", 3.5);
}

fn test_the_order() {
    expect_value("2+3*4", 14);
    expect_value("10-4-3+5", 8);
    expect_value("36/6/2*5", 15);
}

fn test_decimals() {
    expect_value("1.5*3", 4.5);
    expect_value("0,1+0,2", 0.3);
}

fn test_powers_and_the_minus() {
    expect_value("3*2^4", 48);
    expect_value("2^3^2", 512);
    expect_value("-2^2", -4);
    expect_value("-3+10", 7);
}

fn test_brackets() {
    expect_value("2*(3+4)", 14);
    expect_value("((1+2)*(9-4))^2", 225);
    expect_value("5*(-3)", -15);
}

fn test_any_entry() {
    // How many terms there are, and how deep the brackets may go
    for size in [[2, 0], [3, 0], [2, 1], [2, 1], [3, 1], [2, 2], [12, 0]] {
        loop {
            let made = any_sum(size[0], size[1]);
            if made[0].len() <= 80 && abs(made[1]) > 0.1
                    && abs(made[1]) < 10000.0 {
                expect_value(made[0], made[1]);
                break;
            }
        }
    }
    let number = random(10, 99);
    expect_value(`(((((${number}+1)*2)-3)*4)+5)`, 8 * number + 1);
}

fn test_bad_entries() {
    expect_value("8/2", 4);
    for entry in ["1/0", "5/(2-2)", "2+", "(1+2", "1+2)"] {
        expect_message(entry, ());
    }
    let a = random(100, 999);
    let b = random(100, 999);
    for entry in [`${a}/(${b}-${b})`, `${a}+${b}/0`, `${a}+${b}*`,
            `((${a}+${b})`, `(${a}+${b}))`, `${a}+*${b}`, `${a}+()`] {
        expect_message(entry, a + b);
    }
}

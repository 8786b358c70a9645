// A calculator with its own parser. Each level of precedence has a
// function, which calls the next: sum, product, signed, power, atom.

import "kit" as kit;

const DIGITS = 12;    // significant digits in an answer
const LONGEST = 200;  // letters in an entry
const KEYPAD = [["7", "8", "9", "/", "(", ")"],
                ["4", "5", "6", "*", "^", "√"],
                ["1", "2", "3", "-", "%", "←"],
                ["0", ",", "Ans", "+", "C", "="]];

fn main() {
    // Set the screen up
    kit::start(by_lang("Calculator", "Hesap Makinesi"), [["Enter", "="],
        ["R", "√"], ["A", "Ans"], ["C", by_lang("Clear", "Sil")]]);
    // Start with what came after the script's name
    let desk = #{ entry: kit::join(args(), " "), answer: "0", cursor: 0 };
    // Was there something, and does it work out?
    if desk.entry != "" && desk.press("=") {
        draw_desk(desk);
        return;
    }
    loop {
        draw_desk(desk);
        // Read a key or a click
        let input = read_edit(desk.entry);
        // Find the keypad's key that it stands for
        let key = keypad_key(input);
        if input.key == "esc" {
            // Leave
            halt();
        }
        // Was it ordinary typing, or Enter?
        if key == () || input.key == "enter" {
            desk.entry = input.text;
            desk.cursor = input.cursor;
        }
        if key != () {
            desk.press(key);
        }
    }
}

fn calculate(text) {
    if text.len() > LONGEST {
        // Error: too long
        throw by_lang(
            `An entry has at most ${LONGEST} characters.`,
            `Giriş en çok ${LONGEST} karakter olabilir.`);
    }
    let plain = tidy(text).to_lower();
    // Is there another sign with two spellings?
    for pair in [[",", "."], ["×", "*"], ["÷", "/"], ["sqrt", "√"],
            ["kök", "√"]] {
        // Keep only one spelling
        plain.replace(pair[0], pair[1]);
    }
    // Start reading at the first letter. In the functions below, the
    // reader is "this"
    let reader = #{ text: plain, at: 0 };
    let value = reader.sum();
    // Is anything left over?
    if reader.peek() != "" {
        reader.refuse();
    }
    format(value)
}

// The next letter that is not a space; "" at the end.
fn peek() {
    while this.text.sub_string(this.at, 1) == " " {
        this.at += 1;
    }
    this.text.sub_string(this.at, 1)
}

// Steps over a sign if it is next, and tells whether it was.
fn accept(sign) {
    if this.peek() != sign {
        return false;
    }
    this.at += 1;
    true
}

fn refuse() {
    // Has the entry ended?
    if this.peek() == "" {
        // Error: something is missing
        throw by_lang("Something is missing at the end.",
            "Sonda bir şey eksik.");
    }
    // Error: this letter does not belong
    throw by_lang(`'${this.peek()}' does not belong there.`,
        `'${this.peek()}' orada olamaz.`);
}

fn sum() {
    let total = this.product();
    // Is + or - next?
    while this.peek() in ["+", "-"] {
        // Read the next term, with its sign
        let term = this.product();
        // Add it, dropping the dust that 0.1 + 0.2 - 0.3 would leave
        total = if (total + term).abs() < term.abs() * 1e-15 { 0.0 }
            else { checked(total + term) };
    }
    total
}

fn product() {
    let result = this.signed();
    loop {
        if this.accept("*") {
            result = checked(result * this.signed());
        } else if this.accept("/") {
            result = divide(result, this.signed());
        } else {
            return result;
        }
    }
}

// A minus binds less tightly than a power, so -2^2 is -4.
fn signed() {
    if this.accept("-") {
        return -this.signed();
    }
    if this.accept("+") {
        return this.signed();
    }
    this.power()
}

// Powers group from the right, so 2^3^2 is 2^9.
fn power() {
    let base = this.atom();
    while this.accept("%") {
        base /= 100.0;
    }
    if !this.accept("^") {
        return base;
    }
    let exponent = this.signed();
    // Is it a negative power of zero?
    if base.sign() == 0 && exponent.sign() < 0 {
        divide(1.0, base);
    }
    checked(pow(base, exponent))
}

// A number, a square root, or a sum in brackets.
fn atom() {
    if this.accept("√") {
        // Give the root of what follows
        return checked(sqrt(if this.peek() == "-" { this.signed() }
            else { this.atom() }));
    }
    if !this.accept("(") {
        return this.number();
    }
    let value = this.sum();
    if !this.accept(")") {
        this.refuse();
    }
    value
}

fn number() {
    let digits = "";
    for letter in this.text.sub_string(this.at) {
        // Is the letter no part of a number such as 1.5e-3?
        if letter !in "0123456789.e"
                && !(letter in "+-" && digits.ends_with("e")) {
            break;
        }
        digits += letter;
    }
    // Is there no number here?
    if digits == "" || digits[0] == 'e' {
        this.refuse();
    }
    this.at += digits.len();
    let value = 0.0;
    try {
        value = parse_float(digits);
    } catch {
        // Error: not a number
        throw by_lang("A number is written wrongly.",
            "Bir sayı yanlış yazılmış.");
    }
    checked(value)
}

// Rhai's == takes a tiny number for zero, and sign() does not.
fn divide(top, bottom) {
    // Is the bottom zero?
    if bottom.sign() == 0 {
        // Error: division by zero
        throw by_lang("Division by zero.", "Sıfıra bölünemez.");
    }
    checked(top / bottom)
}

fn checked(value) {
    if value.is_nan() {
        // Error: a negative root
        throw by_lang("A negative number has no such root.",
            "Negatif sayının böyle bir kökü yok.");
    }
    if value.is_infinite() {
        // Error: overflow
        throw by_lang("Overflow: the number is too large.",
            "Taşma: sayı çok büyük.");
    }
    value
}

// The number with DIGITS digits at most, and the language's decimal mark.
fn format(value) {
    // Is it too small to tell from zero?
    if (value * 1e-20).sign() == 0 {
        return "0";
    }
    let exponent = floor(log(value.abs())).to_int();
    // Is it too large or too small to write out?
    if exponent > 14 || exponent < -6 {
        let front = value / pow(10, exponent);
        // Give it as in 1.5e30
        return `${decimal(front, DIGITS - 1)}e${exponent}`;
    }
    // Give it with the places that remain
    decimal(value, max(DIGITS - 1 - exponent, 0))
}

fn decimal(value, places) {
    // Round it to a whole number of last places
    let digits = `${round(value.abs() * pow(10, places)).to_int()}`;
    // Is a zero missing in front?
    while digits.len() <= places {
        digits = "0" + digits;
    }
    // Is there a needless zero at the end?
    while places > 0 && digits.ends_with("0") {
        digits.pop();
        places -= 1;
    }
    let fraction = digits.pop(places);
    // Is there a fraction?
    if places > 0 {
        // Add it after the decimal mark
        digits += by_lang(".", ",") + fraction;
    }
    // Is the number negative?
    if value < 0.0 {
        return "-" + digits;
    }
    digits
}

// The keypad's key for a click or a shortcut; () for ordinary typing.
fn keypad_key(input) {
    // Is it a click on the keypad?
    if input.key == "click" && input.x in 40..280 && input.y in 56..136 {
        return KEYPAD[(input.y - 56) / 20][(input.x - 40) / 40];
    }
    // Is it the r of sqrt?
    if input.text.ends_with("sqr") {
        return;
    }
    // Give the key that the shortcut stands for
    #{ enter: "=", "=": "=", r: "√", a: "Ans",
        c: "C" }[input.key.to_lower()]
}

// Does what a key of the keypad does to the desk, which is "this". Tells
// whether it went well.
fn press(key) {
    try {
        switch key {
            "=" => {
                this.answer = calculate(this.entry);
                print(this.answer);
                this.entry = "";
            }
            "C" => this.entry = "",
            "←" => this.entry.pop(),
            "Ans" => this.entry += `(${this.answer})`,
            "," => this.entry += by_lang(".", ","),
            _ => this.entry += key,
        }
    } catch (why) {
        // Print the mistake, and keep the entry for mending
        kit::complain(why);
        return false;
    }
    this.cursor = this.entry.len();
    true
}

fn draw_desk(desk) {
    let hidden = max(desk.cursor - 37, 0);
    // Draw the case and the display
    kit::draw_stage(rgb(0, 102, 128));
    kit::draw_tile(34, 14, 285, 136, rgb(51, 51, 64));
    kit::draw_box(42, 19, 277, 51, rgb(153, 204, 128));
    kit::draw_text(46, 21, desk.entry.sub_string(hidden, 38), BLACK);
    kit::draw_text(46 + (desk.cursor - hidden) * 6, 22, "_", RED);
    // Write the answer on the right, as large as fits
    let size = if desk.answer.len() <= 14 { 2 } else { 1 };
    kit::draw_big(275 - desk.answer.len() * 4 * size, 43, desk.answer,
        BLACK, size);
    for (keys, row) in KEYPAD {
        for (key, column) in keys {
            // Choose the key's colour
            let color =
                if key == "=" { GREEN } else if key in ["C",
                "←"] { RED } else if column < 3 { DARK_GRAY }
                else { BLUE };
            // Draw the key
            kit::draw_tile(42 + column * 40, 57 + row * 20,
                76 + column * 40, 72 + row * 20, color);
            kit::draw_big(60 + column * 40, 66 + row * 20,
                if key == "," { by_lang(".", ",") } else { key }, WHITE,
                1);
        }
    }
}

fn test_precedence() {
    assert_eq(calculate("2+3*4"), "14");
    assert_eq(calculate("-2^2"), "-4");
    assert_eq(calculate("2^3^2"), "512");
    assert_eq(calculate("(1+2)*√9-50%*4"), "7");
}

fn test_decimals() {
    assert_eq(calculate("7/2"), by_lang("3.5", "3,5"));
    assert_eq(calculate("0,1+0.2"), by_lang("0.3", "0,3"));
}

fn test_bad_entries_are_refused() {
    for entry in ["", "1/0", "9^9^9", "2+", "(1", "1)", "2 3", "1,2,3",
            "√-1", "abc"] {
        assert(kit::fails(|| calculate(entry)), entry);
    }
}

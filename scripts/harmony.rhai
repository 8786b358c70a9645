// Turkish vowel harmony (büyük ünlü uyumu). A word follows the rule if
// all of its vowels are back vowels, or all of them are front vowels.

import "kit" as kit;

const BACK_VOWELS = "aıouâû";
const FRONT_VOWELS = "eiöüî";
const OTHER_LETTERS = "bcçdfgğhjklmnpqrsştvwxyz'";

fn main() {
    // Set the screen up
    kit::start(by_lang("Vowel Harmony", "Büyük Ünlü Uyumu"),
        [["Enter", by_lang("Check the word", "Sözcüğü denetle")]]);
    // Draw an example
    draw_word("merhaba", "breaks");
    // Was a word given after the script's name?
    if args().len() > 0 {
        judge(kit::join(args(), " "));
        return;
    }
    loop {
        // Read a word
        let word = read_line(by_lang("A Turkish word: ", "Bir sözcük: "));
        judge(word);
    }
}

fn check(text) {
    // Make the letters small, by Turkish rules
    let word = to_lower_tr(tidy(text));
    // Is it anything but one word?
    if word.split().len() != 1 {
        return "not_one_word";
    }
    let back = 0;
    let front = 0;
    for letter in word {
        // Is it a back vowel?
        if letter in BACK_VOWELS {
            back += 1;
        // Is it a front vowel?
        } else if letter in FRONT_VOWELS {
            front += 1;
        // Is it no letter at all?
        } else if letter !in OTHER_LETTERS {
            return "not_letters";
        }
    }
    // Is there no vowel?
    if back + front == 0 {
        return "no_vowel";
    }
    // Are there vowels of both groups?
    if back > 0 && front > 0 {
        return "breaks";
    }
    "follows"
}

fn explanation(result) {
    switch result {
        "follows" => by_lang("It follows vowel harmony.",
            "Büyük ünlü uyumuna uyuyor."),
        "breaks" => by_lang("It breaks vowel harmony.",
            "Büyük ünlü uyumuna uymuyor."),
        "not_one_word" => by_lang("Please enter exactly one word.",
            "Lütfen tek bir sözcük giriniz."),
        "no_vowel" => by_lang("The word must have a vowel.",
            "Sözcükte en az bir ünlü olmalı."),
        _ => by_lang("Please use letters only.",
            "Lütfen yalnızca harf kullanınız."),
    }
}

fn judge(text) {
    let result = check(text);
    // Was it a proper word?
    if result in ["follows", "breaks"] {
        // Print the verdict
        print(explanation(result));
        draw_word(tidy(text), result);
    } else {
        // Print what is wrong with the entry
        kit::complain(explanation(result));
    }
}

fn color_of(letter) {
    let small = to_lower_tr(letter);
    if small in BACK_VOWELS {
        return LIGHT_RED;
    } else if small in FRONT_VOWELS {
        return LIGHT_CYAN;
    }
    LIGHT_GRAY
}

fn draw_word(word, result) {
    // Draw the two groups of vowels
    kit::draw_stage(rgb(0, 51, 64));
    kit::draw_centred(80, 18, by_lang("Back vowels", "Kalın ünlüler"),
        WHITE);
    kit::draw_big(81, 38, "a ı o u", LIGHT_RED, 2);
    kit::draw_centred(240, 18, by_lang("Front vowels", "İnce ünlüler"),
        WHITE);
    kit::draw_big(241, 38, "e i ö ü", LIGHT_CYAN, 2);
    // Choose the largest tiles that fit, in rows of 28
    let size = if word.len() <= 10 { 3 } else if word.len() <= 15 { 2 }
        else { 1 };
    let width = size * 9 + 2;
    for (letter, index) in word.sub_string(0, 84) {
        let x = 160 - min(word.len(), 28) * width / 2
            + index % 28 * width;
        let y = 62 + index / 28 * 15;
        // Draw the letter on its tile
        kit::draw_tile(x, y, x + width - 3, y + size * 9 + 3,
            color_of(letter));
        kit::draw_big(x + width / 2, y + size * 5 + 2, letter, BLACK,
            size);
    }
    // Write the verdict
    kit::draw_big(160, 118, explanation(result),
        if result == "follows" { LIGHT_GREEN } else { YELLOW }, 1);
}

fn test_words() {
    assert_eq(check("okul"), "follows");
    assert_eq(check("kitap"), "breaks");
    assert_eq(check("Ankara'ya"), "follows");
    assert_eq(check("kâğıt"), "follows");
}

fn test_turkish_capitals() {
    assert_eq(check("IŞIKLAR"), "follows");
    assert_eq(check("İSTANBUL"), "breaks");
}

fn test_bad_entries() {
    assert_eq(check("iki söz"), "not_one_word");
    assert_eq(check("TBMM"), "no_vowel");
    assert_eq(check("a1"), "not_letters");
}

// Number guessing. The computer picks a secret number, and tells after
// each guess whether to go higher or lower.

import "kit" as kit;

const LOWEST = 0;
const HIGHEST = 50;
const GUESSES = 10;

fn main() {
    // Set the screen up
    kit::start(by_lang("Guess the Number", "Sayı Tahmini"),
        [["Enter", by_lang("Guess", "Tahmin et")]]);
    do {
        // Play one round
        play_round(pick_secret());
    // Does the user want another round?
    } while kit::wants_another_round();
    halt();
}

fn pick_secret() {
    // Give a number from LOWEST to HIGHEST
    LOWEST + random(HIGHEST - LOWEST + 1)
}

fn hint(secret, guess) {
    // Is the guess too high?
    if guess > secret {
        // Say: smaller
        return by_lang("Enter a smaller number",
            "Daha küçük bir sayı giriniz");
    }
    // Is the guess too low?
    if guess < secret {
        // Say: larger
        return by_lang("Enter a larger number",
            "Daha büyük bir sayı giriniz");
    }
    // Say: right
    by_lang("Congratulations! You guessed the number",
        "Tebrikler! Sayıyı doğru tahmin ettiniz")
}

fn play_round(secret) {
    let low = LOWEST;
    let high = HIGHEST;
    let left = GUESSES;
    // Print the start message
    print(by_lang(`I have a number from ${low} to ${high}.`,
        `${low} ile ${high} arasında bir sayı tuttum.`));
    // Print the number of guesses
    print(by_lang(`You have ${left} guesses.`, `${left} hakkınız var.`));
    // Are there guesses left?
    while left > 0 {
        // Draw the range and the guesses left
        draw_round("?", YELLOW, low, high, left);
        // Read a guess
        let guess = read_guess();
        left -= 1;
        // Print the hint
        print(hint(secret, guess));
        // Is it right?
        if guess == secret {
            // Show the secret in green
            draw_round(secret, LIGHT_GREEN, secret, secret, left);
            // Play the winner's tune
            play("MB T200 O2 L8 C E G > C4");
            return;
        }
        // Is it too high?
        if guess > secret {
            high = min(high, guess - 1);
        } else {
            low = max(low, guess + 1);
        }
    }
    // Show the secret in red
    draw_round(secret, LIGHT_RED, secret, secret, 0);
    // Print that the game is lost
    print(by_lang("Sorry, you did not find the number. You lost!",
        "Üzgünüm, sayıyı bulamadınız. Kaybettiniz!"));
}

// Asks until the entry is a number in range, so a slip costs no guess.
fn read_guess() {
    loop {
        // Read a whole number
        let guess = read_int(by_lang("Your guess: ", "Tahmininiz: "));
        // Is it in range?
        if guess >= LOWEST && guess <= HIGHEST {
            return guess;
        }
        let range = `${LOWEST}-${HIGHEST}`;
        // Print the allowed range
        kit::complain(by_lang(`The number must be in the range ${range}.`,
            `Sayı ${range} aralığında olmalı.`));
    }
}

fn draw_round(shown, color, low, high, left) {
    // Draw the secret's box
    kit::draw_stage(rgb(0, 0, 64));
    kit::draw_tile(116, 20, 204, 66, BLUE);
    kit::draw_big(162, 46, shown, color, 4);
    // Draw the range that remains
    kit::draw_box(14, 84, 305, 93, DARK_GRAY);
    kit::draw_box(x_of(low), 84, x_of(high + 1) - 1, 93, LIGHT_GREEN);
    kit::draw_text(14, 96, LOWEST, LIGHT_GRAY);
    kit::draw_centred(300, 96, HIGHEST, LIGHT_GRAY);
    kit::draw_centred(160, 72, `${low} ... ${high}`, LIGHT_GREEN);
    kit::draw_centred(160, 104,
        by_lang(`Guesses left: ${left}`, `Kalan hak: ${left}`), WHITE);
    // Is there another heart to draw?
    for heart in 0..min(GUESSES, 15) {
        let x = 171 + heart * 20 - min(GUESSES, 15) * 10;
        // Draw a red heart, or a grey one
        kit::draw_big(x, 126, "♥",
            if heart < left { LIGHT_RED } else { DARK_GRAY }, 2);
    }
}

// Where a number's stretch of the bar begins.
fn x_of(number) {
    14 + (number - LOWEST) * 292
        / (HIGHEST - LOWEST + 1)
}

fn test_hints() {
    assert_eq(hint(25, 30),
        by_lang("Enter a smaller number", "Daha küçük bir sayı giriniz"));
    assert_eq(hint(25, 20),
        by_lang("Enter a larger number", "Daha büyük bir sayı giriniz"));
    assert(by_lang("Congratulations!", "Tebrikler!") in hint(25, 25));
}

fn test_secrets_are_in_range() {
    for round in 0..500 {
        assert(pick_secret() in LOWEST..=HIGHEST);
    }
}

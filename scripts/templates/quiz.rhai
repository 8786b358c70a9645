// A quiz. Add your own questions to the list.

const SOUNDS = load_sounds("game-template");

// "right" counts the answers from 0.
fn questions() {
    [#{ text: by_lang("Which planet is nearest to the Sun?",
            "Güneş'e en yakın gezegen hangisidir?"),
        answers: by_lang(["Venus", "Mercury", "Mars"],
            ["Venüs", "Merkür", "Mars"]), right: 1 },
    #{ text: by_lang("How many bits are there in a byte?",
            "Bir baytta kaç bit vardır?"),
        answers: ["4", "10", "8"], right: 2 },
    #{ text: by_lang("Which is the largest lake in Türkiye?",
            "Türkiye'nin en büyük gölü hangisidir?"),
        answers: ["Van", "Tuz", "Beyşehir"], right: 0 }]
}

fn main() {
    let score = 0;
    for question in questions() {
        show(question.text, BLUE);
        let answer = show_menu(question.answers, #{ y: 135 });
        if answer == () { halt(); }
        if answer == question.right {
            score += 1;
            play_sound(SOUNDS.coin);
            show(by_lang("Right!", "Doğru!"), GREEN);
        } else {
            play_sound(SOUNDS.blast);
            show(by_lang("The answer is ", "Doğru yanıt: ")
                + question.answers[question.right], RED);
        }
        delay(1200);
        clear_keys();
    }
    show(by_lang("Your score: ", "Puanın: ")
        + `${score}/${questions().len()}`, MAGENTA);
}

fn show(text, color) {
    gradient([color, BLACK], 30);
    set_color(WHITE);
    set_text_style(DEFAULT_FONT, HORIZ_DIR, 2);
    for (words, row) in wrap_text(text, 19) {
        out_text_xy(160 - words.len() * 8, 20 + row * 20, words);
    }
}

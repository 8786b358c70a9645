// A slot machine that cannot lose. It decides first whether a pull wins,
// and only then chooses the reels to show.

import "kit" as kit;

const PRIZE =
    10;         // tokens; the till must hold more than this to pay
const FIRST_CHANCE = 20;  // percent, until the machine has paid once
const LATER_CHANCE = 5;   // percent, after that
const SYMBOLS = ["7", "♥", "♣", "$", "♦", "♠"];
const COLORS = [RED, LIGHT_RED, GREEN, BROWN, LIGHT_BLUE, BLACK];

fn main() {
    // Set the screen up
    kit::start(by_lang("Slot Machine", "Slot Makinesi"),
        [["Enter", by_lang("Pull the lever", "Kolu çek")]]);
    // Start with an empty till
    let machine =
        #{ till: 0, has_paid: false, reels: ["7", "♥", "$"], won: false };
    draw_machine(machine, false);
    // Does the user play a token?
    while wants_to_pull() {
        // Draw the lever down
        draw_machine(#{ till: machine.till + 1, reels: machine.reels,
            won: false }, true);
        // Pull the lever
        machine = pull(machine.till, machine.has_paid);
        spin(machine.reels);
        draw_machine(machine, false);
        // Print the reels
        write(kit::join(machine.reels, " "), "  ");
        // Word the count of the till
        let till = by_lang("Till: ", "Kasa: ") + machine.till;
        // Did it win?
        if machine.won {
            // Print the prize
            kit::tell(by_lang(`You won ${PRIZE} tokens! ${till}`,
                `${PRIZE} jeton kazandınız! ${till}`), YELLOW);
            // Play a tune
            play("MB T255 O3 L16 C E G > C < G > C4");
        } else {
            // Print the loss
            print(by_lang(`You lost. ${till}`, `Kaybettiniz. ${till}`));
        }
    }
    halt();
}

fn wants_to_pull() {
    // Read a line
    let answer = kit::ask(by_lang("Enter plays a token; Q leaves. ",
        "Enter bir jeton atar; Q çıkar. "));
    answer.to_lower() != "q"
}

// The chance of winning, in percent. The token is already in the till.
fn chance(till, has_paid) {
    // Would paying empty the till?
    if till <= PRIZE {
        return 0;
    }
    // Has the machine paid before?
    if has_paid {
        return LATER_CHANCE;
    }
    FIRST_CHANCE
}

fn pull(till, has_paid) {
    // Put the token in the till
    till += 1;
    // Roll against the chance
    let won = random(100) < chance(till, has_paid);
    if won {
        // Pay the prize
        till -= PRIZE;
    }
    // Give the result, with reels to match
    #{ won: won, till: till, has_paid: has_paid || won,
        reels: reels_for(won) }
}

// Three alike for a win, and anything else for a loss.
fn reels_for(won) {
    let first = any_symbol();
    if won {
        return [first, first, first];
    }
    loop {
        let reels = [first, any_symbol(), any_symbol()];
        // Do they differ?
        if reels[1] != first || reels[2] != first {
            return reels;
        }
    }
}

fn any_symbol() {
    SYMBOLS[random(SYMBOLS.len())]
}

// The reels roll, and stop one after another.
fn spin(reels) {
    for frame in 0..=54 {
        for (symbol, reel) in reels {
            // Work out how far the reel has still to roll
            let distance = max(18 * (reel + 1) - frame, 0) * 11;
            draw_reel(reel, symbol, distance);
        }
        // Has a reel just stopped?
        if frame > 0 && frame % 18 == 0 {
            play("MB T255 O2 G32");
        }
        wait_frame();
    }
}

// A strip of symbols, so many pixels before it stops at "symbol".
fn draw_reel(reel, symbol, distance) {
    let count = SYMBOLS.len();
    let passing = SYMBOLS.index_of(symbol) + count
        - distance / 36 % count;
    // Draw the reel's window
    set_view_port(82 + reel * 54, 44, 129 + reel * 54, 99, true);
    kit::draw_box(0, 0, 47, 55, WHITE);
    for row in -1..=2 {
        let index = (passing - row + count) % count;
        kit::draw_big(26, 30 + row * 36 - distance % 36,
            SYMBOLS[index],
            COLORS[index % COLORS.len()], 4);
    }
    set_view_port(0, 0, 319, 199, true);
}

fn draw_machine(machine, is_lever_down) {
    let knob = if is_lever_down { 104 } else { 40 };
    // Draw the cabinet, the lever and the till
    kit::draw_stage(rgb(51, 0, 64));
    kit::draw_tile(70, 16, 249, 132, RED);
    kit::draw_box(78, 41, 241, 102, BLACK);
    kit::draw_big(160, 33, if machine.won { by_lang("JACKPOT!",
        "KAZANDINIZ!") } else { "♦ BOMBA ♦" }, YELLOW, 1);
    kit::draw_box(251, 68, 262, 76, DARK_GRAY);
    kit::draw_box(260, 72, 263, knob, LIGHT_GRAY);
    kit::draw_disc(262, knob, 6, LIGHT_RED);
    kit::draw_box(104, 110, 216, 125, BLACK);
    kit::draw_big(160, 118, by_lang("TILL ", "KASA ") + machine.till,
        LIGHT_GREEN, 1);
    // Is there another light to draw?
    for light in 0..14 {
        kit::draw_disc(82 + light * 12, 22, 2, if machine.won
            || odd(light + machine.till) { YELLOW } else { BROWN });
    }
    for (symbol, reel) in machine.reels {
        draw_reel(reel, symbol, 0);
    }
}

fn test_a_small_till_never_pays() {
    for round in 0..200 {
        assert(!pull(PRIZE - 1, false).won);
    }
}

fn test_reels_are_alike_exactly_on_a_win() {
    for round in 0..200 {
        let result = pull(50, false);
        assert_eq(result.reels[0] == result.reels[1]
            && result.reels[1] == result.reels[2], result.won);
        assert_eq(result.till,
            if result.won { 51 - PRIZE } else { 51 });
    }
}

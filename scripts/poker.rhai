// Poker hands. Five cards go to each of four players, and the program
// tells how many cards of each hand share a rank.

import "kit" as kit;

const SUITS = ["Sinek", "Maça", "Karo", "Kupa"];
const RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Vale",
    "Kız", "Papaz"];
const PLAYERS = 4;
const HAND_SIZE = 5;
const SIGNS = #{ Sinek: "♣", "Maça": "♠", Karo: "♦", Kupa: "♥" };
const ENGLISH =
    #{ Sinek: "Clubs", "Maça": "Spades", Karo: "Diamonds", Kupa: "Hearts",
                   As: "Ace", Vale: "Jack", "Kız": "Queen",
                       Papaz: "King" };

fn main() {
    // Set the screen up
    kit::start("Poker",
        [["Enter", by_lang("Deal again", "Yeniden dağıt")]]);
    do {
        draw_table();
        // Is there another hand of the deal?
        for (hand, player) in deal() {
            // Print the player and the cards
            write_line(by_lang("Player ", "Oyuncu "), player + 1, ": ",
                kit::join(hand.map(card_name), ", "));
            // Print the verdict
            print(verdict(hand));
            // Clear the words, since the table shows them
            clr_scr();
            draw_hand(hand, player);
        }
    // Does the user want another round?
    } while kit::wants_another_round();
    halt();
}

// The 52 cards, each written like "Maça-Papaz".
fn new_deck() {
    let deck = [];
    for suit in SUITS {
        for rank in RANKS {
            // Add the card to the deck
            deck.push(suit + "-" + rank);
        }
    }
    deck
}

fn deal() {
    let deck = new_deck();
    let hands = [];
    // Does another player need cards?
    for player in 0..PLAYERS {
        let hand = [];
        // Does the hand need another card?
        while hand.len() < HAND_SIZE {
            // Take a random card out of the deck, so it cannot come again
            hand.push(deck.remove(random(deck.len())));
        }
        hands.push(hand);
    }
    hands
}

// How many cards of each rank the hand has, such as #{ "2": 3, "5": 1,
// Papaz: 1 }.
fn count_ranks(hand) {
    let counts = #{};
    for card in hand {
        let rank = card.split("-")[1];
        // Count one more of this rank
        counts[rank] = (counts[rank] ?? 0) + 1;
    }
    counts
}

fn verdict(hand) {
    // Count the cards of each rank
    let counts = count_ranks(hand).values();
    // Count the pairs
    let pairs = counts.filter(|count| count == 2).len();
    if 5 in counts {
        // Five of a kind
        return by_lang("You have five of a kind",
            "Elinizde bir beşli var");
    } else if 4 in counts {
        // Four of a kind
        return by_lang("You have four of a kind",
            "Elinizde bir dörtlü var");
    } else if 3 in counts && pairs > 0 {
        // Three and a pair
        return by_lang("You have three of a kind and a pair",
            "Elinizde bir üçlü ve bir ikili var");
    } else if 3 in counts {
        // Three of a kind
        return by_lang("You have three of a kind",
            "Elinizde bir üçlü var");
    } else if pairs >= 2 {
        // Two pairs
        return by_lang("You have two pairs", "Elinizde iki ikili var");
    } else if pairs == 1 {
        // One pair
        return by_lang("You have one pair", "Elinizde bir ikili var");
    }
    // Nothing
    by_lang("You have no matching cards", "Elinizde eşleşen kart yok")
}

// A suit or a rank in the user's language.
fn word(name) {
    by_lang(ENGLISH[name] ?? name, name)
}

fn card_name(card) {
    let parts = card.split("-");
    `${word(parts[0])}-${word(parts[1])}`
}

fn draw_table() {
    kit::draw_stage(BROWN);
    kit::draw_box(2, 13, 317, 136, rgb(0, 102, 64));
}

fn draw_hand(hand, player) {
    let x = 8 + player % 2 * 157;
    let y = 17 + player / 2 * 61;
    let counts = count_ranks(hand);
    for (card, index) in hand {
        let parts = card.split("-");
        draw_card(x + index * 30, y, parts[0], parts[1],
            counts[parts[1]] > 1);
        // Click, and wait a moment
        play("MF T255 O3 C64 P32");
    }
    // Write the player's number and the verdict
    kit::draw_big(x + 4, y + 43, player + 1, YELLOW, 1);
    kit::draw_wrapped(x + 13, y + 38, verdict(hand), 22, 2, WHITE);
}

// A card that shares its rank is yellow.
fn draw_card(x, y, suit, rank, is_matched) {
    let ink = if suit in ["Karo", "Kupa"] { RED } else { BLACK };
    let corner = if kit::is_digits(rank) { rank }
        else { word(rank).sub_string(0, 1) };
    kit::draw_tile(x, y, x + 25, y + 34,
        if is_matched { rgb(255, 255, 128) } else { WHITE });
    kit::draw_text(x + 2, y + 2, corner, ink);
    kit::draw_big(x + 14, y + 23, SIGNS[suit] ?? "*", ink, 2);
}

fn test_no_card_is_dealt_twice() {
    let seen = [];
    for hand in deal() {
        assert_eq(hand.len(), HAND_SIZE);
        for card in hand {
            assert(card !in seen);
            seen.push(card);
        }
    }
}

fn test_verdicts() {
    assert_eq(
        verdict(["Sinek-2", "Maça-2", "Karo-2", "Maça-Papaz", "Karo-5"]),
        by_lang("You have three of a kind", "Elinizde bir üçlü var"));
    assert_eq(
        verdict(["Sinek-2", "Maça-2", "Karo-5", "Maça-Papaz", "Kupa-5"]),
        by_lang("You have two pairs", "Elinizde iki ikili var"));
}

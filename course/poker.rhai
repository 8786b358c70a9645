/*
--- title en Poker hands
--- title tr Poker elleri
--- place 17.7
--- lesson en
This project is two small ones: dealing, and judging a hand. Write and try each alone. Four of a kind comes once in 4165 hands, so do not wait for it: call your function with a hand that you made up.

A card is a text such as "Maça-Papaz", the king of spades: its suit, a dash and its rank. The cards keep their Turkish names.

To judge a hand, count its ranks in a map. Then only the counts matter: 3, 1, 1 is three of a kind, and 2, 2, 1 is two pairs.
--- lesson tr
Bu proje aslında iki küçük projedir: kart dağıtmak ve eli değerlendirmek. İkisini ayrı ayrı yazıp deneyin. Dörtlü 4165 elde bir gelir; gelmesini beklemeyin, fonksiyonunuzu kendi uydurduğunuz bir elle çağırın.

Her kart "Maça-Papaz" gibi bir metindir: önce türü, sonra bir tire, sonra değeri.

Eli değerlendirmek için her değerden kaç kart olduğunu bir haritada sayın. Gerisi bu adetlere bakmaktır: 3, 1, 1 bir üçlü; 2, 2, 1 iki ikili demektir.
--- example en
let hand = ["Karo-2", "Kupa-As",
    "Maça-2"];
let counts = #{};
for card in hand {
    let rank = card.split("-")[1];
    if rank !in counts {
        counts[rank] = 0;
    }
    counts[rank] += 1;
}
print(counts.values());
--- example tr
let el = ["Karo-2", "Kupa-As",
    "Maça-2"];
let adet = #{};
for kart in el {
    let değer = kart.split("-")[1];
    if değer !in adet {
        adet[değer] = 0;
    }
    adet[değer] += 1;
}
print(adet.values());
--- task en
Write `verdict(hand)`. It takes an array of five different cards, such as "Maça-Papaz", and gives a text by their equal ranks:

- "one pair"
- "two pairs"
- "three of a kind"
- "three of a kind and a pair"
- "four of a kind"
- "no matching cards"

You may add words, as in "You have one pair".

The program reads nothing. From a deck of 52, it deals five random cards to each of four players, no card twice. It prints each player's cards and verdict.
--- task tr
`elin_durumu(el)` fonksiyonunu yazın. "Maça-Papaz" gibi beş farklı karttan oluşan bir dizi alsın, değeri aynı olan kartlara göre şu metinlerden birini döndürsün:

- "bir ikili"
- "iki ikili"
- "bir üçlü"
- "bir üçlü ve bir ikili"
- "bir dörtlü"
- "eşleşen kart yok"

"Elinizde bir ikili var" gibi cümle de kurabilirsiniz.

Program giriş okumaz. 52 kartlık desteden dört oyuncuya rastgele beşer kart dağıtır; hiçbir kart iki kez çıkmaz. Her oyuncunun kartlarını ve elinin durumunu yazar.
--- start en
fn verdict(hand) {
    "no matching cards"
}

let suits = ["Sinek", "Maça", "Karo", "Kupa"];
let ranks = ["As", "2", "3", "4", "5", "6", "7", "8",
    "9", "10", "Vale", "Kız", "Papaz"];
// Build the deck, then deal
print(verdict(["Sinek-2", "Maça-2", "Karo-2",
    "Maça-Papaz", "Karo-5"]));
--- start tr
fn elin_durumu(el) {
    "eşleşen kart yok"
}

let türler = ["Sinek", "Maça", "Karo", "Kupa"];
let değerler = ["As", "2", "3", "4", "5", "6", "7",
    "8", "9", "10", "Vale", "Kız", "Papaz"];
// Desteyi kurun, sonra dağıtın
print(elin_durumu(["Sinek-2", "Maça-2", "Karo-2",
    "Maça-Papaz", "Karo-5"]));
--- hint en
Two loops, one inside the other, build the deck: for each suit and each rank, push `suit + "-" + rank`.
--- hint tr
Desteyi iç içe iki döngüyle kurun: her tür ve her değer için diziye `tür + "-" + değer` ekleyin.
--- hint en
`deck.remove(random(deck.len()))` draws a card. It has left the deck, so it cannot come again.
--- hint tr
`deste.remove(random(deste.len()))` bir kart çeker. Kart desteden çıktığı için bir daha gelemez.
--- hint en
Ask about the best hands first: `4 in counts.values()`, then a 3 with a 2, then a 3 alone. Last, count the 2s.
--- hint tr
En güçlü elden başlayın: önce `4 in adet.values()`, sonra 3 ile 2 birlikte, sonra yalnız 3. En son kaç tane 2 olduğuna bakın.
--- solution en
fn verdict(hand) {
    let counts = #{};
    for card in hand {
        let rank = card.split("-")[1];
        if rank !in counts {
            counts[rank] = 0;
        }
        counts[rank] += 1;
    }
    let sizes = counts.values();
    let pairs = 0;
    for size in sizes {
        if size == 2 { pairs += 1; }
    }
    if 4 in sizes {
        "four of a kind"
    } else if 3 in sizes && pairs == 1 {
        "three of a kind and a pair"
    } else if 3 in sizes {
        "three of a kind"
    } else if pairs == 2 {
        "two pairs"
    } else if pairs == 1 {
        "one pair"
    } else {
        "no matching cards"
    }
}

let suits = ["Sinek", "Maça", "Karo", "Kupa"];
let ranks = ["As", "2", "3", "4", "5", "6", "7", "8",
    "9", "10", "Vale", "Kız", "Papaz"];
let deck = [];
for suit in suits {
    for rank in ranks {
        deck.push(suit + "-" + rank);
    }
}
for player in 1..=4 {
    let hand = [];
    while hand.len() < 5 {
        hand.push(deck.remove(random(deck.len())));
    }
    print(`Player ${player}: ${join(hand, " ")}`);
    print("You have " + verdict(hand));
}
--- solution tr
fn elin_durumu(el) {
    let adet = #{};
    for kart in el {
        let değer = kart.split("-")[1];
        if değer !in adet {
            adet[değer] = 0;
        }
        adet[değer] += 1;
    }
    let sayılar = adet.values();
    let ikili = 0;
    for sayı in sayılar {
        if sayı == 2 { ikili += 1; }
    }
    if 4 in sayılar {
        "Elinizde bir dörtlü var"
    } else if 3 in sayılar && ikili == 1 {
        "Elinizde bir üçlü ve bir ikili var"
    } else if 3 in sayılar {
        "Elinizde bir üçlü var"
    } else if ikili == 2 {
        "Elinizde iki ikili var"
    } else if ikili == 1 {
        "Elinizde bir ikili var"
    } else {
        "Elinizde eşleşen kart yok"
    }
}

let türler = ["Sinek", "Maça", "Karo", "Kupa"];
let değerler = ["As", "2", "3", "4", "5", "6", "7",
    "8", "9", "10", "Vale", "Kız", "Papaz"];
let deste = [];
for tür in türler {
    for değer in değerler {
        deste.push(tür + "-" + değer);
    }
}
for oyuncu in 1..=4 {
    let el = [];
    while el.len() < 5 {
        el.push(deste.remove(random(deste.len())));
    }
    print(`${oyuncu}. oyuncu: ${join(el, " ")}`);
    print(elin_durumu(el));
}
--- other
fn verdict(h) {
    let same = 0;
    for i in 0..5 { for j in 0..i {
        if h[i].split("-")[1] == h[j].split("-")[1] { same += 1; }
    } }
    ["Nothing!", "A PAIR", "Two Pair", "Three alike", "Full house", "", "Four alike"][same]
}
fn main() {
    let s = "Sinek Maça Karo Kupa".split();
    let r = "As 2 3 4 5 6 7 8 9 10 Vale Kız Papaz".split();
    let out = [];
    while out.len() < 20 {
        let c = `${s[random(4)]}-${r[random(13)]}`;
        if c !in out { out.push(c); }
    }
    for p in 0..4 {
        let h = out.extract(p * 5, 5);
        write_line(verdict(h), " <- ", h);
    }
}
--- wrong
fn verdict(hand) { "three of a kind" }
print("Sinek-2 Maça-2 Karo-2 Maça-Papaz Karo-5");
print(verdict([]));
--- wrong
fn verdict(h) {
    let same = 0;
    for i in 0..5 { for j in 0..i {
        if h[i].split("-")[1] == h[j].split("-")[1] { same += 1; }
    } }
    ["nothing", "one pair", "two pairs", "three", "three and a pair", "", "four"][same]
}
let s = "Sinek Maça Karo Kupa".split();
let r = "As 2 3 4 5 6 7 8 9 10 Vale Kız Papaz".split();
for p in 0..4 {
    let h = [];
    for c in 0..5 { h.push(`${s[random(4)]}-${r[random(13)]}`); }
    write_line(join(h, " "), ": ", verdict(h));
}
--- wrong
fn verdict(h) {
    let same = 0;
    for i in 0..5 { for j in 0..i {
        if h[i].split("-")[1] == h[j].split("-")[1] { same += 1; }
    } }
    ["nothing", "one pair", "two pairs", "three", "three and a pair", "", "four"][same]
}
let deck = [];
for s in "Sinek Maça Karo Kupa".split() {
    for r in "As 2 3 4 5 6 7 8 9 10 Vale Kız Papaz".split() { deck.push(`${s}-${r}`); }
}
for p in 0..4 {
    for c in 0..5 { write(deck.remove(random(deck.len())), " "); }
    print("");
}
for kind in ["nothing", "one pair", "two pairs", "three", "three and a pair", "four"] {
    print(kind);
}
*/

const NAMES = ["verdict", "elin_durumu"];
const SUITS = ["Sinek", "Maça", "Karo", "Kupa"];
const RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Vale",
    "Kız", "Papaz"];

fn verdict_of(hand) {
    `${call_answer(NAMES, [hand])}`
}

// A verdict, in the task's own words.
fn plainly(text) {
    let has_three = says(text, ["three", "üçlü"]);
    let has_pair = says(text, ["pair", "pairs", "ikili"]);
    if says(text, ["four", "dörtlü"]) {
        by_lang("four of a kind", "bir dörtlü")
    } else if has_three && has_pair || says(text, "full house") {
        by_lang("three of a kind and a pair", "bir üçlü ve bir ikili")
    } else if has_three {
        by_lang("three of a kind", "bir üçlü")
    } else if says(text, ["two pairs", "two pair", "2 pairs",
            "iki ikili", "iki tane ikili", "2 ikili"]) {
        by_lang("two pairs", "iki ikili")
    } else if has_pair {
        by_lang("one pair", "bir ikili")
    } else if has_words(text, ["no", "nothing", "none", "yok", "yoktur"]) {
        by_lang("no matching cards", "eşleşen kart yok")
    } else {
        ""
    }
}

fn expect_verdict(wanted, cards) {
    expect(plainly(verdict_of(cards.split())) == plainly(wanted),
        `"${plainly(wanted)}"`);
}

// The cards of one deal, as printed. English names count too.
fn cards_in(printed) {
    let names = #{ sinek: "Sinek", clubs: "Sinek", "maça": "Maça",
        maca: "Maça", spades: "Maça", karo: "Karo", diamonds: "Karo",
        kupa: "Kupa", hearts: "Kupa" };
    let ranks = #{ "as": "As", ace: "As", vale: "Vale", jack: "Vale",
        "kız": "Kız", kiz: "Kız", queen: "Kız", papaz: "Papaz",
        king: "Papaz" };
    for number in 2..=10 { ranks[`${number}`] = `${number}`; }
    let text = printed.to_lower();
    for sign in "-,.:;|/()[]\"'" { text.replace(sign, " "); }
    let words = text.split();
    let cards = [];
    for at in 1..max(words.len(), 1) {
        if words[at - 1] in names && words[at] in ranks {
            cards.push(names[words[at - 1]] + "-" + ranks[words[at]]);
        }
    }
    expect(cards.len() == 20, by_lang(
        `20 cards, each written like Maça-Papaz (${cards.len()} found)`,
        `Maça-Papaz gibi yazılmış 20 kart (${cards.len()} tane var)`));
    cards
}

fn test_pairs() {
    expect_verdict("pair", "Karo-As Maça-7 Kupa-9 Karo-3 Sinek-As");
    expect_verdict("pair", "Karo-4 Maça-7 Kupa-9 Karo-10 Sinek-10");
    expect_verdict("two pairs", "Karo-Kız Maça-7 Kupa-Kız Karo-3 Kupa-7");
    expect_verdict("none", "Karo-2 Karo-Kız Karo-9 Kupa-Vale Kupa-10");
}

fn test_threes_and_fours() {
    expect_verdict("three", "Sinek-2 Maça-2 Karo-2 Maça-Papaz Karo-5");
    expect_verdict("three", "Sinek-8 Maça-Vale Karo-As Kupa-8 Karo-8");
    expect_verdict("full house", "Karo-5 Maça-9 Kupa-5 Karo-9 Kupa-9");
    expect_verdict("four", "Karo-6 Maça-6 Kupa-As Sinek-6 Kupa-6");
}

fn test_the_deal() {
    let seen = #{};
    for seed in 0..40 {
        let cards = cards_in(run_answer([], seed));
        for (card, index) in cards {
            expect(cards.index_of(card) == index, by_lang(
                `no card twice, but ${card} came again`,
                `her kart en çok bir kez; oysa ${card} yeniden çıktı`));
            seen[card] = true;
        }
        if seen.len() == 52 { return; }
    }
    expect(false, by_lang("random cards from all 52",
            "52 kartın tamamından rastgele seçilen kartlar"),
        by_lang(`only ${seen.len()} different cards in 40 deals`,
            `40 dağıtımda yalnızca ${seen.len()} farklı kart`));
}

// How many of the ten pairs of cards have equal ranks tells the hand.
fn kind_of(hand) {
    let equal = 0;
    for first in 0..5 {
        for second in 0..first {
            if hand[first].split("-")[1] == hand[second].split("-")[1] {
                equal += 1;
            }
        }
    }
    plainly(["none", "pair", "two pairs", "three", "full house", "",
        "four"][equal])
}

fn draw(bag, count) {
    let drawn = [];
    while drawn.len() < count {
        drawn.push(bag.remove(random(bag.len())));
    }
    drawn
}

fn test_any_hand() {
    for round in 0..8 {
        // How many cards there are of each rank
        for sizes in [[1, 1, 1, 1, 1], [2, 1, 1, 1], [2, 2, 1], [3, 1, 1],
                [3, 2], [4, 1]] {
            let cards = [];
            for (rank, index) in draw(RANKS, sizes.len()) {
                for suit in draw(SUITS, sizes[index]) {
                    cards.push(suit + "-" + rank);
                }
            }
            expect_verdict(kind_of(cards), join(draw(cards, 5), " "));
        }
    }
}

fn test_each_verdict_is_printed() {
    for round in 0..8 {
        let printed = run_answer([], random(1000000));
        let cards = cards_in(printed);
        // The 2 of "Karo-2 ikili" and the four of "Player four" are none
        let text = printed.to_lower();
        for words in ["-2", "player three", "player four"] {
            text.replace(words, "");
        }
        let told = text.split("\n").map(|line| plainly(line))
            .filter(|kind| kind != "");
        expect(told.len() <= 10, by_lang("one verdict for each player",
            "her oyuncu için tek bir durum"));
        // Verdicts that share a line cannot be told apart
        let shares_lines = told.len() < 4;
        for player in 0..4 {
            let kind = kind_of(cards.extract(player * 5, 5));
            let at = told.index_of(kind);
            expect(at >= 0 || shares_lines && has_words(printed, kind),
                by_lang(
                    `player ${player + 1}'s verdict on the screen: ${kind}`,
                    `${player + 1}. elin durumu ekrana yazılmalı: ${kind}`));
            if !shares_lines { told = told.extract(at + 1); }
        }
    }
}

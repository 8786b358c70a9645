/*
--- title en Guess the number
--- title tr Sayı tahmini
--- chapter en Projects
--- chapter tr Projeler
--- place 17.1
--- lesson en
A project is too big to write in one go. Write a small piece, run it, and add the next piece only when that one works.

Here, start with a game of one guess. Print the secret while you work, so that you can try every case. Then put the guess in a loop, and add the ending last.

A loop can end in two ways: the player succeeds, or the tries run out. A variable such as `found` remembers which, so that the lines after the loop can tell.
--- lesson tr
Proje bir oturuşta yazılmaz. Küçük bir parça yazın, çalıştırın; o parça doğru çalışınca sıradakini ekleyin.

Bu projeye tek tahminlik bir oyunla başlayın. Her durumu deneyebilmek için gizli sayıyı şimdilik ekrana yazdırın. Sonra tahmini döngüye alın; oyunun bitişini en sona bırakın.

Döngü iki türlü bitebilir: oyuncu ya başarır ya da hakları tükenir. Hangisinin olduğunu `buldu` gibi bir değişkende saklarsanız döngüden sonra ona bakabilirsiniz.
--- example en
let found = false;
for turn in 1..=3 {
    let die = random(1, 6);
    print(die);
    if die == 6 {
        found = true;
        break;
    }
}
if !found { print("No six."); }
--- example tr
let buldu = false;
for atış in 1..=3 {
    let zar = random(1, 6);
    print(zar);
    if zar == 6 {
        buldu = true;
        break;
    }
}
if !buldu { print("Altı gelmedi."); }
--- task en
Pick a random secret from 0 to 50, both included. Read up to ten guesses, which are whole numbers from 0 to 50, and answer each:

- Too high: "Enter a smaller number"
- Too low: "Enter a larger number"
- Right, even on the tenth guess: "Congratulations!", and the game ends

After ten wrong guesses, print "You lost".

Word the messages as you like, but keep the words `smaller`, `larger`, `congratulations` and `lost`.
--- task tr
0 ile 50 arasında (ikisi de dahil) rastgele bir sayı tutun. Tahminler de bu aralıkta birer tam sayıdır. En çok on tahmin okuyun ve her birini yanıtlayın:

- Tahmin büyükse: "Daha küçük bir sayı giriniz"
- Küçükse: "Daha büyük bir sayı giriniz"
- Doğruysa (onuncu tahminde bile): "Tebrikler!" yazın ve oyunu bitirin

On tahmin de yanlışsa "Kaybettiniz" yazın.

Cümleleri dilediğiniz gibi kurun; yeter ki `küçük`, `büyük`, `tebrikler` ve `kaybettiniz` sözcükleri geçsin.
--- start en
let secret = random(0, 50);
print("I have a number from 0 to 50.");
let guess = read_int("Your guess: ");
// Compare the guess with the secret
--- start tr
let gizli = random(0, 50);
print("0 ile 50 arasında bir sayı tuttum.");
let tahmin = read_int("Tahmininiz: ");
// Tahmini gizli sayıyla karşılaştırın
--- hint en
One guess has three cases: `guess > secret`, `guess < secret`, and the rest. Write those first.
--- hint tr
Bir tahminde üç durum vardır: `tahmin > gizli`, `tahmin < gizli` ve geriye kalan durum. Önce bunları yazın.
--- hint en
Put the reading and the comparing inside `for turn in 1..=10`. The secret is picked once, before the loop.
--- hint tr
Okumayı ve karşılaştırmayı `for hak in 1..=10` döngüsüne alın. Gizli sayı döngüden önce, bir kez tutulur.
--- hint en
On a right guess, set `found = true;` and `break;`. After the loop, print "You lost" only `if !found`.
--- hint tr
Tahmin doğruysa `buldu = true;` yapıp `break;` ile çıkın. Döngüden sonra `if !buldu` ile bakıp "Kaybettiniz" yazın.
--- solution en
let secret = random(0, 50);
let found = false;
print("I have a number from 0 to 50.");
for turn in 1..=10 {
    let guess = read_int(`Guess ${turn}: `);
    if guess > secret {
        print("Enter a smaller number");
    } else if guess < secret {
        print("Enter a larger number");
    } else {
        print("Congratulations!");
        found = true;
        break;
    }
}
if !found {
    print(`You lost. It was ${secret}.`);
}
--- solution tr
let gizli = random(0, 50);
let buldu = false;
print("0 ile 50 arasında bir sayı tuttum.");
for hak in 1..=10 {
    let tahmin = read_int(`${hak}. tahmininiz: `);
    if tahmin > gizli {
        print("Daha küçük bir sayı giriniz");
    } else if tahmin < gizli {
        print("Daha büyük bir sayı giriniz");
    } else {
        print("Tebrikler!");
        buldu = true;
        break;
    }
}
if !buldu {
    print(`Kaybettiniz. Sayı ${gizli} idi.`);
}
--- other
fn oyna(n) {
    let hak = 10;
    loop {
        let t = parse_int(read_line("> "));
        hak -= 1;
        if t == n { return "TEBRİKLER, bildin"; }
        if hak == 0 { return `Kaybettiniz! Doğru sayı: ${n}`; }
        print(if t < n { "BÜYÜK söyle" } else { "KÜÇÜK söyle" });
    }
}
print("Büyük mü, küçük mü?");
loop { print(oyna(random(51))); }
--- other
let n = random(0, 50);
let prompt = "Guess: ";
for turn in 1..=10 {
    let g = read_int(prompt);
    if g == n { print("Congratulations!"); halt(); }
    prompt = if g > n { "Yours is larger. Enter a smaller one: " }
        else { "Yours is smaller. Enter a larger one: " };
}
print("You lost");
--- wrong
print("Enter a smaller number");
print("Congratulations!");
--- wrong
let secret = random(50);
for turn in 1..=10 {
    let guess = read_int("? ");
    if guess == secret { print("Congratulations!"); halt(); }
    print(if guess > secret { "smaller" } else { "larger" });
}
print("You lost");
--- wrong
let secret = random(51);
for turn in 1..10 {
    let guess = read_int("? ");
    if guess == secret { print("Congratulations!"); halt(); }
    print(if guess > secret { "smaller" } else { "larger" });
}
print("You lost");
--- wrong
let secret = random(51);
for turn in 1..=10 {
    let guess = read_int("? ");
    if guess == secret { print("Congratulations!"); break; }
    print(if guess > secret { "smaller" } else { "larger" });
}
print("You lost");
--- wrong
let secret = random(51);
for turn in 1..=10 {
    let guess = read_int("? ");
    if guess == secret { print("Congratulations!"); halt(); }
    print(if guess < secret { "smaller" } else { "larger" });
}
print("You lost");
--- wrong
let secret = random(51);
let found = false;
for turn in 1..=10 {
    let guess = read_int("? ");
    if guess == secret { print("Congratulations!"); found = true; }
    else { print(if guess > secret { "smaller" } else { "larger" }); }
}
if !found { print("You lost"); }
--- wrong
let secret = random(51);
for turn in 1..=10 {
    let guess = read_int("? ");
    if guess == secret { print("Congratulations!"); halt(); }
    print(if guess > secret { "not smaller" } else { "not larger" });
}
print("You lost");
*/

// A hint may be a request, which `says` leaves out, but not a denial.
fn hints(reply, words) {
    says(reply, words) || has_words(reply, words)
        && !says(reply, words.map(|word| word + " değil"))
}

fn meaning_of(reply) {
    let lost = says(reply, ["lost", "lose", "kaybetti"]);
    let won = says(reply, ["congratulations", "tebrik"]);
    if lost && won { return "both"; }
    if lost { return "lost"; }
    if won { return "won"; }
    let high = says(reply,
        ["too high", "too large", "too big", "çok büyük"]);
    let low = says(reply, ["too low", "too small", "çok küçük"]);
    if high != low { return if high { "down" } else { "up" }; }
    let smaller = ["smaller", "lower", "küçük"];
    let larger = ["larger", "higher", "bigger", "greater", "büyük"];
    let down = hints(reply, smaller);
    let up = hints(reply, larger);
    if down && up {
        // In "Yours is larger, enter a smaller one", the request counts
        down = !says(reply, smaller);
        up = !says(reply, larger);
    }
    if down != up { return if down { "down" } else { "up" }; }
    if says(reply, ["correct", "you won", "doğru", "bildi"]) {
        return "won";
    }
    ""
}

// What the last guess is told: "lost", "won", "both", "down", "up" or "".
fn told(guesses, seed) {
    let meaning = meaning_of(answer_result(guesses, seed));
    if meaning != "" { return meaning; }
    // The hint may be the next prompt, if that is not the usual one
    let replies = answer_replies(guesses, seed);
    let opening = replies[0].split("\n");
    let lines = replies[-1].split("\n").filter(|line| line !in opening);
    meaning = meaning_of(join(lines, "\n"));
    if meaning in ["down", "up"] { meaning } else { "" }
}

// Halves the range, as a good player would.
fn find_secret(seed) {
    let low = 0;
    let high = 50;
    let guesses = [];
    while low <= high {
        let guess = (low + high) / 2;
        guesses.push(guess);
        let reply = told(guesses, seed);
        if reply == "won" {
            return guess;
        }
        expect(reply !in ["lost", "both"], by_lang(
            `"lost" only after ten wrong guesses`,
            `"kaybettiniz" yalnızca on yanlış tahminden sonra`));
        expect(reply != "", by_lang(
            `"smaller", "larger" or "congratulations" after each guess`,
            `her tahminden sonra "küçük", "büyük" ya da "tebrikler"`));
        if reply == "down" { high = guess - 1; } else { low = guess + 1; }
    }
    expect(false, by_lang(
        "hints that lead to one secret from 0 to 50",
        "0 ile 50 arasındaki tek bir gizli sayıya götüren ipuçları"));
    -1
}

fn any_game() {
    random(1000000)
}

fn misses(secret, count) {
    let guesses = [];
    while guesses.len() < count {
        let guess = random(51);
        if guess != secret && guess !in guesses { guesses.push(guess); }
    }
    guesses
}

fn test_the_hints_lead_to_the_secret() {
    let secrets = array_of(8, 0).map(|zero| find_secret(any_game()));
    secrets.dedup();
    expect(secrets.len() > 1,
        by_lang("a random secret", "rastgele tutulan bir sayı"),
        by_lang(`always ${secrets[0]}`, `hep ${secrets[0]}`));
}

fn test_the_tenth_guess_can_win() {
    let seed = any_game();
    let secret = find_secret(seed);
    expect(told(misses(secret, 9) + [secret], seed) == "won", by_lang(
        `"congratulations" and no "lost": the tenth guess is right`,
        `"kaybettiniz" değil, "tebrikler": onuncu tahmin doğru`));
}

fn test_ten_misses_lose() {
    let seed = any_game();
    expect(told(misses(find_secret(seed), 10), seed) == "lost", by_lang(
        `"lost" after ten wrong guesses`,
        `on yanlış tahminden sonra "kaybettiniz"`));
}

fn test_every_miss_gets_its_hint() {
    let seed = any_game();
    let secret = find_secret(seed);
    let guesses = [];
    for guess in misses(secret, 9) {
        guesses.push(guess);
        let is_high = guess > secret;
        expect(told(guesses, seed) == if is_high { "down" } else { "up" },
            if is_high { by_lang(`"smaller"`, `"küçük"`) }
            else { by_lang(`"larger"`, `"büyük"`) });
    }
}

fn test_a_right_guess_ends_the_game() {
    // A new game may follow, but hardly with the same secret each time
    let seed = any_game();
    let secret = find_secret(seed);
    let replies = answer_replies(array_of(5, secret), seed);
    expect(replies.filter(|reply| meaning_of(reply) == "won").len() < 5,
        by_lang("a game that ends after the right guess",
            "doğru tahminden sonra biten bir oyun"));
}

fn test_0_and_50_can_be_the_secret() {
    find_secret(1);
    for edge in [0, 50] {
        let seed = 0;
        while told([edge], seed) != "won" {
            seed += 1;
            expect(seed < 600,
                by_lang(`a secret that is sometimes ${edge}`,
                    `gizli sayı bazen ${edge} olmalı`),
                by_lang("never, in 600 games", "600 oyunda hiç olmadı"));
        }
    }
}

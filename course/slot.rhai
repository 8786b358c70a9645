/*
--- title en Slot machine
--- title tr Slot makinesi
--- place 17.5
--- budget 100000000
--- lesson en
`random(100)` gives one of a hundred numbers, 0 to 99. Twenty of them are below 20, so `random(100) < 20` is true 20% of the time. One try tells you nothing about a chance: try a thousand times, and count.

A machine also remembers. What it remembers from one turn to the next is called its state, and lives in variables made before the loop. Made inside it, they would start afresh on every turn.

This machine's state is two things: the tokens in its till, and whether it has ever paid.
--- lesson tr
`random(100)`, 0'dan 99'a kadar yüz sayıdan birini verir. Bunların yirmisi 20'den küçüktür; demek ki `random(100) < 20` koşulu %20 olasılıkla doğrudur. Olasılık tek denemeyle anlaşılmaz: bin kez deneyip sayın.

Makinenin bir de belleği vardır. Bir turdan ötekine aklında tuttuklarına makinenin durumu denir. Durum, döngüden önce tanımlanan değişkenlerde saklanır; döngünün içinde tanımlansalar her turda sıfırlanırlar.

Bu makinenin durumu iki bilgidir: kasada kaç jeton olduğu ve daha önce ödül verip vermediği.
--- example en
let hits = 0;
for turn in 0..1000 {
    if random(100) < 20 {
        hits += 1;
    }
}
print(`${hits} of 1000`);
--- example tr
let tutan = 0;
for deneme in 0..1000 {
    if random(100) < 20 {
        tutan += 1;
    }
}
print(`1000 denemede ${tutan} kez`);
--- task en
The till starts empty. Read lines without end: each Enter is one pull. A pull first puts one token in the till, and then counts the till:

- With 10 tokens or fewer, the player never wins.
- With more, the chance is 20% if the machine has never paid, and 5% if it has.

A win takes 10 tokens from the till. Print a message with the word `won` for a win, and one without it for a loss.

When that works, add reels if you like.
--- task tr
Kasa boş başlar. Durmadan satır okuyun: her Enter'da kol bir kez çekilir. Önce kasaya bir jeton girer, sonra kasa sayılır:

- Kasada 10 ya da daha az jeton varsa oyuncu kazanamaz.
- Daha çok varsa kazanma olasılığı, makine hiç ödül vermediyse %20, verdiyse %5'tir.

Kazanana kasadan 10 jeton ödenir. Oyuncu kazanınca içinde `kazandınız` geçen, kaybedince geçmeyen bir ileti yazın.

Bu kadarı çalışınca isterseniz makaraları da ekleyin.
--- start en
let till = 0;
loop {
    read_line("Press Enter to pull. ");
    till += 1;
    print(`You lost. Till: ${till}`);
}
--- start tr
let kasa = 0;
loop {
    read_line("Kolu çekmek için Enter: ");
    kasa += 1;
    print(`Kaybettiniz. Kasa: ${kasa}`);
}
--- hint en
Before the loop, add `let has_paid = false;`. It becomes `true` at the first win, and stays so.
--- hint tr
Döngüden önce `let ödedi = false;` yazın. Bu değişken ilk ödülde `true` olur ve hep öyle kalır.
--- hint en
Work out the chance first, as a number: 0, 20 or 5. A function `chance(till, has_paid)` keeps that tidy.
--- hint tr
Önce olasılığı sayı olarak bulun: 0, 20 ya da 5. Bunu `olasılık(kasa, ödedi)` gibi bir fonksiyona bırakabilirsiniz.
--- hint en
The pull wins if `random(100)` is below the chance. Then do three things: take 10 from the till, set `has_paid`, and print.
--- hint tr
`random(100)` olasılıktan küçükse oyuncu kazanır. O zaman üç iş yapın: kasadan 10 düşün, `ödedi` değişkenini güncelleyin, iletiyi yazın.
--- solution en
// In percent
fn chance(till, has_paid) {
    if till <= 10 {
        return 0;
    }
    if has_paid {
        return 5;
    }
    20
}

let till = 0;
let has_paid = false;
loop {
    read_line("Press Enter to pull. ");
    till += 1;
    if random(100) < chance(till, has_paid) {
        till -= 10;
        has_paid = true;
        print(`You won 10 tokens! Till: ${till}`);
    } else {
        print(`You lost. Till: ${till}`);
    }
}
--- solution tr
// Yüzde olarak
fn olasılık(kasa, ödedi) {
    if kasa <= 10 {
        return 0;
    }
    if ödedi {
        return 5;
    }
    20
}

let kasa = 0;
let ödedi = false;
loop {
    read_line("Kolu çekmek için Enter: ");
    kasa += 1;
    if random(100) < olasılık(kasa, ödedi) {
        kasa -= 10;
        ödedi = true;
        print(`10 jeton kazandınız! Kasa: ${kasa}`);
    } else {
        print(`Kaybettiniz. Kasa: ${kasa}`);
    }
}
--- other
let pulls = 0;
let prizes = 0;
while read_line("Devam? (q: çık) ") != "q" {
    pulls += 1;
    let sides = if prizes == 0 { 5 } else { 20 };
    let lucky = random(1, sides) == 1 && pulls - 10 * prizes >= 11;
    delay(300);
    if lucky { prizes += 1; }
    print(if lucky { "7 7 7 KAZANDINIZ" } else { `7 ${random(7)} 7 kazanamadınız` });
}
--- other
let till = 0;
let chance = 20;
loop {
    read_line("Enter shows whether you won. ");
    till += 1;
    if till > 10 && random(100) < chance {
        till -= 10;
        chance = 5;
        print("You won!");
    } else { print("You have not won."); }
}
--- wrong
print("You won 10 tokens!");
--- wrong
let till = 0;
loop {
    read_line("? ");
    till += 1;
    if till > 10 && random(100) < 20 { till -= 10; print("You won"); }
    else { print("No luck"); }
}
--- wrong
let till = 0;
let chance = 20;
loop {
    read_line("? ");
    till += 1;
    if till >= 10 && random(100) < chance { till -= 10; chance = 5; print("You won"); }
    else { print("No luck"); }
}
--- wrong
let till = 0;
let chance = 20;
loop {
    read_line("? ");
    till += 1;
    if till > 10 && random(100) < chance { chance = 5; print("You won"); }
    else { print("No luck"); }
}
--- wrong
let till = 0;
let chance = 20;
loop {
    read_line("? ");
    till += 1;
    if till > 10 && random(100) < chance { till -= 10; chance = 5; print("You won"); }
}
*/

// A last run with no entries keeps the empty lines out of the message.
fn demand(condition, wanted, came) {
    if !condition {
        run_answer();
        expect(false, wanted, came);
    }
}

fn is_win(reply) {
    says(reply, ["won", "you win", "kazandın"])
        && !has_words(reply, ["won't", "won nothing"])
}

// Plays many games, and keeps a till of its own. Each pull is
// #{ number, till, has_paid, won }.
fn watch(games, length) {
    let pulls = [];
    for seed in 1..=games {
        let replies = answer_replies(array_of(length, ""), seed);
        demand(replies.len() > length,
            by_lang("a pull for each Enter, without end",
                "her Enter'da kolu çeken, hiç bitmeyen bir döngü"),
            by_lang(`it ended after ${replies.len() - 1} pulls`,
                `${replies.len() - 1} çekişten sonra bitti`));
        let opening = replies[0].split("\n");
        let till = 0;
        let has_paid = false;
        for number in 1..=length {
            till += 1;
            // The next prompt is no part of the message
            let lines = replies[number].split("\n");
            let reply = join(lines.filter(|line| line !in opening), "\n");
            demand(tidy(reply) != "",
                by_lang("a message for every pull, won or lost",
                    "kazansın kaybetsin, her çekişte bir ileti"),
                by_lang(`none on pull ${number}`,
                    `${number}. çekişte ileti yok`));
            let won = is_win(reply);
            demand(!won || till > 10,
                by_lang("no win with 10 tokens or fewer in the till",
                    "kasada 10 ya da daha az jeton varken ödül yok"),
                by_lang(`a win on pull ${number}, with ${till} in the till`,
                    `${number}. çekişte, kasada ${till} jeton varken ödül`));
            pulls.push(#{ number: number, till: till, has_paid: has_paid,
                won: won });
            if won {
                till -= 10;
                has_paid = true;
            }
        }
    }
    pulls
}

fn percent_won(pulls) {
    100.0 * pulls.filter(|pull| pull.won).len() / max(pulls.len(), 1)
}

fn about(percent) {
    let whole = round(percent).to_int();
    by_lang(`about ${whole}%`, `yaklaşık %${whole}`)
}

fn test_the_first_prize() {
    let pulls = watch(60, 19).filter(|pull| pull.till > 10);
    let percent = percent_won(pulls.filter(|pull| !pull.has_paid));
    demand(percent > 12.5 && percent < 30, by_lang(
        `"won" on 20% of the pulls that can win, until the first prize`,
        `ilk ödüle kadar, kasa yeterliyken %20 olasılıkla "kazandınız"`),
        about(percent));
    demand(pulls.some(|pull| pull.number == 11 && pull.won), by_lang(
        "an 11th pull that can win: the token goes in first",
        "11. çekiş de kazanabilmeli: jeton kasaya sayımdan önce girer"),
        by_lang("never, in 60 games", "60 oyunda hiç kazanmadı"));
}

fn test_later_prizes() {
    let pulls = watch(8, 150);
    let percent =
        percent_won(pulls.filter(|pull| pull.has_paid && pull.till > 10));
    demand(percent > 2.5 && percent < 8, by_lang(
        `"won" on 5% of the pulls that can win, after the first prize`,
        `ilk ödülden sonra, kasa yeterliyken %5 olasılıkla "kazandınız"`),
        about(percent));
}

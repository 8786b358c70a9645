/*
--- title en Roll until six
--- title tr Altı gelene kadar
--- place 5.6
--- lesson en
Games need luck. `random(1, 6)` gives a whole number from 1 to 6, with
both ends included. With just one number, `random(6)` gives 0 to 5.

Each `random` draws a new number. To print a number and also test it, draw
it once and keep it in a variable.

Run the example a few times.
--- lesson tr
Oyunlara biraz da şans gerekir. `random(1, 6)`, 1'den 6'ya kadar rastgele
bir tam sayı verir; 1 de 6 da gelebilir. Tek sayıyla yazılan `random(6)`
ise 0'dan 5'e kadar bir sayı verir.

Her `random` yeni bir sayı çeker. Aynı sayıyı hem yazdırıp hem
karşılaştıracaksanız bir kez çekip değişkende saklayın.

Örneği birkaç kez çalıştırın.
--- example en
for i in 0..5 {
    let coin = random(1, 2);
    if coin == 1 {
        print("heads");
    } else {
        print("tails");
    }
}
--- example tr
for i in 0..5 {
    let para = random(1, 2);
    if para == 1 {
        print("yazı");
    } else {
        print("tura");
    }
}
--- task en
Roll a die until it shows 6. Print every roll, the last 6 too, and no
other numbers. The user types nothing.

One run might show 3, 1, 5 and 6.
--- task tr
6 gelene kadar zar atın. Sondaki 6 dahil her atışı yazdırın; ekranda başka
sayı olmasın. Kullanıcı bir şey girmeyecek.

Örneğin bir seferinde 3, 1, 5 ve 6 gelebilir.
--- start en
// Roll, print, and stop after a six.
--- start tr
// Zarı atın, yazdırın, altı gelince durun.
--- hint en
You cannot know how many rolls it takes, so use `loop` and `break`.
--- hint en
In the loop: `let die = random(1, 6);`, then print `die`, then `break` if
it is 6.
--- hint tr
Kaç atış gerekeceği belli değil; `loop` ve `break` kullanın.
--- hint tr
Döngüde önce `let zar = random(1, 6);` yazın. Sonra `zar` değerini
yazdırın, 6 ise `break` ile çıkın.
--- solution en
loop {
    let die = random(1, 6);
    print(die);
    if die == 6 {
        break;
    }
}
--- solution tr
loop {
    let zar = random(1, 6);
    print(zar);
    if zar == 6 {
        break;
    }
}
--- other
let d = 0;
while d != 6 {
    d = random(6) + 1;
    write(d, ",");
}
print("Six at last!");
--- wrong
loop {
    print(random(1, 6));
    if random(1, 6) == 6 { break; }
}
--- wrong
print("3 1 5 6");
--- wrong
print(random(1, 5));
print(6);
*/

fn rolls(seed) {
    let shown = run_answer([], seed);
    shown.replace(",", " ");
    numbers_in(shown)
}

fn test_stops_at_the_first_six() {
    for seed in 1..=20 {
        let dice = rolls(seed);
        expect(dice.all(|die| die >= 1 && die <= 6),
            by_lang("only numbers from 1 to 6",
                "yalnızca 1'den 6'ya kadar sayılar"));
        expect(dice.len() > 0 && dice.index_of(6) == dice.len() - 1,
            by_lang("rolls that end with the first 6",
                "ilk 6 ile biten atışlar"));
    }
}

fn test_every_face_comes_up() {
    let seen = [];
    for seed in 1..=30 {
        seen += rolls(seed);
    }
    for face in 1..=6 {
        expect(face in seen,
            by_lang(`random rolls: ${face} never came up in 30 runs`,
                `rastgele atışlar: 30 denemede hiç ${face} gelmedi`));
    }
}

fn test_a_six_may_come_early_or_late() {
    let fewest = 99;
    let most = 0;
    for seed in 1..=200 {
        let count = rolls(seed).len();
        fewest = min(fewest, count);
        most = max(most, count);
        if fewest == 1 && most > 12 { return; }
    }
    expect(false,
        by_lang("a fair die: the 6 may come at once, or very late",
            "hilesiz bir zar: 6 ilk atışta da gelebilir, çok geç de"),
        by_lang(`${fewest} to ${most} rolls, in 200 runs`,
            `200 denemede en az ${fewest}, en çok ${most} atış`));
}

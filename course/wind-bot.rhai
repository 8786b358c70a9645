/*
--- title en A bot that minds the wind
--- title tr Rüzgârı kollayan bot
--- place 18.2
--- plays bot
--- lesson en
`view.wind` is from -10 to 10, and changes every turn. A positive wind blows to the right, so it helps one player and hinders the other. Keep a variable `forward`: 1 if you throw to the right, -1 if to the left. Then `view.wind * forward` is the wind at your back, on either side.

How much does one unit of wind matter? Nobody tells you: find out as a scientist would. Guess a number, measure, change it, and measure again. Change only one number at a time, or you will not know which one helped.

One match is mostly luck, so the tests play fifty and count your wins.
--- lesson tr
`view.wind`, -10 ile 10 arasındadır ve her turda değişir. Artı rüzgâr sağa eser; yani birine yardım eder, ötekine engel olur. Bir `yön` değişkeni tutun: sağa atıyorsanız 1, sola atıyorsanız -1. Böylece `view.wind * yön`, iki yanda da arkanızdan esen rüzgârı verir.

Peki bir birim rüzgâr atışı ne kadar etkiler? Bunu deneyerek bulacaksınız: bir sayı tahmin edin, ölçün, değiştirin, yeniden ölçün. Her seferinde tek bir sayıyı değiştirin; yoksa hangisinin işe yaradığını bilemezsiniz.

Tek maçta şansın payı büyüktür. Bu yüzden testler elli maç oynatır ve galibiyetlerinizi sayar.
--- task en
Make your bot take `view.wind` into account. It plays 50 real matches against the bot `easy`, on both sides, and must win at least 43.
--- task tr
Botunuz `view.wind` değerini hesaba katsın. Kolay botla (`easy`) iki yanda toplam 50 gerçek maç yapacak; en az 43'ünü kazanmalı.
--- start en
fn aim(view) {
    let me = view.players[view.me];
    let foe = view.players[1 - view.me];
    let forward = if foe.x > me.x { 1 } else { -1 };
    let distance = abs(foe.x - me.x);
    let speed = 20 + distance / 5;
    #{ angle: 90 - 30 * forward, speed: speed }
}
--- start tr
fn aim(view) {
    let ben = view.players[view.me];
    let o = view.players[1 - view.me];
    let yön = if o.x > ben.x { 1 } else { -1 };
    let uzaklık = abs(o.x - ben.x);
    let hız = 20 + uzaklık / 5;
    #{ angle: 90 - 30 * yön, speed: hız }
}
--- hint en
A wind at your back carries the bomb, so throw softer. Against the wind, throw harder.
--- hint tr
Arkadan esen rüzgâr bombayı taşır; daha yavaş atın. Rüzgâr karşıdan esiyorsa daha hızlı atın.
--- hint en
One line does both: `speed -= view.wind * forward * 1.0;`. Try other numbers in place of 1.0.
--- hint tr
Tek satır ikisine de yeter: `hız -= view.wind * yön * 1.0;`. 1.0 yerine başka sayılar da deneyin.
--- hint en
Do the towers stop your bombs? Throw higher: at 66 degrees, the speed is about `22 + distance * 0.23`. The bomb is then longer in the air, so the wind's number grows to about 2.5.
--- hint tr
Bombalar binalara mı takılıyor? Daha dik atın: 66 derecede hız yaklaşık `22 + uzaklık * 0.23` olur. Bomba havada daha uzun kalacağı için rüzgârın çarpanı da 2.5 dolayına çıkar.
--- solution en
fn aim(view) {
    let me = view.players[view.me];
    let foe = view.players[1 - view.me];
    let forward = if foe.x > me.x { 1 } else { -1 };
    let distance = abs(foe.x - me.x);
    let speed = 22 + distance * 0.23;
    // The wind at its back does some of the work
    speed -= view.wind * forward * 2.5;
    #{ angle: 90 - 24 * forward, speed: speed }
}
--- solution tr
fn aim(view) {
    let ben = view.players[view.me];
    let o = view.players[1 - view.me];
    let yön = if o.x > ben.x { 1 } else { -1 };
    let uzaklık = abs(o.x - ben.x);
    let hız = 22 + uzaklık * 0.23;
    // İşin bir kısmını arkadan esen rüzgâr yapar
    hız -= view.wind * yön * 2.5;
    #{ angle: 90 - 24 * yön, speed: hız }
}
--- other
fn aim(view) {
    let way = 1 - 2 * view.me;
    let me = view.players[view.me];
    let foe = view.players[1 - view.me];
    if view.last == () { this.extra = 0.0; }
    else { this.extra += clamp((foe.x - view.last.x) * way, -30, 30) * 0.08; }
    #{ angle: 90 - 24 * way, speed: 22 + this.extra + (me.y - foe.y) / 10.0
        + ((foe.x - me.x) * 0.23 - view.wind * 2.5) * way }
}
--- other
fn aim(v) {
    let s = v.settings;
    let a = v.players[v.me];
    let b = v.players[1 - v.me];
    let angle = [68, 112][v.me];
    let best = [999, 50];
    for speed in range(30, 101, 2) {
        let vx = cos(to_radians(angle)) * speed * s.throw_power;
        let vy = -sin(to_radians(angle)) * speed * s.throw_power;
        let x = a.x + 0.0;
        let y = a.y - 12.0;
        while vy < 0.0 || y < b.y {
            vx += (v["wind"] * s.wind_power - vx) * s.drag / 20;
            vy += (s.gravity - vy * s.drag) / 20;
            x += vx / 20;
            y += vy / 20;
        }
        if abs(x - b.x) < best[0] { best = [abs(x - b.x), speed]; }
    }
    #{ angle: angle, speed: best[1] }
}
--- wrong
fn aim(view) { #{ angle: 60, speed: 52 } }
--- wrong
fn aim(view) {
    let distance = view.players[1].x - view.players[0].x;
    #{ angle: 60 + 60 * view.me, speed: 20 + distance / 5 + view.wind * 1.5 }
}
*/

fn test_it_beats_easy() {
    expect(answer_uses("wind") + answer_uses("\"wind\"") > 0, by_lang(
        "a bot that reads view.wind", "view.wind değerine bakan bir bot"));
    let wins = answer_wins("easy", 50);
    expect(wins >= 43,
        by_lang("at least 43 wins in 50 matches",
            "50 maçta en az 43 galibiyet"),
        by_lang(`${wins} won`, `${wins} galibiyet`));
}

/*
--- title en A first bot
--- title tr İlk botunuz
--- chapter en Bots and weapons
--- chapter tr Botlar, silahlar
--- place 18.1
--- plays bot
--- lesson en
A bot is one function, `aim(view)`. You never call it: the game does, on each of the bot's turns. It gives back a map with an `angle` and a `speed`. Angle 0 is to the right, 90 up, and 180 to the left.

`view` tells how things stand. The players are numbers 0 and 1, and `view.me` is yours:

 let me = view.players[view.me];
 let foe = view.players[1 - view.me];

Each has an `x` and a `y`, in pixels. F5 starts a match against your bot.
--- lesson tr
Bot tek bir fonksiyondur: `aim(view)`. Onu siz çağırmazsınız; sıra bota geldikçe oyun çağırır. Fonksiyon, içinde `angle` (açı) ve `speed` (hız) olan bir harita döndürür. 0 derece sağı, 90 yukarıyı, 180 solu gösterir.

`view` oyunun o anki durumudur. Oyuncuların numaraları 0 ve 1'dir; sizinki `view.me` içindedir:

 let ben = view.players[view.me];
 let o = view.players[1 - view.me];

Her oyuncunun piksel cinsinden `x` ve `y` değeri vardır. F5, botunuza karşı bir maç başlatır.
--- task en
Write a bot that hits with its first throw, from either side, when there is no wind and the city is flat. Work the throw out from `view` alone, without `this`.

These throws at 60 degrees all hit. Find their rule:

 distance   speed
    160       52
    220       64
    280       76

The match that F5 starts has wind and towers, so your bot will often miss there. The next task mends that.
--- task tr
Rüzgârsız havada, dümdüz bir şehirde, hangi yanda durursa dursun ilk atışta vuran bir bot yazın. Atışı yalnızca `view` bilgisinden hesaplayın; `this` kullanmayın.

60 dereceyle yapılan şu atışların hepsi hedefi vuruyor. Aralarındaki kuralı bulun:

 uzaklık    hız
   160       52
   220       64
   280       76

F5 ile açılan maçta rüzgâr ve yüksek binalar var; botunuz orada sık sık ıskalayacak. Bunu sonraki görevde düzelteceksiniz.
--- start en
fn aim(view) {
    // It always throws alike
    #{ angle: 60, speed: 40 }
}
--- start tr
fn aim(view) {
    // Hep aynı atışı yapıyor
    #{ angle: 60, speed: 40 }
}
--- hint en
The distance is `abs(foe.x - me.x)`.
--- hint tr
Uzaklık `abs(o.x - ben.x)` ile bulunur.
--- hint en
60 more pixels need 12 more speed: 1 for every 5 pixels. What must you add to `160 / 5` to get 52?
--- hint tr
Uzaklık 60 piksel artınca hız 12 artıyor: her 5 piksel için 1. `160 / 5` sonucuna kaç eklerseniz 52 olur?
--- hint en
The speed is `20 + distance / 5`. If the foe is to your left, mirror the angle: 180 - 60 is 120. An `if` can give a value: `let angle = if foe.x > me.x { 60 } else { 120 };`
--- hint tr
Hız `20 + uzaklık / 5` olur. Rakip solunuzdaysa açıyı aynadaki gibi çevirin: 180 - 60 = 120. `if` değer de verebilir: `let açı = if o.x > ben.x { 60 } else { 120 };`
--- solution en
fn aim(view) {
    let me = view.players[view.me];
    let foe = view.players[1 - view.me];
    let distance = abs(foe.x - me.x);
    let angle = if foe.x > me.x { 60 } else { 120 };
    #{ angle: angle, speed: 20 + distance / 5 }
}
--- solution tr
fn aim(view) {
    let ben = view.players[view.me];
    let o = view.players[1 - view.me];
    let uzaklık = abs(o.x - ben.x);
    let açı = if o.x > ben.x { 60 } else { 120 };
    #{ angle: açı, speed: 20 + uzaklık / 5 }
}
--- other
const SLOPE = 0.165;
fn aim(v) {
    let gap = v.players[1].x - v.players[0].x;
    return #{ speed: 17.3 + SLOPE * gap, angle: 45.0 + 90 * v.me };
}
--- wrong
fn aim(view) { #{ angle: 60, speed: 52 } }
--- wrong
fn aim(view) {
    let distance = view.players[1].x - view.players[0].x;
    #{ angle: 60, speed: 20 + distance / 5 }
}
*/

// One throw in a flat city with no wind.
fn expect_hit(seed, side) {
    expect_avoids("this", "aim");
    let m = new_match(seed, #{ max_wind: 0, max_height: 10 });
    if m.state().turn != side {
        // The other player throws a bomb off the screen
        m.fire(if side == 1 { 135 } else { 45 }, 100);
    }
    let view = m.state() + #{ me: side, last: () };
    let plan = answer::aim(view);
    expect(type_of(plan) == "map"
        && type_of(plan.angle) in ["i64", "f64"]
        && type_of(plan.speed) in ["i64", "f64"],
        by_lang("a map such as ", "şunun gibi bir harita: ")
        + "#{ angle: 60, speed: 50 }");
    let angle = clamp(round(plan.angle).to_int(), 0, 180);
    let speed = clamp(round(plan.speed).to_int(), 1, 100);
    let shot = m.trace(angle, speed);
    let from = view.players[side].x;
    let to = view.players[1 - side].x;
    let end = if shot.result == "lost" {
        by_lang("it left the screen", "bomba ekrandan çıktı")
    } else {
        by_lang(`it fell at x = ${shot.x}`, `düştüğü yer x = ${shot.x}`)
    };
    if shot.hit == 1 - side { return; }
    // A run with no entries keeps the long view out of the message
    run_answer();
    expect(false,
        by_lang(`a throw from x = ${from} that hits the foe at x = ${to}`,
            `x = ${from} noktasından x = ${to} noktasındaki rakibe isabet`),
        by_lang(`angle ${angle}, speed ${speed}: ${end}`,
            `açı ${angle}, hız ${speed}: ${end}`));
}

fn test_from_the_left() {
    for seed in 0..10 { expect_hit(seed, 0); }
}

fn test_from_the_right() {
    for seed in 0..10 { expect_hit(seed, 1); }
}

fn test_in_any_city() {
    for round in 0..10 { expect_hit(random(1000000), round % 2); }
}

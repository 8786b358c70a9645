/*
--- title en A bomb that dives
--- title tr Dalış yapan bomba
--- place 18.4
--- plays weapon
--- lesson en
The hook `fly(game, bomb)` is called 60 times a second while the bomb is in the air. `bomb.x` and `bomb.y` are its place. `bomb.vx` is its speed to the right and `bomb.vy` its speed downwards, in pixels a second.

`bomb` is only a copy, so changing it is not enough. Give back an array of the bombs that fly on: `[bomb]` for this one, several to split it, or none to end it. This one drifts like a feather:

 fn fly(game, bomb) {
     bomb.vy = min(bomb.vy, 20.0);
     [bomb]
 }

`game.players` holds the people, and `game.turn` is the thrower's number.
--- lesson tr
`fly(game, bomb)` kancası, bomba havadayken saniyede 60 kez çağrılır. `bomb.x` ve `bomb.y` bombanın yeridir. `bomb.vx` sağa, `bomb.vy` aşağı doğru hızıdır; birimi saniyede pikseldir.

`bomb` yalnızca bir kopyadır; onu değiştirmek yetmez. Uçmayı sürdürecek bombaları bir dizide döndürün: aynı bomba için `[bomb]`, bölünsün diye birkaç bomba, yok olsun diye boş dizi. Şu bomba tüy gibi süzülür:

 fn fly(game, bomb) {
     bomb.vy = min(bomb.vy, 20.0);
     [bomb]
 }

Oyuncular `game.players` dizisindedir; `game.turn` bombayı atanın numarasıdır.
--- task en
Make a hawk. It flies like a plain bomb until it is right above the foe. There it stops going sideways, and drops on the foe's head. A throw that never gets so far stays a plain one.

The battle has two players, and either may throw it. A person is 9 pixels wide, and `x` is their left edge.
--- task tr
Bir şahin yapın. Rakibin tam üstüne gelene kadar sıradan bir bomba gibi uçsun. Orada yana gitmeyi bırakıp rakibin tepesine insin. Oraya kadar ulaşamayan atış sıradan bir atış olarak kalsın.

Savaşta iki oyuncu var; ikisi de bu silahı atabilir. Oyuncular 9 piksel genişliğindedir; `x` sol kenarlarını gösterir.
--- start en
fn about() {
    #{ name: "Hawk", price: 300, count: 2 }
}

fn fly(game, bomb) {
    // Is the bomb above the foe?
    [bomb]
}
--- start tr
fn about() {
    #{ name: "Şahin", price: 300, count: 2 }
}

fn fly(game, bomb) {
    // Bomba rakibin üstünde mi?
    [bomb]
}
--- hint en
The foe is `game.players[1 - game.turn]`, and the foe's middle is at `foe.x + 4`.
--- hint tr
Rakip `game.players[1 - game.turn]` ile bulunur; tam ortası `rakip.x + 4` noktasıdır.
--- hint en
A bomb moves a few pixels between two calls, so `==` will miss the moment. Ask whether it is near: `abs(bomb.x - middle) < 4`.
--- hint tr
Bomba iki çağrı arasında birkaç piksel yol alır; `==` ile o anı kaçırırsınız. Yakın mı diye sorun: `abs(bomb.x - orta) < 4`.
--- hint en
When it is near, set `bomb.vx = 0.0;`, and gravity does the rest. Give `[bomb]` back in either case.
--- hint tr
Yakınsa `bomb.vx = 0.0;` yapın; gerisini yer çekimi halleder. Her iki durumda da `[bomb]` döndürün.
--- solution en
fn about() {
    #{ name: "Hawk", price: 300, count: 2 }
}

fn fly(game, bomb) {
    let foe = game.players[1 - game.turn];
    if abs(bomb.x - (foe.x + 4)) < 4 {
        bomb.vx = 0.0;
        bomb.vy = 150.0;
    }
    [bomb]
}
--- solution tr
fn about() {
    #{ name: "Şahin", price: 300, count: 2 }
}

fn fly(game, bomb) {
    let rakip = game.players[1 - game.turn];
    if abs(bomb.x - (rakip.x + 4)) < 4 {
        bomb.vx = 0.0;
        bomb.vy = 150.0;
    }
    [bomb]
}
--- other
fn fly(g, b) {
    for (p, n) in g.players {
        if n != g.turn && b.x >= p.x && b.x <= p.x + 9 {
            return [b + #{ vx: 0, color: LIGHT_RED }];
        }
    }
    ()
}
--- wrong
fn fly(game, bomb) {
    bomb.vy = min(bomb.vy, 20.0);
    [bomb]
}
--- wrong
fn fly(game, bomb) {
    if bomb.x == game.players[1 - game.turn].x + 4 { bomb.vx = 0.0; }
    [bomb]
}
--- wrong
fn fly(game, bomb) {
    if abs(bomb.x - game.players[1].x - 4) < 4 { bomb.vx = 0.0; }
    [bomb]
}
--- wrong
fn fly(game, bomb) {
    bomb.x = game.players[1 - game.turn].x + 4.0;
    bomb.vx = 0.0;
    [bomb]
}
*/

fn options() {
    #{ landscape: "hills", max_wind: 0 }
}

fn where_it_fell(shot) {
    if shot.result == "lost" {
        return by_lang("it left the screen", "bomba ekrandan çıktı");
    }
    by_lang(`it fell at x = ${shot.x}`, `düştüğü yer x = ${shot.x}`)
}

// A plain bomb thrown like this would fly over the foe.
fn expect_dive(m, angle, speed) {
    let foe = 1 - m.state().turn;
    let before = m.state().players[foe];
    let shot = m.fire(angle, speed);
    let middle = before.x + 4;
    expect(shot.result != "lost" && abs(shot.x - middle) <= 10, by_lang(
        `a dive on the foe at x = ${middle} (angle ${angle}, speed ${speed})`,
        `x = ${middle} noktasındaki rakibe dalış (açı ${angle}, hız ${speed})`),
        where_it_fell(shot));
}

fn test_it_dives_on_the_foe() {
    expect_dive(answer_battle(1, options()), 60, 95);
    expect_dive(answer_battle(2, options()), 50, 90);
    expect_dive(answer_battle(3, options()), 45, 100);
}

fn test_the_other_player_can_throw_it() {
    let m = answer_battle(1, options());
    let weapon = m.state().players[0].weapon;
    m.choose("bomb");
    m.fire(135, 100);
    m.give(1, weapon, 1);
    m.choose(weapon);
    expect_dive(m, 120, 95);
}

fn test_on_any_hills() {
    for round in 0..4 {
        let seed = random(1000000);
        let plain = new_battle(seed, options());
        let foe = plain.state().players[1];
        if plain.state().turn != 0 { continue; }
        let shot = plain.fire(60, 95);
        // No hill may stop the bomb before it gets there
        if shot.result == "lost" || shot.x > foe.x + 20 {
            expect_dive(answer_battle(seed, options()), 60, 95);
        }
    }
    expect_dive(answer_battle(1, options()), 60, 95);
}

fn test_a_short_throw_stays_plain() {
    expect_dive(answer_battle(1, options()), 60, 95);
    for speed in [35, 60] {
        let plain = new_battle(1, options()).fire(60, speed);
        let shot = answer_battle(1, options()).fire(60, speed);
        expect(abs(shot.x - plain.x) <= 3, by_lang(
            `a short throw that falls at x = ${plain.x}, as a plain bomb does`,
            `kısa atış, sıradan bomba gibi x = ${plain.x} noktasına düşmeli`),
            where_it_fell(shot));
    }
}

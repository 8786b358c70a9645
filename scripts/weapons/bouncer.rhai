// A grenade. Its first bounce lights a fuse of 180 ticks: three seconds.

fn about() {
    #{ name: by_lang("Bouncer", "Zıpzıp"),
        text: by_lang(
            "Bounces about, and goes off three seconds after landing.",
            "Seker durur; yere değdikten üç saniye sonra patlar."),
        price: 150, count: 3, sound: "T240 L32 O2 C > C < E > E",
        icon: ["..00000..", ".0EECCC0.", "0EFECCCC0",
               "0EEECCCC0", "0EEEFBBB0", "0AAAABBB0",
               "0AAAABBB0", ".0AAABB0.", "..00000.."] }
}

fn impact(game, bomb, hit) {
    bomb.fuse = bomb.fuse ?? 180;
    // hit.nx and hit.ny point out of the face that was struck
    bomb.vx *= if hit.nx != 0 { -0.5 } else { 0.5 };
    bomb.vy *= if hit.ny != 0 { -0.5 } else { 0.5 };
    if hypot(bomb.vx, bomb.vy) > 12 {
        return #{ bombs: [bomb] };
    }
    // Too slow to bounce: it lies there while the fuse burns down
    add_thing(#{ x: bomb.x, y: floor(bomb.y), fuse: bomb.fuse,
        busy: true, falls: true });
    #{}
}

fn fly(game, bomb) {
    if "fuse" in bomb { burn(bomb) } else { () }
}

fn tick(game, thing) {
    burn(thing)
}

// One tick of the fuse, in the air or on the ground.
fn burn(grenade) {
    if grenade.fuse > 0 {
        return [grenade + #{ fuse: grenade.fuse - 1 }];
    }
    blast(grenade.x, grenade.y, 44);
    []
}

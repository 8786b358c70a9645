// A marker. Where it lands, five bombs drop from the sky in a row.

fn about() {
    #{ name: by_lang("Air strike", "Hava akını"),
        text: by_lang(
            "Five bombs drop on the flag. No use under a roof.",
            "Bayrağın üstüne beş bomba yağar. Mağarada işlemez."),
        price: 400, count: 1, sound: "T240 L16 O3 A E A E",
        icon: ["0E0000...",
               "0FCCCC00.",
               "0FCFFCCC0",
               "0FCFFCC0.",
               "0FCCC00..",
               "0F000....",
               "0F0......",
               "0F0......",
               "080......"] }
}

fn impact(game, bomb, hit) {
    // The five are this weapon's bombs too, so they also come here
    if "is_shell" in bomb {
        return #{ blast: 22 };
    }
    let shells = [];
    for place in -2..=2 {
        shells.push(#{ x: hit.x + place * 15, y: -10, vx: 0, vy: 150,
            is_shell: true, color: RED });
    }
    // The flag stands there while they fall
    add_thing(#{ x: bomb.x, y: floor(bomb.y) });
    #{ bombs: shells }
}

fn tick(game, thing) {
    // Take it away just before they land
    if thing.age * 3.5 > thing.y { [] } else { () }
}

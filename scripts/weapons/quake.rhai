// An earthquake. It cuts a slab of ground loose, which falls with
// everyone on it.

fn about() {
    #{ name: by_lang("Quake", "Zelzele"),
        text: by_lang(
            "The ground caves in, with everyone who stands on it.",
            "Yer yarılır; üstünde kim varsa içine göçer."),
        price: 300, count: 2, sound: "T240 L32 O0 C D- C E- C D- C",
        icon: ["0000.0000",
               "0AAA0EAA0",
               "0220E0220",
               "066E06660",
               "0660E6660",
               "06660E660",
               "0660E0660",
               "066E06660",
               "000000000"] }
}

fn impact(game, bomb, hit) {
    for player in players_near(hit.x, hit.y, 34) {
        let floats = game.things.some(|thing|
            thing.on == player && thing.script == "parachute");
        if !floats { hurt(player, 16); }
    }
    // A long hollow under the surface...
    let surface = min(ground_at(hit.x, hit.y), hit.y + 15);
    let depth = surface + 46;
    for offset in range(-24, 25, 6) {
        dig(hit.x + offset, depth, 60);
    }
    // ...and a jagged crack from each end of it, up to the open air
    for x in [hit.x - 34, hit.x + 34] {
        let y = depth;
        while y > 0 && (y > surface || is_solid(x, y)) {
            dig(x + random(2), y, 5);
            y -= 3;
        }
    }
    #{}
}

// Flames that flow downhill, eat the ground and burn whoever is near.

fn about() {
    #{ name: by_lang("Fire", "Ateş topu"),
        text: by_lang(
            "Flames run downhill. Worst for someone in a hole.",
            "Alevler yokuş aşağı akar. Çukurdakinin vay hâline!"),
        price: 300, count: 2, sound: "T240 L64 O3 C F D G E A",
        icon: ["....C....", "...CC..C.", ".C.CEC.C.",
               ".CCEECCC.", "4CCEEECC4", "4CEEFEEC4",
               "4CEFFFEC4", ".4CEFEC4.", "..44444.."] }
}

fn impact(game, bomb, hit) {
    for flame in 0..8 {
        add_thing(#{ x: bomb.x, y: floor(bomb.y), vx: (flame - 3.5) / 4,
            life: random(135, 165), busy: true, falls: true });
    }
    #{}
}

fn tick(game, thing) {
    if thing.age > thing.life { return []; }
    if thing.x < 0 || thing.x >= 320 { return []; }
    if thing.age % 16 == 0 {
        for who in players_near(thing.x, thing.y, 6) { hurt(who, 1); }
    }
    if thing.age % 60 == 0 { dig(thing.x, thing.y, 4); }
    // The splash dies down, and the slope takes over
    let slope = ground_at(thing.x + 2, thing.y - 2)
        - ground_at(thing.x - 2, thing.y - 2);
    thing.vx = thing.vx * 0.95 + sign(slope) * 0.01;
    if !is_solid(thing.x + thing.vx, thing.y - 1) { thing.x += thing.vx; }
    if is_solid(thing.x, thing.y) && !is_solid(thing.x, thing.y - 1) {
        thing.y -= 1;
    }
    [thing]
}

fn draw_thing(game, thing) {
    let half = 2 + (thing.age / 4 + thing.life) % 3;
    set_color(LIGHT_RED);
    set_fill_style(SOLID_FILL, YELLOW);
    fill_ellipse(thing.x, thing.y - half + 1, 2, half);
}

// A straight beam. It cuts 80 pixels of ground, and stops at a person.

fn about() {
    #{ name: by_lang("Laser", "Lazer"),
        text: by_lang(
            "A straight beam, even through rock. It cannot aim down.",
            "Dümdüz gider, kayayı bile deler. Aşağıya ateş edemez."),
        price: 400, count: 2, sound: "T240 L64 O5 C < G E C < G E C",
        icon: [".........C.", "..000000CEC", ".0FFFF7EFFF",
               "0F7C7C78CEC", "07888800.C.", "07800......",
               "0780.......", "0780.......", ".00........"] }
}

fn launch(game, bomb) {
    // Only the direction of the throw counts. It starts at the chest
    let course = atan(bomb.vy, bomb.vx);
    let x = bomb.x;
    let y = bomb.y + 10;
    let cuts = 0;
    while x >= 0 && x < 320 && y >= 0 && y < 200 && cuts < 40 {
        x += 2 * cos(course);
        y += 2 * sin(course);
        if is_solid(x, y) { dig(x, y, 4); cuts += 1; }
        let met = players_near(x, y, 1);
        met.retain(|player| player != game.turn);
        if !met.is_empty() { hurt(met[0], 35); break; }
    }
    // This thing is only there to be seen
    add_thing(#{ x: bomb.x, y: bomb.y + 10, end: [x, y], busy: true });
    []
}

fn tick(game, thing) {
    if thing.age > 24 { [] } else { () }
}

fn draw_thing(game, thing) {
    set_color(LIGHT_RED);
    set_line_style(SOLID_LN, 0, THICK_WIDTH);
    line(thing.x, thing.y, thing.end[0], thing.end[1]);
    set_color(if thing.age % 6 < 3 { WHITE } else { YELLOW });
    set_line_style(SOLID_LN, 0, NORM_WIDTH);
    line(thing.x, thing.y, thing.end[0], thing.end[1]);
}

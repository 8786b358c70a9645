// A mine. It blinks green while there is still time to walk away, and red
// once it is armed.

fn about() {
    #{ name: by_lang("Mine", "Mayın"),
        text: by_lang(
            "Lies in wait. Once it blinks red, keep away.",
            "Pusuda bekler. Işığı kırmızıya döndü mü yaklaşma."),
        price: 150, count: 3, sound: "T240 L32 O4 C P16 C",
        icon: ["....C....", ".F.0C0.F.", "..07770..",
               ".07F7780.", "F0777880F", ".0778880.",
               "..08880..", ".F.000.F.", "....F...."] }
}

const ARMING = 100; // ticks, which pass only while something moves

fn impact(game, bomb, hit) {
    add_thing(#{ x: bomb.x, y: floor(bomb.y), falls: true });
    #{}
}

fn tick(game, thing) {
    if thing.age < ARMING
            || players_near(thing.x, thing.y, 18).is_empty() {
        return;
    }
    blast(thing.x, thing.y, 46);
    []
}

fn draw_thing(game, thing) {
    set_color(BLACK);
    set_fill_style(SOLID_FILL, LIGHT_GRAY);
    fill_ellipse(thing.x, thing.y - 1, 4, 2);
    let is_armed = thing.age >= ARMING;
    let light = if is_armed { RED } else { GREEN };
    // Adding 8 makes a colour bright
    set_fill_style(SOLID_FILL, light + game.clock / 20 % 2 * 8);
    bar(thing.x - 1, thing.y - 4, thing.x + 1, thing.y - 3);
}

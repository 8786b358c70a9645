// A rope. Its hook flies straight, and holds in the first ground that it
// meets. Swinging on it costs no turn.

fn about() {
    #{ name: by_lang("Rope", "İp"),
        text: by_lang(
            "Hook a roof. Arrows swing and climb, and Space lets go.",
            "Tavana ya da kayaya tak. Oklarla sallan; Boşluk bırakır."),
        price: 100, count: 3, sound: "T240 L64 O3 C G > C",
        icon: ["....F.F.F", ".....FFF.", "......F..",
               ".....6...", "..666....", ".6E..6...",
               ".6...6...", ".6E.E6...", "..666...."] }
}

const LONGEST = 130; // pixels

fn launch(game, bomb) {
    let course = atan(bomb.vy, bomb.vx);
    for length in 0..LONGEST {
        let x = bomb.x + length * cos(course);
        let y = bomb.y + length * sin(course);
        if is_solid(x, y) {
            add_thing(#{ x: x, y: y, length: length + 8, busy: true });
            return [];
        }
    }
    announce(by_lang("Nothing to hook", "Takılacak yer yok"));
    give_weapon(game.turn, "rope", 1);
    []
}

fn control(game, keys) {
    this.rope_keys = keys;
}

fn tick(game, thing) {
    let keys = this.rope_keys;
    if keys.fire { return []; }
    if keys.up { thing.length = max(thing.length - 1, 16); }
    if keys.down { thing.length = min(thing.length + 1, LONGEST); }
    let me = game.players[thing.owner];
    let dx = me.x + 4 - thing.x;
    let dy = me.y + 7 - thing.y;
    let distance = max(hypot(dx, dy), 1.0);
    let swing = if keys.right { 1.5 } else if keys.left { -1.5 }
        else { 0.0 };
    // A taut rope takes the outward speed away, and pulls back in
    let outward = (me.vx * dx + me.vy * dy) / distance;
    let stretch = min(distance - thing.length, 8.0);
    let pull = if stretch > 0 { max(outward + 6 * stretch, 0.0) }
        else { 0.0 };
    push_player(thing.owner, swing - pull * dx / distance,
        -pull * dy / distance);
    [thing]
}

fn outcome(game, hit) {
    #{ again: true }
}

fn draw_thing(game, thing) {
    let me = game.players[thing.owner];
    set_color(YELLOW);
    line(thing.x, thing.y, me.x + 4, me.y + 6);
}

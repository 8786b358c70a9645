// A jet pack. Flying with it costs no turn.

fn about() {
    #{ name: by_lang("Jet pack", "Sırt roketi"),
        text: by_lang(
            "Fly with the arrow keys. Space takes it off. Costs no turn.",
            "Ok tuşlarıyla uç; Boşluk ile çıkar. Sıran yanmaz."),
        price: 100, count: 1, sound: "T240 L64 O1 C G C G > C",
        icon: [".7.....7.", "7F7...7F7", "7F78887F7",
               "7F78C87F7", "7F78887F7", "888...888",
               ".E.....E.", "CEC...CEC", ".C.....C."] }
}

const FUEL = 150; // ticks

fn launch(game, bomb) {
    add_thing(#{ on: game.turn, fuel: FUEL, busy: true });
    []
}

fn control(game, keys) {
    this.pack_keys = keys;
}

fn tick(game, thing) {
    let keys = this.pack_keys;
    let me = game.players[thing.on];
    if keys.fire { thing.fuel = 0; }
    if thing.fuel == 0 && me.is_standing { return []; }
    thing.is_burning = keys.up && thing.fuel > 0 && me.vy > -55;
    if thing.is_burning {
        thing.fuel -= 1;
        push_player(thing.on, 0, -game.settings.gravity / 13);
    }
    // It steers only in the air, and slows down when no key is held
    if !me.is_standing {
        let wanted = if keys.right { 50 } else if keys.left { -50 }
            else { 0 };
        push_player(thing.on, (wanted - me.vx) / 12, 0);
    }
    [thing]
}

// With the pack on, every landing is soft.
fn guard(game, thing, blow) {
    if blow.cause != "fall" { return; }
    #{ amount: 0, things: [thing] }
}

fn outcome(game, hit) {
    #{ again: true }
}

fn draw_thing(game, thing) {
    set_fill_style(SOLID_FILL, LIGHT_GRAY);
    bar(thing.x - 5, thing.y - 2, thing.x - 3, thing.y + 3);
    set_fill_style(SOLID_FILL, YELLOW);
    bar(thing.x - 8, thing.y - 12, thing.x - 8 + 16 * thing.fuel / FUEL,
        thing.y - 11);
    if thing.is_burning ?? false {
        let flame = 6 + thing.age % 3;
        bar(thing.x - 5, thing.y + 4, thing.x - 3, thing.y + flame);
    }
}

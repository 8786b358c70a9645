// A first-aid kit. It throws nothing, and takes the turn.

fn about() {
    #{ name: by_lang("Medkit", "İlk yardım"),
        text: by_lang(
            "Gives back 35 health, and takes your turn.",
            "35 can kazandırır ama o el atış yapamazsın."),
        price: 150, count: 1, sound: "T240 L16 O3 C E G > C",
        icon: ["...777...",
               ".007.700.",
               "0FFFFFFF0",
               "0FFF2FFF0",
               "0FF222FF0",
               "0FFF2FFF0",
               "0FFFFFFF0",
               "077777770",
               ".0000000."] }
}

fn launch(game, bomb) {
    let health = game.players[game.turn].health;
    // Nobody gets more than a round starts with
    let room = max(game.settings.health - health, 0);
    set_health(game.turn, health + min(35, room));
    // This thing is only there to be seen
    add_thing(#{ on: game.turn, busy: true });
    []
}

fn tick(game, thing) {
    if thing.age > 40 { [] } else { () }
}

fn draw_thing(game, thing) {
    // Three crosses that float up
    for place in -1..=1 {
        let x = thing.x + place * 9;
        let y = thing.y - 8 + abs(place) * 8 - thing.age / 3;
        set_fill_style(SOLID_FILL, WHITE);
        bar(x - 3, y - 3, x + 3, y + 3);
        set_color(GREEN);
        line(x - 2, y, x + 2, y);
        line(x, y - 2, x, y + 2);
    }
}

// A watermelon that rolls downhill. It goes off at a person, in a hollow,
// or after three seconds.

fn about() {
    #{ name: by_lang("Roller", "Karpuz"),
        text: by_lang(
            "Rolls downhill until it meets someone or a hollow.",
            "Yokuş aşağı yuvarlanır; birine çarpınca patlar."),
        price: 200, count: 3, sound: "T240 L32 O2 G F E D C",
        icon: ["..00000..", ".0A2A2A0.", "0AF2A2A20",
               "0A2AA2A20", "0A2AA2A20", "0A2AA2A20",
               "0A2AA2A20", ".0A2A2A0.", "..00000.."] }
}

fn impact(game, bomb, hit) {
    // Roll towards the lower side. On the flat, keep going the same way
    let slope = ground_at(bomb.x + 4, bomb.y - 4)
        - ground_at(bomb.x - 4, bomb.y - 4);
    let way = if abs(slope) > 1 { sign(slope) } else { sign(bomb.vx) };
    add_thing(#{ x: bomb.x, y: floor(bomb.y), way: way, lowest: bomb.y,
        busy: true, falls: true });
    #{}
}

fn tick(game, thing) {
    if thing.x < 0 || thing.x >= 320 { return []; }
    // The ground one step on. It can climb a bump, but not a hill
    let x = thing.x + thing.way * 0.75;
    let y = ground_at(x, thing.y - 3) - 1;
    thing.lowest = max(thing.lowest, thing.y);
    let is_stuck = y < thing.y - 3 || y < thing.lowest - 5;
    let is_falling = ground_at(thing.x, thing.y) > thing.y + 2;
    if (is_stuck && !is_falling) || thing.age > 180
            || players_near(thing.x, thing.y - 3, 2).len() > 0 {
        blast(thing.x, thing.y - 2, 24);
        return [];
    }
    if is_falling { return; }
    [thing + #{ x: x, y: min(y, thing.y) }]
}

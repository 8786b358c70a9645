// A brick. Where it lands, a tall thin wall goes up.

fn about() {
    #{ name: by_lang("Wall", "Duvar"),
        text: by_lang(
            "Builds a tall wall where it lands, and costs no turn.",
            "Düştüğü yere upuzun bir duvar örer; sıran da yanmaz."),
        price: 100, count: 2, sound: "T240 L32 O1 G P32 G P32 > C",
        icon: ["000000000",
               "0CC7CCCC0",
               "044744440",
               "077777770",
               "0CCCC7CC0",
               "044447440",
               "077777770",
               "0CC7CCCC0",
               "000000000"] }
}

fn impact(game, bomb, hit) {
    // Start a little inside the ground, even if it struck a person
    let foot = min(ground_at(hit.x, hit.y), hit.y + 15) + 3;
    for row in 0..11 {
        // A row of bricks, and mortar on top
        let y = foot - row * 4;
        // Only air is filled, so the joint goes in before the bricks
        let joint = if odd(row) { hit.x - 1 } else { hit.x + 1 };
        add_wall(joint, y - 2, joint, y, LIGHT_GRAY);
        add_wall(hit.x - 2, y - 2, hit.x + 2, y, RED);
        add_wall(hit.x - 2, y - 3, hit.x + 2, y - 3, LIGHT_GRAY);
    }
    #{}
}

fn outcome(game, hit) {
    #{ again: true }
}

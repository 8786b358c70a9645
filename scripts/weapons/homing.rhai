// A homing pigeon. On its way down, it steers a little towards the
// nearest enemy.

fn about() {
    #{ name: by_lang("Homing pigeon", "Posta kuşu"),
        text: by_lang(
            "Steers to the nearest enemy as it falls. Aim close.",
            "Sen yakınına at yeter; inerken adresi kendisi bulur."),
        price: 350, count: 2, sound: "T240 L32 O4 C E P32 C E",
        icon: ["00.......00", "0F00...00F0", "0FFF000FFF0",
               ".0F7FFF7F0.", "..0F0F0F0..", "...0FEF0...",
               "...07F70...", "...0C0C0...", "....0.0...."] }
}

fn launch(game, bomb) {
    // Note where the enemies are, so that fly need not read the game
    bomb.targets = [];
    let own_team = game.players[game.turn].team;
    for player in game.players {
        if player.team != own_team && player.health > 0 {
            bomb.targets.push(#{ x: player.x + 4, y: player.y + 7 });
        }
    }
    [bomb]
}

fn fly(game, bomb) {
    if bomb.vy < 0.0 { return; }
    let turn = 0.0;
    let least = 9999.0;
    for target in bomb.targets ?? [] {
        // How far to the side will it pass, if it flies on like this?
        let seconds = (target.y - bomb.y) / (bomb.vy + 40);
        let miss = target.x - bomb.x - bomb.vx * seconds;
        if seconds > 0 && abs(miss) < least {
            least = abs(miss);
            turn = clamp(miss, -0.25, 0.25);
        }
    }
    [bomb + #{ vx: bomb.vx + turn }]
}

// A heavy bomb: a big blast. The wind cannot push it, and it comes down
// steeply.

fn about() {
    #{ name: by_lang("Heavy bomb", "Koca gülle"),
        text: by_lang(
            "A huge blast. It ignores the wind, but falls short.",
            "Fena patlar. Rüzgârı takmaz ama biraz kısa düşer."),
        price: 350, count: 2, sound: "T200 L16 O1 G E C",
        icon: ["...77777...",
               ".778000077.",
               ".7F8000007.",
               "78800000007",
               "7CCCCCCCCC7",
               "74444444447",
               "70000000007",
               ".700000007.",
               ".770000077.",
               "...77777..."] }
}

fn launch(game, bomb) {
    let s = game.settings;
    // What the wind and gravity add to a speed in one tick of 1/60 second
    bomb.gale = game.wind * s.wind_power * s.drag / 60.0;
    bomb.weight = s.gravity / 60.0;
    [bomb]
}

fn fly(game, bomb) {
    // Take the wind's push back, and fall half as hard again
    bomb.vx -= bomb.gale ?? 0.0;
    if bomb.vy > 0.0 {
        bomb.vy += (bomb.weight ?? 0.0) / 2;
    }
    [bomb]
}

fn impact(game, bomb, hit) {
    #{ blast: 38 }
}

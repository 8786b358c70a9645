// Tekir, the street's cat. Once hurt, she runs off and answers with a
// mine.

import "tactics/throws" as throws;

const TREMOR = 7;   // percent of the speed
const WIND = 0.85;  // the share of the wind that is allowed for
const ARCS = [45, 55, 65, 72, 79]; // degrees

fn aim(view) {
    let me = view.players[view.me];
    let enemy = view.players[view.enemy];
    // "this" remembers her health from her last throw
    let is_hurt = me.health < (this.health ?? 0);
    if is_hurt && view.steps > 0 {
        // Away from the enemy one time, and towards the next. After the
        // walk she is asked again, with no steps left
        this.way = -(this.way ?? 1);
        return #{ walk: view.steps * this.way * sign(enemy.x - me.x) };
    }
    this.health = me.health;

    let shot = throws::towards(view, ARCS, enemy.x + 4, enemy.y + 7,
        view.wind * WIND);
    shot.weapon = if is_hurt { "mine" } else { "bomb" };
    shot.speed *= 1 + (random() * 2 - 1) * TREMOR / 100;
    shot
}

fn shop(view) {
    ["mine", "mine"]
}

fn about() {
    #{ rung: 6, name: "Tekir", landscape: "city",
        text: by_lang(
            "When hurt, she runs and throws a mine. She runs back "
                + "first, then forward, turn about: aim there.",
            "Canı yanınca kaçar, mayın fırlatır. Bir geri kaçar, bir "
                + "ileri; gideceği yere at."),
        look: #{ hair: DARK_GRAY, skin: LIGHT_GRAY,
            shirt: LIGHT_GRAY, trousers: DARK_GRAY },
        kit: #{ mine: 3 },
        talk: #{
            greet: by_lang("This roof is mine. So are the others.",
                "Bu dam benim. Öbürleri de benim."),
            hit: by_lang("Oops. It fell off the table.",
                "Ben itmedim, kendi düştü."),
            hurt: by_lang("Hsss! Eight lives to go.",
                "Tısss! Kaldı sekiz canım."),
            win: by_lang("You may feed me now.",
                "Şimdi git, ciğerimi getir."),
            lose: by_lang("I didn't want to win anyway.",
                "O ciğer zaten murdardı."),
        },
        face: [
            "..00....................",
            ".0770...................",
            ".07D70............0000..",
            ".07DD700000000000077D70.",
            ".07DDD777878878777DDD70.",
            ".07DD77778788787777DD70.",
            ".0777777787777877777770.",
            ".0777777777887777777770.",
            "088877777777777777778880",
            "07777000777FF77700077770",
            "0887AA0A077FF770A0AA7880",
            "0777AA0AA07FF70AA0AA7770",
            "08877A0AA7FFFF7AA0A77880",
            "0777777777FFFF7777777770",
            "FFF77777FFDDDDFF77777FFF",
            "077777FFFFFDDFFFFF777770",
            "FFFF7FFFFFF00FFFFFF7FFFF",
            "00777FF0FF0FF0FF0FF77700",
            "0FF77FFF00FFFF00FFF77FF0",
            ".00077FFFFFFFFFFFF77000.",
            "....00777FFFFFF77700....",
            ".....0CCCCCCCCCCCC0.....",
            "....077777EEEE777770....",
            "...078877FE66EF778870...",
        ] }
}

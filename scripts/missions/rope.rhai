// A chasm under a roof.

import "parts/mission" as mission;

fn about() {
    #{ rung: 9, name: by_lang("The chasm", "Uçurum"),
        text: by_lang(
            "Reach the flag. Hook the rope in the roof ahead, "
                + "climb with Up, swing with Left and Right, and let go "
                + "with Space.",
            "Bayrağa ulaş. İpi ilerideki tavana tak; yukarı okla "
                + "tırman, sol ve sağ okla sallan, Boşluk ile bırak."),
        players: ["human"], kit: #{ rope: 4 } }
}

fn settings(s) {
    s.steps = 80;
    s
}

fn landscape(game) {
    mission::rock(-1, -1, 320, 44);
    mission::ground([[0, 130], [70, 130]]);
    mission::ground([[150, 140], [319, 140]]);
    #{ water: 185 }
}

fn spots(game) { [55] }

fn start_round(game) {
    mission::add_flag(190, 60);
}

fn tick(game, thing) {
    if mission::is_reached(thing) {
        mission::win(mission::stars(game.players[0].throws, 1, 2));
    }
}

fn draw_thing(game, thing) { mission::draw_flag(game, thing); }

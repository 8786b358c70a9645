// Three towers, and a flag on the last.

import "parts/mission" as mission;

fn about() {
    #{ rung: 8, name: by_lang("Rooftop hopping", "Kuleden kuleye"),
        text: by_lang(
            "Reach the flag. Tab to the jet pack and press Space; "
                + "then Up flies, and Left and Right steer. One pack is "
                + "enough for three stars.",
            "Bayrağa ulaş. Tab ile sırt roketini seçip Boşluk'a "
                + "bas; yukarı okla uç, sol ve sağ okla yön ver. Tek "
                + "roketle varırsan üç yıldız."),
        players: ["human"], kit: #{ jetpack: 3 } }
}

fn landscape(game) {
    mission::rock(25, 150, 65, 205);
    mission::rock(120, 125, 150, 205);
    mission::rock(200, 100, 245, 205);
    #{ water: 185 }
}

fn start_round(game) {
    mission::add_flag(222, 0);
}

fn tick(game, thing) {
    if mission::is_reached(thing) {
        mission::win(mission::stars(game.players[0].throws, 1, 2));
    }
}

fn draw_thing(game, thing) { mission::draw_flag(game, thing); }

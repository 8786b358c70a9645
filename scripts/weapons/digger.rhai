// A drill. It bores on through about 50 pixels of ground, one bite at a
// time, and then goes off.

fn about() {
    #{ name: by_lang("Digger", "Köstebek"),
        text: by_lang(
            "Bores through hills and walls, then goes off.",
            "Tepeyi de duvarı da deler geçer, sonra patlar."),
        price: 200, count: 3, sound: "T240 L64 O1 C G C G C G C G",
        icon: ["..0CCC0..",
               ".0CECCC0.",
               ".0444440.",
               "0FFF77780",
               ".0877FF0.",
               ".0FF7780.",
               "..087F0..",
               "..0F780..",
               "...0F0..."] }
}

fn impact(game, bomb, hit) {
    let bites = bomb.bites ?? 0;
    if hit.what != "building" || bites == 11 {
        return #{ blast: 27 };
    }
    dig(hit.x, hit.y, 9);
    // Bore slowly, and hold the course that it had at the first bite
    let course = bomb.course ?? atan(bomb.vy, bomb.vx);
    bomb.vx = 80 * cos(course);
    bomb.vy = 80 * sin(course);
    #{ bombs: [bomb + #{ bites: bites + 1, course: course }] }
}

// The title, the pause and the two endings.

import "rooftops/scenery" as scenery;
import "rooftops/sparks" as sparks;
import "rooftops/music" as music;
import "rooftops/lettering" as lettering;

fn title(art, best) {
    let backdrop = scenery::prepare(art, 3);
    let roof = grid(["..p.......y....H....", "===================="]);
    music::start("night");
    let time = 0;
    do {
        scenery::draw(backdrop, time / 2.0, 0, time);
        put_map(0, 142, roof, art, 16);
        let pose = if time % 160 < 12 { "cat_purr" } else { "cat_sit" };
        put_sprite(56, 111, art[pose], #{ scale: 3 });
        let flap = if time % 24 < 12 { "g" } else { "gull_flap" };
        put_sprite(time % 420 - 40, 78 + 6 * sin(time / 20.0), art[flap]);
        draw_title_text(best, time);
        time += 1;
    } until player_goes_on();
    wait_frame(); // or the same press would be a jump too
}

fn draw_title_text(best, time) {
    lettering::large(20 + 2 * sin(time / 25.0),
        by_lang("ROOFTOPS", "DAMDAN DAMA"), YELLOW, by_lang(4, 3));
    lettering::small(160, 58, by_lang("Three kittens wait for dinner",
        "Evde üç yavru yemek bekliyor"));
    if best > 0 {
        lettering::small(280, 4, by_lang("Best ", "Rekor ") + best);
    }
    if time % 60 < 40 {
        lettering::small(190, 132,
            by_lang("Press Space", "Boşluk tuşuna bas"));
    }
    set_ink(BLACK);
    bar(0, 174, 319, 199);
    lettering::small(160, 177, by_lang("←→ walk   Space jump   Shift run",
        "←→ yürü   Boşluk zıpla   Shift koş"));
    lettering::small(160, 188, by_lang("↓ drop down   P pause   Esc quit",
        "↓ aşağı in   P mola   Esc çık"));
}

// Ends a frame, and tells whether the player wants the next screen.
fn player_goes_on() {
    wait_frame();
    if key_hit("esc") { halt(); }
    key_hit("space") || key_hit("enter")
        || pad_hit(0, "a") || pad_hit(0, "start")
}

fn pause() {
    stop_sound();
    lettering::panel(70, 118);
    lettering::large(78, by_lang("Catnap", "Şekerleme"), YELLOW, 2);
    lettering::small(160, 101,
        by_lang("P plays on, Esc quits", "P: devam   Esc: çıkış"));
    while !player_goes_on() && !key_hit("p") {}
}

fn ending(art, result, is_record) {
    let is_home = result.lives > 0;
    let backdrop = scenery::prepare(art, 4);
    let roof = grid([".d...............Hp.", "====================",
        "MuMMuMMuMMMMuMMuMMuM"]);
    let kittens = [];
    for fur in [[DARK_GRAY, BLACK], [LIGHT_GRAY, DARK_GRAY],
            [YELLOW, BROWN]] {
        kittens.push(recolor(art.cat_purr, [LIGHT_RED, BROWN], fur));
    }
    music::start(if is_home { "bazaar" } else { "lament" });
    let fireworks = [];
    let time = 0;
    do {
        scenery::draw(backdrop, 0.0, 0, time);
        if is_home && time % 25 == 0 {
            let place = #{ x: 20 + time * 7 % 280, y: 25 + time * 3 % 70,
                width: 0, height: 0 };
            fireworks += sparks::burst(place, 10 + time / 25 % 5, 24);
        }
        fireworks.drift();
        sparks::draw(fireworks, art);
        put_map(0, 152, roof, art, 16);
        put_sprite(70, 121, art.cat_purr, #{ scale: 3 });
        if is_home { draw_dinner(art, kittens, time); }
        draw_ending_text(is_home, result.score, is_record);
        time += 1;
        // A jump that came too late must not skip the ending
    } until player_goes_on() && time > 60;
}

fn draw_dinner(art, kittens, time) {
    put_sprite(122, 137, art.G, #{ scale: 2 });
    for (kitten, i) in kittens {
        let hop = max(8 * sin(time / 8.0 + i * 2), 0.0);
        put_sprite(158 + i * 32, 137 - hop, kitten,
            #{ scale: 2, flip_x: true });
        put_sprite(168 + i * 32, 128 - (time / 3 + i * 9) % 24,
            art.heart);
    }
}

fn draw_ending_text(is_home, score, is_record) {
    let headline = if is_home {
        by_lang("Home at last!", "Yavrular doydu!")
    } else {
        by_lang("Nine lives gone", "Dokuz can da bitti")
    };
    lettering::large(14, headline, YELLOW, 2);
    let text = by_lang(`Score ${score}`, `Puan ${score}`);
    if is_record { text += by_lang("  New best!", "  Yeni rekor!"); }
    lettering::large(62, text, WHITE, 1);
    set_ink(BLACK);
    bar(0, 184, 319, 199);
    lettering::small(160, 187, by_lang("Space plays again, Esc quits",
        "Boşluk: yeniden oyna   Esc: çıkış"));
}

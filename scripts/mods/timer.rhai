// A turn timer: throw within 15 seconds, or the turn is lost.

fn settings(s) {
    s.turn_seconds = 15;
    s
}

fn ticks_left(game) {
    game.settings.turn_seconds * 60 - game.turn_ticks
}

// With this hook, time runs while a player aims.
fn control(game, keys) {
    if game.is_aiming && ticks_left(game) <= 0 {
        announce(by_lang("Time is up!", "Süre doldu!"));
        end_turn();
    }
}

fn draw_over(game) {
    if !game.is_aiming { return; }
    let seconds = max(ticks_left(game) + 59, 0) / 60;
    set_fill_style(SOLID_FILL, if seconds <= 5 { RED } else { BLACK });
    bar(149, 19, 171, 29);
    set_color(WHITE);
    set_text_justify(CENTER_TEXT, TOP_TEXT);
    out_text_xy(161, 21, `${seconds}`);
}

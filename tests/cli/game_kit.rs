//! The small things that games need, the templates, and the shelf.

use crate::support::{Home, in_repo};

fn printed(script: &str, steps: &str) -> String {
    let home = Home::new();
    home.write("t.rhai", script);
    home.keys(&format!("wait 2 | {steps} | wait 2"), &["run", "t.rhai"])
        .ok()
}

#[test]
fn a_held_key_repeats_after_a_moment() {
    let script = r#"let first = (); for frame in 0..99 { if key_repeat("a") { first = first ?? frame; print(frame - first); } wait_frame(); }"#;
    assert_eq!(
        printed(script, "hold a | wait 24 | release a | wait 30"),
        "0\n18\n22\n"
    );
}

#[test]
fn text_wraps_and_a_sprite_stretches_on_one_axis() {
    let script = r#"print(wrap_text("üç yavru yemek\nbekliyor", 8));
        put_sprite(0, 100, sprite(["12"]), #{ scale_x: 2, scale_y: 3 });
        print(grid(get_image(0, 102, 4, 103)).rows());"#;
    assert_eq!(
        Home::new().script(script).ok(),
        "[\"üç yavru\", \"yemek\", \"bekliyor\"]\n[[1, 1, 2, 2, 0], [0, 0, 0, 0, 0]]\n"
    );
}

#[test]
fn a_menu_takes_keys_and_clicks_and_leaves_the_picture_alone() {
    let script = r#"let chosen = show_menu(["one", "two", "three"], #{ selected: 1 }); print([chosen, get_pixel(160, 100), key_hit("enter")]);"#;
    for (steps, chosen) in [
        ("key down | key enter", "2"),
        ("click 160 85", "0"),
        ("key esc", "()"),
    ] {
        assert_eq!(printed(script, steps), format!("[{chosen}, 0, false]\n"));
    }
}

#[test]
fn each_template_becomes_a_game_of_its_own_that_runs_and_packs() {
    for (steps, home) in [(0, Home::new()), (1, Home::turkish()), (2, Home::new())] {
        let start = format!("key left | key enter | key right {steps} | key enter");
        home.keys(
            &format!("{start} | line Kedi oyunu | key f5 | hold right | hold space | wait 200"),
            &[],
        )
        .ok();
        assert!(
            home.read("scripts/Kedi-oyunu.rhai")
                .contains("load_sounds(\"Kedi-oyunu\")")
        );
        home.run(&["check", "--strict", "Kedi-oyunu"]).ok();
        assert!(
            home.run(&["pack", "Kedi-oyunu", "-o", "k.bomba"])
                .ok()
                .contains("art/Kedi-oyunu.art")
        );

        home.write("scripts/Kedi-oyunu.rhai", "// mine");
        home.keys(
            &format!("{start} | line kedi-oyunu | line ../x | line guess"),
            &[],
        )
        .ok();
        assert_eq!(home.files("scripts"), ["Kedi-oyunu.rhai"]);
        assert_eq!(home.read("scripts/Kedi-oyunu.rhai"), "// mine");
    }
}

#[test]
fn the_shelf_has_own_and_received_games_and_its_pictures_leave_no_trace() {
    let home = Home::new();
    home.write("scripts/part.rhai", "fn word() { \"mine\" }");
    home.write("scripts/game.rhai", r#"import "part" as part; print(part::word() + load_data("runs", 0)); save_data("runs", 1); set_bk_color(RED); clear_device();"#);
    home.run(&[&in_repo("tests/data/v2/sayac.bomba")]).ok();
    let shelf = "key down 5 | key enter | wait 200";
    assert_eq!(home.picture(shelf, &[]).get_pixel(60, 60).0, [170, 0, 0]);
    assert_eq!(
        home.keys(&format!("{shelf} | key enter | settle"), &[])
            .ok(),
        "mine0\n"
    );
    assert_eq!(
        home.keys(&format!("{shelf} | key right | key enter | settle"), &[])
            .ok(),
        "runs: 2, lines: 2\n"
    );
}

#[test]
fn a_menu_is_answered_from_standard_input_by_word_or_by_place() {
    let home = Home::new();
    home.write(
        "t.rhai",
        r#"for turn in 0..3 { print([show_menu(["one", "two"])]); }"#,
    );
    assert_eq!(
        home.typing("TWO\n1\nthree\n", &["run", "t.rhai"]).ok(),
        "[1]\n[0]\n[()]\n"
    );
}

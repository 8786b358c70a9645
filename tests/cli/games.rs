//! Sprites, tile maps, input and the large screen.

use crate::support::{Home, in_repo};

/// The pixels from (10, 10) to (13, 13), after some drawing with the sprite `s`.
fn stamped(drawing: &str) -> String {
    let script = format!(
        "let s = sprite([\"123\", \"4.6\"]); {drawing}; set_camera(0, 0);
        print(join(grid(get_image(10, 10, 13, 13)).rows().map(|row| join(row)), \" \"));"
    );
    Home::new().script(&script).ok().trim_end().into()
}

#[test]
fn a_sprite_is_flipped_scaled_turned_and_recoloured() {
    for (drawing, pixels) in [
        ("put_sprite(10, 10, s)", "1230 4060 0000 0000"),
        (
            "put_sprite(10, 10, s, #{ flip_x: true })",
            "3210 6040 0000 0000",
        ),
        (
            "put_sprite(10, 10, s, #{ flip_y: true, color: 7 })",
            "7070 7770 0000 0000",
        ),
        (
            "put_sprite(10, 10, s, #{ scale: 2 })",
            "1122 1122 4400 4400",
        ),
        (
            "put_sprite(10, 11, s, #{ angle: 90 })",
            "3600 2000 1400 0000",
        ),
        (
            "put_sprite(10, 10, s, #{ angle: -180 })",
            "6040 3210 0000 0000",
        ),
        (
            "put_sprite(10, 10, recolor(s, [1, 2], [2, 9]))",
            "2930 4060 0000 0000",
        ),
        (
            "put_sprite(10, 10, sprite(s, 1, 0, 2, 1))",
            "2300 0000 0000 0000",
        ),
        (
            "put_sprite(10, 10, cut_sprites(s, 1, 2)[2])",
            "3000 6000 0000 0000",
        ),
        (
            "set_view_port(11, 10, 99, 99, true); put_sprite(-1, 0, s, #{ flip_x: true }); \
             graph_defaults()",
            "0210 0040 0000 0000",
        ),
        (
            "put_grid(10, 10, grid([[0, 1], [9, 0]]), #{ scale: 2, colors: [5, 7] })",
            "5577 5577 7755 7755",
        ),
        (
            "set_camera(293, 0); put_map(300, 10, grid([\"##\", \".#\"]), #{ \"#\": s })",
            "1230 4060 1230 4060",
        ),
        (
            "put_map(10, 10, grid([[1, 0]]), [(), s])",
            "1230 4060 0000 0000",
        ),
        (
            "set_camera(-10, -10); set_ink(5); bar(0, 0, 1, 0); put_pixel(3, 3, 2)",
            "5500 0000 0000 0002",
        ),
    ] {
        assert_eq!(stamped(drawing), pixels, "{drawing}");
    }
}

#[test]
fn boxes_pixels_and_tiles_collide() {
    let script = r##"let a = #{ x: 0, y: 0, width: 8, height: 8 };
        let all = [a, a + #{ x: 8 }, a + #{ x: 7.5, y: 7 }];
        print([boxes_touch(a, all[1]), touching(all, a), collisions(all), collisions([a], all)]);
        let s = sprite(["F.", ".F"]);
        print([sprites_touch(0, 0, s, 1, 0, s), sprites_touch(5, 5, s, 6, 6, s)]);
        print(all.map(|b| tiles_under(grid([".#", "o."]), 8, b, "#o").len()));"##;
    assert_eq!(
        Home::new().script(script).ok(),
        "[false, [0, 2], [[0, 2], [1, 2]], [[0, 0], [0, 2]]]\n[false, true]\n[0, 1, 2]\n"
    );
}

#[test]
fn a_hit_counts_in_one_frame_however_long_the_frame_is() {
    let home = Home::new();
    for pause in ["", "delay(100);"] {
        home.write(
            "keys.rhai",
            format!(
                r#"loop {{
                    for name in ["a", "shift"] {{ if key_hit(name) {{ print(name); }} }}
                    if key_hit("z") {{ print([key_down("ctrl"), key_down("shift")]); }}
                    if mouse_hit("right") {{ print([mouse_x(), mouse_hit()]); }}
                    if mouse_wheel() != 0 {{ print(mouse_wheel()); }}
                    {pause}
                    wait_frame();
                }}"#
            ),
        );
        let steps = [
            "wait 1",
            "hold a",
            "hold shift",
            "release shift",
            "key ctrl+z",
            "rightclick 30 40",
            "wheel -3",
            "",
        ];
        let out = home
            .keys(&steps.join(" | wait 20 | "), &["run", "keys.rhai"])
            .ok();
        assert_eq!(out, "a\nshift\n[true, false]\n[30, false]\n-3\n", "{pause}");
    }
}

#[test]
fn the_large_screen_has_eighty_columns_and_thirty_rows() {
    let home = Home::new();
    home.write(
        "large.rhai",
        "set_screen(640, 480); goto_xy(80, 30); let at = [where_x(), where_y(), get_max_x(), \
         get_max_y()];
        goto_xy(1, 1); print(at); loop { if mouse_hit() { put_pixel(mouse_x(), mouse_y(), WHITE); \
        } wait_frame(); }",
    );
    assert_eq!(
        home.keys("wait 1", &["run", "large.rhai"]).ok(),
        "[80, 30, 639, 479]\n"
    );
    for (steps, arguments) in [
        ("", ["run", "large.rhai"]),
        ("key f5 | wait 20 | ", ["edit", "large.rhai"]),
    ] {
        let picture = home.picture(&format!("{steps}click 600 450 | wait 2"), &arguments);
        assert_eq!(
            (picture.dimensions(), picture[(600, 450)].0),
            ((640, 480), [255; 3])
        );
    }
    let console = home.picture(
        "line set_screen(640, 480); bar(0, 0, 639, 479) | settle",
        &["console"],
    );
    assert_eq!(
        (console.dimensions(), console[(319, 199)].0),
        ((320, 200), [255; 3])
    );
}

#[test]
fn one_key_shows_the_frame_time() {
    let home = Home::new();
    let corner = |steps: &str| home.picture(steps, &["run", "tunnel"])[(319, 13)];
    assert_eq!(corner("key shift+f6 | wait 30").0, [85; 3]);
    assert_ne!(corner("key shift+f6 2 | wait 30").0, [85; 3]);
}

#[test]
fn saving_one_piece_of_art_leaves_the_rest_of_the_file() {
    let home = Home::new();
    home.write(
        "art/mine.art",
        "// Mine.\nversion 1\n\nsprite a\n12\n\n// Keep me.\nsprite b\n3\n\nmap m\n#.\n",
    );
    home.script(
        r#"save_sprite("mine", "a", sprite(["F", "."]));
        save_sprite("mine", "b", ());
        save_map("mine", "n", grid(["ç"]));"#,
    )
    .ok();
    assert_eq!(
        home.read("art/mine.art"),
        "// Mine.\nversion 1\n\nsprite a\nF\n.\n\n// Keep me.\nmap m\n#.\n\nmap n\nç\n"
    );
    for (text, words) in [
        ("version 1\n\nsprite a\n12\n1\n", "mine.art:3"),
        ("version 1\n\nsprite a\n1\n\n2\n", "mine.art:6"),
        ("version 3\n", "newer Bomba"),
        ("version 1\nmap a\n#\n\nmap a\n#", "twice"),
    ] {
        home.write("art/mine.art", text);
        home.script("save_sprite(\"mine\", \"b\", sprite([\"F\"]));")
            .fails_with(1, words);
        assert_eq!(home.read("art/mine.art"), text);
    }
    home.script("load_maps(\"../x\")").fails_with(1, "../x");
}

#[test]
fn art_of_version_1_opens() {
    let home = Home::new();
    home.write(
        "art/old.art",
        std::fs::read(in_repo("tests/data/v1/old.art")).unwrap(),
    );
    let script = "print([grid(load_sprites(\"old\").ship).rows(), \
        load_maps(\"old\").first.rows()]);";
    assert_eq!(
        home.script(script).ok(),
        "[[[255, 14], [4, 15]], [\"#..#\", \"####\"]]\n"
    );
}

#[test]
fn a_running_game_takes_up_saved_art_and_keeps_its_state() {
    let home = Home::new();
    home.write("art/mine.art", "version 1\n\nsprite a\n1\n\nmap m\nooo\n");
    home.write(
        "game.rhai",
        "let a = load_sprites(\"mine\").a; let m = load_maps(\"mine\").m; m.set(0, 0, '.');
        loop { if key_hit(\"p\") { print([grid(a).get(0, 0), m.rows()]); } wait_frame(); }",
    );
    let save = "line save_sprite(\"mine\", \"a\", sprite([\"77\"])); save_map(\"mine\", \"m\", \
        grid([\"oo#\"]));";
    let steps =
        format!("key p | wait 2 | key f12 | {save} | settle | key f12 | wait 60 | key p | wait 2");
    assert_eq!(
        home.keys(&steps, &["run", "game.rhai"]).ok(),
        "[1, [\".oo\"]]\n[7, [\".o#\"]]\n"
    );
}

/// Each `rhai` block opens with its file's name.
#[test]
fn the_page_on_making_games_runs_and_its_game_can_be_won() {
    let home = Home::new();
    let page = std::fs::read_to_string(in_repo("docs/making-games.md")).unwrap();
    for block in page
        .split("```")
        .filter_map(|block| block.strip_prefix("rhai\n"))
    {
        let file = &block.lines().next().unwrap()[3..];
        home.write(file, block);
        home.run(&["check", "--strict", file]).ok();
        home.keys("hold right | wait 30", &["run", file]).ok();
    }
    let sweep = "hold right | wait 230 | release right | hold left | wait 215 | release left";
    let steps = format!(
        "wait 9 | hold right | wait 40 | hold space | {}",
        [sweep; 12].join(" | ")
    );
    assert_eq!(
        home.keys(&steps, &["run", "jump"]).ok(),
        "You win! Wins so far: 1\n"
    );
}

fn play(home: &Home, script: &str, keys: &str) -> String {
    home.run(&[
        "run",
        script,
        "--keys",
        &in_repo(&format!("tests/data/{keys}.keys")),
    ])
    .ok()
}

#[test]
fn a_key_file_clears_the_platformers_first_level() {
    assert_eq!(
        play(&Home::new(), "rooftops", "rooftops/level1"),
        "Level 1 cleared\n"
    );
}

#[test]
fn the_platformer_can_be_finished_and_keeps_its_best_score() {
    let home = Home::new();
    assert_eq!(
        play(&home, "rooftops", "rooftops/all")
            .matches("cleared")
            .count(),
        4
    );
    assert!(
        home.read(&format!("data/{}", home.files("data").pop().unwrap()))
            .contains("4560")
    );
}

#[test]
fn the_two_editors_make_a_file_from_nothing() {
    let home = Home::new();
    play(&home, "sprites", "editors/sprites");
    play(&home, "maps", "editors/maps");
    let wanted = std::fs::read_to_string(in_repo("tests/data/editors/mine.art")).unwrap();
    assert_eq!(home.read("art/mine.art"), wanted);
}

#[test]
fn a_constant_that_is_not_exported_says_so() {
    let home = Home::new();
    home.write("tiles.rhai", "const SIZE = 16;");
    home.script("import \"tiles\" as tiles; print(tiles::SIZE);")
        .fails_with(1, "export const SIZE");
}

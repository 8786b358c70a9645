//! Art in all the colours: palettes, PNGs, frames, layers and solid tiles.

use crate::support::{Home, in_repo};
use image::{Rgb, RgbImage};

fn tile_set(home: &Home) -> RgbImage {
    let picture = RgbImage::from_fn(19, 6, |x, y| Rgb([60 + 5 * x as u8, 90 + 9 * y as u8, 41]));
    home.write("pictures/set.png", "");
    picture.save(home.path("pictures/set.png")).unwrap();
    picture
}

fn corner(home: &Home, script: &str) -> RgbImage {
    home.write("t.rhai", script);
    image::imageops::crop_imm(&home.picture("settle", &["run", "t.rhai"]), 0, 0, 19, 6).to_image()
}

#[test]
fn a_png_of_114_colours_keeps_them_on_screen_and_in_an_art_file() {
    let home = Home::new();
    let set = tile_set(&home);
    assert!(
        corner(
            &home,
            r#"let set = load_image("set"); save_sprite("a", "set", set); put_image(0, 0, set);"#
        ) == set
    );
    assert!(
        corner(
            &home,
            r#"let art = load_sprites("a"); set_screen(640, 480); put_sprite(0, 0, art.set);"#
        ) == set
    );
    assert!(home.read("art/a.art").starts_with("version 2\n"));
}

#[test]
fn a_png_leaves_what_is_on_screen_and_other_art_as_they_were() {
    let home = Home::new();
    tile_set(&home);
    let script = r#"let green = rgb(102, 102, 64); put_pixel(0, 0, green);
        save_sprite("a", "dot", sprite(grid(1, 1, green + 1))); load_sprites("a");
        let before = [get_rgb_palette(green), get_rgb_palette(green + 1)];
        load_image("set");
        print(before == [get_rgb_palette(green), get_rgb_palette(green + 1)]);"#;
    assert_eq!(home.script(script).ok(), "true\n");
}

#[test]
fn a_file_stays_of_version_1_until_it_needs_more() {
    let home = Home::new();
    home.script(r#"save_sprite("a", "s", sprite(["1."]));"#)
        .ok();
    assert_eq!(home.read("art/a.art"), "version 1\n\nsprite s\n1.\n");
    // Two editors each change one pixel.
    home.script(r#"let old = sprite(["1."]); save_sprite("a", "s", sprite(grid([[200, 255]])), old); save_sprite("a", "s", sprite(["12"]), old);"#).ok();
    assert_eq!(home.read("art/a.art"), "version 2\n\nsprite s\n:C802\n");
}

#[test]
fn two_editors_colours_and_solid_marks_are_merged() {
    let script = r##"save_palette("a", #{ "40": "ff8800", "41": "000001" }, #{}); save_palette("a", #{ "42": "#010203" }, #{ "41": "000001" });
        save_solid("a", "#ç", ""); save_solid("a", "=", "#");
        print(load_palette("a")); print(load_solid("a"));"##;
    assert_eq!(
        Home::new().script(script).ok(),
        "#{\"40\": \"FF8800\", \"42\": \"010203\"}\n=ç\n"
    );
}

#[test]
fn a_kept_file_of_version_2_opens_whole_however_it_was_saved() {
    let kept = std::fs::read_to_string(in_repo("tests/data/v2/game.art")).unwrap();
    let notepads = format!("\u{feff}{}", kept.replace('\r', "").replace('\n', " \r\n"));
    for text in [kept, notepads] {
        let home = Home::new();
        home.write("art/a.art", text);
        let script = r##"print([grid(load_sprites("a")["#"]).get(0, 0), get_rgb_palette(33), load_solid("a"), layers_of(load_maps("a"), "first").len(), tune_parts(load_sounds("a").music).len()]);"##;
        assert_eq!(
            home.script(script).ok(),
            "[33, [31, 54, 21], \"#M\", 2, 3]\n"
        );
    }
}

#[test]
fn a_wrong_row_is_named() {
    for (piece, why) in [
        ("sprite s\n:C8\n:Cğ", "row 2: write a colon"),
        ("palette\n255 FFFFFF", "0 to 254"),
        ("palette\n3 red", "FF8800"),
    ] {
        let home = Home::new();
        home.write("art/a.art", format!("version 2\n\n{piece}\n"));
        home.script("load_sprites(\"a\");").fails_with(1, why);
    }
}

#[test]
fn layers_lie_in_order_and_a_tile_with_frames_moves() {
    let script = r#"let tiles = #{ a: sprite(["1"]), b: sprite(["2"]), "b/2": sprite(["3"]) };
        for turn in 0..3 {
            put_map(0, 0, [grid(["aa"]), grid([".b"])], tiles);
            print([get_pixel(0, 0), get_pixel(1, 0)]);
            for frame in 0..10 { wait_frame(); }
        }"#;
    assert_eq!(Home::new().script(script).ok(), "[1, 2]\n[1, 3]\n[1, 2]\n");
}

fn edited(home: &Home, tool: &str, steps: &str) -> String {
    let steps = format!("wait 9 | {} | wait 9", steps.replace(" | ", " | wait 4 | "));
    home.keys(&steps, &["run", tool, "a"]).ok();
    home.read("art/a.art")
}

#[test]
fn the_sprite_editor_cuts_pastes_adds_frames_and_changes_colours() {
    let home = Home::new();
    home.write("art/a.art", "version 1\n\nsprite s\n12..\n....\n");
    let moved =
        "key m | key space | key right | key space | key x | key down | key j | key space | key a";
    assert!(
        edited(&home, "sprites", moved)
            .ends_with("sprite s\n....\n.12.\n\nsprite s/2\n....\n.12.\n")
    );
    let file = edited(
        &home,
        "sprites",
        "key u | key down 2 | key e | line 123456 | key enter | key space",
    );
    assert!(
        file.contains("sprite s\n:2E......\n:..0102..\n") && file.ends_with("palette\n46 123456\n"),
        "{file}"
    );
    assert_eq!(
        edited(
            &home,
            "sprites",
            "key u | key down 2 | key e | line 654321 | key enter | key z"
        ),
        file
    );
}

#[test]
fn the_sprite_editor_brings_a_png_in_with_its_colours() {
    let home = Home::new();
    let set = tile_set(&home);
    home.write("art/a.art", "version 1\n");
    edited(&home, "sprites", "key i | line set.png | key enter");
    assert!(corner(&home, r#"put_sprite(0, 0, load_sprites("a").set);"#) == set);
}

#[test]
fn the_map_editor_adds_a_layer_and_marks_a_tile_solid() {
    let home = Home::new();
    home.write("art/a.art", "version 1\n\nmap m\n#.\n");
    let file = edited(&home, "maps", "key right | key u | key space | key h");
    assert_eq!(file, "version 2\n\nmap m\n#.\n\nmap m/2\n.#\n\nsolid\n#\n");
}

#[test]
fn frames_stay_together_through_a_rename_a_resize_and_a_deletion() {
    let home = Home::new();
    home.write(
        "art/a.art",
        "version 1\n\nsprite s\n1\n\nsprite s/2\n2\n\nsprite s/3\n3\n",
    );
    let file = edited(
        &home,
        "sprites",
        "key r | line t | key s | line 2x1 | key tab | key delete",
    );
    assert_eq!(
        file.trim_end(),
        "version 1\n\nsprite t\n1.\n\nsprite t/2\n3."
    );
}

//! Every screen against its golden picture, and the drawing routines against Free Pascal's.

use crate::{
    battle::LOSE_A_ROUND,
    duel::OWN_GOAL,
    support::{Home, in_repo, open_picture},
};
use image::RgbImage;
use std::path::Path;

/// The name, the command line, and the steps.
const SCREENS: &[(&str, &str, &str)] = &[
    ("start", "", "wait 1"),
    (
        "start-saves",
        "",
        "key n | key enter | key space | settle | key esc | key y | key down 6 | key enter",
    ),
    (
        "new-game",
        "",
        "key n | key down | key down | type Ayşe | key down | key right 3 | key down 2 | key \
         right 2",
    ),
    ("programs", "", "key right | key down | key enter"),
    ("start-make", "", "key left | wait 200"),
    ("shelf", "", "key down 5 | key enter | wait 60"),
    ("templates", "", "key left | key enter | wait 90"),
    (
        "sound-editor",
        "run sounds rooftop-sounds",
        "wait 10 | key tab 9 | wait 30",
    ),
    (
        "sprite-colours",
        "run sprites game-template",
        "wait 10 | key u | wait 5",
    ),
    (
        "menu",
        "",
        "key left | key enter | key right 2 | key enter | line q | key f5 | wait 5 | key down",
    ),
    ("settings", "", "key up 2 | key enter | key down 3"),
    ("help", "", "key f1"),
    ("course", "learn", "key down 5"),
    (
        "teacher",
        "learn",
        "key f4 | key enter | key enter | key esc",
    ),
    (
        "task",
        "learn hello",
        "type print(Hello); | key f3 | settle | key f2",
    ),
    (
        "task-picture",
        "learn traffic-light",
        "settle | type circle(160, 100, 40); | key f3 | settle",
    ),
    (
        "task-chart",
        "learn museum-ticket",
        "key f3 | settle | key alt+down 9",
    ),
    (
        "chart-building",
        "edit average",
        "key f4 | key enter | key 1 | line n | key enter | key enter | key enter | key 4 | line n > 0 | \
         key enter | key enter | key p | line Read the marks | key down | key enter | key 2 | line m | \
         key enter | key up | wait 2",
    ),
    ("chart-kinds", "learn greet-me", "key enter"),
    (
        "chart-form",
        "learn greet-me",
        "key enter | key 3 | line 2x | line 1 | key enter",
    ),
    (
        "translation",
        "edit squares",
        "paste // The squares up to n\\nlet n = 4;\\nfor i in 1..=n {\\n    if i % 2 == 0 {\\n        print(i * i);\\n    }\\n}\\n | \
         key alt+v | key down | key enter | key f7 | settle | key f7 | settle | key f7 | settle",
    ),
    (
        "translation-refused",
        "edit calculator",
        "key alt+v | key enter",
    ),
    ("report-cover", "edit guess", "key ctrl+r | type Ayşe Işık"),
    (
        "inspector",
        "learn big-dipper",
        "key f8 | settle | key f8 | settle | key ctrl+f7 | key right | key down 2 | key right",
    ),
    (
        "trace-table",
        "edit guess",
        "key ctrl+f | line let guess = read_guess | key ctrl+f8 | key f5 | settle | key f5 | \
         settle | line 25 | settle | key alt+z | line high - low | key alt+z | line left | \
         settle | key shift+f4",
    ),
    (
        "tabs",
        "edit rooftops/cat",
        "key ctrl+g | line 47 | key ctrl+f8 | key f5 | wait 60 | key space | wait 200 | key space | \
         wait 60 | key ctrl+down 3 | key ctrl+up 3 | key shift+f8",
    ),
    ("rooftops-title", "run rooftops", "wait 30"),
    (
        "rooftops",
        "run rooftops",
        "wait 10 | key enter | hold right | wait 150",
    ),
    (
        "sprite-editor",
        "run sprites",
        "wait 10 | key end | key enter | wait 10",
    ),
    (
        "map-editor",
        "run maps",
        "wait 10 | key end | key enter | wait 10",
    ),
    ("demo", "", "wait 1500"),
    ("duel", "duel", "key up 12"),
    (
        "duel-away",
        "duel",
        "key up 35 | key left 15 | key space | wait 90",
    ),
    (
        "duel-blast",
        "duel --rules cluster",
        "key up 14 | key space | wait 186",
    ),
    (
        "duel-set",
        "duel",
        "key f12 | line set wind 0 | key f12 | key left 35 | key down 30 | key space | wait 140",
    ),
    ("duel-question", "duel --rules arsenal", "key tab | key esc"),
    ("duel-paused", "duel --rules storm", "blur"),
    (
        "duel-slow-motion",
        "duel",
        "OWN_GOAL | key f12 | line set wind 0 | key f12 | key space | wait 400",
    ),
    ("duel-over", "duel --left hard --right easy", "settle"),
    (
        "replays",
        "",
        "key f12 | line duel hard easy | settle | key esc | key f12 | key up 3 | key enter",
    ),
    (
        "replay",
        "replay REPLAY",
        "key right | wait 200 | key space",
    ),
    (
        "new-battle",
        "",
        "key down | key enter | key up 3 | key right",
    ),
    (
        "new-game-mods",
        "",
        "key n | key up | key space | key space | key down 2 | key space",
    ),
    ("duel-typing", "duel", "line 60 | type 4"),
    (
        "duel-trail",
        "duel",
        "key space | settle | key space | settle | drag 100 140 130 100",
    ),
    (
        "battle-cave",
        "battle --landscape cave",
        "key tab | wait 110",
    ),
    (
        "battle-city",
        "battle --landscape city",
        "key tab | key space | wait 105",
    ),
    (
        "battle-desert",
        "battle --landscape desert",
        "key space | wait 110",
    ),
    ("battle-hills", "battle --landscape hills", "wait 1"),
    (
        "battle-islands",
        "battle --landscape islands --player easy --player normal --player hard --player easy",
        "wait 900",
    ),
    (
        "battle-moon",
        "battle --landscape moon --player hard --player hard --player hard",
        "wait 700",
    ),
    (
        "battle-shop",
        "battle --landscape hills --player human --player human",
        "LOSE_A_ROUND | key down 4 | key enter",
    ),
    (
        "battle-fade",
        "battle --landscape hills --player human --player human",
        "LOSE_A_ROUND | key space 2 | wait 3",
    ),
    ("ladder", "", "key down 2 | key enter"),
    ("missions", "", "key down 3 | key enter | key down 3"),
    ("mission", "mission first-throw", "wait 30"),
    ("join", "", "key down 4 | key enter | type 192.168.1.20"),
    (
        "sending",
        "duel",
        "key space | settle | key ctrl+s | settle | wait 1",
    ),
    ("ladder-talk", "ladder", "wait 130"),
    (
        "console",
        "console",
        "line help circle | line let sayı = 6; | line sayı * 7 | line cirle(1, 2, 3) | type \
         set_f | key tab",
    ),
    ("console-picture", "console", "line circle(160, 100, 50)"),
    (
        "console-match",
        "duel",
        "key f12 | line current_match().state().wind",
    ),
    ("error", "run broken.rhai", "settle"),
    ("editor", "edit guess", "key down 7 | key shift+end"),
    ("editor-menu", "edit guess", "key f10 | key left"),
    ("editor-picker", "edit guess", "key f3"),
    ("editor-completion", "edit new", "type set_ | key tab"),
    ("editor-replace", "edit guess", "key ctrl+h | type low"),
    ("replay-gif", "replay REPLAY", "key g | wait 20"),
    (
        "editor-warning",
        "edit warned.rhai",
        "key down 2 | key end | key left 3 | wait 1",
    ),
    (
        "editor-page",
        "edit warned.rhai",
        "key down 2 | wait 1 | key f1",
    ),
    ("script-warning", "run warned.rhai", "settle"),
    ("editor-error", "edit broken.rhai", "key f5 | settle"),
    ("editor-help", "edit broken.rhai", "key f1"),
    (
        "debugger",
        "edit guess",
        "key ctrl+f | line let guess = read_guess | key ctrl+f8 | key f5 | settle",
    ),
    (
        "chart",
        "edit guess",
        "key ctrl+f | line let guess = read_guess | key ctrl+f8 | key f5 | settle | key f4",
    ),
    ("guess", "run guess", "line 25 | line 99 | line 12 | settle"),
    ("poker", "run poker", "settle"),
    ("soldiers", "run soldiers", "line | line | settle"),
    ("knight", "run knight", "line d3 | settle"),
    (
        "shutdown",
        "run shutdown",
        "line 45 | settle | key enter | wait 100",
    ),
    ("shutdown-question", "run shutdown", "line 23.30 | settle"),
    (
        "shutdown-countdown",
        "duel",
        "key f12 | line request_shutdown(1) | settle | key enter | wait 5 | key f12 | wait 200",
    ),
    ("harmony", "run harmony", "line İstanbul | settle"),
    ("slot", "run slot", "line | settle | line | settle"),
    (
        "calculator",
        "run calculator",
        "line 7/2 | line 1/0 | settle",
    ),
    ("tour", "run tour", "settle"),
    ("fractal", "run fractal", "wait 30"),
    ("tunnel", "run tunnel", "wait 30"),
    (
        "paint",
        "run paint",
        "drag 20 20 100 90 | click 30 180 | drag 200 20 100 90",
    ),
    ("fire", "run fire", "wait 150"),
    ("life", "run life", "wait 60"),
    ("bricks", "run bricks", "hold left | wait 40"),
    ("files-to-send", "edit reads.rhai", "key alt+k"),
    ("misread", "edit misread.rhai", "wait 1"),
];

/// `UPDATE_GOLDEN=1` writes the pictures instead. Look at each before you commit it.
fn matches_golden(name: &str, picture: &RgbImage) -> bool {
    let path = in_repo(&format!("tests/golden/{name}.png"));
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        picture.save(&path).unwrap();
    }
    open_picture(Path::new(&path)) == *picture
}

fn assert_screens(new_home: fn() -> Home) {
    let replay = in_repo("tests/data/v1/replays/stock.ron");
    let differs = |&&(name, command, steps): &&(&str, &str, &str)| {
        let home = new_home();
        // The same on every system.
        home.write(
            "settings.ron",
            "(version: 1, shutdown_command: [\"stand-in\", \"off\"])",
        );
        home.write(
            "warned.rhai",
            "let name = \"Ada\";\nname.to_upper();\ncircle(160, 60, 5 ^ 2);\n",
        );
        home.write(
            "broken.rhai",
            "line(0, 0, 319, 199);\n\
             let size = 40;\n\
             fn ring() {\n    circle(160, 100, radius);\n\
             }\n\
             ring();\n",
        );
        home.write("reads.rhai", "print(read_text(read_line()));");
        home.write("günlük.txt", "");
        home.write("misread.rhai", b"// \xFEark\xFD\n");
        let arguments: Vec<&str> = command
            .split_whitespace()
            .map(|word| if word == "REPLAY" { &replay } else { word })
            .collect();
        let steps = steps.replace("LOSE_A_ROUND", LOSE_A_ROUND).replace(
            "OWN_GOAL",
            &format!("key left 35 | key down 30 | {OWN_GOAL}"),
        );
        !matches_golden(
            &format!("{name}-{}", home.lang),
            &home.picture(&steps, &arguments),
        )
    };
    assert_eq!(
        SCREENS
            .iter()
            .filter(differs)
            .map(|screen| screen.0)
            .collect::<Vec<_>>(),
        [""; 0]
    );
    let home = new_home();
    home.keys("type unsaved | wait 60", &["edit", "guess"]).ok();
    assert!(matches_golden(
        &format!("recovery-{}", home.lang),
        &home.picture("wait 1", &[])
    ));
}

#[test]
fn screens_that_tell_of_the_users_own_scripts() {
    let game = "save_data(\"best\", 1); print(\"A game that keeps its best score\");";
    for home in [Home::new(), Home::turkish()] {
        home.write("scripts/guess.rhai", "print(1);");
        home.write(
            "scripts/weapons/mud.rhai",
            "fn impact(game, bomb, hit) { #{ blats: 5 } }",
        );
        home.write("old.rhai", game);
        home.run(&["run", "old.rhai"]).ok();
        std::fs::remove_file(home.path("old.rhai")).unwrap();
        home.write("new.rhai", format!("{game} // 2"));
        for (name, steps, arguments) in [
            (
                "programs-replaced",
                "key right | key down | key enter",
                &[][..],
            ),
            ("earlier-data", "wait 1", &["run", "new.rhai"]),
            (
                "battle-warning",
                "wait 200",
                &["battle", "--landscape", "hills"],
            ),
        ] {
            let picture = home.picture(steps, arguments);
            assert!(
                matches_golden(&format!("{name}-{}", home.lang), &picture),
                "{name}"
            );
        }
    }
}

#[test]
fn every_screen_in_english() {
    assert_screens(Home::new);
}

#[test]
fn every_screen_in_turkish() {
    assert_screens(Home::turkish);
}

/// Whether each pixel of `a` has its colour in `b`, at most one pixel away.
fn is_near(a: &RgbImage, b: &RgbImage) -> bool {
    let around = |at: u32, size: u32| at.saturating_sub(1)..(at + 2).min(size);
    a.enumerate_pixels()
        .all(|(x, y, pixel)| around(x, 320).any(|x| around(y, 200).any(|y| b[(x, y)] == *pixel)))
}

#[test]
fn the_drawing_routines_match_free_pascal() {
    let scripts: Vec<_> = std::fs::read_dir(in_repo("tests/bgi"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().unwrap() == "rhai")
        .collect();
    assert!(scripts.len() >= 15);
    for script in scripts {
        let ours = Home::new().picture("settle", &["run", script.to_str().unwrap()]);
        let theirs = open_picture(&script.with_extension("png"));
        let is_exact = script
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .starts_with("exact-");
        assert!(
            if is_exact {
                ours == theirs
            } else {
                is_near(&ours, &theirs) && is_near(&theirs, &ours)
            },
            "{}",
            script.display()
        );
    }
}

#[test]
fn flashes_and_shaking_can_be_turned_off() {
    let home = Home::new();
    let sky = || {
        home.picture(
            "key f12 | line set wind 0 | key f12 | key left 35 | key down 30 | key space | wait 83",
            &["duel"],
        )[(300, 60)]
    };
    let calm = home.picture("wait 1", &["duel"])[(300, 60)];
    let flashing = sky();
    home.write("settings.ron", "(version: 1, flashes: false)");
    assert!(flashing != calm && sky() == calm);
}

#[test]
fn one_key_saves_a_screenshot_and_one_the_last_ten_seconds() {
    let home = Home::new();
    home.keys("key f9 | key space | wait 900 | key shift+f9", &["duel"])
        .ok();
    let files = home.files("pictures");
    assert_eq!(
        open_picture(&home.path("pictures").join(&files[0])).dimensions(),
        (320, 200)
    );
    assert_eq!(
        crate::contests::gif_hundredths(&home.path("pictures").join(&files[1])),
        1000
    );
}

//! Cartridges, exported pages, and opening whatever file is given.

use crate::support::{Home, in_repo, zipped};

const LABEL: (&str, &[u8]) = ("cartridge.ron", b"(version: 1, main: \"scripts/a.rhai\")");
const MAIN: (&str, &[u8]) = ("scripts/a.rhai", b"print(1);");

/// A game with every kind of file, in a folder that also holds something private.
fn author() -> Home {
    let home = Home::new();
    home.write(
        "çalışma/oyun.rhai",
        r#"import "parça/bir" as bir; import "ortak" as ortak;
        let n = 2;
        let runs = load_data("runs", 0) + 1;
        save_data("runs", runs);
        print([runs, bir::f(), ortak::f(), read_text(`level${n}.txt`), read_text("veri/ad.txt")]);
        print([grid(load_sprites("kedi").a).get(0, 0), grid(load_image("dot")).get(0, 0)]);"#,
    );
    home.write(
        "çalışma/parça/bir.rhai",
        "import \"iki\" as iki; fn f() { iki::f() }",
    );
    home.write("çalışma/parça/iki.rhai", "fn f() { 2 }");
    home.write("scripts/ortak.rhai", "fn f() { 3 }");
    home.write("çalışma/level2.txt", "L2");
    home.write("çalışma/veri/ad.txt", "Ece");
    home.write("çalışma/diary.txt", "private");
    home.write("art/kedi.art", "version 1\n\nsprite a\n7\n");
    home.script("put_pixel(0, 0, 4); save_image(\"dot\", get_image(0, 0, 1, 1));")
        .ok();
    home
}

#[test]
fn a_cartridge_runs_elsewhere_with_all_that_it_reads_and_its_own_data() {
    let author = author();
    let listed = author
        .run(&["pack", "çalışma/oyun.rhai", "-o", "oyun.bomba"])
        .ok();
    assert!(
        listed.contains("level2.txt") && !listed.contains("diary"),
        "{listed}"
    );
    let friend = Home::new();
    friend.write(
        "ğ/oyun.bomba",
        std::fs::read(author.path("oyun.bomba")).unwrap(),
    );
    friend.write("scripts/ortak.rhai", "fn f() { 99 }");
    let printed = |runs: u32| format!("[{runs}, 2, 3, \"L2\", \"Ece\"]\n[7, 4]\n");
    assert_eq!(friend.run(&["run", "ğ/oyun.bomba"]).ok(), printed(1));
    assert_eq!(friend.run(&["ğ/oyun.bomba"]).ok(), printed(2));
    assert!(!friend.path("data").exists());
}

#[test]
fn a_received_game_sees_none_of_the_users_files() {
    let home = Home::new();
    home.write("scripts/secret.rhai", "print(\"secret\");");
    home.write(
        "a.bomba",
        zipped(&[LABEL, ("scripts/a.rhai", b"import \"secret\" as s;")]),
    );
    home.run(&["run", "a.bomba"])
        .fails_with(1, "no script 'secret'");
}

#[test]
fn the_stock_game_and_the_first_versions_cartridge_play() {
    let home = Home::new();
    home.run(&["pack", "rooftops", "-o", "r.bomba"]).ok();
    let keys = in_repo("tests/data/rooftops/level1.keys");
    assert_eq!(
        home.run(&["run", "r.bomba", "--keys", &keys]).ok(),
        "Level 1 cleared\n"
    );
    assert_eq!(
        home.run(&[&in_repo("tests/data/v1/hello.bomba")]).ok(),
        "Merhaba 42\n"
    );
}

#[test]
fn a_bad_cartridge_is_refused_with_its_cause_and_writes_nothing() {
    let good = zipped(&[LABEL, MAIN]);
    let huge = vec![0; 65 << 20];
    let with = |name: &str| zipped(&[LABEL, MAIN, (name, b"x")]);
    for (bytes, cause) in [
        (good[..good.len() / 2].into(), "damaged"),
        (zipped(&[MAIN]), "lacks cartridge.ron"),
        (zipped(&[LABEL]), "lacks scripts/a.rhai"),
        (
            zipped(&[("cartridge.ron", b"(version: 3, what: [])"), MAIN]),
            "newer",
        ),
        (
            zipped(&[LABEL, MAIN, ("scripts/big.txt", &huge)]),
            "too large",
        ),
        (with("scripts/../../x.rhai"), "outside"),
        (with("/tmp/x.rhai"), "outside"),
        (with("scripts\\..\\x.rhai"), "outside"),
        (with("C:/x.rhai"), "outside"),
        (with("settings.ron"), "outside"),
        (with("scripts/A.rhai"), "twice"),
        (with("scripts/a.rhai/b.rhai"), "twice"),
    ] {
        let home = Home::new();
        home.write("a.bomba", bytes);
        home.run(&["run", "a.bomba"]).fails_with(1, cause);
        assert_eq!(home.files(""), ["a.bomba"], "{cause}");
    }
}

#[test]
fn a_cartridge_may_be_zipped_again_by_hand() {
    let home = Home::new();
    home.run(&["run", "a.bomba"]).fails_with(1, "no such file");
    let files: [(&str, &[u8]); 4] = [
        ("a/cartridge.ron", LABEL.1),
        ("a/scripts/a.rhai", b"print(7);"),
        ("a/scripts/.DS_Store", b"x"),
        ("__MACOSX/a/._cartridge.ron", b"x"),
    ];
    home.write("a.bomba", zipped(&files));
    assert_eq!(home.run(&["run", "a.bomba"]).out, "7\n");
}

#[test]
fn a_game_that_cannot_start_is_not_packed() {
    let home = Home::new();
    home.write("a.rhai", "import \"lost\" as lost;");
    home.run(&["pack", "a.rhai", "-o", "a.bomba"])
        .fails_with(1, "lost");
    assert!(!home.path("a.bomba").exists());
}

#[test]
fn neither_a_name_nor_a_text_breaks_out_of_an_exported_page() {
    let home = Home::new();
    let player = in_repo("web/page.html");
    home.write("a&b.rhai", "print(\"</script><script>alert(1)</script>\");");
    home.run(&["export", "a&b.rhai", "-o", "a.html", "--player", &player])
        .ok();
    let page = home.read("a.html");
    assert!(page.contains("<title>a&amp;b</title>") && !page.contains("alert("));
    assert_eq!(
        page.matches("<script").count(),
        std::fs::read_to_string(player)
            .unwrap()
            .matches("<script")
            .count()
    );
    home.run(&["export", "a&b.rhai", "-o", "b.html", "--player", "a&b.rhai"])
        .fails_with(1, "packaging/web");
}

#[test]
fn the_editor_packs_the_text_as_it_stands() {
    let home = Home::new();
    home.keys("type print(5); | key alt+k", &["edit", "mine"])
        .ok();
    assert_eq!(home.run(&["exports/mine.bomba"]).ok(), "5\n");
}

#[test]
fn a_file_opens_as_what_it_is_from_the_command_line_or_by_a_drop() {
    let home = Home::new();
    let replay = in_repo("tests/data/v2/replays/battle.ron");
    assert_eq!(
        home.run(&[&replay]).ok(),
        home.run(&["replay", &replay]).ok()
    );
    let save = in_repo("tests/data/v2/saves/battle.ron");
    assert_eq!(
        home.keys("ask s.players.len() > 1", &[&save]).ok(),
        "true\n"
    );
    home.write("a b.rhai", "print(7);");
    assert_eq!(home.keys("drop a b.rhai | settle", &[]).ok(), "7\n");
    home.run(&["a.docx"]).fails_with(1, "Bomba opens a script");
    home.run(&["duell"]).fails_with(2, "duel");
}

#[test]
fn numbered_files_go_in_and_the_authors_scores_do_not() {
    let author = Home::new();
    author.write(
        "g/a.rhai",
        r#"let n = 1; import "lib/m" + n as m;
        print([m::f(), load_sprites("tiles" + n).len(), read_text(`${n}.txt`)]);
        print(read_text("hi.txt"));
        write_text("hi.txt", "999");"#,
    );
    author.write("g/lib/m1.rhai", "fn f() { 5 }");
    author.write("g/1.txt", "one");
    author.write("g/hi.txt", "0");
    author.write("art/tiles1.art", "version 1\n\nsprite a\n7\n");
    let first_run = author.run(&["run", "g/a.rhai"]).ok();
    author.run(&["pack", "g/a.rhai", "-o", "a.bomba"]).ok();
    assert_eq!(author.run(&["a.bomba"]).ok(), first_run);
}

#[test]
fn no_output_takes_the_place_of_a_script() {
    let home = Home::new();
    home.write("a.rhai", "print(1);");
    for command in [&["pack"][..], &["export"], &["report"], &["mark", "hello"]] {
        home.run(&[command, &["a.rhai", "-o", "a.rhai"]].concat())
            .fails_with(2, "a.rhai");
    }
    assert_eq!(home.read("a.rhai"), "print(1);");
}

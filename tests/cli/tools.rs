//! The command line, charts and reports.

use crate::support::Home;
use std::process::Command;

const NASTY: &str = "// <script>alert(1)</script> & \"more\"\n\n\
     fn main() {\n    // </text><b>\"] --> x\n    print(\"</li><img src=x>\");\n\
     }\n\
     fn test_it() { assert(false, \"<u>\"); }";

fn plain(home: &Home) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bomba"));
    command.current_dir(home.path("")).env_remove("BOMBA_HOME");
    command
}

fn printed(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn wrong_usage_is_status_2_and_a_missing_file_status_1() {
    let home = Home::new();
    for usage in [
        &["dance"][..],
        &["run"],
        &["tournament", "easy"],
        &["chart", "guess", "-o", "x.doc"],
        &["--seed", "x"],
    ] {
        home.run(usage).fails_with(2, "");
    }
    for missing in [
        &["run", "nope"][..],
        &["duel", "--rules", "nope"],
        &["duel", "--left", "nope"],
        &["duel", "--load", "nope"],
        &["replay", "nope"],
    ] {
        home.run(missing).fails_with(1, "nope");
    }
    assert!(
        home.run(&["--help"]).ok().contains("Examples:")
            && Home::turkish().run(&["--help"]).ok().contains("Örnekler:")
    );
    assert_eq!(
        home.run(&["--version"]).ok(),
        format!("bomba {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(
        home.run(&["completions", "bash"])
            .ok()
            .contains("tournament")
    );
}

#[test]
fn init_overwrites_nothing_and_the_home_folder_is_found() {
    let home = Home::new();
    home.write("scripts/duel.rhai", "mine");
    let here = printed(plain(&home).arg("init"));
    assert_eq!(
        std::fs::canonicalize(here.trim_end()).unwrap(),
        home.path("").canonicalize().unwrap()
    );
    assert!(home.read("scripts/duel.rhai") == "mine" && home.path("fonts/wide.font").exists());
    assert!(
        printed(plain(&home).arg("init").env("BOMBA_HOME", "elsewhere"))
            .trim_end()
            .ends_with("elsewhere")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_follows_the_setting_and_then_the_system() {
    let home = Home::new();
    let lang = |system: &str| {
        printed(
            plain(&home)
                .args(["--home", ".", "--headless", "run", "test.rhai"])
                .env_remove("LANGUAGE")
                .env("LC_ALL", system),
        )
    };
    home.write("test.rhai", "write(lang())");
    assert_eq!([lang("tr_TR.UTF-8"), lang("de_DE.UTF-8")], ["tr\n", "en\n"]);
    home.keys("key l", &[]).ok();
    assert_eq!(lang("de_DE.UTF-8"), "tr\n");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_line_names_headless_and_the_desktop_entry_installs() {
    let home = Home::new();
    let output = plain(&home)
        .args(["--home", "."])
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1)
            && complaint.lines().count() == 1
            && complaint.contains("--headless")
    );
    printed(
        plain(&home)
            .arg("desktop")
            .env("XDG_DATA_HOME", home.path("share")),
    );
    assert!(
        home.read("share/applications/bomba.desktop")
            .contains(env!("CARGO_BIN_EXE_bomba"))
    );
    assert_eq!(
        crate::support::open_picture(&home.path("share/icons/hicolor/64x64/apps/bomba.png"))
            .dimensions(),
        (64, 64)
    );
}

#[test]
fn a_scripts_text_stays_text_in_every_export() {
    let home = Home::new();
    home.write("t.rhai", NASTY);
    ["t.svg", "t.mmd", "t.png"]
        .iter()
        .for_each(|file| drop(home.run(&["chart", "t.rhai", "-o", file]).ok()));
    home.run(&["report", "t.rhai", "guess", "-o", "t.html"])
        .ok();
    for file in ["t.svg", "t.mmd", "t.html"] {
        assert!(
            ["<script", "<b>", "<img src=x", "<u>", "\"] --> x"]
                .iter()
                .all(|markup| !home.read(file).contains(markup)),
            "{file}"
        );
    }
    assert!(
        home.read("t.mmd")
            .contains("[/\"#60;/text#62;#60;b#62;#34;#93; --#62; x\"/]")
    );
    let page = home.read("t.html");
    assert!(
        [
            "<p>&lt;script&gt;",
            "class=\"failed\"",
            "class=\"passed\"",
            "class=\"Keyword\">fn",
            "<svg"
        ]
        .iter()
        .all(|part| page.contains(part))
    );
    assert_eq!(
        (
            page.matches("src=\"").count(),
            page.matches("src=\"data:image/png").count()
        ),
        (2, 2)
    );
}

#[test]
fn a_chart_that_cannot_be_made_says_why() {
    let home = Home::new();
    home.write("broken.rhai", "if {");
    home.write("long.rhai", "print(1);\n".repeat(1000));
    home.run(&["chart", "broken.rhai", "-o", "x.svg"])
        .fails_with(1, "broken.rhai:1:");
    home.run(&["chart", "long.rhai", "-o", "x.png"])
        .fails_with(1, "16384 pixels");
    home.run(&["chart", "guess", "--function", "hnit", "-o", "x.svg"])
        .fails_with(1, "did you mean hint?");
    assert!(!home.path("x.svg").exists() && !home.path("x.png").exists());
    home.typing("chart guess hint x.mmd", &["console"]).ok();
    assert!(
        home.read("pictures/x.mmd")
            .contains("Is the guess too high?")
    );
}

//! Nothing that a user made is lost: not to a second copy, a broken file, or a failing write.

use crate::support::{Home, in_repo};
use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Child,
    time::{Duration, SystemTime},
};

/// A copy that has played some keys, and now sits in an endless loop in the console.
struct Copy(Child);

impl Copy {
    fn start(home: &Home, steps: &str, arguments: &[&str]) -> Self {
        let stay = "key f12\nline print(\"here\"); loop {}\nwait 10000000\n";
        home.write(
            "first.keys",
            format!("{}\n{stay}", steps.replace(" | ", "\n")),
        );
        let arguments = [arguments, &["--keys", "first.keys"]].concat();
        let mut child = home.command(&arguments).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        assert_eq!(line, "here\n");
        Self(child)
    }
}

impl Drop for Copy {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn a_running_copys_unsaved_text_is_offered_only_once_it_is_gone() {
    let home = Home::new();
    home.write("t.rhai", "");
    let first = Copy::start(&home, "type precious | wait 600", &["edit", "t.rhai"]);
    let kept = home.files("recovery");
    assert_eq!(kept.len(), 1);
    home.keys("wait 1 | key d | wait 1", &[]).ok();
    assert_eq!(home.files("recovery"), kept);
    drop(first);
    home.keys("wait 1 | key enter | key f2", &[]).ok();
    assert_eq!(home.read("t.rhai").trim(), "precious");
}

#[test]
fn a_running_matchs_autosave_outlasts_a_second_copy() {
    let home = Home::new();
    let _first = Copy::start(&home, "key space | settle", &["duel"]);
    let saves = home.files("saves");
    let before = home.read(&format!("saves/{}", saves[0]));
    home.keys(
        "key space | settle | key esc | key n",
        &["duel", "--load", &saves[0]],
    )
    .ok();
    assert_eq!(home.files("saves"), saves);
    assert_eq!(home.read(&format!("saves/{}", saves[0])), before);
}

#[test]
fn two_copies_keep_each_others_data_and_history() {
    let home = Home::new();
    home.write("t.rhai", "for i in 0..200 { save_data(args()[0] + i, i); }");
    let mut copies = Vec::new();
    for name in ["a", "b"] {
        copies.push(home.command(&["run", "t.rhai", name]).spawn().unwrap());
        let lines: String = (0..200)
            .map(|line| format!("line let {name}{line} = 0;\nsettle\n"))
            .collect();
        home.write(name, lines);
        copies.push(home.command(&["console", "--keys", name]).spawn().unwrap());
    }
    for copy in &mut copies {
        copy.stdin.take().unwrap().flush().unwrap();
        assert!(copy.wait().unwrap().success());
    }
    home.write(
        "t.rhai",
        "let n = 0; for i in 0..200 { n += load_data(`a${i}`) + load_data(`b${i}`); } print(n);",
    );
    assert_eq!(home.run(&["run", "t.rhai"]).ok(), "39800\n");
    assert_eq!(home.read("history.txt").lines().count(), 400);
}

#[test]
fn scripts_of_one_name_have_data_of_their_own_and_both_find_the_old() {
    let home = Home::new();
    let old = fs::read_to_string(in_repo("tests/data/v1/data/test.ron")).unwrap();
    home.write("data/test.ron", &old);
    let old_name = old.split('"').nth(1).unwrap();
    let script = format!(
        "print([load_data(\"n\", 0), load_data(\"{old_name}\", ()) != ()]); save_data(\"n\", 1);"
    );
    for (folder, printed) in [
        ("a", "[0, true]\n"),
        ("b", "[0, true]\n"),
        ("a", "[1, true]\n"),
    ] {
        let path = format!("{folder}/test.rhai");
        home.write(&path, &script);
        assert_eq!(home.run(&["run", &path]).ok(), printed);
    }
    assert_eq!(home.read("data/test.ron"), old);
}

#[test]
fn an_unreadable_recovery_file_or_history_is_reported_of_and_kept() {
    let home = Home::new();
    let whole = fs::read_to_string(in_repo("tests/data/v1/recovery/unsaved.ron")).unwrap();
    let cut = &whole[..whole.len() - 20];
    home.write("recovery/unsaved.ron", cut);
    home.keys("wait 1", &[]).fails_with(0, "unsaved.ron");
    let kept = home.files("recovery");
    assert_eq!(home.read(&format!("recovery/{}", kept[0])), cut);

    let home = Home::new();
    let history = "1 + 1\n".repeat(3_000_000);
    home.write("history.txt", &history);
    home.keys("line 2 | settle", &["console"])
        .fails_with(0, "too large");
    assert!(home.read("history.txt") == history);
}

#[test]
#[cfg(target_os = "linux")]
fn a_failure_of_standard_output_is_reported() {
    let home = Home::new();
    home.script("new_match(1).save(\"one\"); print(1); fn test_it() {}")
        .ok();
    for command in [
        "run test.rhai",
        "check test.rhai",
        "test test.rhai",
        "saves",
        "init",
        "completions bash",
        "tournament easy easy --matches 1",
        "--help",
        "--version",
    ] {
        let arguments: Vec<&str> = command.split(' ').collect();
        let full = fs::File::create("/dev/full").unwrap();
        let output = home.command(&arguments).stdout(full).output().unwrap();
        let err = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && err.contains("disk is full"),
            "{command}: {err}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_limit_on_file_size_gets_a_message_with_the_files_name() {
    let home = Home::new();
    let line = "ulimit -f 1; exec \"$0\" --home . --lang en report guess -o homework.html";
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", line, env!("CARGO_BIN_EXE_bomba")])
        .current_dir(home.path(""));
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        output
            .stderr
            .starts_with(b"homework.html: the system's limit"),
        "{output:?}"
    );
    assert_eq!(home.files(""), [""; 0]);
}

#[test]
fn what_a_killed_write_left_is_cleared() {
    let home = Home::new();
    home.write("saves/.bomba-AbC123.tmp", "half");
    let file = fs::File::options()
        .write(true)
        .open(home.path("saves/.bomba-AbC123.tmp"))
        .unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(86_400))
        .unwrap();
    drop(file);
    home.script("new_match(1).save(\"one\");").ok();
    assert_eq!(home.files("saves"), ["one.ron"]);
}

#[test]
fn replace_all_takes_exact_letters_and_can_keep_to_whole_words() {
    for (choices, expected) in [
        ("wait 1", "let k = 1; let I = 2; let ı = 3; prknt(k);"),
        (
            "key tab 2 | key space",
            "let k = 1; let I = 2; let ı = 3; print(k);",
        ),
        (
            "key tab | key space",
            "let k = 1; let k = 2; let k = 3; prknt(k);",
        ),
    ] {
        let home = Home::new();
        home.write("t.rhai", "let i = 1; let I = 2; let ı = 3; print(i);");
        let steps = format!("key ctrl+h | line i | type k | {choices} | key enter | key f2");
        home.keys(&steps, &["edit", "t.rhai"]).ok();
        assert_eq!(home.read("t.rhai"), expected);
    }
}

#[test]
fn a_misread_files_own_bytes_are_kept_beside_it() {
    let home = Home::new();
    let bytes = b"// \xC5\x9Fark\xC4\xB1 \xFF\nprint(1);\n";
    home.write("t.rhai", bytes);
    home.keys("key enter | key f2", &["edit", "t.rhai"]).ok();
    assert_ne!(fs::read(home.path("t.rhai")).unwrap(), bytes);
    assert_eq!(fs::read(home.path("t.rhai.bak")).unwrap(), bytes);
}

#[test]
fn every_unsaved_text_is_offered_and_an_old_one_never_replaces_newer_work() {
    let home = Home::new();
    for (name, later) in [("a", "wait 1"), ("b", "key l")] {
        home.write(&format!("{name}.rhai"), "");
        let steps = format!("{later} | type draft {name} | wait 600");
        drop(Copy::start(
            &home,
            &steps,
            &["edit", &format!("{name}.rhai")],
        ));
    }
    home.write("a.rhai", "finished");
    let steps = "wait 1 | key enter | wait 1 | key enter | wait 1 | key f2 | key esc 2 | key f2";
    home.keys(steps, &[]).ok();
    assert_eq!(home.read("a.rhai"), "finished");
    assert_eq!(home.read("a-2.rhai").trim(), "draft a");
    assert_eq!(home.read("b.rhai").trim(), "draft b");
}

#[test]
fn a_script_that_is_saved_into_a_folder_is_listed() {
    let home = Home::new();
    let steps = "type print(42); | key shift+f2 | key ctrl+a | line odev/bir | key esc 2";
    home.keys(steps, &["edit", "new"]).ok();
    assert_eq!(home.read("scripts/odev/bir.rhai").trim(), "print(42);");
    assert!(home.typing("dir\n", &["console"]).ok().contains("odev/bir"));
    assert_eq!(home.run(&["run", "odev/bir"]).ok(), "42\n");
}

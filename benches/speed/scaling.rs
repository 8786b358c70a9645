//! Ten times the work, through the real program.

use crate::{Target, best_micros, bomba, row};
use std::{fs, path::Path};

fn write(folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), text).expect("the scratch folder is writable");
}

/// `prepare` sets up the given amount of work in an empty folder.
fn tenfold(
    folder: &Path,
    name: &str,
    amount: usize,
    arguments: &[&str],
    prepare: impl Fn(&Path, usize),
) {
    let [small, large] = [amount, amount * 10].map(|amount| {
        let home = tempfile::tempdir_in(folder).expect("a scratch folder");
        prepare(home.path(), amount);
        best_micros(7, 1, |_| {
            assert!(
                bomba(home.path(), arguments)
                    .status()
                    .is_ok_and(|status| status.success())
            )
        }) / 1e3
    });
    row(
        &format!("ten times the {name}: times the time"),
        &format!("{small:.0} ms for {amount}, then {large:.0} ms"),
        large / small,
        Target::AtMost(12.0),
    );
}

pub fn run(folder: &Path) {
    let script = |template: &'static str| {
        move |home: &Path, amount: usize| {
            write(
                home,
                "work.rhai",
                &template.replace('N', &amount.to_string()),
            )
        }
    };
    tenfold(
        folder,
        "array items",
        200_000,
        &["run", "work.rhai"],
        script("let a = []; for i in 0..N { a.push(i); } let s = 0; for i in 0..N { s += a[i]; }"),
    );
    tenfold(
        folder,
        "printed lines",
        10_000,
        &["run", "work.rhai"],
        script("for i in 0..N { print(i); }"),
    );
    tenfold(folder, "saves", 50, &["saves"], |home, amount| {
        script("let m = new_match(1); for i in 0..N { m.save(`game ${i}`); }")(home, amount);
        bomba(home, &["run", "work.rhai"])
            .status()
            .expect("bomba starts");
    });
    let source = |home: &Path, lines: usize| {
        let function = |index: usize| {
            format!(
                "fn f{index}(x) {{\n    // Is it large?\n    if x > {index} {{ return f0(x - 1); \
                 }}\n    x * 2\n\
                 }}\n"
            )
        };
        write(
            home,
            "work.rhai",
            &(0..lines / 5).map(function).collect::<String>(),
        );
        write(
            home,
            "keys",
            "key ctrl+end\nline // typed at the end\nshot shot.png\nkey ctrl+z 30\n",
        );
    };
    tenfold(
        folder,
        "source lines checked",
        1000,
        &["check", "work.rhai"],
        source,
    );
    tenfold(
        folder,
        "source lines charted",
        1000,
        &["chart", "work.rhai", "-o", "work.svg"],
        source,
    );
    tenfold(
        folder,
        "source lines edited",
        1000,
        &["edit", "work.rhai", "--keys", "keys"],
        source,
    );
}

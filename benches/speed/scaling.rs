//! Ten times the work, through the real program.

use crate::{
    Target, best_micros, bomba, median, paired_medians, playing::HALF_A_FRAME_MILLIS, row, write,
};
use bomba::internals::{Lang, Opening, Source, TestApp, check, disk_home};
use std::{hint::black_box, path::Path};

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

/// Typing a letter, checking the whole text and drawing the editor. The letter goes into a comment,
/// so that the text still parses and the checker does all of its work.
fn keystroke(folder: &Path) {
    write(folder, "work.rhai", &format!("{}// ", program(30)));
    let opening = Opening::Edit(folder.join("work.rhai").display().to_string());
    let mut test_app = TestApp::new(&disk_home(folder), opening, Lang::En);
    test_app.play("key ctrl+end");
    let mut press = |_| {
        test_app.play("type x");
        black_box(test_app.app.frame());
    };
    let millis = median((0..101).map(|_| best_micros(1, 1, &mut press) / 1e3));
    row(
        "a keystroke at 300 lines: ms",
        "with the checker",
        millis,
        Target::AtMost(HALF_A_FRAME_MILLIS),
    );
}

/// Ten lines of records, loops and calls for each function.
fn program(functions: usize) -> String {
    let function = |index: usize| {
        format!(
            "fn step{index}(things, limit) {{
            let total = 0;
            for thing in things {{
                if thing.mark > limit && thing.name != \"\" {{
                    total += thing.mark * {index};
                }}
            }}
            total + step{}(things, limit - 1)
        }}
        print(`${{step{index}([#{{ name: \"Ada\", mark: {index} }}], 50)}}`);\n",
            index / 2
        )
    };
    (0..functions).map(function).collect()
}

/// The checker alone, as the editor calls it.
fn checking(folder: &Path) {
    let home = disk_home(folder);
    let [short, long] = [100, 1000].map(|count| Source::new("work.rhai", &program(count)));
    let millis = |source: &Source, times: i32| {
        best_micros(1, times, |_| assert!(check(source, &home).is_empty())) / 1e3
    };
    let rounds: Vec<(f64, f64)> = (0..21)
        .map(|_| (millis(&short, 10), millis(&long, 1)))
        .collect();
    let (small, large, ratio) = paired_medians(&rounds);
    row(
        "checking 1,000 lines: ms",
        "100 functions",
        small,
        Target::AtMost(16.0),
    );
    let figures = format!("{small:.1} ms for 1000, then {large:.0} ms");
    row(
        "ten times the source lines checked: times the time",
        &figures,
        ratio,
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
        "variables",
        500,
        &["run", "work.rhai"],
        |home, amount| {
            let lines = (0..amount).map(|index| format!("let v{index} = {index};\n"));
            write(home, "work.rhai", &lines.collect::<String>());
        },
    );
    tenfold(
        folder,
        "printed lines",
        10_000,
        &["run", "work.rhai"],
        script("for i in 0..N { print(i); }"),
    );
    tenfold(
        folder,
        "appended lines",
        1000,
        &["run", "work.rhai"],
        script(
            "write_text(\"a.txt\", \"\"); for i in 0..N { append_text(\"a.txt\", i + \"\\n\"); }",
        ),
    );
    tenfold(
        folder,
        "saved values",
        300,
        &["run", "work.rhai"],
        script("for i in 0..N { save_data(`name ${i}`, i); }"),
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
    };
    checking(folder);
    tenfold(
        folder,
        "source lines charted",
        1000,
        &["chart", "work.rhai", "-o", "work.svg"],
        source,
    );
    keystroke(folder);
}

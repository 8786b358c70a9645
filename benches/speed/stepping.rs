//! The debugger, a change to a running game, and the language server.

use crate::{Target, median, playing::TICK_MICROS, row, write};
use bomba::internals::{Lang, Opening, TestApp, disk_home};
use std::{
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::Stdio,
    time::Instant,
};

fn millis(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn editing(folder: &Path, name: &str) -> TestApp {
    TestApp::new(&disk_home(folder), Opening::Edit(name.into()), Lang::En)
}

fn tick_until(app: &mut TestApp, printed: &str) -> u32 {
    let mut ticks = 0;
    while !app.recorded.borrow().printed.contains(printed) {
        app.tick();
        app.app.frame();
        ticks += 1;
        assert!(ticks < 100_000, "{:?}", app.recorded.borrow().warnings);
    }
    ticks
}

/// From the key to the picture.
fn steps(folder: &Path) {
    write(
        folder,
        "scripts/long.rhai",
        "let a = array_of(100000, 0);\nfor i in 0..100000 {\n    a[i] = i + 1;\n}",
    );
    let mut app = editing(folder, "long");
    for (key, way) in [("f7", "forwards"), ("shift+f7", "back")] {
        let step = |_| {
            millis(|| {
                app.play(&format!("key {key}"));
                app.tick();
                app.app.frame();
            })
        };
        let time = median((0..200).map(step));
        let work = format!("a step {way}, with an array of 100,000 in view: share of a frame");
        row(
            &work,
            &format!("{time:.2} ms"),
            time * 1e3 / TICK_MICROS,
            Target::AtMost(1.0),
        );
    }
}

fn recording(folder: &Path) {
    let sieve = "let a = array_of(300000, true); let count = 0;
        for i in 2..a.len() { if a[i] { count += 1; let j = i * i; while j < a.len() { a[j] = false; j += i; } } }
        print(\"done\");";
    let calls =
        "fn fib(n) { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } } fib(25); print(\"done\");";
    for (name, text) in [("a sieve", sieve), ("calls", calls)] {
        write(folder, "scripts/work.rhai", text);
        let [plain, recorded] = ["ctrl+f5", "f5"].map(|key| {
            let mut app = editing(folder, "work");
            app.play(&format!("key {key}"));
            millis(|| _ = tick_until(&mut app, "done"))
        });
        let figures = format!("{recorded:.0} ms; {plain:.0} ms");
        row(
            &format!("{name}, recorded: times as long as at full speed"),
            &figures,
            recorded / plain,
            Target::None,
        );
    }
}

/// A copy of the cat's module says when it is used.
fn rooftops(folder: &Path) {
    let cat = include_str!("../../scripts/rooftops/cat.rhai").replace(
        "this.event = \"\";",
        "this.event = \"\"; write(`<${JUMP}>`);",
    );
    let save = |jump: &str| {
        write(
            folder,
            "scripts/rooftops/cat.rhai",
            &cat.replace("JUMP = 5.1", &format!("JUMP = {jump}")),
        )
    };
    save("5.1");
    let mut app = editing(folder, "rooftops");
    app.play("key f5");
    (0..60).for_each(|_| app.tick());
    app.play("key space");
    tick_until(&mut app, "<5.1>");
    let frames = |app: &TestApp| app.recorded.borrow().printed.matches('<').count() as f64;
    let before = frames(&app);
    let time = millis(|| (0..240).for_each(|_| app.tick())) / (frames(&app) - before);
    row(
        "Rooftops, recorded: share of a frame",
        &format!("{time:.2} ms"),
        time * 1e3 / TICK_MICROS,
        Target::AtMost(1.0),
    );

    // The work, and the ticks that pass while the file is seen to be still.
    let change = |number: u32| {
        let jump = format!("6.{}", "1".repeat(number as usize));
        save(&jump);
        let mut ticks = 0;
        millis(|| ticks = tick_until(&mut app, &format!("<{jump}>")))
            + f64::from(ticks) * TICK_MICROS / 1e3
    };
    let time = median((1..8).map(change));
    row(
        "Rooftops, from another editor's save to the screen: s",
        "a constant of the cat's",
        time / 1e3,
        Target::AtMost(0.2),
    );
    std::fs::remove_dir_all(folder.join("scripts")).expect("the scratch folder is writable");
}

/// From a change of the text to its diagnostics.
fn language_server(folder: &Path) {
    let function = |n: usize| {
        format!(
            "fn f{n}(list, k) {{\n    let sum = 0;\n    for item in list {{\n        if item > k {{\n            sum += item * {n};\n        }}\n    }}\n    print(`sum: ${{sum}}`);\n    if k > 0 {{ f{}(list, k - 1) }} else {{ sum }}\n}}\n",
            n.saturating_sub(1)
        )
    };
    let text = String::from_iter((0..100).map(function)) + "f99([1, 2], ";
    let server = crate::bomba(folder, &["lsp"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn();
    let mut server = server.expect("the program starts");
    let mut output = BufReader::new(server.stdout.take().expect("it is piped"));
    let mut input = server.stdin.take().expect("it is piped");
    let keystroke = |number: u32| {
        let change = serde_json::json!({ "method": "textDocument/didChange", "params": {
            "textDocument": { "uri": "file:///long.rhai" },
            "contentChanges": [{ "text": format!("{text}{number});") }],
        } });
        let body = change.to_string();
        millis(|| {
            let mut header = String::new();
            let sent = write!(input, "Content-Length: {}\r\n\r\n{body}", body.len());
            sent.and_then(|()| output.read_line(&mut header))
                .expect("the server answers");
            let length: usize = header["Content-Length:".len()..]
                .trim()
                .parse()
                .expect("a length");
            output
                .read_exact(&mut vec![0; length + 2])
                .expect("the server answers");
        })
    };
    let time = median((0..31).map(keystroke));
    drop(input);
    server.wait().expect("the server ends");
    row(
        "language server, a keystroke: ms",
        "1,000 lines",
        time,
        Target::AtMost(50.0),
    );
}

pub fn run(folder: &Path) {
    steps(folder);
    recording(folder);
    rooftops(folder);
    language_server(folder);
}

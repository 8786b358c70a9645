//! Scripts in the sandbox against a bare Rhai tree walker, with Lua beside them.

use crate::{Target, best_micros, row};
use bomba::internals::{Lang, Opening, Rig, bare_engine};
use std::{path::Path, process::Command};

const PIXEL_LOOP: &str =
    "for n in 0..10 { for y in 0..200 { for x in 0..320 { put_pixel(x, y, n); } } }";
const PIXELS: f64 = 640_000.0;

/// The name, the Rhai and the Lua.
const WORK: [(&str, &str, &str); 3] = [
    (
        "arithmetic loop",
        "let s = 0; for i in 0..5000000 { s += i % 7; }",
        "local s = 0 for i = 0, 4999999 do s = s + i % 7 end",
    ),
    (
        "pixel loop",
        PIXEL_LOOP,
        "local p = {} local function put(x, y, c) p[y * 320 + x + 1] = c end for n = 0, 9 do for \
         y = 0, 199 do for x = 0, 319 do put(x, y, n) end end end",
    ),
    (
        "recursion",
        "fn fib(n) { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } } fib(27);",
        "local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end \
         fib(27)",
    ),
];

/// Milliseconds in the sandbox and bare. They take turns, so that a busy spell hits both.
fn both(folder: &Path, script: &str) -> (f64, f64) {
    let file = folder.join("work.rhai");
    let bare = bare_engine();
    std::fs::write(&file, format!("{script} print(\"done\");"))
        .expect("the scratch folder is writable");
    let opening = Opening::Run {
        script: file.display().to_string(),
        arguments: Vec::new(),
    };
    let sandboxed = |_| {
        let mut rig = Rig::new(folder, opening.clone(), Lang::En);
        rig.play("settle");
        assert_eq!(rig.notes.borrow().printed, "done\n", "{script}");
    };
    let round = |_| {
        (
            best_micros(1, 1, sandboxed),
            best_micros(1, 1, |_| bare(script)),
        )
    };
    (0..15)
        .map(round)
        .fold((f64::INFINITY, f64::INFINITY), |best, (ours, bare)| {
            (best.0.min(ours / 1e3), best.1.min(bare / 1e3))
        })
}

pub fn run(folder: &Path) {
    for (name, rhai, lua) in WORK {
        let (ours, bare) = both(folder, rhai);
        let run_lua = || Command::new("lua5.4").args(["-e", lua]).status().is_ok();
        let lua = if run_lua() {
            format!("{:.0} ms", best_micros(5, 1, |_| _ = run_lua()) / 1e3)
        } else {
            "not found".into()
        };
        row(
            &format!("{name}: times as fast as bare Rhai"),
            &format!("{ours:.0} ms; bare {bare:.0} ms; Lua 5.4 {lua}"),
            bare / ours,
            Target::AtLeast(1.3),
        );
    }
    // A bare name as a statement keeps a loop from being planned, so these run on `grain`.
    let with = both(folder, &PIXEL_LOOP.replace("put_pixel", "x; put_pixel"));
    let without = both(folder, &PIXEL_LOOP.replace("put_pixel(x, y, n);", "x;"));
    let figures = format!("{:.0} ms; bare {:.0} ms", with.0, with.1);
    row(
        "pixel loop with no plan: times as fast as bare Rhai",
        &figures,
        with.1 / with.0,
        Target::None,
    );
    let ours = (with.0 - without.0) * 1e6 / PIXELS;
    let empty = (with.1 - without.1) * 1e6 / PIXELS;
    row(
        "put_pixel: times an empty native call",
        &format!("{ours:.0} ns; empty {empty:.0} ns"),
        ours / empty,
        Target::AtMost(2.0),
    );
}

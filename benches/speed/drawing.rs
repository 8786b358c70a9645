//! The drawing routines against Free Pascal's ptcgraph, and against plain memory writes.

use crate::{Target, best_micros, row};
use bomba::internals::{Blend, Canvas, FILL_PATTERNS, Face, fonts, point, rect};
use std::{collections::HashMap, hint::black_box, path::Path, process::Command};

/// Microseconds by shape; empty without `fpc` and `xvfb-run`.
fn ptcgraph(folder: &Path) -> HashMap<String, f64> {
    std::fs::write(folder.join("bench.pas"), include_str!("ptcgraph.pas"))
        .expect("the scratch folder is writable");
    let output = Command::new("sh")
        .args(["-c", "fpc -O2 bench.pas >/dev/null && xvfb-run -a ./bench"])
        .current_dir(folder)
        .output();
    let text = output
        .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
        .unwrap_or_default();
    text.lines()
        .filter_map(|line| line.split_once('='))
        .filter_map(|(name, micros)| Some((name.into(), micros.parse().ok()?)))
        .collect()
}

type Shape<'a> = (&'static str, f64, &'a dyn Fn(&mut Canvas, i32));

pub fn run(folder: &Path) {
    let theirs = ptcgraph(folder);
    let mut canvas = Canvas::new(320, 200, fonts());
    let image = canvas.get_image(rect(0, 0, 32, 32));
    let star = [
        point(20, 20),
        point(140, 40),
        point(80, 80),
        point(130, 170),
        point(30, 140),
    ];
    let bar = |canvas: &mut Canvas, i: i32| canvas.bar(rect(i % 200, 50, 100, 100));
    let shapes: [Shape; 8] = [
        ("line", 5.0, &|canvas, i| {
            canvas.line(point(0, i % 200), point(319, 199 - i % 200))
        }),
        ("circle", 5.0, &|canvas, i| {
            canvas.circle(point(100 + i % 100, 100), 50)
        }),
        ("bar", 5.0, &bar),
        ("hatched bar", 5.0, &bar),
        ("polygon", 5.0, &|canvas, _| canvas.fill_poly(&star)),
        ("flood fill", 5.0, &|canvas, i| {
            canvas.pen.fill_color = 1 + i as u8 % 2;
            canvas.flood_fill(point(160, 100), 15);
        }),
        ("put_image", 3.0, &|canvas, i| {
            canvas.put_image(point(i % 200, 50), &image, Blend::Xor)
        }),
        ("text", 5.0, &|canvas, i| {
            canvas.label(point(i % 100, 50), Face::Wide, "The quick brown fox.", 15)
        }),
    ];
    for (name, target, draw) in shapes {
        canvas.clear_device();
        canvas.circle(point(160, 100), 50);
        canvas.pen.fill_color = 2;
        canvas.pen.fill_pattern = FILL_PATTERNS[if name == "hatched bar" { 7 } else { 1 }];
        let ours = best_micros(15, 5000, |i| draw(black_box(&mut canvas), i));
        match theirs.get(name) {
            Some(theirs) => row(
                &format!("{name}: times as fast as ptcgraph"),
                &format!("{ours:.2} µs; ptcgraph {theirs:.1} µs"),
                theirs / ours,
                Target::AtLeast(target),
            ),
            None => println!("| {name} | {ours:.2} µs; ptcgraph could not be run | | | |"),
        }
    }
    let mut bytes = vec![0_u8; 64_000];
    let against_memset = |name: &str, ours: f64, plain: f64| {
        row(
            &format!("{name}: times a memset"),
            &format!("{ours:.2} µs; memset {plain:.2} µs"),
            ours / plain,
            Target::AtMost(2.0),
        )
    };
    let clear = best_micros(15, 5000, |_| black_box(&mut canvas).clear_device());
    against_memset(
        "clearing the screen",
        clear,
        best_micros(15, 5000, |i| black_box(&mut bytes).fill(i as u8)),
    );
    let rows = |i: i32| {
        black_box(&mut bytes)
            .chunks_mut(320)
            .skip(50)
            .take(100)
            .for_each(|row| row[i as usize % 200..][..black_box(100)].fill(2))
    };
    let plain = best_micros(15, 5000, rows);
    against_memset(
        "100x100 bar, row for row",
        best_micros(15, 5000, |i| bar(black_box(&mut canvas), i)),
        plain,
    );
}

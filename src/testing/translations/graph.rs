//! Programs that draw, under Free Pascal's ptcgraph.

use super::{
    compilers::Built,
    course::{draws, program_of},
    in_bomba, scripts_in, translated,
};
use crate::{
    base::{
        geometry::{Point, point},
        message::Lang,
    },
    course::stock_tasks,
    lang::translate::Target,
};
use rayon::prelude::*;

/// It takes the place of the wait at the program's end, and prints the palette and every pixel.
const DUMP: &str = "Dump;";
const DUMPER: &str = "procedure Dump;
var
  x, y: Integer;
  r, g, b: SmallInt;
begin
  SetViewPort(0, 0, GetMaxX, GetMaxY, True);
  WriteLn('picture');
  for x := 0 to 255 do begin GetRGBPalette(x, r, g, b); WriteLn(r, ' ', g, ' ', b); end;
  for y := 0 to GetMaxY do for x := 0 to GetMaxX do WriteLn(GetPixel(x, y));
end;
";

/// With `reach` 1, an edge may lie one pixel from Bomba's, as it may for lines and curves.
fn assert_same_picture(name: &str, script: &str, reach: i32) {
    let (_, frame) = in_bomba(script, "", Lang::En).unwrap();
    let code = translated(script, Target::Pascal, Lang::En)
        .unwrap_or_else(|problem| panic!("{name}: {}", problem.report(Lang::En)));
    let (head, main) = code.rsplit_once("\nbegin\n").unwrap();
    let (main, wait) = main.rsplit_once("ReadKey;").unwrap();
    let built = Built::new(
        &format!("{head}\n{DUMPER}begin\n{main}{DUMP}{wait}"),
        Target::Pascal,
    );
    let printed = built
        .shell("flock /tmp/bomba-xvfb.lock xvfb-run -a -s '-screen 0 800x600x24' timeout 100 ./p")
        .unwrap();
    let numbers = printed
        .split_once("picture\n")
        .unwrap()
        .1
        .split_whitespace();
    let numbers: Vec<u8> = numbers
        .map(|number| number.parse::<u8>().unwrap())
        .collect();
    let (palette, pixels) = numbers.split_at(3 * 256);

    let bounds = frame.surface.bounds();
    assert_eq!(
        pixels.len(),
        (bounds.width() * bounds.height()) as usize,
        "{name}"
    );
    let theirs = |at: Point| pixels[(at.y * bounds.width() + at.x) as usize];
    let ours = |at: Point| frame.surface.get(at);
    let around = |at: Point| {
        (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| at.moved(dx, dy)))
    };
    let has_near = |picture: &dyn Fn(Point) -> u8, at: Point, color: u8| {
        around(at).any(|near| bounds.contains(near) && picture(near) == color)
    };
    let mut all = (0..bounds.height()).flat_map(|y| (0..bounds.width()).map(move |x| point(x, y)));
    assert!(all.clone().any(|at| ours(at) != 0), "{name} is black");
    let differs =
        |&at: &Point| !has_near(&theirs, at, ours(at)) || !has_near(&ours, at, theirs(at));
    assert_eq!(all.find(differs), None, "{name}\n{code}");
    // A VGA card has six bits for each part of a colour.
    for &color in pixels {
        let parts = frame.palette.0[usize::from(color)]
            .into_iter()
            .zip(&palette[3 * usize::from(color)..]);
        assert!(
            parts
                .into_iter()
                .all(|(own, theirs)| own.abs_diff(*theirs) < 4),
            "{name}: colour {color}"
        );
    }
}

#[test]
#[ignore = "needs Free Pascal and Xvfb"]
fn a_graph_program_draws_bombas_picture_under_ptcgraph() {
    let tasks = stock_tasks().unwrap();
    let solutions = tasks
        .iter()
        .map(|task| (task.name().to_owned(), program_of(task, Lang::En)));
    // The sorts draw random bars.
    let drawings = solutions.filter(|(_, source)| draws(source) && !source.text.contains("random"));
    let mut scripts: Vec<(String, String)> = drawings
        .map(|(name, source)| (name, source.text.to_string()))
        .collect();
    scripts.extend(
        [
            scripts_in("tests/bgi"),
            scripts_in("tests/translation/graph"),
        ]
        .concat(),
    );
    assert!(scripts.len() > 30);
    scripts.par_iter().for_each(|(name, script)| {
        assert_same_picture(name, script, i32::from(!name.starts_with("exact-")))
    });
}

#[test]
#[ignore = "needs Free Pascal"]
fn a_crt_program_moves_the_cursor_and_colours_its_text() {
    let script = "clr_scr(); text_color(YELLOW); goto_xy(10, 5); write(\"x\"); print(where_x() + \" \" + where_y()); if key_pressed() { print(read_key()); }";
    let code = translated(script, Target::Pascal, Lang::En).unwrap();
    let printed = Built::new(&code, Target::Pascal)
        .shell("TERM=xterm script -qec ./p /dev/null </dev/null")
        .unwrap();
    assert!(
        code.contains("TextColor(Yellow)")
            && printed.contains("\x1b[5;10H")
            && printed.contains("11 5"),
        "{printed:?}"
    );
}

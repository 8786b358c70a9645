//! What must hold of every chart, tried on generated programs and on the stock scripts.

use super::{
    flow::Shape,
    model::{Chart, Edge, FACE, Node},
};
use crate::{
    base::{
        geometry::{Rect, rect},
        message::Lang,
        source::{Place, Source},
    },
    script::{Debugging, Ending, Output, RunOptions, record::Happening},
    storage::scripts::stock,
    testing,
    ui::sharing::charting,
};
use proptest::prelude::*;

/// Statements of every kind. `JUMP` stands where `break` or `continue` may go.
fn block() -> impl Strategy<Value = String> {
    let simple = prop::sample::select(vec![
        "x += 1;",
        "print(x);",
        "// A label that is long enough to need more than one line in its box\nx *= 2;",
        "put_pixel(1, 2, 3);",
        "let y = if x > 2 { 1 } else { 2 };",
        "list.push(x);",
        "JUMP;",
        "JUMP;",
        "if random(4) == 0 { return; }",
        "if random(3) == 0 { throw 1; }",
        "",
    ]);
    simple
        .prop_map(String::from)
        .prop_recursive(5, 40, 4, |inner| {
            let choices = (0..10, prop::array::uniform3(inner), any::<bool>());
            choices.prop_map(|(kind, blocks, breaks)| compound(kind, blocks, breaks))
        })
}

/// A statement of the given kind around up to three blocks. `breaks` chooses a loop's first jump.
fn compound(kind: i32, blocks: [String; 3], breaks: bool) -> String {
    let [a, b, c] = blocks;
    let first_jump = if breaks { "break" } else { "continue" };
    let other_jumps = if breaks { "continue" } else { "break" };
    let keyword = if breaks { "while" } else { "until" };
    let body = a
        .replacen("JUMP", first_jump, 1)
        .replace("JUMP", other_jumps);
    match kind {
        0 => format!("if random(2) == 0 {{\n{a}\n}}"),
        1 => format!("if random(2) == 0 {{\n{a}\n}} else {{\n{b}\n}}"),
        2 => format!(
            "if random(3) == 0 {{\n{a}\n}} else if random(2) == 0 {{\n{b}\n}} else {{\n{c}\n}}"
        ),
        3 => {
            format!("switch random(4) {{\n0 => {{\n{a}\n}}\n1 | 2 => x -= 1,\n_ => {{\n{b}\n}}\n}}")
        }
        4 => format!("while random(3) > 0 {{\n{body}\n}}"),
        5 => format!("for i in 0..2 {{\n{body}\n}}"),
        6 => format!("do {{\nif random(4) == 0 {{ break; }}\n{body}\n}} {keyword} random(2) == 0;"),
        7 => format!("loop {{\nif random(2) == 0 {{ break; }}\n{body}\n}}"),
        8 => format!("try {{\n{a}\n}} catch {{\n{b}\n}}"),
        _ => format!("{a}\n{b}\n{c}"),
    }
}

fn overlap(a: Rect, b: Rect) -> bool {
    !a.intersect(b).is_empty()
}

fn assert_tidy(chart: &Chart) {
    let page = rect(0, 0, chart.width, chart.height);
    for (index, node) in chart.nodes.iter().enumerate() {
        assert_eq!(
            node.area.intersect(page),
            node.area,
            "a box is off the page"
        );
        for other in &chart.nodes[..index] {
            assert!(!overlap(node.area, other.area), "boxes overlap");
        }
        assert_label_fits(node);
    }
    for edge in &chart.edges {
        assert_tidy_edge(chart, edge, page);
    }
}

fn assert_label_fits(node: &Node) {
    let centre = node.area.centre();
    for (at, line) in node.placed_lines().filter(|(_, line)| !line.is_empty()) {
        // The line's farthest corner, as a share of the way from the box's centre to its edge.
        let dx = FACE.measure(line) / 2;
        let dy = (at.y - centre.y).abs().max((at.y + 8 - centre.y).abs());
        let across = f64::from(dx) / f64::from(node.area.width() / 2);
        let down = f64::from(dy) / f64::from(node.area.height() / 2);
        let fits = if node.item.shape == Shape::Decision {
            across + down <= 1.0
        } else {
            across.max(down) < 1.0
        };
        assert!(fits, "'{line}' is clipped");
    }
}

fn assert_tidy_edge(chart: &Chart, edge: &Edge, page: Rect) {
    assert_eq!(edge.points.last().unwrap().y, chart.nodes[edge.to].area.top);
    for pair in edge.points.windows(2) {
        let from = pair[0];
        let to = pair[1];
        assert!(from.x == to.x || from.y == to.y, "a line slants");
        assert!(page.contains(to), "a line is off the page");
        let line = Rect::between(from, to);
        for node in &chart.nodes {
            let inside = node.area.inset(1, 1);
            assert!(!overlap(line, inside), "a line crosses a box");
        }
    }
    if let Some((at, label)) = edge.placed_label() {
        let area = rect(at.x, at.y, FACE.measure(label), FACE.height());
        for node in &chart.nodes {
            assert!(!overlap(area, node.area), "a label lies on a box");
        }
    }
}

/// Whether an arrow leads from one box to the other, perhaps through boxes that take no step.
fn leads(chart: &Chart, from: usize, to: usize) -> bool {
    let mut reached = vec![from];
    let mut to_visit = vec![from];
    while let Some(node) = to_visit.pop() {
        for edge in chart.edges.iter().filter(|edge| edge.from == node) {
            if edge.to == to {
                return true;
            }
            if chart.nodes[edge.to].item.is_silent && !reached.contains(&edge.to) {
                reached.push(edge.to);
                to_visit.push(edge.to);
            }
        }
    }
    false
}

proptest! {
    #![proptest_config(testing::seeded_cases(300))]

    #[test]
    fn charts_are_tidy_and_every_step_follows_an_arrow(body in block()) {
        let body = body.replace("JUMP", "x = 7");
        let text = format!("fn main() {{\nlet x = 0;\nlet list = [];\n{body}\nx = 0;\n}}");
        let source = Source::new("test.rhai", &text);
        let chart = charting::charts(&source, Some("main"), Lang::Tr).unwrap().remove(0);
        assert_tidy(&chart);

        let debugging = Debugging::default();
        let record = debugging.record.clone();
        let options = RunOptions { debugging: Some(debugging), ..RunOptions::default() };
        let outputs = testing::run_script(&text, options, |_| {});
        let record = record.open();
        let stops = record.numbers().filter_map(|number| record.step(number)).filter(|step| step.is_stop);
        let running = stops.filter(|step| !matches!(step.happening, Happening::Ended | Happening::Failed));
        let mut steps: Vec<Place> = running.map(|step| step.point.place).collect();
        // A test with a call in it is two steps: before it, and with its value.
        steps.dedup();
        let mut last_node = 0;
        let mut last_place = Place::default();
        for place in steps {
            let Some(node) = chart.node_at(place) else {
                panic!("no box for {place:?} in\n{text}");
            };
            // One box may hold several statements, which then run from left to right.
            let is_within_box = node == last_node && place > last_place;
            let follows = is_within_box || leads(&chart, last_node, node);
            prop_assert!(follows, "no arrow to {place:?} in\n{text}");
            last_node = node;
            last_place = place;
        }
        if matches!(outputs.last(), Some(Output::Ended(Ending::Finished, _))) {
            let is_end = |node: usize| chart.nodes[node].item.shape == Shape::Terminal;
            let leads_to_end = |edge: &Edge| edge.from == last_node && is_end(edge.to);
            prop_assert!(is_end(last_node) || chart.edges.iter().any(leads_to_end));
        }
    }
}

#[test]
fn the_stock_scripts_chart_tidily() {
    for path in stock::paths() {
        if path.ends_with(".rhai") {
            let source = stock::source(path).unwrap();
            for chart in charting::charts(&source, None, Lang::Tr).unwrap() {
                assert_tidy(&chart);
            }
        }
    }
}

#[test]
fn the_docs_show_the_current_charts() {
    let exercises = stock::EXERCISES.iter().map(|exercise| exercise.name);
    for name in exercises.chain(["duel"]) {
        let source = stock::source(&format!("scripts/{name}.rhai")).unwrap();
        let mut charts = charting::charts(&source, None, Lang::En).unwrap();
        charts.retain(|chart| !chart.name.starts_with("test_") && !chart.name.starts_with("draw_"));
        let svg = super::export::svg(&charts);
        testing::assert_current(&format!("docs/charts/{name}.svg"), svg.0.as_bytes());
    }
}

#[test]
fn boxes_have_the_textbook_shapes_and_labels() {
    let text = "fn twice(x) { x * 2 }\n\
         fn main() {\n\
         let n = read_int();\n\
         // Double it\n\
         n = twice(n);\n\
         line(0, 0, n, n);\n\
         circle(1, 1, n);\n\
         if n > 9 { n = 0; halt(); }\n\
         }";
    let chart = charting::charts(&Source::new("t", text), None, Lang::Tr)
        .unwrap()
        .remove(0);
    let boxes: Vec<(Shape, &str)> = chart
        .nodes
        .iter()
        .map(|node| (node.item.shape, node.item.label.as_str()))
        .collect();
    let expected = [
        (Shape::Terminal, "Başla: main()"),
        (Shape::InOut, "Oku: n"),
        (Shape::Subroutine, "Double it"),
        (Shape::Process, "Çiz: line, circle"),
        (Shape::Decision, "n > 9?"),
        (Shape::Process, "n = 0"),
        (Shape::Terminal, "Bitir"),
        (Shape::Terminal, "Bitir"),
    ];
    assert_eq!(boxes, expected);
    let labels: Vec<&str> = chart.edges.iter().filter_map(|edge| edge.label).collect();
    assert_eq!(labels, ["Evet", "Hayır"]);
}

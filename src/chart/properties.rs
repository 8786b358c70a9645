//! What must hold of every chart, tried on generated programs and on the stock scripts.

use super::{Chart, FACE, flow::Shape};
use crate::{
    base::{
        geometry::{Rect, rect},
        message::Lang,
        source::Source,
    },
    script::{Ending, Orders, Output, Status, Stepping},
    storage::stock,
    testing,
    ui::charting,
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
            (0..10, prop::array::uniform3(inner), any::<bool>()).prop_map(
                |(kind, [a, b, c], breaks)| {
                    let body = a
                        .replacen("JUMP", if breaks { "break" } else { "continue" }, 1)
                        .replace("JUMP", if breaks { "continue" } else { "break" });
                    match kind {
                        0 => format!("if random(2) == 0 {{\n{a}\n}}"),
                        1 => format!("if random(2) == 0 {{\n{a}\n}} else {{\n{b}\n}}"),
                        2 => format!(
                            "if random(3) == 0 {{\n\
                     {a}\n\
                     }} else if random(2) == 0 {{\n\
                     {b}\n\
                     }} else {{\n\
                     {c}\n\
                     }}"
                        ),
                        3 => format!(
                            "switch random(4) {{\n\
                     0 => {{\n\
                     {a}\n\
                     }}\n\
                     1 | 2 => x -= 1,\n\
                     _ => {{\n\
                     {b}\n\
                     }}\n\
                     }}"
                        ),
                        4 => format!("while random(3) > 0 {{\n{body}\n}}"),
                        5 => format!("for i in 0..2 {{\n{body}\n}}"),
                        6 => format!(
                            "do {{\nif random(4) == 0 {{ break; }}\n{body}\n}} {} random(2) == 0;",
                            if breaks { "while" } else { "until" }
                        ),
                        7 => format!("loop {{\nif random(2) == 0 {{ break; }}\n{body}\n}}"),
                        8 => format!("try {{\n{a}\n}} catch {{\n{b}\n}}"),
                        _ => format!("{a}\n{b}\n{c}"),
                    }
                },
            )
        })
}

fn assert_tidy(chart: &Chart) {
    let meets = |a: Rect, b: Rect| !a.intersect(b).is_empty();
    let page = rect(0, 0, chart.width, chart.height);
    for (index, node) in chart.nodes.iter().enumerate() {
        assert!(
            node.area.intersect(page) == node.area,
            "a box is off the page"
        );
        assert!(
            chart.nodes[..index]
                .iter()
                .all(|other| !meets(node.area, other.area)),
            "boxes overlap"
        );
        for (at, line) in node.placed_lines().filter(|(_, line)| !line.is_empty()) {
            let half = FACE.measure(line) / 2;
            let centre = node.area.centre();
            let across = f64::from(half) / f64::from(node.area.width() / 2);
            let down = f64::from((at.y - centre.y).abs().max((at.y + 8 - centre.y).abs()))
                / f64::from(node.area.height() / 2);
            assert!(
                if node.item.shape == Shape::Decision {
                    across + down <= 1.0
                } else {
                    across.max(down) < 1.0
                },
                "'{line}' is clipped"
            );
        }
    }
    for edge in &chart.edges {
        assert_eq!(edge.points.last().unwrap().y, chart.nodes[edge.to].area.top);
        for pair in edge.points.windows(2) {
            assert!(
                pair[0].x == pair[1].x || pair[0].y == pair[1].y,
                "a line slants"
            );
            assert!(page.contains(pair[1]), "a line is off the page");
            assert!(
                chart
                    .nodes
                    .iter()
                    .all(|node| !meets(Rect::between(pair[0], pair[1]), node.area.inset(1, 1))),
                "a line crosses a box"
            );
        }
        if let Some((at, label)) = edge.placed_label() {
            let area = rect(at.x, at.y, FACE.measure(label), FACE.height());
            assert!(
                chart.nodes.iter().all(|node| !meets(area, node.area)),
                "a label lies on a box"
            );
        }
    }
}

/// Whether an arrow leads from one box to the other, perhaps through boxes that take no step.
fn leads(chart: &Chart, from: usize, to: usize) -> bool {
    let mut reached = vec![from];
    for index in 0.. {
        let Some(&node) = reached.get(index) else {
            break;
        };
        for edge in chart.edges.iter().filter(|edge| edge.from == node) {
            if edge.to == to {
                return true;
            }
            if chart.nodes[edge.to].item.is_silent && !reached.contains(&edge.to) {
                reached.push(edge.to);
            }
        }
    }
    false
}

proptest! {
    #![proptest_config(testing::seeded_cases(300))]

    #[test]
    fn charts_are_tidy_and_every_step_follows_an_arrow(body in block()) {
        let text = format!("fn main() {{\nlet x = 0;\nlet list = [];\n{}\nx = 0;\n}}", body.replace("JUMP", "x = 7"));
        let chart = charting::charts(&Source::new("test.rhai", &text), Some("main"), Lang::Tr).unwrap().remove(0);
        assert_tidy(&chart);

        let orders = Orders { stepping: Stepping::Into, breakpoints: Default::default() };
        let mut steps = Vec::new();
        let outputs = testing::run_script("none".as_ref(), &text, Some(orders.clone()), |process| {
            if let Status::Paused(pause) = &process.status {
                steps.push(pause.place);
                process.order(orders.clone());
            }
        });
        let mut last = (0, Default::default());
        for place in steps {
            let node = chart.node_at(place).unwrap_or_else(|| panic!("no box for {place:?} in\n{text}"));
            // One box may hold several statements, which then run from left to right.
            let is_within_box = node == last.0 && place > last.1;
            prop_assert!(is_within_box || leads(&chart, last.0, node), "no arrow to {place:?} in\n{text}");
            last = (node, place);
        }
        if matches!(outputs.last(), Some(Output::Ended(Ending::Finished, _))) {
            let ends = |node: usize| chart.nodes[node].item.shape == Shape::Terminal;
            prop_assert!(ends(last.0) || chart.edges.iter().any(|edge| edge.from == last.0 && ends(edge.to)));
        }
    }
}

#[test]
fn the_stock_scripts_chart_tidily() {
    for (path, _) in stock::FILES
        .iter()
        .filter(|(path, _)| path.ends_with(".rhai"))
    {
        charting::charts(&stock::source(path).unwrap(), None, Lang::Tr)
            .unwrap()
            .iter()
            .for_each(assert_tidy);
    }
}

#[test]
fn the_docs_show_the_current_charts() {
    for name in stock::EXERCISES
        .iter()
        .map(|exercise| exercise.name)
        .chain(["duel"])
    {
        let mut charts = charting::charts(
            &stock::source(&format!("scripts/{name}.rhai")).unwrap(),
            None,
            Lang::En,
        )
        .unwrap();
        charts.retain(|chart| !chart.name.starts_with("test_") && !chart.name.starts_with("draw_"));
        testing::assert_current(
            &format!("docs/charts/{name}.svg"),
            super::export::svg(&charts).as_bytes(),
        );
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
        (Shape::InOut, "n = read_int()"),
        (Shape::Subroutine, "Double it"),
        (Shape::Process, "Çiz: line, circle"),
        (Shape::Decision, "n > 9?"),
        (Shape::Process, "n = 0"),
        (Shape::Terminal, "Bitir"),
        (Shape::Terminal, "Bitir"),
    ];
    assert_eq!(boxes, expected);
    assert_eq!(
        chart
            .edges
            .iter()
            .filter_map(|edge| edge.label)
            .collect::<Vec<_>>(),
        ["Evet", "Hayır"]
    );
}

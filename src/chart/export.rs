//! Charts as SVG and as Mermaid. A script's text is escaped, so it stays text.

use super::{
    flow::Shape,
    model::{Chart, FACE, Node, Sheet},
    picture::tint,
};
use crate::base::geometry::{Point, Rect};
use std::fmt::Write;

/// Text for XML or HTML.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' | '<' | '>' | '"' | '\'' => safe += &format!("&#{};", u32::from(letter)),
            '\n' | '\t' => safe.push(letter),
            _ if letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}') => {
                safe.push('\u{FFFD}')
            }
            _ => safe.push(letter),
        }
    }
    safe
}

fn point_list(points: &[Point]) -> String {
    let mut list = String::with_capacity(8 * points.len());
    for at in points {
        let space = if list.is_empty() { "" } else { " " };
        // Writing to a string cannot fail.
        let _ = write!(list, "{space}{},{}", at.x, at.y);
    }
    list
}

/// `textLength` makes any monospace font take exactly the room that the layout gave it.
fn svg_text(corner: Point, words: &str, ink: &str) -> String {
    let x = corner.x;
    let y = corner.y + 7;
    let length = FACE.measure(words);
    let words = escaped(words);
    format!(
        "<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" fill=\"{ink}\" \
         stroke=\"none\">{words}</text>\n"
    )
}

fn svg_node(node: &Node) -> String {
    let [red, green, blue] = tint(node.item.shape);
    let fill = format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"");
    let block = |area: Rect, radius: i32| {
        let x = area.left;
        let y = area.top;
        let width = area.width() - 1;
        let height = area.height() - 1;
        format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" \
             {fill}/>\n"
        )
    };
    let outline = match (node.corners(), node.item.shape) {
        (Some(corners), _) => format!("<polygon points=\"{}\" {fill}/>\n", point_list(&corners)),
        (_, Shape::Terminal | Shape::Junction) => block(node.area, 10),
        (_, Shape::Subroutine) => [block(node.area, 0), block(node.area.inset(6, 0), 0)].concat(),
        _ => block(node.area, 0),
    };
    let lines = node.placed_lines().filter(|(_, line)| !line.is_empty());
    lines.fold(outline, |all, (at, line)| {
        all + svg_text(at.moved(-FACE.measure(line) / 2, 0), line, "#000").as_str()
    })
}

pub fn svg(charts: &[Chart]) -> String {
    let Sheet {
        charts,
        width,
        height,
    } = Sheet::new(charts);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"monospace\" font-size=\"10\" \
         xml:space=\"preserve\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
    );
    for (corner, chart) in charts {
        svg += &format!(
            "<g transform=\"translate({}.5 {}.5)\" stroke=\"#000\">\n",
            corner.x, corner.y
        );
        for edge in &chart.edges {
            svg += &format!(
                "<polyline points=\"{}\" fill=\"none\"/>",
                point_list(&edge.points)
            );
            svg.extend(edge.head().map(|head| {
                format!(
                    "<polygon points=\"{}\" stroke=\"none\"/>\n",
                    point_list(&head)
                )
            }));
            svg.extend(
                edge.placed_label()
                    .map(|(at, label)| svg_text(at, label, "#00a")),
            );
        }
        svg.extend(chart.nodes.iter().map(svg_node));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

/// Everything but letters, digits and harmless marks becomes one of Mermaid's entity codes. Labels
/// are read as Markdown, so a mark before the first letter could start a list or a rule.
fn mermaid_text(text: &str) -> String {
    let mut coded = String::new();
    let mut has_letter = false;
    for letter in text.chars() {
        has_letter |= letter.is_alphabetic();
        let harmless = if has_letter { " .,?!=+-/()" } else { " ,?!=/(" };
        if letter.is_alphanumeric() || harmless.contains(letter) {
            coded.push(letter);
        } else {
            coded += &format!("#{};", u32::from(letter));
        }
    }
    coded
}

pub fn mermaid(charts: &[Chart]) -> String {
    let mut text = String::from("flowchart TD\n");
    for (number, chart) in charts.iter().enumerate() {
        for (index, node) in chart.nodes.iter().enumerate() {
            let (open, close) = match node.item.shape {
                Shape::Terminal => ("([", "])"),
                Shape::Process => ("[", "]"),
                Shape::InOut => ("[/", "/]"),
                Shape::Decision => ("{", "}"),
                Shape::Subroutine => ("[[", "]]"),
                Shape::Junction => ("((", "))"),
            };
            let label = if node.item.label.is_empty() {
                " ".into()
            } else {
                mermaid_text(&node.item.label)
            };
            text += &format!("    c{number}n{index}{open}\"{label}\"{close}\n");
        }
        for edge in &chart.edges {
            let label = edge
                .label
                .map(|label| format!("|{label}|"))
                .unwrap_or_default();
            text += &format!(
                "    c{number}n{} -->{label} c{number}n{}\n",
                edge.from, edge.to
            );
        }
    }
    text
}

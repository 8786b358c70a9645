//! Charts as SVG and as Mermaid. A script's text is escaped, so it stays text.

use super::{
    flow::Shape,
    model::{Chart, FACE, Node, Sheet},
    picture::tint,
};
use crate::base::geometry::{Point, Rect};
use maud::{Markup, html};

fn points(all: &[Point]) -> String {
    let pairs: Vec<String> = all.iter().map(|at| format!("{},{}", at.x, at.y)).collect();
    pairs.join(" ")
}

fn fill(shape: Shape) -> String {
    let [red, green, blue] = tint(shape);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// `textLength` makes any monospace font take exactly the room that the layout gave it.
fn label(corner: Point, words: &str, ink: &str) -> Markup {
    // XML has no way to write these.
    let is_barred = |letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}');
    html! {
        text x=(corner.x) y=(corner.y + 7) textLength=(FACE.measure(words)) fill=(ink) stroke="none" {
            (words.replace(is_barred, "\u{FFFD}"))
        } "\n"
    }
}

fn block(area: Rect, radius: i32, shape: Shape) -> Markup {
    let (width, height) = (area.width() - 1, area.height() - 1);
    html! {
        rect x=(area.left) y=(area.top) width=(width) height=(height) rx=(radius) fill=(fill(shape)) {} "\n"
    }
}

fn node(node: &Node) -> Markup {
    let shape = node.item.shape;
    html! {
        @match (node.corners(), shape) {
            (Some(corners), _) => { polygon points=(points(&corners)) fill=(fill(shape)) {} "\n" }
            (_, Shape::Terminal | Shape::Junction) => (block(node.area, 10, shape)),
            (_, Shape::Subroutine) => {
                (block(node.area, 0, shape))
                (block(node.area.inset(6, 0), 0, shape))
            }
            _ => (block(node.area, 0, shape)),
        }
        @for (at, line) in node.placed_lines().filter(|(_, line)| !line.is_empty()) {
            (label(at.moved(-FACE.measure(line) / 2, 0), line, "#000"))
        }
    }
}

fn group(corner: Point, chart: &Chart) -> Markup {
    html! {
        g transform={ "translate(" (corner.x) ".5 " (corner.y) ".5)" } stroke="#000" {
            "\n"
            @for edge in &chart.edges {
                polyline points=(points(&edge.points)) fill="none" {}
                @if let Some(head) = edge.head() {
                    polygon points=(points(&head)) stroke="none" {} "\n"
                }
                @if let Some((at, words)) = edge.placed_label() {
                    (label(at, words, "#00a"))
                }
            }
            @for one in &chart.nodes { (node(one)) }
        } "\n"
    }
}

pub fn svg(charts: &[Chart]) -> Markup {
    let Sheet {
        charts,
        width,
        height,
    } = Sheet::new(charts);
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } font-family="monospace" font-size="10"
            xml:space="preserve" {
            "\n" rect width="100%" height="100%" fill="#fff" {} "\n"
            @for (corner, chart) in charts { (group(corner, chart)) }
        } "\n"
    }
}

/// Everything but letters, digits and harmless marks becomes one of Mermaid's entity codes. Labels
/// are read as Markdown, so a mark before the first letter could start a list or a rule.
fn mermaid_text(text: &str) -> String {
    let mut coded = String::new();
    let mut has_letter = false;
    for (at, letter) in text.char_indices() {
        has_letter |= letter.is_alphabetic();
        let harmless = if has_letter { " .,?!=+-/()" } else { " ,?!=/(" };
        // With no space after it, a colon could start a link or an icon's name.
        if letter.is_alphanumeric()
            || harmless.contains(letter)
            || has_letter && text[at..].starts_with(": ")
        {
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

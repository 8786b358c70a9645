//! Charts as SVG and as Mermaid. A script's text is escaped, so it stays text.

use super::{
    flow::Shape,
    model::{Chart, FACE, Node, Sheet},
    picture::tint,
};
use crate::base::geometry::{Point, Rect};
use std::fmt::{self, Write};

/// Text for XML or HTML.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    push_escaped(&mut safe, text);
    safe
}

fn push_escaped(safe: &mut String, text: &str) {
    for letter in text.chars() {
        match letter {
            '&' | '<' | '>' | '"' | '\'' => *safe += &format!("&#{};", u32::from(letter)),
            '\n' | '\t' => safe.push(letter),
            _ if letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}') => {
                safe.push('\u{FFFD}')
            }
            _ => safe.push(letter),
        }
    }
}

/// Opens a `polygon` or a `polyline`. The caller adds its other attributes.
fn write_points(svg: &mut String, element: &str, points: &[Point]) -> fmt::Result {
    write!(svg, "<{element} points=\"")?;
    for (index, at) in points.iter().enumerate() {
        if index > 0 {
            svg.push(' ');
        }
        write!(svg, "{},{}", at.x, at.y)?;
    }
    svg.write_str("\" ")
}

/// `textLength` makes any monospace font take exactly the room that the layout gave it.
fn write_text(svg: &mut String, corner: Point, words: &str, ink: &str) -> fmt::Result {
    let x = corner.x;
    let y = corner.y + 7;
    let length = FACE.measure(words);
    write!(
        svg,
        "<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" fill=\"{ink}\" stroke=\"none\">"
    )?;
    push_escaped(svg, words);
    svg.write_str("</text>\n")
}

/// Ends an element with the colour of a shape.
fn write_fill(svg: &mut String, shape: Shape) -> fmt::Result {
    let [red, green, blue] = tint(shape);
    let color = u32::from_be_bytes([0, red, green, blue]);
    writeln!(svg, "fill=\"#{color:06x}\"/>")
}

fn write_block(svg: &mut String, area: Rect, radius: i32, shape: Shape) -> fmt::Result {
    let x = area.left;
    let y = area.top;
    let width = area.width() - 1;
    let height = area.height() - 1;
    write!(
        svg,
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" "
    )?;
    write_fill(svg, shape)
}

fn write_node(svg: &mut String, node: &Node) -> fmt::Result {
    let shape = node.item.shape;
    match (node.corners(), shape) {
        (Some(corners), _) => {
            write_points(svg, "polygon", &corners)?;
            write_fill(svg, shape)?;
        }
        (_, Shape::Terminal | Shape::Junction) => write_block(svg, node.area, 10, shape)?,
        (_, Shape::Subroutine) => {
            write_block(svg, node.area, 0, shape)?;
            write_block(svg, node.area.inset(6, 0), 0, shape)?;
        }
        _ => write_block(svg, node.area, 0, shape)?,
    }
    for (at, line) in node.placed_lines().filter(|(_, line)| !line.is_empty()) {
        write_text(svg, at.moved(-FACE.measure(line) / 2, 0), line, "#000")?;
    }
    Ok(())
}

fn write_chart(svg: &mut String, corner: Point, chart: &Chart) -> fmt::Result {
    let Point { x, y } = corner;
    writeln!(
        svg,
        "<g transform=\"translate({x}.5 {y}.5)\" stroke=\"#000\">"
    )?;
    for edge in &chart.edges {
        write_points(svg, "polyline", &edge.points)?;
        svg.push_str("fill=\"none\"/>");
        if let Some(head) = edge.head() {
            write_points(svg, "polygon", &head)?;
            svg.push_str("stroke=\"none\"/>\n");
        }
        if let Some((at, label)) = edge.placed_label() {
            write_text(svg, at, label, "#00a")?;
        }
    }
    for node in &chart.nodes {
        write_node(svg, node)?;
    }
    svg.write_str("</g>\n")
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
        // Writing to a string cannot fail.
        let _ = write_chart(&mut svg, corner, chart);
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

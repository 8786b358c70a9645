//! Draws charts on a canvas, for the chart view and for PNG files.

use super::{
    flow::Shape,
    model::{Chart, FACE, Node, Sheet},
};
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        message::{Message, message},
    },
    gfx::{Canvas, Fonts, Frame, LINE_PATTERNS, Pen, color, palette::Rgb},
};
use std::sync::Arc;

const LONGEST_SIDE: i32 = 16_384;
const MOST_PIXELS: i64 = 64_000_000;
/// The palette entries that take the boxes' tints.
const FIRST_TINT: u8 = 248;

pub(super) const fn tint(shape: Shape) -> Rgb {
    match shape {
        Shape::Terminal => [200, 240, 200],
        Shape::Process | Shape::Junction => [240, 240, 240],
        Shape::InOut => [200, 228, 255],
        Shape::Decision => [255, 236, 190],
        Shape::Subroutine => [230, 215, 255],
    }
}

/// Draws with the chart's top left at `corner`. The `lit` box is the one that the script is at.
pub fn draw(canvas: &mut Canvas, chart: &Chart, corner: Point, lit: Option<usize>) {
    let placed = |points: &[Point]| -> Vec<Point> {
        let moved = points.iter().map(|at| at.moved(corner.x, corner.y));
        moved.collect()
    };
    canvas.pen = Pen {
        color: color::BLACK,
        fill_color: color::BLACK,
        ..Pen::default()
    };
    for edge in &chart.edges {
        canvas.draw_poly(&placed(&edge.points));
        if let Some(head) = edge.head() {
            canvas.fill_poly(&placed(&head));
        }
        if let Some((at, label)) = edge.placed_label() {
            canvas.label(at.moved(corner.x, corner.y), FACE, label, color::BLUE);
        }
    }
    for (index, node) in chart.nodes.iter().enumerate() {
        let area = node.area.moved(corner.x, corner.y);
        if !area.intersect(canvas.bounds()).is_empty() {
            let mut moved_node = node.clone();
            moved_node.area = area;
            draw_node(canvas, &moved_node, lit == Some(index));
        }
    }
}

fn draw_node(canvas: &mut Canvas, node: &Node, is_lit: bool) {
    let area = node.area;
    let shape = node.item.shape;
    let own_tint = FIRST_TINT + shape as u8;
    canvas.frame.palette.0[usize::from(own_tint)] = tint(shape);
    canvas.pen.fill_color = match (is_lit, node.item.is_plan) {
        (true, _) => color::YELLOW,
        (_, true) => color::WHITE,
        _ => own_tint,
    };
    canvas.pen.line_pattern = LINE_PATTERNS[if node.item.is_plan { 3 } else { 0 }];
    canvas.pen.thick = is_lit;
    canvas.pen.color = if is_lit { color::RED } else { color::BLACK };
    if let Some(corners) = node.corners() {
        canvas.fill_poly(&corners);
    } else if matches!(shape, Shape::Terminal | Shape::Junction) {
        fill_rounded(canvas, area, canvas.pen.color);
        let border = if is_lit { 2 } else { 1 };
        fill_rounded(canvas, area.inset(border, border), canvas.pen.fill_color);
    } else {
        canvas.bar(area);
        canvas.rectangle(area);
        if shape == Shape::Subroutine {
            canvas.rectangle(area.inset(6, 0));
        }
    }
    for (at, line) in node.placed_lines() {
        canvas.centred_label(at.moved(1, 0), FACE, line, color::BLACK);
    }
}

fn fill_rounded(canvas: &mut Canvas, area: Rect, ink: u8) {
    let radius = (area.height() / 2).min(10);
    let core = area.inset(radius, radius);
    canvas.disc(core.top_left(), radius, ink);
    canvas.disc(core.bottom_right(), radius, ink);
    canvas.disc(point(core.left, core.bottom), radius, ink);
    canvas.disc(point(core.right, core.top), radius, ink);
    canvas.fill(area.inset(radius, 0), ink);
    canvas.fill(area.inset(0, radius), ink);
}

pub fn render(charts: &[Chart], fonts: Arc<Fonts>) -> Result<Frame, Message> {
    let Sheet {
        charts,
        width,
        height,
    } = Sheet::new(charts);
    if width.max(height) > LONGEST_SIDE || i64::from(width) * i64::from(height) > MOST_PIXELS {
        return Err(message!(
            "the chart is {width}x{height}; a PNG may have {LONGEST_SIDE} pixels a side and \
             {MOST_PIXELS} in all. Use .svg, or one function",
            "şema {width}x{height}; bir PNG'nin kenarı en çok {LONGEST_SIDE}, tamamı \
             {MOST_PIXELS} piksel olabilir. .svg ya da tek fonksiyon seçin"
        ));
    }
    let mut canvas = Canvas::new(width, height, fonts);
    canvas.fill(rect(0, 0, width, height), color::WHITE);
    for (corner, chart) in charts {
        draw(&mut canvas, chart, corner, None);
    }
    Ok(canvas.frame)
}

//! A chart that has been laid out: its boxes, its arrows, and its place on a page.

use super::flow::{Gap, Item, Shape};
use crate::{
    base::{
        geometry::{Point, Rect, point},
        source::Place,
    },
    gfx::Face,
};

pub(super) const FACE: Face = Face::Narrow;
/// Charts on one sheet stand side by side up to this width.
const SHEET_WIDTH: i32 = 1500;

#[derive(Clone, Debug)]
pub struct Node {
    pub item: Item,
    pub lines: Vec<String>,
    pub area: Rect,
}

impl Node {
    /// Each line of the label, with the middle of its top edge.
    pub(super) fn placed_lines(&self) -> impl Iterator<Item = (Point, &str)> {
        let text_height = self.lines.len() as i32 * FACE.height();
        let top = self.area.centre().moved(0, 1 - text_height / 2);
        self.lines.iter().enumerate().map(move |(row, line)| {
            let at = top.moved(0, row as i32 * FACE.height());
            (at, line.as_str())
        })
    }

    /// The corners of a diamond or a parallelogram.
    pub(super) fn corners(&self) -> Option<[Point; 4]> {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.area;
        let Point { x, y } = self.area.centre();
        match self.item.shape {
            Shape::Decision => Some([
                point(x, top),
                point(right, y),
                point(x, bottom),
                point(left, y),
            ]),
            Shape::InOut => Some([
                point(left + 8, top),
                point(right, top),
                point(right - 8, bottom),
                point(left, bottom),
            ]),
            _ => None,
        }
    }
}

/// An arrow. Its points run from the edge of one node to the top of another.
#[derive(Clone, Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: Option<&'static str>,
    pub points: Vec<Point>,
}

impl Edge {
    /// The label and its top left corner, beside the arrow's start.
    pub(super) fn placed_label(&self) -> Option<(Point, &'static str)> {
        let label = self.label?;
        let start = *self.points.first()?;
        let next = *self.points.get(1)?;
        let corner = match next.x.cmp(&start.x) {
            std::cmp::Ordering::Greater => start.moved(3, -FACE.height() - 1),
            std::cmp::Ordering::Less => start.moved(-FACE.measure(label) - 1, -FACE.height() - 1),
            std::cmp::Ordering::Equal => start.moved(8, 1),
        };
        Some((corner, label))
    }

    /// The corners of the arrowhead.
    pub(super) fn head(&self) -> Option<[Point; 3]> {
        let tip = *self.points.last()?;
        Some([tip, tip.moved(-3, -5), tip.moved(3, -5)])
    }
}

/// What the keys walk through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Node(usize),
    Gap(Gap, Point),
}

#[derive(Clone, Debug)]
pub struct Chart {
    /// The function's name; empty for the script's top level.
    pub name: String,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// In the order of the script's text.
    pub stops: Vec<Stop>,
    pub width: i32,
    pub height: i32,
}

impl Chart {
    /// The box whose source holds the place.
    pub fn node_at(&self, place: Place) -> Option<usize> {
        self.nodes
            .iter()
            .position(|node| node.item.span.contains(&place))
    }
}

/// Several charts on one page.
pub struct Sheet<'a> {
    pub charts: Vec<(Point, &'a Chart)>,
    pub width: i32,
    pub height: i32,
}

impl<'a> Sheet<'a> {
    pub fn new(charts: &'a [Chart]) -> Self {
        let mut sheet = Self {
            charts: Vec::new(),
            width: 1,
            height: 1,
        };
        let mut corner = point(0, 0);
        for chart in charts {
            if corner.x > 0 && corner.x + chart.width > SHEET_WIDTH {
                corner = point(0, sheet.height);
            }
            sheet.charts.push((corner, chart));
            corner.x += chart.width;
            sheet.width = sheet.width.max(corner.x);
            sheet.height = sheet.height.max(corner.y + chart.height);
        }
        sheet
    }
}

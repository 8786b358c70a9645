//! How much room boxes and steps need.

use super::{
    flow::{Item, Shape, Step},
    model::FACE,
};
use crate::base::text;

pub const MARGIN: i32 = 16;
/// Room beside a diamond for the longest label of an arrow, "Hayır".
pub const LABEL_ROOM: i32 = 36;
const JUNCTION_SIZE: i32 = 9;

/// A box's wrapped label and its size. Both sides are odd, so that the box has a middle pixel.
pub struct BoxSize {
    pub lines: Vec<String>,
    pub width: i32,
    pub height: i32,
}

pub fn measure(item: &Item) -> BoxSize {
    let is_diamond = item.shape == Shape::Decision;
    let columns = if is_diamond { 20 } else { 32 };
    let lines = text::wrap(&item.label, columns);
    let line_widths = lines.iter().map(|line| FACE.measure(line));
    let text_width = line_widths.max().unwrap_or(0);
    let text_height = lines.len() as i32 * FACE.height();
    let (width, height) = match item.shape {
        Shape::Junction => (JUNCTION_SIZE, JUNCTION_SIZE),
        // Text that takes 2/3 of a diamond's width and 1/3 of its height just fits inside it.
        Shape::Decision => (text_width * 3 / 2 + 20, text_height * 3 + 6),
        Shape::Process => (text_width + 14, text_height + 10),
        Shape::Terminal | Shape::InOut | Shape::Subroutine => (text_width + 26, text_height + 10),
    };
    BoxSize {
        lines,
        width: width | 1,
        height: height | 1,
    }
}

pub fn half_width(item: &Item) -> i32 {
    measure(item).width / 2
}

/// How far steps reach to the left of their axis.
pub fn left_reach(steps: &[Step]) -> i32 {
    steps.iter().map(step_left_reach).max().unwrap_or(0)
}

/// For a loop, this includes the lane on its left by which it goes back to its top.
pub fn step_left_reach(step: &Step) -> i32 {
    match step {
        Step::Gap(_) => 0,
        Step::Do(item) | Step::Jump(_, item) => half_width(item),
        Step::Choose { arms, otherwise } => {
            let mut reach = left_reach(otherwise);
            for (test, _) in arms {
                reach = reach.max(half_width(test));
            }
            reach
        }
        Step::TestFirst { test, body, count } => {
            let own_reach = half_width(test).max(count.as_deref().map_or(0, half_width));
            own_reach.max(left_reach(body)) + MARGIN
        }
        Step::TestLast { body, test, .. } => {
            let own_reach = match test {
                Some(test) => half_width(test) + LABEL_ROOM - MARGIN,
                None => JUNCTION_SIZE / 2,
            };
            own_reach.max(left_reach(body)) + MARGIN
        }
        Step::Try { start, body, .. } => half_width(start).max(left_reach(body)),
    }
}

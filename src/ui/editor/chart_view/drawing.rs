//! Draws the chart's view: the functions' tabs, the arrows' marks and the mistakes.

use super::ChartView;
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        message::Lang,
        source::Place,
    },
    chart::{Chart, Stop, picture},
    gfx::{Canvas, Face, LINE_PATTERNS, Pen, color},
};

const FACE: Face = Face::Narrow;
const TAB_HEIGHT: i32 = 16;

impl ChartView {
    /// A tab for each function. Those before the shown one give way if there is no room.
    fn draw_tabs(&self, canvas: &mut Canvas, strip: Rect, lang: Lang) {
        let name = |chart: &Chart| match chart.name.as_str() {
            "" => "Program".to_owned(),
            name => name.into(),
        };
        let mut labels: Vec<String> = self.charts.iter().map(name).collect();
        labels.extend(
            self.is_editable
                .then(|| lang.pick("+ Function", "+ Fonksiyon").into()),
        );
        let width = |label: &String| FACE.measure(label) + 14;
        let reach = (self.selected.chart + 2).min(labels.len());
        let first = (0..=self.selected.chart)
            .find(|&first| labels[first..reach].iter().map(width).sum::<i32>() < strip.width());
        canvas.fill(strip, color::LIGHT_GRAY);
        let mut tabs = self.tabs.borrow_mut();
        tabs.clear();
        let mut left = strip.left;
        for (index, label) in labels
            .iter()
            .enumerate()
            .skip(first.unwrap_or(self.selected.chart))
        {
            let tab = rect(left, strip.top, width(label), strip.height());
            if tab.right > strip.right {
                break;
            }
            if index == self.selected.chart {
                canvas.fill(tab, color::WHITE);
            }
            let ink = if index == self.charts.len() {
                color::BLUE
            } else {
                color::BLACK
            };
            canvas.label(tab.top_left().moved(7, 4), FACE, label, ink);
            tabs.push((tab, index));
            left += tab.width();
        }
    }

    /// The selected box is kept in the middle, as far as the chart's edges allow. Each of the
    /// `mistakes` is marked on its box, in its colour.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        whole: Rect,
        paused_at: Option<Place>,
        mistakes: &[(Place, u8)],
        lang: Lang,
    ) {
        let chart = self.chart();
        let area = Rect {
            top: whole.top + TAB_HEIGHT,
            ..whole
        };
        self.draw_tabs(
            canvas,
            Rect {
                bottom: area.top - 1,
                ..whole
            },
            lang,
        );
        self.area.set(area);
        let (centred, scroll) = (self.view_of(self.stop()), self.scroll.get());
        let view = self.limited(centred.moved(scroll.x, scroll.y));
        // Scrolling past an edge is forgotten, so that scrolling back shows at once.
        self.scroll
            .set(point(view.x - centred.x, view.y - centred.y));
        self.corner.set(area.top_left().moved(-view.x, -view.y));

        canvas.fill(area, color::WHITE);
        canvas.within(area, |canvas| {
            let lit = paused_at.and_then(|place| chart.node_at(place));
            picture::draw(canvas, chart, point(-view.x, -view.y), lit);
            let placed = |stop: Stop| self.area_of(stop).moved(-view.x, -view.y);
            for &stop in &chart.stops {
                let is_moving = matches!(stop, Stop::Node(node) if self.moving.is_some() && chart.nodes[node].item.statement == self.moving);
                match stop {
                    Stop::Gap(..) if stop == self.stop() => draw_mark(canvas, placed(stop).centre(), 6, color::GREEN, '+'),
                    Stop::Gap(..) if paused_at.is_none() => draw_mark(canvas, placed(stop).centre(), 4, color::LIGHT_BLUE, '+'),
                    _ if is_moving => canvas.checker(placed(stop), color::WHITE),
                    _ => {}
                }
            }
            for &(place, ink) in mistakes {
                if let Some((_, node)) = self.box_at(place).filter(|&(own, _)| own == self.selected.chart) {
                    let area = placed(Stop::Node(node));
                    canvas.pen = Pen { color: ink, thick: true, ..Pen::default() };
                    canvas.rectangle(area.inset(-2, -2));
                    draw_mark(canvas, point(area.right + 2, area.top - 2), 6, ink, '!');
                }
            }
            canvas.pen = Pen { color: color::LIGHT_BLUE, line_pattern: LINE_PATTERNS[1], ..Pen::default() };
            if self.selected_box().is_some() {
                canvas.rectangle(placed(self.stop()).inset(-5, -5));
            }
        });
    }
}

/// A disc with a plus or an exclamation mark.
fn draw_mark(canvas: &mut Canvas, at: Point, radius: i32, paper: u8, sign: char) {
    let arm = radius - 2;
    canvas.disc(at, radius, paper);
    canvas.fill(rect(at.x, at.y - arm, 1, 2 * arm + 1), color::WHITE);
    match sign {
        '+' => canvas.fill(rect(at.x - arm, at.y, 2 * arm + 1, 1), color::WHITE),
        _ => canvas.fill(rect(at.x, at.y + arm - 2, 1, 2), paper),
    }
}

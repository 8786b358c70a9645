//! Walking through a script's flow charts.

use crate::{
    base::{
        geometry::{Point, Rect, point},
        input::{Event, Key},
        message::{Lang, Text},
        problem::Problem,
        source::{Place, Source},
    },
    chart::{self, Chart, Node, picture},
    gfx::{Canvas, LINE_PATTERNS, Pen, color},
    script,
    ui::{sharing::charting, widgets::cycled},
};
use std::cell::Cell;

pub const HELP: Text = Text(
    "The flow chart\n\
     ↑ ↓         choose a box\n\
     ← → PgUp PgDn  scroll\n\
     Enter       go into the function that the box calls\n\
     Backspace   come back\n\
     Space       go to the box's source\n\
     Tab         the next function\n\
     F7, F8      step; the yellow box is the next to run\n\
     Esc, F4     back to the text",
    "Akış şeması\n\
     ↑ ↓         kutu seç\n\
     ← → PgUp PgDn  kaydır\n\
     Enter       kutunun çağırdığı fonksiyona gir\n\
     Backspace   geri dön\n\
     Boşluk      kutunun kaynağına git\n\
     Tab         sonraki fonksiyon\n\
     F7, F8      adımla; sarı kutu sıradaki adımdır\n\
     Esc, F4     metne dön",
);

pub enum ChartAction {
    Close,
    Source(Place),
}

/// A box, as the index of its chart and its own index in that chart.
#[derive(Clone, Copy)]
struct Selection {
    chart: usize,
    node: usize,
}

pub struct ChartView {
    charts: Vec<Chart>,
    selected: Selection,
    /// Where Backspace goes back to.
    callers: Vec<Selection>,
    /// How far the user has scrolled from the selected box.
    scroll: Cell<Point>,
    /// The chart's top left on the screen, as last drawn.
    corner: Cell<Point>,
}

impl ChartView {
    /// Opens at the box that holds `place`, else at the first chart worth seeing.
    pub fn new(source: &Source, place: Option<Place>, lang: Lang) -> Result<Self, Problem> {
        let flows = script::flows(source, lang)?;
        let first = flows.iter().position(|flow| !flow.is_preamble).unwrap_or(0);
        let charts = flows
            .iter()
            .map(|flow| chart::lay_out(flow, lang))
            .collect();
        let mut view = Self {
            charts,
            selected: Selection {
                chart: first,
                node: 0,
            },
            callers: Vec::new(),
            scroll: Cell::default(),
            corner: Cell::default(),
        };
        if let Some(place) = place {
            view.show_place(place);
        }
        Ok(view)
    }

    fn chart(&self) -> &Chart {
        &self.charts[self.selected.chart]
    }

    fn select(&mut self, chart: usize, node: usize) {
        self.selected = Selection { chart, node };
        self.scroll.set(Point::default());
    }

    fn scroll_by(&self, dx: i32, dy: i32) {
        self.scroll.set(self.scroll.get().moved(dx, dy));
    }

    fn chart_named(&self, name: &str) -> Option<usize> {
        self.charts.iter().position(|chart| chart.name == name)
    }

    /// The box that holds the place, or failing that a function's box that starts on its line.
    fn find_place(&self, place: Place) -> Option<Selection> {
        for (index, chart) in self.charts.iter().enumerate() {
            if let Some(node) = chart.node_at(place) {
                return Some(Selection { chart: index, node });
            }
        }
        let is_on_line = |node: &Node| node.item.span.start.line == place.line;
        for (index, chart) in self.charts.iter().enumerate() {
            let is_function = !chart.name.is_empty();
            if is_function && let Some(node) = chart.nodes.iter().position(is_on_line) {
                return Some(Selection { chart: index, node });
            }
        }
        None
    }

    pub fn show_place(&mut self, place: Place) {
        if let Some(found) = self.find_place(place) {
            self.select(found.chart, found.node);
        }
    }

    pub fn show_function(&mut self, name: &str, source: &Source) -> Result<(), Problem> {
        let Some(index) = self.chart_named(name) else {
            let names = self.charts.iter().map(|chart| &chart.name);
            return Err(charting::no_function(name, names, source));
        };
        self.select(index, 0);
        Ok(())
    }

    pub fn selected_place(&self) -> Option<Place> {
        let node = self.chart().nodes.get(self.selected.node)?;
        Some(node.item.span.start)
    }

    /// The chart of the function that the selected box calls.
    fn callee(&self) -> Option<usize> {
        let node = &self.chart().nodes[self.selected.node];
        self.chart_named(node.item.calls.as_deref()?)
    }

    pub fn title(&self) -> String {
        let number = self.selected.chart + 1;
        format!("{} ({number}/{})", self.chart().name, self.charts.len())
    }

    pub fn event(&mut self, event: &Event) -> Option<ChartAction> {
        match event {
            Event::Wheel(lines) => self.scroll_by(0, lines.saturating_mul(16)),
            Event::Swipe(steps) => {
                self.scroll_by(steps.x.saturating_mul(16), steps.y.saturating_mul(16))
            }
            Event::MouseDown(at) => self.click(*at),
            _ => return self.press(event.key()?, event.is_shifted()),
        }
        None
    }

    fn click(&mut self, at: Point) {
        let corner = self.corner.get();
        let nodes = &self.chart().nodes;
        let is_hit = |node: &Node| node.area.moved(corner.x, corner.y).contains(at);
        let Some(clicked) = nodes.iter().position(is_hit) else {
            return;
        };
        // The view follows the selection, so scroll back to keep the picture still.
        let from = nodes[self.selected.node].area.centre();
        let to = nodes[clicked].area.centre();
        self.scroll_by(from.x - to.x, from.y - to.y);
        self.selected.node = clicked;
    }

    fn press(&mut self, key: Key, is_shifted: bool) -> Option<ChartAction> {
        let Selection { chart, node } = self.selected;
        let last_node = self.chart().nodes.len() - 1;
        match key {
            Key::Left => self.scroll_by(-60, 0),
            Key::Right => self.scroll_by(60, 0),
            Key::PageUp => self.scroll_by(0, -200),
            Key::PageDown => self.scroll_by(0, 200),
            Key::Up => self.select(chart, node.saturating_sub(1)),
            Key::Down => self.select(chart, (node + 1).min(last_node)),
            Key::Home => self.select(chart, 0),
            Key::End => self.select(chart, last_node),
            Key::Tab => {
                let step = if is_shifted { -1 } else { 1 };
                let next = cycled(chart, step, self.charts.len());
                self.select(next, 0);
            }
            Key::Enter => {
                let Some(callee) = self.callee() else {
                    return self.selected_place().map(ChartAction::Source);
                };
                self.callers.push(self.selected);
                self.select(callee, 0);
            }
            Key::Backspace => {
                let caller = self.callers.pop()?;
                self.select(caller.chart, caller.node);
            }
            Key::Char(' ') => return self.selected_place().map(ChartAction::Source),
            Key::Esc => return Some(ChartAction::Close),
            _ => {}
        }
        None
    }

    /// The selected box is kept in the middle, as far as the chart's edges allow.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, paused_at: Option<Place>) {
        let chart = self.chart();
        let selected = chart.nodes[self.selected.node].area;
        let limit = |view: Point| {
            let x = limit_view(view.x, chart.width, area.width());
            let y = limit_view(view.y, chart.height, area.height());
            point(x, y)
        };
        // Each of these is the point of the chart that shows at the area's top left.
        let centred = limit(
            selected
                .centre()
                .moved(-area.width() / 2, -area.height() / 2),
        );
        let scroll = self.scroll.get();
        let view = limit(centred.moved(scroll.x, scroll.y));
        // Scrolling past an edge is forgotten, so that scrolling back shows at once.
        self.scroll
            .set(point(view.x - centred.x, view.y - centred.y));
        self.corner.set(area.top_left().moved(-view.x, -view.y));

        let lit = paused_at.and_then(|place| chart.node_at(place));
        canvas.fill(area, color::WHITE);
        canvas.within(area, |canvas| {
            picture::draw(canvas, chart, point(-view.x, -view.y), lit);
            canvas.pen = Pen {
                color: color::LIGHT_BLUE,
                line_pattern: LINE_PATTERNS[1],
                ..Pen::default()
            };
            canvas.rectangle(selected.moved(-view.x, -view.y).inset(-4, -4));
        });
    }
}

/// Keeps the start of the view inside the chart, along one axis. A chart that fits is centred.
fn limit_view(start: i32, chart_size: i32, view_size: i32) -> i32 {
    if chart_size <= view_size {
        (chart_size - view_size) / 2
    } else {
        start.clamp(0, chart_size - view_size)
    }
}

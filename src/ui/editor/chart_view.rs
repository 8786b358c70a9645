//! Walking through a script's flow charts.

use crate::{
    base::{
        geometry::{Point, Rect, point},
        input::{Event, Key},
        message::{Lang, Text},
        problem::Problem,
        source::{Place, Source},
    },
    chart::{self, Chart, picture},
    gfx::{Canvas, LINE_PATTERNS, Pen, color},
    script,
    ui::{charting, widgets::cycled},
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

pub enum Wish {
    Close,
    Source(Place),
}

pub struct ChartView {
    charts: Vec<Chart>,
    /// A chart, and the chosen box in it.
    current: (usize, usize),
    /// Where Backspace goes back to.
    callers: Vec<(usize, usize)>,
    /// How far the user has scrolled from the chosen box.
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
            current: (first, 0),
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
        &self.charts[self.current.0]
    }

    fn choose(&mut self, current: (usize, usize)) {
        self.current = current;
        self.scroll.take();
    }

    /// Chooses the box that holds the place, or failing that one on its line.
    pub fn show_place(&mut self, place: Place) {
        let find = |found: &dyn Fn(&Chart) -> Option<usize>| {
            self.charts
                .iter()
                .enumerate()
                .find_map(|(index, chart)| Some((index, found(chart)?)))
        };
        let on_line = |chart: &Chart| {
            chart
                .nodes
                .iter()
                .position(|node| node.item.span.start.line == place.line && !chart.name.is_empty())
        };
        if let Some(current) = find(&|chart| chart.node_at(place)).or_else(|| find(&on_line)) {
            self.choose(current);
        }
    }

    pub fn show_function(&mut self, name: &str, source: &Source) -> Result<(), Problem> {
        let names = || self.charts.iter().map(|chart| &chart.name);
        let index = names()
            .position(|known| known == name)
            .ok_or_else(|| charting::no_function(name, names(), source))?;
        self.choose((index, 0));
        Ok(())
    }

    pub fn selected_place(&self) -> Option<Place> {
        Some(self.chart().nodes.get(self.current.1)?.item.span.start)
    }

    pub fn title(&self) -> String {
        format!(
            "{} ({}/{})",
            self.chart().name,
            self.current.0 + 1,
            self.charts.len()
        )
    }

    pub fn event(&mut self, event: &Event) -> Option<Wish> {
        let (chart, node) = self.current;
        let nodes = &self.chart().nodes;
        let callee = nodes[node]
            .item
            .calls
            .as_ref()
            .and_then(|name| self.charts.iter().position(|chart| chart.name == *name));
        let scroll = |dx: i32, dy: i32| self.scroll.set(self.scroll.get().moved(dx, dy));
        match (event, event.key(), callee) {
            (Event::Wheel(lines), ..) => scroll(0, lines.saturating_mul(16)),
            (Event::MouseDown(at), ..) => {
                let corner = self.corner.get();
                let clicked = nodes
                    .iter()
                    .position(|node| node.area.moved(corner.x, corner.y).contains(*at))?;
                // The picture stays where it is under the mouse.
                let from = nodes[node].area.centre();
                let to = nodes[clicked].area.centre();
                scroll(from.x - to.x, from.y - to.y);
                self.current.1 = clicked;
            }
            (_, Some(Key::Left), _) => scroll(-60, 0),
            (_, Some(Key::Right), _) => scroll(60, 0),
            (_, Some(Key::PageUp), _) => scroll(0, -200),
            (_, Some(Key::PageDown), _) => scroll(0, 200),
            (_, Some(Key::Up), _) => self.choose((chart, node.saturating_sub(1))),
            (_, Some(Key::Down), _) => self.choose((chart, (node + 1).min(nodes.len() - 1))),
            (_, Some(Key::Home), _) => self.choose((chart, 0)),
            (_, Some(Key::End), _) => self.choose((chart, nodes.len() - 1)),
            (_, Some(Key::Tab), _) => self.choose((
                cycled(
                    chart,
                    if event.is_shifted() { -1 } else { 1 },
                    self.charts.len(),
                ),
                0,
            )),
            (_, Some(Key::Enter), Some(callee)) => {
                self.callers.push(self.current);
                self.choose((callee, 0));
            }
            (_, Some(Key::Backspace), _) if let Some(caller) = self.callers.pop() => {
                self.choose(caller)
            }
            (_, Some(Key::Enter | Key::Char(' ')), _) => {
                return self.selected_place().map(Wish::Source);
            }
            (_, Some(Key::Esc), _) => return Some(Wish::Close),
            _ => {}
        }
        None
    }

    /// The chosen box is kept in the middle, as far as the chart's edges allow.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, paused_at: Option<Place>) {
        let chart = self.chart();
        let chosen = self.chart().nodes[self.current.1].area;
        let start = |middle: i32, scroll: i32, size: i32, room: i32| {
            let keep_inside = |first: i32| {
                if size <= room {
                    (size - room) / 2
                } else {
                    first.clamp(0, size - room)
                }
            };
            let resting = keep_inside(middle - room / 2);
            let first = keep_inside(resting.saturating_add(scroll));
            (first, first - resting)
        };
        let (left, scroll_x) = start(
            chosen.centre().x,
            self.scroll.get().x,
            chart.width,
            area.width(),
        );
        let (top, scroll_y) = start(
            chosen.centre().y,
            self.scroll.get().y,
            chart.height,
            area.height(),
        );
        self.scroll.set(point(scroll_x, scroll_y));
        self.corner.set(area.top_left().moved(-left, -top));
        canvas.fill(area, color::WHITE);
        canvas.within(area, |canvas| {
            picture::draw(
                canvas,
                chart,
                point(-left, -top),
                paused_at.and_then(|place| chart.node_at(place)),
            );
            canvas.pen = Pen {
                color: color::LIGHT_BLUE,
                line_pattern: LINE_PATTERNS[1],
                ..Pen::default()
            };
            canvas.rectangle(chosen.moved(-left, -top).inset(-4, -4));
        });
    }
}

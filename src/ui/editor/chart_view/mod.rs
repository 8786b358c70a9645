//! A script's flow charts on the screen, and the box or the arrow that is chosen in them.

mod drawing;

use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        input::{Event, Key},
        message::Lang,
        problem::Problem,
        source::{Place, Source},
    },
    chart::{
        self, Chart, Node, Stop,
        flow::{Flow, Gap},
    },
    script,
    ui::{sharing::charting, widgets::cycled},
};
use std::cell::{Cell, RefCell};

/// The last box must be able to rise above the message for its mistake.
const MESSAGE_HEIGHT: i32 = 56;
/// How far from an arrow's mark a click or a finger still means it.
const GAP_REACH: Point = point(16, 9);

/// What the user has done that the view cannot answer by itself.
pub enum ChartAction {
    Close,
    Source(Place),
    /// Enter, or a click on an arrow or on the box that was chosen already.
    Open,
    /// A box, by its statement, was dragged onto an arrow.
    Move(usize, Gap),
    AddFunction,
}

/// A box or an arrow, as the index of its chart and its index among that chart's stops.
#[derive(Clone, Copy)]
struct Selection {
    chart: usize,
    stop: usize,
}

pub struct ChartView {
    charts: Vec<Chart>,
    /// It shows the text that is being edited, and not a task's own chart.
    pub is_editable: bool,
    selected: Selection,
    /// Where Backspace goes back to.
    callers: Vec<Selection>,
    /// The statement whose box waits for an arrow to go to.
    pub moving: Option<usize>,
    /// While the mouse holds the chosen box: whether that was chosen before.
    held: Option<bool>,
    /// How far the user has scrolled from the selected box.
    scroll: Cell<Point>,
    /// As last drawn: the chart's place on the screen, its top left, and each function's tab.
    area: Cell<Rect>,
    corner: Cell<Point>,
    tabs: RefCell<Vec<(Rect, usize)>>,
}

impl ChartView {
    fn new(flows: &[Flow], is_editable: bool, lang: Lang) -> Self {
        let first = flows.iter().position(|flow| !flow.is_preamble).unwrap_or(0);
        Self {
            charts: flows
                .iter()
                .map(|flow| chart::lay_out(flow, lang))
                .collect(),
            is_editable,
            selected: Selection {
                chart: first,
                stop: 0,
            },
            callers: Vec::new(),
            moving: None,
            held: None,
            scroll: Cell::default(),
            area: Cell::default(),
            corner: Cell::default(),
            tabs: RefCell::default(),
        }
    }

    pub fn to_read(source: &Source, lang: Lang) -> Result<Self, Problem> {
        Ok(Self::new(&script::flows(source, lang)?, false, lang))
    }

    /// Opens at the box that holds `place`, else at the first chart worth seeing.
    pub fn to_build(source: &Source, place: Option<Place>, lang: Lang) -> Result<Self, Problem> {
        let mut view = Self::new(&script::flows_to_build(source, lang)?, true, lang);
        place.into_iter().for_each(|place| view.show_place(place));
        // An empty chart has nothing to choose but its one arrow.
        if view.chart().nodes.len() <= 2 {
            view.go_to_next_gap();
        }
        Ok(view)
    }

    /// The same view of a text that has changed.
    pub fn renewed(&self, source: &Source, lang: Lang) -> Result<Self, Problem> {
        let mut view = Self::to_build(source, None, lang)?;
        if let Some(chart) = view.chart_named(&self.chart().name) {
            view.select(
                chart,
                self.selected.stop.min(view.charts[chart].stops.len() - 1),
            );
        }
        Ok(view)
    }

    fn chart(&self) -> &Chart {
        &self.charts[self.selected.chart]
    }

    fn select(&mut self, chart: usize, stop: usize) {
        self.selected = Selection { chart, stop };
        self.scroll.set(Point::default());
    }

    fn scroll_by(&self, dx: i32, dy: i32) {
        self.scroll.set(self.scroll.get().moved(dx, dy));
    }

    fn chart_named(&self, name: &str) -> Option<usize> {
        self.charts.iter().position(|chart| chart.name == name)
    }

    fn area_of(&self, stop: Stop) -> Rect {
        match stop {
            Stop::Node(node) => self.chart().nodes[node].area,
            Stop::Gap(_, at) => rect(at.x - 4, at.y - 4, 9, 9),
        }
    }

    fn stop(&self) -> Stop {
        self.chart().stops[self.selected.stop]
    }

    pub fn selected_box(&self) -> Option<&Node> {
        match self.stop() {
            Stop::Node(node) => Some(&self.chart().nodes[node]),
            Stop::Gap(..) => None,
        }
    }

    pub fn selected_gap(&self) -> Option<Gap> {
        match self.stop() {
            Stop::Gap(gap, _) => Some(gap),
            Stop::Node(_) => None,
        }
    }

    /// The chosen arrow, or else the one that leaves the chosen box, or else the last one.
    pub fn nearest_gap(&self) -> Option<Gap> {
        let (before, after) = self.chart().stops.split_at(self.selected.stop);
        after
            .iter()
            .chain(before.iter().rev())
            .find_map(|stop| match stop {
                Stop::Gap(gap, _) => Some(*gap),
                Stop::Node(_) => None,
            })
    }

    pub fn go_to_next_gap(&mut self) {
        let mut later = self
            .chart()
            .stops
            .iter()
            .enumerate()
            .skip(self.selected.stop);
        if let Some((stop, _)) = later.find(|(_, stop)| matches!(stop, Stop::Gap(..))) {
            self.select(self.selected.chart, stop);
        }
    }

    /// The box that holds the place, or failing that one that starts on its line.
    fn box_at(&self, place: Place) -> Option<(usize, usize)> {
        let charts = || self.charts.iter().enumerate();
        let held = charts().find_map(|(index, chart)| Some((index, chart.node_at(place)?)));
        // The start and the end of the main program are on no line.
        let is_on_line =
            |node: &Node| node.item.span.start.line == place.line && node.item.statement.is_some();
        held.or_else(|| {
            charts()
                .find_map(|(index, chart)| Some((index, chart.nodes.iter().position(is_on_line)?)))
        })
    }

    pub fn show_place(&mut self, place: Place) {
        if let Some((chart, node)) = self.box_at(place) {
            let stop = self.charts[chart]
                .stops
                .iter()
                .position(|stop| *stop == Stop::Node(node));
            self.select(chart, stop.unwrap_or(0));
        }
    }

    /// Whether a place lies in the chosen box.
    pub fn is_selected(&self, place: Place) -> bool {
        self.box_at(place).is_some_and(|(chart, node)| {
            chart == self.selected.chart && self.stop() == Stop::Node(node)
        })
    }

    pub fn show_function(&mut self, name: &str, source: &Source) -> Result<(), Problem> {
        let Some(index) = self.chart_named(name) else {
            let names = self.charts.iter().map(|chart| &chart.name);
            return Err(charting::no_function(name, names, source));
        };
        self.select(index, 0);
        Ok(())
    }

    /// For an arrow, that of the box above it.
    pub fn selected_place(&self) -> Option<Place> {
        let mut earlier = self.chart().stops[..=self.selected.stop].iter().rev();
        earlier.find_map(|stop| match *stop {
            Stop::Node(node) => Some(self.chart().nodes[node].item.span.start),
            Stop::Gap(..) => None,
        })
    }

    /// Shows the function that the chosen box calls. False if it calls none.
    pub fn go_into_call(&mut self) -> bool {
        let callee = self
            .selected_box()
            .and_then(|node| self.chart_named(node.item.calls.as_deref()?));
        if let Some(callee) = callee {
            self.callers.push(self.selected);
            self.select(callee, 0);
        }
        callee.is_some()
    }

    pub fn come_back(&mut self) {
        if let Some(caller) = self.callers.pop() {
            self.select(caller.chart, caller.stop);
        }
    }

    pub fn event(&mut self, event: &Event) -> Option<ChartAction> {
        match event {
            Event::Wheel(lines) => self.scroll_by(0, lines.saturating_mul(16)),
            Event::Swipe(steps) => {
                self.scroll_by(steps.x.saturating_mul(16), steps.y.saturating_mul(16))
            }
            Event::MouseDown(at) => return self.click(*at),
            Event::MouseUp(at) => {
                let (was_selected, stop) = (self.held.take()?, self.stop_at(*at)?);
                return match self.chart().stops[stop] {
                    Stop::Gap(gap, _) => {
                        Some(ChartAction::Move(self.selected_box()?.item.statement?, gap))
                    }
                    Stop::Node(_) => {
                        (was_selected && stop == self.selected.stop).then_some(ChartAction::Open)
                    }
                };
            }
            _ if event.is_repeat() && event.key() == Some(Key::Enter) => {}
            _ => return self.press(event.key()?, event.is_shifted()),
        }
        None
    }

    /// The box under a point of the screen, or else the nearest arrow's mark.
    fn stop_at(&self, at: Point) -> Option<usize> {
        let corner = self.corner.get();
        let inside = at.moved(-corner.x, -corner.y);
        let distance = |(index, &stop): (usize, &Stop)| match stop {
            Stop::Node(_) => self.area_of(stop).contains(inside).then_some((0, index)),
            Stop::Gap(_, mark) => {
                let (dx, dy) = ((mark.x - inside.x).abs(), (mark.y - inside.y).abs());
                (dx <= GAP_REACH.x && dy <= GAP_REACH.y).then_some((1 + dx + dy, index))
            }
        };
        let nearest = self
            .chart()
            .stops
            .iter()
            .enumerate()
            .filter_map(distance)
            .min();
        nearest
            .filter(|_| self.area.get().contains(at))
            .map(|(_, index)| index)
    }

    fn click(&mut self, at: Point) -> Option<ChartAction> {
        let tab = self
            .tabs
            .borrow()
            .iter()
            .find(|(area, _)| area.contains(at))
            .map(|&(_, index)| index);
        match tab {
            Some(index) if index == self.charts.len() => return Some(ChartAction::AddFunction),
            Some(index) => self.select(index, 0),
            None => {}
        }
        let clicked = self.stop_at(at)?;
        // The view follows the selection, so scroll back to keep the picture still.
        let from = self.view_of(self.stop());
        let was_selected = std::mem::replace(&mut self.selected.stop, clicked) == clicked;
        let to = self.view_of(self.stop());
        self.scroll_by(from.x - to.x, from.y - to.y);
        self.held = self.selected_box().map(|_| was_selected);
        self.selected_gap().map(|_| ChartAction::Open)
    }

    fn press(&mut self, key: Key, is_shifted: bool) -> Option<ChartAction> {
        let Selection { chart, stop } = self.selected;
        let last = self.chart().stops.len() - 1;
        match key {
            Key::Left => self.scroll_by(-60, 0),
            Key::Right => self.scroll_by(60, 0),
            Key::PageUp => self.scroll_by(0, -200),
            Key::PageDown => self.scroll_by(0, 200),
            Key::Up => self.select(chart, stop.saturating_sub(1)),
            Key::Down => self.select(chart, (stop + 1).min(last)),
            Key::Home => self.select(chart, 0),
            Key::End => self.select(chart, last),
            Key::Tab => self.select(
                cycled(chart, if is_shifted { -1 } else { 1 }, self.charts.len()),
                0,
            ),
            Key::Enter => return Some(ChartAction::Open),
            Key::Backspace => self.come_back(),
            Key::Char(' ') => return self.selected_place().map(ChartAction::Source),
            Key::Esc if self.moving.is_some() => self.moving = None,
            Key::Esc => return Some(ChartAction::Close),
            _ => {}
        }
        None
    }

    /// Keeps the view inside the chart. It is the point of the chart at the area's top left.
    fn limited(&self, view: Point) -> Point {
        let (chart, area) = (self.chart(), self.area.get());
        let reaches_message = chart.height + 2 * MESSAGE_HEIGHT > area.height();
        let height = chart.height + if reaches_message { MESSAGE_HEIGHT } else { 0 };
        point(
            limit_view(view.x, chart.width, area.width()),
            limit_view(view.y, height, area.height()),
        )
    }

    fn view_of(&self, stop: Stop) -> Point {
        let area = self.area.get();
        self.limited(
            self.area_of(stop)
                .centre()
                .moved(-area.width() / 2, -area.height() / 2),
        )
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

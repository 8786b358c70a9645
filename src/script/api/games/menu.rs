//! The menu that a game shows over its picture.

use crate::{
    base::{
        geometry::{Point, Rect, rect},
        input::{Event, Key},
        message::Text,
        text,
    },
    gfx::{Canvas, Face, color},
    script::{
        api::{
            arguments::{Arguments, number_option},
            failure::Failure,
        },
        devices::{host::Host, meter::Halt, protocol::Status},
        shared::Collection,
        values,
    },
};
use rhai::Dynamic;

const MOST_ITEMS: usize = 1000;
const MARGIN: i32 = 6;

struct Menu {
    title: String,
    items: Vec<String>,
    selected: usize,
    /// The first item in view.
    top: usize,
    middle: Point,
    face: Face,
    screen: Rect,
}

impl Menu {
    fn row_height(&self) -> i32 {
        self.face.height() + 6
    }

    fn title_height(&self) -> i32 {
        if self.title.is_empty() {
            0
        } else {
            self.row_height()
        }
    }

    fn rows_in_view(&self) -> usize {
        let room = self.screen.height() - 2 * MARGIN - self.title_height();
        self.items.len().min((room / self.row_height()) as usize)
    }

    fn area(&self) -> Rect {
        let widest = self
            .items
            .iter()
            .chain([&self.title])
            .map(|words| self.face.measure(words))
            .max();
        let width = widest.unwrap_or(0) + 4 * MARGIN;
        let height =
            self.rows_in_view() as i32 * self.row_height() + self.title_height() + 2 * MARGIN;
        let place = |middle: i32, size: i32, room: i32| (middle - size / 2).min(room - size).max(0);
        rect(
            place(self.middle.x, width, self.screen.width()),
            place(self.middle.y, height, self.screen.height()),
            width,
            height,
        )
    }

    /// Each item in view, with its place.
    fn rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        let inside = self.area().inset(MARGIN, MARGIN);
        (self.top..self.top + self.rows_in_view())
            .zip(0..)
            .map(move |(index, row)| {
                let top = inside.top + self.title_height() + row * self.row_height();
                (
                    index,
                    rect(inside.left, top, inside.width(), self.row_height()),
                )
            })
    }

    fn select(&mut self, index: usize) {
        self.selected = index % self.items.len();
        self.top = self.top.clamp(
            (self.selected + 1).saturating_sub(self.rows_in_view()),
            self.selected,
        );
    }

    /// A line of standard input gives an item's words, or its place from 1.
    fn item_named(&self, line: &str) -> Option<usize> {
        let by_place = || {
            line.parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&index| index < self.items.len())
        };
        self.items
            .iter()
            .position(|item| text::is_same_name(item, line))
            .or_else(by_place)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = self.area();
        canvas.fill(area, color::LIGHT_CYAN);
        canvas.fill(area.inset(1, 1), color::BLUE);
        let heading = Point {
            y: area.top + MARGIN,
            ..area.centre()
        };
        canvas.centred_label(heading, self.face, &self.title, color::YELLOW);
        for (index, row) in self.rows() {
            let (paper, ink) = if index == self.selected {
                (color::CYAN, color::BLACK)
            } else {
                (color::BLUE, color::WHITE)
            };
            canvas.fill(row, paper);
            canvas.label(
                row.top_left().moved(MARGIN, 3),
                self.face,
                &self.items[index],
                ink,
            );
        }
    }

    /// Waits for a choice. The script's own picture, pen and camera are left as they are.
    fn run(&mut self, host: &mut Host) -> Result<Option<usize>, Halt> {
        let mut own = Canvas::new(
            self.screen.width(),
            self.screen.height(),
            host.screen.canvas.fonts.clone(),
        );
        own.frame = host.screen.shown_frame();
        loop {
            self.draw(&mut own);
            let Some(event) = host.input.next_event() else {
                host.screen.cover = Some(own.frame.clone());
                host.wait(&Status::Input(None))?;
                continue;
            };
            let under = |at: Point| self.rows().find(|(_, row)| row.contains(at));
            match (&event, event.key()) {
                (Event::MouseDown(at), _) if let Some((index, _)) = under(*at) => {
                    return Ok(Some(index));
                }
                (Event::Line(line), _) => return Ok(self.item_named(line.trim())),
                (_, Some(Key::Up)) => self.select(self.selected + self.items.len() - 1),
                (_, Some(Key::Down)) => self.select(self.selected + 1),
                _ if event.is_repeat() => {}
                (_, Some(Key::Enter | Key::Char(' '))) => return Ok(Some(self.selected)),
                (_, Some(Key::Esc)) => return Ok(None),
                _ => {}
            }
        }
    }
}

pub fn show(host: &mut Host, args: Arguments) -> Result<Dynamic, Failure> {
    let (face, screen) = (host.screen.text_face(), host.screen.canvas.bounds());
    let columns = ((screen.width() - 4 * MARGIN) / face.width()) as usize;
    let words = |value: &Dynamic| text::shortened(&text::cell(&values::shown(value, 200)), columns);
    let items = args.values[0]
        .items()
        .filter(|items| (1..=MOST_ITEMS).contains(&items.len()));
    let items = items.map(|items| items.iter().map(words).collect());
    let items = items.ok_or_else(|| {
        args.wrong(
            0,
            Text("an array of 1 to 1000 texts", "1-1000 metinlik bir dizi"),
        )
    })?;
    let mut menu = Menu {
        title: String::new(),
        items,
        selected: 0,
        top: 0,
        middle: screen.centre(),
        face,
        screen,
    };
    args.options(1, &["title", "selected", "x", "y"], |name, value| {
        match name {
            "title" => menu.title = words(value),
            "selected" => {
                menu.selected =
                    number_option(name, value, 0.0, (menu.items.len() - 1) as f64)? as usize
            }
            "x" => menu.middle.x = number_option(name, value, -1e4, 1e4)? as i32,
            _ => menu.middle.y = number_option(name, value, -1e4, 1e4)? as i32,
        }
        Ok(())
    })?;
    menu.select(menu.selected);
    // A game's unread jumps must not choose, and the choice must not be a jump.
    if host.screen.is_animated {
        host.input.take_unread();
    }
    host.input.is_in_menu = true;
    let chosen = menu.run(host);
    host.input.is_in_menu = false;
    host.screen.cover = None;
    host.input.forget_hits();
    Ok(chosen?.map_or(Dynamic::UNIT, |index| Dynamic::from_int(index as i64)))
}

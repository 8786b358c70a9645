//! The menu bar on the screen, and the menu that hangs from it.

use super::menu::{MENUS, MenuAction, Menus, action_for, keys_of};
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        input::{Chord, Event, Key},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    ui::widgets::{self, List, Skin, cycled},
};

const FACE: Face = Face::Tall;

fn title_area(index: usize, lang: Lang) -> Rect {
    let width = |(title, _): &(Text, _)| FACE.measure(title.get(lang)) + 2 * FACE.width();
    rect(
        FACE.width() + MENUS[..index].iter().map(width).sum::<i32>(),
        0,
        width(&MENUS[index]),
        FACE.height(),
    )
}

fn title_at(at: Point, menus: Menus, lang: Lang) -> Option<usize> {
    (0..menus.len()).find(|&index| title_area(index, lang).contains(at))
}

/// F10, Alt with a title's first letter, or a click on a title.
pub fn opened_by(event: &Event, menus: Menus, lang: Lang) -> Option<Menu> {
    let index = match (event, event.chord()) {
        (Event::MouseDown(at), _) => title_at(*at, menus, lang)?,
        (_, Some((Chord::Plain, Key::F(10)))) => 0,
        (_, Some((Chord::Alt, Key::Char(letter)))) => menus.iter().position(|(title, _)| {
            text::folded(title.get(lang)).starts_with(&text::folded(&letter.to_string()))
        })?,
        _ => return None,
    };
    Some(Menu {
        menus,
        index,
        list: List::default(),
    })
}

pub struct Menu {
    menus: Menus,
    index: usize,
    list: List,
}

pub enum Outcome {
    StillOpen,
    Closed(Option<MenuAction>),
}

impl Menu {
    pub fn event(&mut self, event: &Event, lang: Lang) -> Outcome {
        let items = MENUS[self.index].1;
        let turned = |step: i32| Self {
            menus: self.menus,
            index: cycled(self.index, step, self.menus.len()),
            list: List::default(),
        };
        *self = match (event.key(), opened_by(event, self.menus, lang)) {
            (Some(Key::Esc | Key::F(10)), _) => return Outcome::Closed(None),
            (Some(Key::Left), _) => turned(-1),
            (Some(Key::Right), _) => turned(1),
            (_, Some(other)) => other,
            _ => {
                let action = self
                    .list
                    .event(event, items.len())
                    .map(|chosen| items[chosen].0)
                    .or_else(|| action_for(event, self.menus));
                return if action.is_some() || matches!(event, Event::MouseDown(_)) {
                    Outcome::Closed(action)
                } else {
                    Outcome::StillOpen
                };
            }
        };
        Outcome::StillOpen
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let title = title_area(self.index, lang);
        let items = MENUS[self.index].1;
        canvas.fill(title, color::GREEN);
        canvas.label(
            title.top_left().moved(FACE.width(), 0),
            FACE,
            MENUS[self.index].0.get(lang),
            color::WHITE,
        );
        let area = rect(
            (title.left - FACE.width()).min(canvas.bounds().width() - 36 * FACE.width()),
            FACE.height(),
            35 * FACE.width(),
            (items.len() as i32 + 1) * FACE.height() + 12,
        );
        let inside = widgets::window(
            canvas,
            area,
            "",
            Skin {
                border: color::BLACK,
                ..Skin::GRAY
            },
        );
        self.list.draw(
            canvas,
            inside.moved(0, -2),
            FACE.height(),
            items.len(),
            Some(color::GREEN),
            |canvas, index, cell| {
                let label = items[index].1;
                let keys = keys_of(&items[index], self.menus);
                let (ink, key_ink) = if index == self.list.selected {
                    (color::WHITE, color::WHITE)
                } else {
                    (color::BLACK, color::RED)
                };
                canvas.label(
                    cell.top_left().moved(FACE.width(), 1),
                    FACE,
                    label.get(lang),
                    ink,
                );
                canvas.label(
                    point(cell.right - 4 - FACE.measure(keys[0]), cell.top + 1),
                    FACE,
                    keys[0],
                    key_ink,
                );
            },
        );
    }
}

pub fn draw_bar(canvas: &mut Canvas, menus: Menus, lang: Lang) {
    canvas.fill(
        rect(0, 0, canvas.bounds().width(), FACE.height()),
        color::LIGHT_GRAY,
    );
    for (index, (title, _)) in menus.iter().enumerate() {
        let at = title_area(index, lang).top_left().moved(FACE.width(), 1);
        canvas.label(at, FACE, title.get(lang), color::BLACK);
        canvas.label(
            at,
            FACE,
            &title.get(lang).chars().take(1).collect::<String>(),
            color::RED,
        );
    }
}

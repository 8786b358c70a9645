//! Aiming by dragging, and the buttons that let a whole turn be played with the mouse.

use crate::{
    artillery::{Aim, Game, distance},
    base::{
        geometry::{Point, Rect, point, rect},
        input::Event,
        message::{Lang, Text},
    },
    gfx::{Canvas, Face, LINE_PATTERNS, Pen, color},
};

/// A shorter drag is a click.
const SHORTEST_DRAG: f64 = 4.0;
/// A drag of this many pixels is the full speed.
const FULL_DRAG: f64 = 100.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Throw,
    Walk(i32),
    Jump,
    NextWeapon,
}

/// A duel has only the first.
const BUTTONS: [(Button, Text, Rect); 5] = [
    (Button::Throw, Text("Throw", "At"), rect(136, 175, 48, 13)),
    (Button::Jump, Text("Jump", "Zıpla"), rect(44, 175, 40, 13)),
    (Button::Walk(-1), Text("◄", "◄"), rect(88, 175, 20, 13)),
    (Button::Walk(1), Text("►", "►"), rect(112, 175, 20, 13)),
    (
        Button::NextWeapon,
        Text("Weapon", "Silah"),
        rect(188, 175, 44, 13),
    ),
];

#[derive(Default)]
pub struct MouseAim {
    /// Where the drag began, and where it is now.
    drag: Option<(Point, Point)>,
    /// The buttons show only to someone who uses the mouse.
    pub has_buttons: bool,
}

/// The way of the drag is the direction, and its length the speed.
fn aim_of(from: Point, to: Point, max_speed: i32) -> Aim {
    let up = (f64::from(from.y) - f64::from(to.y)).max(0.0);
    let angle = libm::atan2(up, f64::from(to.x) - f64::from(from.x)).to_degrees();
    Aim {
        angle: angle.round() as i32,
        speed: (distance(from, to).min(FULL_DRAG) / FULL_DRAG * f64::from(max_speed)).round()
            as i32,
    }
}

impl MouseAim {
    fn buttons(&self, game: &Game) -> &'static [(Button, Text, Rect)] {
        match (self.has_buttons, game.state().is_battle()) {
            (false, _) => &[],
            (true, false) => &BUTTONS[..1],
            (true, true) => &BUTTONS,
        }
    }

    /// Gives the button that was pressed.
    pub fn event(&mut self, event: &Event, game: &mut Game) -> Option<Button> {
        match *event {
            Event::MouseDown(at) => {
                let pressed = self
                    .buttons(game)
                    .iter()
                    .find(|(.., area)| area.contains(at));
                self.has_buttons = true;
                self.drag = pressed.is_none().then_some((at, at));
                return pressed.map(|&(button, ..)| button);
            }
            Event::MouseMove(at) | Event::MouseUp(at) => {
                let (from, _) = self.drag?;
                if distance(from, at) >= SHORTEST_DRAG {
                    game.set_aim(aim_of(from, at, game.state().settings.max_speed));
                }
                self.drag = matches!(event, Event::MouseMove(_)).then_some((from, at));
            }
            _ => {}
        }
        None
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, lang: Lang) {
        if let Some((from, to)) = self.drag {
            canvas.pen = Pen {
                line_pattern: LINE_PATTERNS[1],
                ..Pen::default()
            };
            canvas.line(from, to);
            return canvas.disc(from, 1, color::WHITE);
        }
        for &(button, label, area) in self.buttons(game) {
            canvas.fill(area.inset(-1, -1), color::BLACK);
            canvas.fill(
                area,
                if button == Button::Throw {
                    color::RED
                } else {
                    color::BLUE
                },
            );
            canvas.centred_label(
                point(area.centre().x, area.top + 2),
                Face::Narrow,
                label.get(lang),
                color::WHITE,
            );
        }
    }
}

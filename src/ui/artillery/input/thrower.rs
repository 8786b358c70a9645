//! A person's turn: every way to aim, walk, choose a weapon and throw.

use super::{
    arrow_keys::Controls,
    mouse_aim::{Button, MouseAim},
    typed_aim::{TypedAim, Typing},
};
use crate::{
    artillery::{Action, Game, Interpreter},
    base::{
        input::{Event, Key},
        message::Lang,
    },
    gfx::Canvas,
    ui::{
        artillery::{hud::guides, scene::artwork::Artwork},
        widgets,
    },
};

/// The pixels that one press walks.
const STRIDE: i32 = 3;
const RACK_TICKS: u32 = 150;

#[derive(Default)]
pub struct Thrower {
    controls: Controls,
    mouse: MouseAim,
    typed: Option<TypedAim>,
    /// The direction of the walking key that is down.
    held_walk: Option<i32>,
    /// The pixels that presses have asked for, and that have not been walked yet.
    wanted_walk: i32,
    /// For how much longer the weapons are shown.
    rack_ticks: u32,
}

fn walk_direction(key: Key) -> Option<i32> {
    match key.unshifted() {
        Key::Char('a') => Some(-1),
        Key::Char('d') => Some(1),
        _ => None,
    }
}

fn jump(direction: i32, game: &Game) -> Option<Action> {
    game.state().can_jump().then_some(Action::Jump(direction))
}

/// The way that the thrower is aiming.
fn jump_ahead(game: &Game) -> Option<Action> {
    jump((90 - game.state().thrower().aim.angle).signum(), game)
}

impl Thrower {
    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// Whether something of its own stands in the sky.
    pub fn covers_sky(&self) -> bool {
        self.is_typing() || self.rack_ticks > 0
    }

    pub fn is_walking(&self) -> bool {
        self.wanted_walk != 0
    }

    pub fn release(&mut self, key: Key) {
        self.controls.release(key);
        self.held_walk
            .take_if(|held| Some(*held) == walk_direction(key));
    }

    /// For when the turn ends, or the keys go elsewhere.
    pub fn let_go(&mut self) {
        self.controls.release_all();
        self.mouse.let_go();
        self.typed = None;
        self.held_walk = None;
        self.wanted_walk = 0;
        self.rack_ticks = 0;
    }

    /// Gives what the player wants done. While the person walks, only aiming and walking count.
    pub fn event(
        &mut self,
        event: &Event,
        game: &mut Game,
        interpreter: &dyn Interpreter,
    ) -> Option<Action> {
        let action = self
            .read(event, game, interpreter)
            .filter(|_| game.state().is_aiming());
        if action == Some(Action::Throw) {
            self.let_go();
        }
        action
    }

    fn read(
        &mut self,
        event: &Event,
        game: &mut Game,
        interpreter: &dyn Interpreter,
    ) -> Option<Action> {
        if let Some(typed) = &mut self.typed {
            match typed.event(event, game) {
                Typing::GoesOn => return None,
                Typing::Done => return Some(Action::Throw),
                Typing::Cancelled => self.typed = None,
            }
            if event.key() == Some(Key::Esc) {
                return None;
            }
        }
        if let Some((degrees, speed)) = self.controls.press(event) {
            self.rack_ticks = 0;
            game.adjust_aim(degrees, speed);
            return None;
        }
        match self.mouse.event(event, game) {
            Some(Button::Throw) => return Some(Action::Throw),
            Some(Button::Jump) => return jump_ahead(game),
            Some(Button::NextWeapon) => return self.turn_rack(1, game),
            Some(Button::Walk(direction)) => self.wanted_walk += direction * STRIDE,
            None => {}
        }
        // A mod that listens to keys may have its own use for the digits.
        let is_digit = matches!(event.key(), Some(Key::Char('0'..='9')));
        if event.is_ctrl('a') || is_digit && !game.state().has_key_hook(interpreter) {
            self.rack_ticks = 0;
            self.typed.insert(TypedAim::default()).event(event, game);
            return None;
        }
        let key = event.unshifted_key().filter(|_| !event.is_repeat())?;
        let is_battle = game.state().is_battle();
        if let Some(direction) = walk_direction(key).filter(|_| is_battle) {
            if event.is_shifted() {
                return jump(direction, game);
            }
            self.held_walk = Some(direction);
            self.wanted_walk += direction * STRIDE;
            return None;
        }
        match key {
            Key::Enter | Key::Char(' ') => {
                self.mouse.has_buttons = false;
                Some(Action::Throw)
            }
            Key::Char('w') if !game.state().has_key_hook(interpreter) => jump_ahead(game),
            Key::Tab if is_battle => self.turn_rack(if event.is_shifted() { -1 } else { 1 }, game),
            _ => game
                .state()
                .has_key_hook(interpreter)
                .then(|| Action::Key(key.name())),
        }
    }

    fn turn_rack(&mut self, step: i32, game: &Game) -> Option<Action> {
        let state = &game.state();
        let owned: Vec<&String> = state
            .armoury
            .weapons_of(state.thrower())
            .map(|offer| &offer.name)
            .collect();
        let index = owned
            .iter()
            .position(|name| **name == state.thrower().weapon);
        let next = owned.get(index.map_or(0, |index| widgets::cycled(index, step, owned.len())))?;
        self.rack_ticks = RACK_TICKS;
        Some(Action::Choose(String::clone(next)))
    }

    /// Gives the next stretch of a walk, once the last is done.
    pub fn tick(&mut self, game: &mut Game) -> Option<Action> {
        self.rack_ticks = self.rack_ticks.saturating_sub(1);
        self.controls
            .tick()
            .for_each(|(degrees, speed)| game.adjust_aim(degrees, speed));
        if !game.state().is_aiming() {
            return None;
        }
        let pixels = match std::mem::take(&mut self.wanted_walk) {
            0 => self.held_walk? * STRIDE,
            wanted => wanted,
        };
        game.state()
            .can_walk(pixels)
            .then_some(Action::Walk(pixels))
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, artwork: &Artwork, lang: Lang) {
        self.mouse.draw(canvas, game, lang);
        if let Some(typed) = &self.typed {
            typed.draw(canvas, game, lang);
        } else if self.rack_ticks > 0 {
            guides::draw_weapon_rack(canvas, game.state(), artwork);
        }
    }
}

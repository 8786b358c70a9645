//! What a bot is shown, and what its answer means.

use crate::{
    artillery::{
        Aim, Bot, FieldsRead, Hook, HookCall, Interpreter, Keys, Match, Shot, Side,
        hooks::field_access::Sights,
    },
    base::{
        SCREEN_WIDTH,
        message::{Message, message},
        problem::Problem,
        value::{Fields, Value},
    },
};

pub enum Plan {
    Walk(i32),
    Jump(i32),
    Throw { aim: Aim, weapon: Option<String> },
}

/// Wild numbers are clamped to what the keys allow; NaN and anything but a number are refused.
fn read_aim(answer: &Value, max_speed: i32) -> Result<Aim, Message> {
    let number = |name: &str, low: i32, high: i32| match answer.field(name).as_number() {
        Some(number) => Ok((number.round() as i32).clamp(low, high)),
        None => {
            let found = answer.field(name).brief();
            Err(message!(
                "give #{{ angle, speed }} with two numbers; {name} was {found}",
                "iki sayılı #{{ angle, speed }} verin; {name} için {found} geldi"
            ))
        }
    };
    Ok(Aim {
        angle: number("angle", 0, 180)?,
        speed: number("speed", 1, max_speed)?,
    })
}

/// The nearest of the other teams' players who is still in. Of two as near, it is the first in `order`.
fn nearest_enemy(state: &Match, order: impl Iterator<Item = Side>) -> Side {
    let me = state.turn;
    let distance = |side: Side| (state.player(side).at.x - state.player(me).at.x).abs();
    let enemies = order.filter(|&side| !state.are_friends(me, side));
    let nearest = enemies.min_by_key(|&side| (state.player(side).is_out(), distance(side)));
    nearest.unwrap_or(me)
}

/// In a battle of level 2, a bot without every hook sees only itself and its nearest enemy, in their
/// order from the left.
fn narrow_to_duel(view: &mut Fields, state: &Match) {
    let me = state.turn;
    let x_of = |side: Side| state.player(side).at.x;
    let mut pair = [me, nearest_enemy(state, state.sides())];
    pair.sort_by_key(|&side| x_of(side));
    for name in ["players", "score"] {
        if let Some(Value::List(all)) = view.get_mut(name) {
            *all = pair.map(|side| all[side.index()].clone()).into();
        }
    }
    let own_number = Value::from(usize::from(pair[0] != me));
    view.insert("enemy".into(), usize::from(pair[0] == me).into());
    view.insert("me".into(), own_number.clone());
    view.insert("turn".into(), own_number);
}

/// Reads the answer of `goal`.
pub fn read_goal(answer: &Value) -> Result<Value, Message> {
    for name in ["x", "y"] {
        answer.field(name).number_in(name, -1e6, 1e6)?;
    }
    Ok(answer.clone())
}

impl Bot {
    fn has_every_hook(&self, state: &Match, interpreter: &dyn Interpreter) -> bool {
        let has_asked = || {
            self.source.folder() == Some("opponents") || interpreter.has_hooks_line(&self.source)
        };
        state.level.gives_every_hook() || (state.level.has_field_hooks() && has_asked())
    }

    fn may_walk(&self, state: &Match) -> bool {
        state.is_battle() && self.walked_in != Some(state.scoreboard.turns())
    }

    fn view(&self, state: &Match, interpreter: &dyn Interpreter) -> Fields {
        let has_every_hook = self.has_every_hook(state, interpreter);
        let mut view = state.state_for_hook(has_every_hook, FieldsRead::ALL);
        view.insert(
            "enemy".into(),
            nearest_enemy(state, state.sides_from(state.turn)).into(),
        );
        view.insert("me".into(), state.turn.into());
        view.insert(
            "last".into(),
            state.thrower().last.as_ref().map(Shot::to_value).into(),
        );
        if state.is_battle() {
            let prices = state
                .armoury
                .offers()
                .iter()
                .map(|offer| (offer.name.clone(), offer.price.into()));
            view.insert("prices".into(), prices.collect::<Fields>().into());
            if !self.may_walk(state) {
                view.insert("steps".into(), 0.into());
            }
            if !has_every_hook {
                narrow_to_duel(&mut view, state);
            }
        }
        view
    }

    /// A bot may read the field. What it asks to change is not done.
    fn call(
        &mut self,
        hook: Hook,
        state: &Match,
        goal: Value,
        interpreter: &dyn Interpreter,
    ) -> Result<Value, Problem> {
        let mut view = self.view(state, interpreter);
        if state.level.has_game_modes() {
            view.insert("goal".into(), goal);
        }
        interpreter.start(&self.source, state.level, &mut self.state)?;
        let mut stage = state.stage(state.turn);
        if let Some(stage) = stage.as_mut().filter(|_| state.is_battle()) {
            stage.sights = Some(Box::new(Sights {
                hand: state.thrower().hand(),
                settings: state.settings.clone(),
                water: state.field.landscape.water,
            }));
        }
        let call = HookCall {
            source: &self.source,
            hook,
            level: state.level,
            arguments: &[view.into()],
            stage,
        };
        let (answer, change) = interpreter.call(call, &self.state)?;
        if self.state.apply(change).is_empty() {
            return Ok(answer);
        }
        let why = message!(
            "a bot may read the match, but not change it",
            "bot maçı okuyabilir ama değiştiremez"
        );
        Err(interpreter.blame(&self.source, hook, &why))
    }

    pub fn plan(
        &mut self,
        state: &Match,
        goal: Value,
        interpreter: &dyn Interpreter,
    ) -> Result<Plan, Problem> {
        let answer = self.call(Hook::Aim, state, goal, interpreter)?;
        let jump = answer.field("jump").as_number();
        if let Some(direction) = jump.filter(|_| state.can_jump() && self.may_walk(state)) {
            self.walked_in = Some(state.scoreboard.turns());
            return Ok(Plan::Jump(direction.clamp(-1.0, 1.0).round() as i32));
        }
        let walk = answer
            .field("walk")
            .as_number()
            .filter(|_| self.may_walk(state));
        if let Some(pixels) = walk {
            self.walked_in = Some(state.scoreboard.turns());
            return Ok(Plan::Walk(
                (pixels.round() as i32).clamp(-SCREEN_WIDTH, SCREEN_WIDTH),
            ));
        }
        let blame = |why: Message| interpreter.blame(&self.source, Hook::Aim, &why);
        let weapon = if state.is_battle() {
            answer.text_field("weapon").map_err(blame)?
        } else {
            None
        };
        Ok(Plan::Throw {
            aim: read_aim(&answer, state.settings.max_speed).map_err(blame)?,
            weapon: weapon.map(Into::into),
        })
    }

    /// The keys that it holds at this tick.
    pub fn keys(
        &mut self,
        state: &Match,
        goal: Value,
        interpreter: &dyn Interpreter,
    ) -> Result<Keys, Problem> {
        let keys = match self.call(Hook::Steer, state, goal, interpreter)? {
            Value::Unit => Ok(Keys::default()),
            Value::Map(fields) => Keys::from_fields(&fields),
            _ => Err(message!(
                "give a map such as #{{ up: true }}",
                "#{{ up: true }} gibi bir harita verin"
            )),
        };
        keys.map_err(|why| interpreter.blame(&self.source, Hook::Steer, &why))
    }

    /// The weapons that it wants to buy, in order.
    pub fn shopping_list(
        &mut self,
        state: &Match,
        interpreter: &dyn Interpreter,
    ) -> Result<Vec<String>, Problem> {
        if !self.has_every_hook(state, interpreter)
            || !interpreter.defines(&self.source, Hook::Shop, state.level)?
        {
            return Ok(Vec::new());
        }
        let items = self
            .call(Hook::Shop, state, Value::Unit, interpreter)?
            .into_items();
        let names: Option<Vec<String>> = items
            .iter()
            .map(|item| item.as_text().map(Into::into))
            .collect();
        names.ok_or_else(|| {
            let why = message!(
                "give the weapons' names, such as [\"roller\"]",
                "silahların adlarını verin; örneğin [\"roller\"]"
            );
            interpreter.blame(&self.source, Hook::Shop, &why)
        })
    }
}

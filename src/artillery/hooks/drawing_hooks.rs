//! The hooks that only draw or tell. The match is left as it was, even by a failure, so that a replay
//! needs no screen.

use super::{providers::Provider, rule_set::Failure};
use crate::{
    artillery::{
        Hook, Interpreter, Look, Match, ScriptState, Sheet, Side, Thing,
        field::landscape::three_colors,
    },
    base::{message::Message, seeded, value::Value},
    gfx::CLEAR,
};

/// What a landscape's `sky` has painted.
#[derive(Clone)]
pub struct Sky {
    pub sheet: Sheet,
    /// From dark to light.
    pub clouds: Option<[u8; 3]>,
}

/// One frame's drawing by the hooks.
pub struct Overlay<'a> {
    pub state: &'a Match,
    /// The ticks that have been shown, which go on while a player aims.
    pub clock: u64,
    /// Made when a hook first needs it.
    pub sheet: Option<Sheet>,
    pub new_sheet: &'a dyn Fn() -> Sheet,
    /// The names of the scripts whose drawing has failed. They are not asked.
    pub broken: &'a [String],
    pub interpreter: &'a dyn Interpreter,
}

impl Overlay<'_> {
    fn paint(&mut self, provider: &Provider, hook: Hook, extra: Vec<Value>) -> Result<(), Failure> {
        let state = self.state;
        let mut question = state.question(provider, hook, extra);
        let mut arguments = state.arguments(&mut question, self.interpreter);
        if let Some(Value::Map(state)) = arguments.first_mut()
            && let Some(clock) = state.get_mut("clock")
        {
            *clock = Value::Int(self.clock as i64);
        }
        let sheet = self.sheet.get_or_insert_with(self.new_sheet);
        let painted = self.interpreter.paint(
            state.call(&question, &arguments),
            &state.script_state,
            sheet,
        );
        painted.map(drop).map_err(Failure::of(&provider.source))
    }

    /// Whether the thing's script has drawn it.
    pub fn draw_thing(&mut self, thing: &Thing) -> Result<bool, Failure> {
        if self.broken.contains(&thing.script) {
            return Ok(false);
        }
        let hook = Hook::DrawThing;
        let Some(provider) = self
            .state
            .provider_named(&thing.script, hook, self.interpreter)?
        else {
            return Ok(false);
        };
        self.paint(&provider, hook, vec![thing.to_value()])?;
        Ok(true)
    }

    /// Calls `draw` or `draw_over` in each script that has it.
    pub fn draw(&mut self, hook: Hook) -> Result<(), Failure> {
        let state = self.state;
        let mut asked = self.broken.to_vec();
        while let Some(provider) = state.next_provider(
            hook,
            state.weapon_in_hand(),
            &asked,
            !asked.is_empty(),
            self.interpreter,
        )? {
            self.paint(&provider, hook, Vec::new())?;
            asked.push(provider.source.name);
        }
        Ok(())
    }
}

impl Match {
    /// `None` if the landscape has no sky of its own.
    pub fn paint_sky(&self, interpreter: &dyn Interpreter) -> Result<Option<Sky>, Failure> {
        let Some(source) = &self.field.landscape.source else {
            return Ok(None);
        };
        let Some(provider) = self.provider_named(&source.name, Hook::Sky, interpreter)? else {
            return Ok(None);
        };
        let mut question = self.question(&provider, Hook::Sky, Vec::new());
        let arguments = self.arguments(&mut question, interpreter);
        let state = ScriptState {
            random: seeded(self.field.landscape.seed),
            ..self.script_state.clone()
        };
        let mut sheet = Sheet::new(CLEAR, Some(self.field.landscape.colors.clone()));
        let painted = interpreter.paint(self.call(&question, &arguments), &state, &mut sheet);
        let clouds = painted.and_then(|(answer, _)| {
            three_colors(&answer, "clouds")
                .map_err(|why| interpreter.blame(source, Hook::Sky, &why))
        });
        let clouds = clouds.map_err(Failure::of(source))?;
        Ok(Some(Sky { sheet, clouds }))
    }

    /// `None` if no script has a look for this person.
    pub fn look_of(
        &self,
        side: Side,
        broken: &[String],
        interpreter: &dyn Interpreter,
    ) -> Result<Option<Look>, Failure> {
        self.enquire(Hook::Look, side, broken, interpreter, Look::from_value)
    }

    /// The topmost answer about a player, from a hook that changes nothing.
    pub fn enquire<T>(
        &self,
        hook: Hook,
        side: Side,
        broken: &[String],
        interpreter: &dyn Interpreter,
        read: impl Fn(&Value) -> Result<T, Message>,
    ) -> Result<Option<T>, Failure> {
        let mut asked = broken.to_vec();
        while let Some(provider) =
            self.next_provider(hook, &self.player(side).weapon, &asked, false, interpreter)?
        {
            let source = &provider.source;
            let mut question = self.question(&provider, hook, vec![side.into()]);
            let arguments = self.arguments(&mut question, interpreter);
            let answered = interpreter.call(self.call(&question, &arguments), &self.script_state);
            let (answer, _) = answered.map_err(Failure::of(source))?;
            if let Some(answer) = answer.given() {
                let read = read(answer).map_err(|why| interpreter.blame(source, hook, &why));
                return read.map(Some).map_err(Failure::of(source));
            }
            asked.push(provider.source.name);
        }
        Ok(None)
    }
}

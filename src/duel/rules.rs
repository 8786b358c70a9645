//! The hooks through which scripts decide, and the fall back to the last good rules when one fails.

use super::{Happening, Match, Settings};
use crate::base::{
    Random,
    message::{Message, message},
    problem::Problem,
    source::Source,
    value::{Fields, Value},
};
use serde::{Deserialize, Serialize};

/// How many sets of rules a match keeps to fall back on.
const RULES_KEPT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Settings,
    Skyline,
    Places,
    Wind,
    Launch,
    Impact,
    Outcome,
    Gust,
    Fly,
    Key,
    Draw,
    /// A bot's one function.
    Aim,
}

impl Hook {
    /// The function's name, its parameters, and the operations that one call may take.
    const fn facts(self) -> (&'static str, &'static [&'static str], u64) {
        match self {
            Self::Settings => ("settings", &["s"], 200_000),
            Self::Skyline => ("skyline", &["game"], 200_000),
            Self::Places => ("places", &["game"], 200_000),
            Self::Wind => ("wind", &["game"], 200_000),
            Self::Launch => ("launch", &["game", "bomb"], 200_000),
            Self::Impact => ("impact", &["game", "bomb", "hit"], 20_000),
            Self::Outcome => ("outcome", &["game", "hit"], 200_000),
            Self::Gust => ("gust", &["game"], 5_000),
            Self::Fly => ("fly", &["game", "bomb"], 5_000),
            Self::Key => ("key", &["game", "name"], 200_000),
            Self::Draw => ("draw", &["game"], 100_000),
            Self::Aim => ("aim", &["view"], 5_000_000),
        }
    }

    pub const fn name(self) -> &'static str {
        self.facts().0
    }

    pub const fn parameters(self) -> &'static [&'static str] {
        self.facts().1
    }

    pub const fn budget(self) -> u64 {
        self.facts().2
    }

    const fn is_optional(self) -> bool {
        matches!(self, Self::Gust | Self::Fly | Self::Key | Self::Draw)
    }

    /// A problem that belongs to the hook's function as a whole.
    pub fn blame(self, source: &Source, why: &Message) -> Problem {
        Problem::at(
            why.about(self.name()),
            source,
            source.place_of_function(self.name()),
        )
    }
}

/// What a script carries from call to call: its `this`, and its random numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    pub memory: Value,
    pub random: Random,
}

impl Mind {
    pub fn new(seed: u64) -> Self {
        Self {
            memory: Fields::new().into(),
            random: crate::base::seeded(seed),
        }
    }
}

/// Runs hooks. The script layer provides it.
pub trait Interpreter {
    /// Whether the script has the hook; an error if it does not compile.
    fn defines(&self, source: &Source, hook: Hook) -> Result<bool, Problem>;
    fn call(
        &self,
        source: &Source,
        hook: Hook,
        arguments: &[Value],
        mind: &mut Mind,
    ) -> Result<Value, Problem>;
    /// The rules built into the program.
    fn stock_rules(&self) -> Source;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleSet {
    pub base: Source,
    pub modification: Option<Source>,
}

impl RuleSet {
    pub fn plain(base: Source) -> Self {
        Self {
            base,
            modification: None,
        }
    }

    pub fn sources(&self) -> impl DoubleEndedIterator<Item = &Source> {
        std::iter::once(&self.base).chain(&self.modification)
    }

    fn has_same_text(&self, other: &Self) -> bool {
        self.sources()
            .map(|source| &source.text)
            .eq(other.sources().map(|source| &source.text))
    }

    /// These rules on top of what to fall back on: the same without the mod, and the stock rules.
    pub fn with_fallbacks(self, interpreter: &dyn Interpreter) -> Vec<Self> {
        let mut stack = vec![
            self.clone(),
            Self::plain(self.base),
            Self::plain(interpreter.stock_rules()),
        ];
        stack.dedup_by(|a, b| a.has_same_text(b));
        stack.reverse();
        stack
    }

    /// The script whose hook counts: the mod's, if it has one.
    fn provider(
        &self,
        interpreter: &dyn Interpreter,
        hook: Hook,
    ) -> Result<Option<&Source>, Problem> {
        for source in self.sources().rev() {
            if interpreter.defines(source, hook)? {
                return Ok(Some(source));
            }
        }
        if hook.is_optional() {
            return Ok(None);
        }
        Err(hook.blame(
            &self.base,
            &message!(
                "the rules need this function",
                "kurallarda bu fonksiyon bulunmalı"
            ),
        ))
    }

    /// Unlike the other hooks, a mod's `settings` starts from what the base rules gave.
    pub fn settings(
        &self,
        interpreter: &dyn Interpreter,
        mind: &mut Mind,
    ) -> Result<Settings, Problem> {
        let mut settings: Option<Settings> = None;
        for source in self.sources() {
            if settings.is_none() || interpreter.defines(source, Hook::Settings)? {
                let so_far = settings
                    .as_ref()
                    .map(Settings::to_fields)
                    .unwrap_or_default();
                let read = match interpreter.call(source, Hook::Settings, &[so_far.into()], mind)? {
                    Value::Map(fields) => Settings::from_fields(fields),
                    _ => Err(message!(
                        "end it with s, to give the settings back",
                        "ayarları geri vermek için sonuna s yazın"
                    )),
                };
                settings = Some(read.map_err(|why| Hook::Settings.blame(source, &why))?);
            }
        }
        Ok(settings.unwrap_or_default())
    }
}

impl Match {
    pub fn current_rules(&self) -> Option<&RuleSet> {
        self.rules.last()
    }

    /// Calls a hook with the state and `extra`, and reads its answer. `None` if the rules have no
    /// such hook.
    pub(super) fn decide<T>(
        &mut self,
        interpreter: &dyn Interpreter,
        hook: Hook,
        extra: impl Fn() -> Vec<Value>,
        read: impl Fn(&Self, Value) -> Result<T, Message>,
    ) -> Option<T> {
        self.under_good_rules(interpreter, |duel, rules| {
            let Some(source) = rules.provider(interpreter, hook)? else {
                return Ok(None);
            };
            let arguments: Vec<Value> = std::iter::once(duel.state().into())
                .chain(extra())
                .collect();
            // The hook works on a copy, so that one that fails half way changes nothing.
            let mut mind = duel.mind.clone();
            let answer = interpreter.call(source, hook, &arguments, &mut mind)?;
            let decision = read(duel, answer).map_err(|why| hook.blame(source, &why))?;
            Ok(Some((decision, mind)))
        })?
        .map(|(decision, mind)| {
            self.mind = mind;
            decision
        })
    }

    /// Lets a mod draw. The match is left as it was, even by a failure, so that a replay needs no
    /// screen.
    pub fn run_draw_hook(&self, interpreter: &dyn Interpreter) -> Result<bool, Problem> {
        let Some(rules) = self.current_rules() else {
            return Ok(false);
        };
        let Some(source) = rules.provider(interpreter, Hook::Draw)? else {
            return Ok(false);
        };
        interpreter
            .call(
                source,
                Hook::Draw,
                &[self.state().into()],
                &mut self.mind.clone(),
            )
            .map(|_| true)
    }

    /// Tries the newest rules, and after each failure drops them for the ones before.
    fn under_good_rules<T>(
        &mut self,
        interpreter: &dyn Interpreter,
        attempt: impl Fn(&Self, &RuleSet) -> Result<T, Problem>,
    ) -> Option<T> {
        loop {
            match attempt(self, self.current_rules()?) {
                Ok(done) => return Some(done),
                Err(problem) => self.tell(Happening::Trouble(problem)),
            }
            let stock = RuleSet::plain(interpreter.stock_rules());
            let failed = self.rules.pop()?;
            if self.rules.is_empty() {
                self.rules.push(stock.clone());
                if failed.has_same_text(&stock) {
                    return None;
                }
            }
        }
    }

    /// Takes the settings from the newest good rules, then lays the player's own changes on top.
    pub(super) fn load_settings(&mut self, interpreter: &dyn Interpreter) -> Result<(), Message> {
        let read = self.under_good_rules(interpreter, |duel, rules| {
            let mut mind = duel.mind.clone();
            Ok((rules.settings(interpreter, &mut mind)?, mind))
        });
        let Some((settings, mind)) = read else {
            return Ok(());
        };
        self.mind = mind;
        let changed = if self.changes.is_empty() {
            Ok(settings.clone())
        } else {
            settings.changed(&self.changes)
        };
        self.use_settings(changed.clone().unwrap_or(settings));
        changed.map(drop)
    }

    pub(super) fn change_settings(&mut self, changes: &Fields) -> Result<(), Message> {
        self.use_settings(self.settings.changed(changes)?);
        self.changes.extend(changes.clone());
        Ok(())
    }

    fn use_settings(&mut self, settings: Settings) {
        self.players
            .iter_mut()
            .for_each(|player| player.aim.speed = player.aim.speed.min(settings.max_speed));
        self.settings = settings;
        self.look_ahead_again();
    }

    pub(super) fn adopt_waiting_rules(&mut self, interpreter: &dyn Interpreter) {
        let Some(rules) = self.waiting_rules.take() else {
            return;
        };
        if self.rules.len() >= RULES_KEPT {
            self.rules.remove(1);
        }
        self.rules.push(rules);
        if let Err(why) = self.load_settings(interpreter) {
            self.changes.clear();
            self.tell(Happening::Trouble(why.into()));
        }
    }
}

//! The base rules with a mod on top, and which of the two answers a hook.

use super::{
    hooks::{Hook, HookCall, Interpreter},
    level::RulesLevel,
    script_state::ScriptState,
    settings::Settings,
};
use crate::base::{message::message, problem::Problem, source::Source, value::Value};

#[derive(Clone, Debug, PartialEq)]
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

    pub(super) fn has_same_text(&self, other: &Self) -> bool {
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
    pub fn provider(
        &self,
        interpreter: &dyn Interpreter,
        hook: Hook,
        level: RulesLevel,
    ) -> Result<Option<&Source>, Problem> {
        if level < hook.facts().since {
            return Ok(None);
        }
        for source in self.sources().rev() {
            if interpreter.defines(source, hook)? {
                return Ok(Some(source));
            }
        }
        if hook.is_optional() {
            return Ok(None);
        }
        Err(interpreter.blame(
            &self.base,
            hook,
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
        level: RulesLevel,
        state: &mut ScriptState,
    ) -> Result<Settings, Problem> {
        let hook = Hook::Settings;
        let mut settings: Option<Settings> = None;
        for source in self.sources() {
            if settings.is_some() && !interpreter.defines(source, hook)? {
                continue;
            }
            let so_far = settings
                .as_ref()
                .map(Settings::to_fields)
                .unwrap_or_default();
            let call = HookCall {
                source,
                hook,
                level,
                arguments: &[so_far.into()],
            };
            let (answer, change) = interpreter.call(call, state)?;
            state.apply(change);
            let read = match answer {
                Value::Map(fields) => Settings::from_fields(fields),
                _ => Err(message!(
                    "end it with s, to give the settings back",
                    "ayarları geri vermek için sonuna s yazın"
                )),
            };
            settings = Some(read.map_err(|why| interpreter.blame(source, hook, &why))?);
        }
        Ok(settings.unwrap_or_default())
    }
}

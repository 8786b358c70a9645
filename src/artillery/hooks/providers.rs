//! The scripts that are stacked on a match, and which of them answers a hook.

use super::rule_set::Failure;
use crate::{
    artillery::{Hook, Interpreter, Match, RulesLevel},
    base::{message::message, source::Source},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Base,
    Landscape,
    Mod,
    Weapon,
}

/// A script that has the hook that is wanted.
pub struct Provider {
    pub source: Source,
    /// False only in an old match, where it has the hooks and sees the state of level 1.
    pub has_every_hook: bool,
}

impl Match {
    /// `None` for a weapon that has been left out.
    pub fn weapon_source(&self, name: &str) -> Option<&Source> {
        self.assets.weapon(name).filter(|_| self.armoury.has(name))
    }

    /// The lowest first.
    fn layers(&self, weapon: &str) -> impl DoubleEndedIterator<Item = (&Source, Layer)> + use<'_> {
        let rules = self.rulebook.current();
        let base = rules.map(|rules| (&rules.base, Layer::Base));
        let landscape = self
            .field
            .landscape
            .source
            .iter()
            .map(|source| (source, Layer::Landscape));
        let mods = rules
            .into_iter()
            .flat_map(|rules| &rules.mods)
            .map(|source| (source, Layer::Mod));
        let weapon = self
            .weapon_source(weapon)
            .map(|source| (source, Layer::Weapon));
        base.into_iter().chain(landscape).chain(mods).chain(weapon)
    }

    fn provider(
        &self,
        (source, layer): (&Source, Layer),
        hook: Hook,
        interpreter: &dyn Interpreter,
    ) -> Result<Option<Provider>, Failure> {
        let has_every_hook = match (self.level, layer) {
            (RulesLevel::One, _) => false,
            (RulesLevel::Two, Layer::Base) => {
                self.is_battle() || interpreter.has_hooks_line(source)
            }
            (RulesLevel::Two, Layer::Mod) => interpreter.has_hooks_line(source),
            _ => true,
        };
        if hook.facts().since > self.level || hook.is_newer() && !has_every_hook {
            return Ok(None);
        }
        let is_defined = interpreter
            .defines(source, hook, self.level)
            .map_err(Failure::of(source))?;
        Ok(is_defined.then(|| Provider {
            source: source.clone(),
            has_every_hook,
        }))
    }

    /// The script to ask next, after those whose names are in `asked`. `is_answered` tells whether
    /// any of those gave an answer.
    pub fn next_provider(
        &self,
        hook: Hook,
        weapon: &str,
        asked: &[String],
        is_answered: bool,
        interpreter: &dyn Interpreter,
    ) -> Result<Option<Provider>, Failure> {
        let Some(rules) = self.rulebook.current() else {
            return Ok(None);
        };
        // If a mod defines `launch`, the stock version is skipped. The stock `damage`, `start_round`
        // and `start_turn` always run.
        let is_base_last = !(hook.is_for_all() && hook.is_newer());
        let mut layers = self.layers(weapon).filter(|&(source, layer)| {
            !(asked.contains(&source.name) || is_base_last && layer == Layer::Base)
        });
        let mut next = || {
            if hook.is_for_all() {
                layers.next()
            } else {
                layers.next_back()
            }
        };
        while let Some(layer) = next() {
            if let Some(provider) = self.provider(layer, hook, interpreter)? {
                return Ok(Some(provider));
            }
        }
        if !is_base_last || is_answered {
            return Ok(None);
        }
        let base = self.provider((&rules.base, Layer::Base), hook, interpreter)?;
        match base.filter(|base| !asked.contains(&base.source.name)) {
            None if hook.is_required() => {
                let why = message!(
                    "the rules need this function",
                    "kurallarda bu fonksiyon bulunmalı"
                );
                Err(Failure::of(&rules.base)(interpreter.blame(
                    &rules.base,
                    hook,
                    &why,
                )))
            }
            base => Ok(base),
        }
    }

    fn script_named(&self, name: &str) -> Option<(&Source, Layer)> {
        let weapon = self
            .assets
            .weapons
            .iter()
            .find(|source| source.name == name);
        let mut layers = self.layers(weapon.map_or("", Source::stem));
        layers.rfind(|(source, _)| source.name == name)
    }

    /// Whether the script of this name still takes part.
    pub fn has_script(&self, name: &str) -> bool {
        self.script_named(name).is_some()
    }

    /// The script of this name, if it has the hook.
    pub fn provider_named(
        &self,
        name: &str,
        hook: Hook,
        interpreter: &dyn Interpreter,
    ) -> Result<Option<Provider>, Failure> {
        self.script_named(name)
            .map_or(Ok(None), |layer| self.provider(layer, hook, interpreter))
    }

    /// Whether the thrower's other keys have a script to go to.
    pub fn has_key_hook(&self, interpreter: &dyn Interpreter) -> bool {
        !matches!(
            self.next_provider(Hook::Key, &self.thrower().weapon, &[], false, interpreter),
            Ok(None)
        )
    }
}

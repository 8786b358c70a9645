//! The table of functions, the constants and the hooks, as `lang` is told of them.

use super::{
    constants,
    function::Function,
    games::grids,
    table::{self, GROUPS, Group},
};
use crate::{
    artillery::{About, Hook, Keys, RulesLevel, Settings},
    base::source::Source,
    lang::library::{Description, Gives, HookDescription, Library, ScriptKind, Signature},
};
use rhai::Dynamic;
use std::{collections::HashMap, sync::LazyLock};

struct Bomba {
    functions: Vec<Description>,
    by_main_name: HashMap<&'static str, Description>,
    grid_methods: Vec<Signature>,
    hooks: Vec<HookDescription>,
}

pub fn library() -> &'static dyn Library {
    static BOMBA: LazyLock<Bomba> = LazyLock::new(Bomba::new);
    &*BOMBA
}

fn describe(group: &Group, function: &Function) -> Description {
    let topic = group.keyword.0;
    Description {
        signature: function.signature,
        gives: (function.gives)(),
        purpose: group.purpose,
        acts: !matches!(topic, "words" | "lists" | "collision") && !table::has_no_effect(function),
        is_barred_in_hooks: !group.is_for_hooks(function, RulesLevel::CURRENT),
        is_method: matches!(topic, "words" | "lists" | "numbers" | "matches"),
    }
}

fn called_in(hook: Hook) -> &'static [ScriptKind] {
    use ScriptKind::{Bot, Landscape, Mission, Mod, Opponent, Weapon};
    match hook {
        Hook::Aim | Hook::Shop | Hook::Steer => &[Bot, Opponent],
        Hook::About => &[Mod, Bot, Weapon, Landscape, Opponent, Mission],
        Hook::Skyline | Hook::Places => &[Mod],
        Hook::Landscape | Hook::Sky => &[Landscape, Mission],
        Hook::Settings | Hook::StartRound | Hook::Spots => &[Mod, Landscape, Mission],
        _ => &[Mod, Weapon, Landscape, Mission],
    }
}

fn answer_fields(hook: Hook) -> &'static [&'static str] {
    match hook {
        Hook::Impact => &["blast", "dirt", "bombs"],
        Hook::Outcome => &["next", "point", "new_set", "winner", "again"],
        Hook::Aim => &["angle", "speed", "weapon", "walk", "jump"],
        Hook::Steer => &Keys::NAMES,
        Hook::Guard => &["amount", "things"],
        Hook::Look => &["hair", "skin", "shirt", "trousers", "head"],
        Hook::About => About::FIELDS,
        Hook::Landscape => &["water", "water_colors", "dirt", "soft"],
        Hook::Sky => &["clouds"],
        _ => &[],
    }
}

fn describe_hook(hook: Hook) -> HookDescription {
    use Hook::*;
    HookDescription {
        name: hook.name(),
        parameters: hook.facts().parameters,
        called_in: called_in(hook),
        answer_fields: answer_fields(hook),
        is_distinctive: !matches!(
            hook,
            Damage
                | Tick
                | Guard
                | DrawThing
                | Look
                | About
                | Sky
                | Shop
                | Spots
                | Control
                | DrawOver
                | Goal
                | Steer
        ),
    }
}

fn sort_of(constant: Dynamic) -> Gives {
    if constant.is_float() {
        Gives::Float
    } else {
        Gives::Int
    }
}

impl Bomba {
    fn new() -> Self {
        let in_group = |group: &'static Group| {
            let functions = group.functions.iter();
            functions.map(move |function| describe(group, function))
        };
        let functions: Vec<Description> = GROUPS.iter().flat_map(in_group).collect();
        let named = functions.iter().map(|&one| (one.signature.name(), one));
        Self {
            by_main_name: named.collect(),
            functions,
            grid_methods: grids::METHODS.iter().map(|one| one.signature).collect(),
            hooks: Hook::ALL.map(describe_hook).into(),
        }
    }
}

impl Library for Bomba {
    fn function(&self, name: &str) -> Option<Description> {
        self.by_main_name.get(table::find(name)?.name()).copied()
    }

    fn functions(&self) -> &[Description] {
        &self.functions
    }

    fn grid_methods(&self) -> &[Signature] {
        &self.grid_methods
    }

    fn constant(&self, name: &str) -> Option<Gives> {
        constants::constant(name).map(sort_of)
    }

    fn constant_in_any_case(&self, name: &str) -> Option<Gives> {
        constants::in_any_case(name).map(sort_of)
    }

    fn constant_value(&self, name: &str) -> Option<rhai::Dynamic> {
        constants::in_any_case(name)
    }

    fn constant_names(&self) -> Vec<&'static str> {
        constants::constants().map(|(name, _)| name).collect()
    }

    fn hooks(&self) -> &[HookDescription] {
        &self.hooks
    }

    fn match_stand_in(&self) -> Source {
        let fields = Settings::NAMES.iter().map(|name| format!("{name}: any"));
        let settings = fields.collect::<Vec<String>>().join(", ");
        let text = include_str!("matches/match_stand_in.rhai").replace("SETTINGS", &settings);
        Source::new("", &text)
    }
}

#[cfg(test)]
mod tests {
    use super::library;
    use crate::{
        artillery::Shot,
        base::value::Value,
        testing::{game, stock_setup},
    };

    fn field_names(value: &Value) -> Vec<String> {
        match value {
            Value::Map(fields) => fields
                .iter()
                .flat_map(|(name, inner)| [vec![name.clone()], field_names(inner)].concat())
                .collect(),
            Value::List(items) => items.iter().flat_map(field_names).collect(),
            _ => Vec::new(),
        }
    }

    #[test]
    fn the_stand_in_has_every_field_of_a_real_match() {
        let battle_state = crate::testing::battle(1, "hills", 2).state().to_fields();
        let weapons = battle_state["weapons"].clone().into_items();
        let battle_state = battle_state.into();
        let real = Value::List(vec![
            game(stock_setup(1, None)).state().to_fields().into(),
            battle_state,
            Shot::default().to_value(),
        ]);
        for name in field_names(&real) {
            assert!(
                library()
                    .match_stand_in()
                    .text
                    .contains(&format!(" {name}: "))
                    || weapons.contains(&name.as_str().into()),
                "{name}"
            );
        }
    }
}

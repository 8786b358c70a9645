//! What one language calls each operator and library function, and the helpers that it needs.
//! Each language has a text file of these lines:
//!
//! | Line | Meaning |
//! |---|---|
//! | `abs.int = llabs({0})` | A phrase. The parts after a dot narrow it to a sort of value, and then of item; `flat` is any item without parts. |
//! | An indented line | The helper or the type that the phrase above it needs. |
//! | `[words reserved] do if` | Adds to a list of words. |
//! | `[import] printf puts = #include <stdio.h>` | A line for the file's head, if one of the words is used. `[start]` opens the main program. |
//! | `[graph] circle nnn = Circle({0}, {1}, {2})` | A phrase that needs a unit, with a letter for each argument. |
//!
//! In a phrase, `{0}` is an argument, `{0+}` is one more, and `{#0}` is the same in 32 bits. In
//! helpers too, `$T` is the type and `$E` its item's; `$t` and `$C` name the type within a helper's
//! name, and `$I` its item. `$L` is a list of its items, and `$W` one of texts. `@copy(x)` is
//! another phrase for the same type; `@item:`, `@items:` and `@texts:` are for those three. A line
//! that starts with `@fields` is written for each field `$F`, and one with `@if word` only if that
//! word is set. `«English|Türkçe»` is one of the two.

use super::program::{Expression, Form, Type};
use std::collections::HashMap;

#[derive(Clone, Default)]
pub struct Phrase {
    pub text: &'static str,
    pub helper: Vec<&'static str>,
    /// Such as `graph`.
    pub unit: Option<&'static str>,
}

/// A line that is written only if one of its words is used.
pub struct Need {
    pub section: &'static str,
    pub words: Vec<&'static str>,
    pub line: &'static str,
}

#[derive(Default)]
pub struct Phrasebook {
    phrases: HashMap<&'static str, Phrase>,
    lists: HashMap<&'static str, Vec<&'static str>>,
    pub needs: Vec<Need>,
}

impl Phrasebook {
    pub fn read(text: &'static str) -> Self {
        let mut book = Self::default();
        let mut last = "";
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if line.is_empty() || line.starts_with(' ') {
                let phrase = book.phrases.get_mut(last);
                let code = line.strip_prefix("    ").unwrap_or(line);
                phrase
                    .into_iter()
                    .for_each(|phrase| phrase.helper.push(code));
                continue;
            }
            let tagged = line
                .strip_prefix('[')
                .and_then(|rest| rest.split_once("] "));
            let (tag, rest) = tagged.map_or((None, line), |(tag, rest)| (Some(tag), rest));
            let (key, text) = rest.split_once(" = ").unwrap_or((rest, ""));
            last = "";
            match (tag, tag.and_then(|tag| tag.strip_prefix("words "))) {
                (_, Some(list)) => book.lists.entry(list).or_default().extend(rest.split(' ')),
                (Some(section @ ("import" | "start")), _) => book.needs.push(Need {
                    section,
                    words: key.split(' ').collect(),
                    line: text,
                }),
                (unit, _) => {
                    last = key;
                    let helper = Vec::new();
                    book.phrases.insert(key, Phrase { text, helper, unit });
                }
            }
        }
        book
    }

    pub fn title(&self) -> &'static str {
        self.phrases.get("title").map_or("", |phrase| phrase.text)
    }

    pub fn words(&self, list: &str) -> &[&'static str] {
        self.lists.get(list).map_or(&[], Vec::as_slice)
    }

    /// Whether it has this phrase, or lists this among the language's `traits`.
    pub fn has(&self, name: &str) -> bool {
        self.phrases.contains_key(name) || self.words("traits").contains(&name)
    }

    /// The narrowest phrase of this name that suits the type. `is_flat` tells that nothing in the
    /// type has parts.
    pub fn find(
        &self,
        name: &str,
        subject: &Type,
        is_flat: bool,
    ) -> Option<(&'static str, &Phrase)> {
        let sort = subject.sort();
        let keys = [
            subject
                .item()
                .map(|item| format!("{name}.{sort}.{}", item.sort())),
            is_flat.then(|| format!("{name}.{sort}.flat")),
            Some(format!("{name}.{sort}")),
            Some(name.to_owned()),
        ];
        let mut found = keys
            .iter()
            .flatten()
            .filter_map(|key| self.phrases.get_key_value(key.as_str()));
        found.next().map(|(key, phrase)| (*key, phrase))
    }

    /// The key and the arguments' letters of a function that needs a unit. With no arguments, the
    /// key ends in a dash.
    pub fn screen_phrase(
        &self,
        name: &str,
        arguments: usize,
    ) -> Option<(&'static str, &'static str)> {
        self.phrases.keys().find_map(|&key| {
            let letters = key.strip_prefix(name)?.strip_prefix(' ')?.trim_matches('-');
            (letters.len() == arguments).then_some((key, letters))
        })
    }

    /// The unit that one of Bomba's functions needs, with whatever arguments.
    pub fn unit_of(&self, function: &str) -> Option<&'static str> {
        let mut phrases = self.phrases.iter();
        let (_, phrase) = phrases.find(|(key, _)| key.split(' ').next() == Some(function))?;
        phrase.unit
    }

    /// A unit's own spelling of one of Bomba's constants.
    pub fn constant(&self, name: &str, unit: &str) -> Option<&'static str> {
        let name = name.replace('_', "");
        let mut own = self.words(unit).iter().copied();
        own.find(|own| own.eq_ignore_ascii_case(&name))
    }

    /// Whether the language works this whole number out in 32 bits, as C does with plain literals.
    pub fn is_narrow(&self, value: &Expression) -> bool {
        let are_narrow = |parts: &[Expression]| parts.iter().all(|part| self.is_narrow(part));
        let is_narrow = match (&value.form, value.as_int()) {
            (_, Some(whole)) => i32::try_from(whole.unsigned_abs()).is_ok(),
            (
                Form::Phrase {
                    name, arguments, ..
                },
                _,
            ) => match *name {
                "choose" => are_narrow(&arguments[1..]),
                "add" | "sub" | "mul" | "div" | "rem" | "neg" | "bit_and" | "bit_or"
                | "bit_xor" | "abs" | "min" | "max" => are_narrow(arguments),
                _ => self.words("narrow").contains(name),
            },
            _ => false,
        };
        is_narrow && self.has("wide")
    }
}

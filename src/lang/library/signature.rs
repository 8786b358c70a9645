//! A function's names and parameters, as the table writes them.

use std::ops::RangeInclusive;

/// The sort of value that a function gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    Nothing,
    Bool,
    Int,
    Float,
    Text,
    Array,
    Map,
    Anything,
}

/// `name|other spelling(parameters)`. A parameter in square brackets may be left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Signature(pub &'static str);

/// `out_text_xy` as C and as Pascal write it: `outtextxy` and `OutTextXY`.
pub fn other_spellings(name: &str) -> [String; 2] {
    let capitalised = |word: &str| match word {
        "xy" | "3d" | "rgb" => word.to_ascii_uppercase(),
        _ => word[..1].to_ascii_uppercase() + word[1..].to_ascii_lowercase().as_str(),
    };
    [
        name.replace('_', ""),
        name.split('_').map(capitalised).collect(),
    ]
}

impl Signature {
    fn names_and_parameters(self) -> (&'static str, &'static str) {
        self.0
            .trim_end_matches(')')
            .split_once('(')
            .unwrap_or((self.0, ""))
    }

    /// The main name, then those that the table adds.
    pub fn listed_names(self) -> impl Iterator<Item = &'static str> {
        self.names_and_parameters().0.split('|')
    }

    pub fn name(self) -> &'static str {
        self.listed_names().next().unwrap_or_default()
    }

    /// Every name that calls the function.
    pub fn spellings(self) -> Vec<String> {
        let mut all: Vec<String> = self.listed_names().map(Into::into).collect();
        all.extend(other_spellings(self.name()));
        all.sort();
        all.dedup();
        all
    }

    pub fn parameters(self) -> impl Iterator<Item = &'static str> {
        self.names_and_parameters()
            .1
            .split(", ")
            .filter(|parameter| !parameter.is_empty())
    }

    pub fn argument_counts(self) -> RangeInclusive<usize> {
        let required = self
            .parameters()
            .filter(|parameter| !parameter.starts_with('['));
        required.count()..=self.parameters().count()
    }

    pub fn takes(self, arguments: usize) -> bool {
        self.argument_counts().contains(&arguments)
    }

    /// How a call is written. Those of a match or a grid are written as its methods.
    pub fn usage(self) -> String {
        let name = self.name();
        let parameters: Vec<&str> = self.parameters().collect();
        match parameters.split_first() {
            Some((owner @ (&"m" | &"g"), rest)) => format!("{owner}.{name}({})", rest.join(", ")),
            _ => format!("{name}({})", parameters.join(", ")),
        }
    }
}

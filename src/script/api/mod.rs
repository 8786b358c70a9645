//! One table describes the script API. Registration, help, completion, `check` and the manual all
//! come from it.

/// One row of the table: the signature, the help in English and Turkish, an example, the binding.
///
/// A signature is `name|other spelling(parameters)`. A parameter in square brackets is optional.
macro_rules! function {
    (
        $signature:literal,
        $english:literal,
        $turkish:literal,
        $example:literal,
        |$host:pat_param, $arguments:pat_param| $body:expr
    ) => {
        super::Function {
            signature: $signature,
            help: crate::base::message::Text($english, $turkish),
            example: $example,
            run: |$host, $arguments| {
                let result = $body;
                Ok(super::arguments::Returned::into_dynamic(result))
            },
        }
    };
}

mod arguments;
mod constants;
mod crt;
mod images;
mod input;
pub mod manual;
mod matches;
mod numbers;
mod shapes;
mod styles;
mod system;
mod words;

pub use constants::{constant, constants};
pub use images::Image;
pub use matches::MatchHandle;

use super::{
    engine::{Failed, halted},
    host::{Host, SharedHost},
};
use crate::base::message::Text;
use arguments::{Arguments, Failure};
use rhai::{Dynamic, Engine, Module};
use std::{any::TypeId, collections::HashMap, ops::RangeInclusive, sync::LazyLock};

pub struct Function {
    signature: &'static str,
    pub help: Text,
    /// A whole script that runs.
    pub example: &'static str,
    run: fn(&mut Host, Arguments) -> Result<Dynamic, Failure>,
}

/// Who may call a group's functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Rules and bots too.
    Everywhere,
    Programs,
}

/// How a call shows in a flow chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Drawing,
    InOut,
    Other,
}

pub struct Group {
    /// What `help` takes to list the group.
    pub keyword: Text,
    pub title: Text,
    pub reach: Reach,
    role: Role,
    pub functions: &'static [Function],
}

const fn group(
    keyword: Text,
    title: Text,
    reach: Reach,
    role: Role,
    functions: &'static [Function],
) -> Group {
    Group {
        keyword,
        title,
        reach,
        role,
        functions,
    }
}

use {Reach::*, Role::*};
pub static GROUPS: [Group; 13] = [
    group(
        Text("shapes", "şekiller"),
        Text("Shapes", "Şekiller"),
        Everywhere,
        Drawing,
        shapes::FUNCTIONS,
    ),
    group(
        Text("styles", "stiller"),
        Text(
            "Colours, styles and the viewport",
            "Renkler, stiller ve görüş alanı",
        ),
        Everywhere,
        Drawing,
        styles::FUNCTIONS,
    ),
    group(
        Text("lettering", "yazı"),
        Text("Text on the picture", "Resim üstüne yazı"),
        Everywhere,
        Drawing,
        styles::LETTERING,
    ),
    group(
        Text("images", "resimler"),
        Text("Images", "Resimler"),
        Everywhere,
        Drawing,
        images::FUNCTIONS,
    ),
    group(
        Text("screen", "ekran"),
        Text(
            "Palette, pages and PNG files",
            "Palet, sayfalar ve PNG dosyaları",
        ),
        Programs,
        Drawing,
        images::SCREEN,
    ),
    group(
        Text("crt", "crt"),
        Text("The text window", "Metin penceresi"),
        Programs,
        Drawing,
        crt::WINDOW,
    ),
    group(
        Text("dialogue", "diyalog"),
        Text("Reading and writing", "Okuma ve yazma"),
        Programs,
        InOut,
        crt::DIALOGUE,
    ),
    group(
        Text("input", "giriş"),
        Text("Keys and the mouse", "Tuşlar ve fare"),
        Programs,
        Other,
        input::FUNCTIONS,
    ),
    group(
        Text("system", "sistem"),
        Text("Time, sound and data", "Zaman, ses ve veri"),
        Programs,
        Other,
        system::FUNCTIONS,
    ),
    group(
        Text("numbers", "sayılar"),
        Text("Numbers", "Sayılar"),
        Everywhere,
        Other,
        numbers::FUNCTIONS,
    ),
    group(
        Text("words", "sözcükler"),
        Text("Text and languages", "Metin ve diller"),
        Everywhere,
        Other,
        words::FUNCTIONS,
    ),
    group(
        Text("tests", "testler"),
        Text("Tests", "Testler"),
        Everywhere,
        Other,
        words::TESTS,
    ),
    group(
        Text("matches", "maçlar"),
        Text("Matches", "Maçlar"),
        Programs,
        Other,
        matches::FUNCTIONS,
    ),
];

/// `out_text_xy` as C and as Pascal write it: `outtextxy` and `OutTextXY`.
fn other_spellings(name: &str) -> [String; 2] {
    let capitalised = |word: &str| match word {
        "xy" | "3d" | "rgb" => word.to_ascii_uppercase(),
        _ => word[..1].to_ascii_uppercase() + word[1..].to_ascii_lowercase().as_str(),
    };
    [
        name.replace('_', ""),
        name.split('_').map(capitalised).collect(),
    ]
}

impl Function {
    fn parts(&self) -> (&'static str, &'static str) {
        self.signature
            .trim_end_matches(')')
            .split_once('(')
            .unwrap_or((self.signature, ""))
    }

    pub fn name(&self) -> &'static str {
        self.parts().0.split('|').next().unwrap_or_default()
    }

    pub fn spellings(&self) -> Vec<String> {
        let mut all: Vec<String> = self
            .parts()
            .0
            .split('|')
            .map(Into::into)
            .chain(other_spellings(self.name()))
            .collect();
        all.sort();
        all.dedup();
        all
    }

    fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.parts()
            .1
            .split(", ")
            .filter(|parameter| !parameter.is_empty())
    }

    fn argument_counts(&self) -> RangeInclusive<usize> {
        self.parameters()
            .filter(|parameter| !parameter.starts_with('['))
            .count()..=self.parameters().count()
    }

    pub fn takes(&self, arguments: usize) -> bool {
        self.argument_counts().contains(&arguments)
    }

    fn is_mathematics(&self) -> bool {
        numbers::FUNCTIONS
            .iter()
            .any(|number| number.signature == self.signature)
    }

    /// Whether it is mathematics or a look at the picture, and so can be called twice with no harm.
    pub fn only_answers(&self) -> bool {
        let name = self.name();
        let is_look = role(name) == Drawing && (name.starts_with("get_") || name == "rgb");
        is_look || (self.is_mathematics() && !name.starts_with("random"))
    }

    /// How a call is written. A match's functions are written as its methods.
    pub fn usage(&self) -> String {
        let name = self.name();
        let parameters = self.parts().1;
        match self.parameters().next() {
            Some("m") => format!("m.{name}({})", parameters[1..].trim_start_matches(", ")),
            _ => format!("{name}({parameters})"),
        }
    }
}

pub fn functions() -> impl Iterator<Item = &'static Function> {
    GROUPS.iter().flat_map(|group| group.functions)
}

static BY_SPELLING: LazyLock<HashMap<String, (&Group, &Function)>> = LazyLock::new(|| {
    let pairs = GROUPS.iter().flat_map(|group| {
        group
            .functions
            .iter()
            .map(move |function| (group, function))
    });
    pairs
        .flat_map(|pair| {
            pair.1
                .spellings()
                .into_iter()
                .map(move |spelling| (spelling, pair))
        })
        .collect()
});

/// The function with this name, in any of its spellings.
pub fn find(name: &str) -> Option<&'static Function> {
    BY_SPELLING.get(name).map(|&(_, function)| function)
}

pub fn role(name: &str) -> Role {
    BY_SPELLING.get(name).map_or(Other, |(group, _)| group.role)
}

pub(super) fn invoke(
    function: &Function,
    host: &SharedHost,
    values: &[&mut Dynamic],
) -> Result<Dynamic, Failed> {
    let host = &mut *host.borrow_mut();
    (function.run)(host, Arguments { function, values }).map_err(|failure| match failure {
        Failure::Halted(halt) => halted(host.meter.raise(halt)),
        Failure::Says(why) => why.get(host.surroundings.lang).into(),
    })
}

pub(super) fn register(engine: &mut Engine, host: &SharedHost, reach: Reach) {
    let any = TypeId::of::<Dynamic>();
    let groups = GROUPS
        .iter()
        .filter(|group| reach == Programs || group.reach == Everywhere);
    // Rhai itself turns a value into text for `print`, and hands it to the engine's callback.
    for function in groups
        .flat_map(|group| group.functions)
        .filter(|function| function.name() != "print")
    {
        let mut signatures: Vec<Vec<TypeId>> = function
            .argument_counts()
            .map(|count| vec![any; count])
            .collect();
        // Rhai's own versions for floats would be chosen first, and they differ between platforms.
        if function.is_mathematics() {
            signatures.extend(
                signatures
                    .clone()
                    .iter()
                    .map(|types| vec![TypeId::of::<f64>(); types.len()]),
            );
        }
        for (spelling, types) in function
            .spellings()
            .iter()
            .flat_map(|spelling| signatures.iter().map(move |types| (spelling, types)))
        {
            let host = host.clone();
            engine.register_raw_fn(spelling.as_str(), types, move |_, values| {
                invoke(function, &host, values)
            });
        }
    }
    // Rhai's own `sleep` cannot be interrupted.
    for kind in [TypeId::of::<i64>(), TypeId::of::<f64>()] {
        let host = host.clone();
        let sleep = find("sleep").filter(|_| reach == Programs);
        engine.register_raw_fn("sleep", [kind], move |_, values| {
            sleep.map_or(Ok(Dynamic::UNIT), |sleep| invoke(sleep, &host, values))
        });
    }
    engine
        .register_type_with_name::<Image>("image")
        .register_type_with_name::<MatchHandle>("match");
    let mut named = Module::new();
    for (spelling, value) in constants::BY_SPELLING.iter() {
        named.set_var(spelling.as_str(), *value);
    }
    engine.register_global_module(named.into());
}

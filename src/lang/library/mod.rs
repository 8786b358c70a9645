//! What `lang` is told about the functions, constants and hooks that a script can use.

mod rhai_functions;
mod signature;

pub use rhai_functions::{ENTRIES, Entry, Receiver, entries};
pub use signature::{Gives, Signature, other_spellings};

use crate::base::source::Source;
use rhai::Dynamic;
use rhai_functions::receiver_of;

/// How a call shows in a flow chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Drawing,
    InOut,
    Other,
}

/// The functions that may wait for a frame or for the user. Meanwhile the console can look in.
#[rustfmt::skip]
pub const WAITING: [&str; 19] = [
    "wait_frame", "delay", "sleep", "read_line", "read_int", "read_float", "read_edit", "read_key",
    "key_pressed", "key_down", "key_hit", "mouse_down", "mouse_hit", "mouse_wheel",
    "key_repeat", "pad_down", "pad_hit", "pad_axis", "show_menu",
];

/// One of Bomba's own functions.
#[derive(Clone, Copy)]
pub struct Description {
    pub signature: Signature,
    pub gives: Gives,
    pub purpose: Purpose,
    /// It does more than give a value or change its first argument.
    pub acts: bool,
    pub is_barred_in_hooks: bool,
    /// It reads well after a dot.
    pub is_method: bool,
}

/// What a script is to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptKind {
    Mod,
    Bot,
    Weapon,
    Landscape,
    Opponent,
    Mission,
}

/// A function that a match calls, if a script has it.
pub struct HookDescription {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// The kinds of script in which it is called.
    pub called_in: &'static [ScriptKind],
    /// The fields that are read from its answer, if that is a map.
    pub answer_fields: &'static [&'static str],
    /// A program seldom has a function like it, so even a misspelt one marks a script of a match.
    pub is_distinctive: bool,
}

pub trait Library {
    /// The function with this name, in any of its spellings.
    fn function(&self, name: &str) -> Option<Description>;

    fn functions(&self) -> &[Description];

    /// The functions that are found only with a grid before their dot.
    fn grid_methods(&self) -> &[Signature];

    /// The sort of a constant's value, by one of its listed spellings.
    fn constant(&self, name: &str) -> Option<Gives>;

    fn constant_in_any_case(&self, name: &str) -> Option<Gives>;

    /// In any spelling and letter case.
    fn constant_value(&self, name: &str) -> Option<Dynamic>;

    fn constant_names(&self) -> Vec<&'static str>;

    fn hooks(&self) -> &[HookDescription];

    /// A script that calls each hook of `rules::` as a match does. It shows their arguments.
    fn match_stand_in(&self) -> Source;
}

/// These answer for Bomba's functions and Rhai's together.
impl dyn Library {
    /// `put_pixel` for `PutPixel`.
    pub fn main_name<'a>(&self, name: &'a str) -> &'a str {
        self.function(name)
            .map_or(name, |function| function.signature.name())
    }

    pub fn purpose(&self, name: &str) -> Purpose {
        self.function(name)
            .map_or(Purpose::Other, |function| function.purpose)
    }

    pub fn is_barred_in_hooks(&self, name: &str) -> bool {
        self.function(name)
            .is_some_and(|function| function.is_barred_in_hooks)
    }

    pub fn grid_method(&self, name: &str) -> Option<Signature> {
        let mut methods = self.grid_methods().iter().copied();
        methods.find(|method| method.name() == name)
    }

    /// Whether a function has this name and number of arguments.
    pub fn takes(&self, name: &str, arguments: usize) -> bool {
        self.results(name, arguments).next().is_some()
    }

    /// What each function of this name gives.
    pub fn results(&self, name: &str, arguments: usize) -> impl Iterator<Item = (Receiver, Gives)> {
        let ours = self.function(name);
        let ours = ours.filter(|function| function.signature.takes(arguments));
        let rhais = entries(name).iter();
        rhais
            .filter(move |entry| entry.takes(arguments))
            .map(|entry| (entry.receiver, entry.gives))
            .chain(ours.map(|function| (Receiver::Anything, function.gives)))
    }

    /// Whether a call does more than give a value or change its first argument.
    pub fn acts(&self, name: &str) -> bool {
        let is_rhais = matches!(name, "debug" | "exit");
        self.function(name)
            .map_or(is_rhais, |function| function.acts)
    }

    /// Whether a call is how a program shows one picture after another.
    pub fn ends_frame(&self, name: &str) -> bool {
        matches!(self.main_name(name), "wait_frame" | "delay" | "sleep")
    }

    pub fn waits(&self, name: &str) -> bool {
        WAITING.contains(&self.main_name(name))
    }

    /// The names that read well after a dot, each with what stands before it.
    pub fn methods(&self) -> impl Iterator<Item = (&'static str, Receiver)> {
        let ours = self.functions().iter().filter(|one| one.is_method);
        let all = (ENTRIES.iter().map(|entry| entry.signature))
            .chain(ours.map(|function| function.signature))
            .chain(self.grid_methods().iter().copied());
        all.filter_map(|signature| {
            let name = signature.name();
            let is_general = matches!(name, "to_string" | "to_int" | "to_float" | "type_of");
            let receiver = receiver_of(signature).or(is_general.then_some(Receiver::Anything))?;
            Some((name, receiver))
        })
    }

    pub fn function_names(&self) -> impl Iterator<Item = &'static str> {
        let ours = self.functions().iter().map(|one| one.signature.name());
        ours.chain(ENTRIES.iter().map(|entry| entry.signature.name()))
    }

    /// Each way to call a function of this name.
    pub fn signatures(&self, name: &str) -> Vec<Signature> {
        let ours = self.function(name).map(|function| function.signature);
        ours.into_iter()
            .chain(entries(name).iter().map(|entry| entry.signature))
            .chain(self.grid_method(name))
            .collect()
    }

    pub fn usages(&self, name: &str) -> Vec<String> {
        let signatures = self.signatures(name).into_iter();
        signatures.map(Signature::usage).collect()
    }
}

/// Whether one of Rhai's functions of this name works on an array or a map.
pub fn takes_collection(name: &str, arguments: usize) -> bool {
    let mut fitting = entries(name).iter().filter(|entry| entry.takes(arguments));
    fitting.any(|entry| matches!(entry.receiver, Receiver::Array | Receiver::Map))
}

/// Whether one of Rhai's functions of this name can be given a function to call, as `map` can.
pub fn takes_callback(name: &str, arguments: usize) -> bool {
    let is_callback = |parameter: &str| {
        let parameter = parameter.trim_matches(['[', ']']);
        matches!(parameter, "f" | "test" | "compare" | "same" | "which")
    };
    let mut fitting = entries(name).iter().filter(|entry| entry.takes(arguments));
    let mut has_callback = |entry: &Entry| {
        name == "index_of"
            || entry
                .signature
                .parameters()
                .take(arguments)
                .any(is_callback)
    };
    fitting.any(&mut has_callback)
}

/// Whether one of Rhai's functions of this name changes its first argument, as `push` does.
pub fn changes_first_argument(name: &str, arguments: usize) -> bool {
    let mut fitting = entries(name).iter().filter(|entry| entry.takes(arguments));
    fitting.any(|entry| entry.changes)
}

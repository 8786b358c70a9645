//! A function as a tree of steps, which is all that a chart needs to know of it.

use crate::base::source::Place;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Rounded: a start or an end.
    Terminal,
    Process,
    /// A parallelogram.
    InOut,
    /// A diamond.
    Decision,
    Subroutine,
    /// The small circle where a loop comes round.
    Junction,
}

/// What goes into one box.
#[derive(Clone, Debug)]
pub struct Item {
    pub shape: Shape,
    pub label: String,
    /// The source that it stands for; empty for a box that only gives structure.
    pub span: Range<Place>,
    /// A function of the same script that it calls.
    pub calls: Option<String>,
    /// The script passes through it without a step of its own, as when a `for` comes round.
    pub is_silent: bool,
}

impl Item {
    /// A box with no source behind it, which leads to `near`.
    pub fn structural(shape: Shape, label: &str, near: Place) -> Self {
        Self {
            shape,
            label: label.into(),
            span: near..near,
            calls: None,
            is_silent: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Break,
    Continue,
    Throw,
    Return,
}

#[derive(Clone, Debug)]
pub enum Step {
    Do(Item),
    /// `if`, `else if` and `switch`: the first arm whose test holds, else `otherwise`.
    Choose {
        arms: Vec<(Item, Vec<Step>)>,
        otherwise: Vec<Step>,
    },
    /// `while` and `for`.
    TestFirst {
        test: Item,
        body: Vec<Step>,
        /// The step of a counting `for`, where each round ends.
        count: Option<Box<Item>>,
    },
    /// `do`, and with no test, `loop`.
    TestLast {
        start: Item,
        body: Vec<Step>,
        test: Option<Item>,
        repeats_on_yes: bool,
    },
    Jump(Jump, Item),
    Try {
        start: Item,
        body: Vec<Step>,
        rescue: Vec<Step>,
    },
}

#[derive(Clone, Debug)]
pub struct Flow {
    /// Empty for the script's top level.
    pub name: String,
    pub start: Item,
    pub steps: Vec<Step>,
    /// Whether it is a top level with only imports and constants, which is not worth a chart.
    pub is_preamble: bool,
}

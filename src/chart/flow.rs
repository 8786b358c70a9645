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

/// A place on an arrow where a box can go: before a block's statement, or after its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The block's number in the script's tree.
    pub block: usize,
    pub index: usize,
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
    /// It has only words, and no code yet.
    pub is_plan: bool,
    /// In a chart that is being built, the number in the script's tree of what it stands for.
    pub statement: Option<usize>,
    /// For the diamond of an `else if`, the gap on the arrow that leads to it.
    pub gap_above: Option<Gap>,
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
            is_plan: false,
            statement: None,
            gap_above: None,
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
    /// It takes no room.
    Gap(Gap),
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

impl Step {
    /// Calls `visit` for each of its boxes, and those inside it.
    pub fn each_item(&mut self, visit: &mut impl FnMut(&mut Item)) {
        let (items, blocks): (Vec<&mut Item>, Vec<&mut Vec<Step>>) = match self {
            Self::Gap(_) => return,
            Self::Do(item) | Self::Jump(_, item) => return visit(item),
            Self::Choose { arms, otherwise } => {
                let (tests, mut blocks): (_, Vec<_>) =
                    arms.iter_mut().map(|(test, arm)| (test, arm)).unzip();
                blocks.push(otherwise);
                (tests, blocks)
            }
            Self::TestFirst { test, body, count } => (
                [test].into_iter().chain(count.as_deref_mut()).collect(),
                vec![body],
            ),
            Self::TestLast {
                start, body, test, ..
            } => ([start].into_iter().chain(test).collect(), vec![body]),
            Self::Try {
                start,
                body,
                rescue,
            } => (vec![start], vec![body, rescue]),
        };
        items.into_iter().for_each(&mut *visit);
        blocks
            .into_iter()
            .flatten()
            .for_each(|step| step.each_item(visit));
    }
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

//! The least value that a whole number can have. An index that is never negative needs no helper
//! to count from the end, and nor does Python's `//` need one to round towards zero.

use super::{script::Script, touches::Survey};
use crate::lang::tree::{Kind, Literal, NodeId, Origin, VariableId};

const UNBOUNDED: i64 = i64::MIN;
/// No value has been seen to arrive yet.
const UNSEEN: i64 = i64::MAX;
/// After so many rounds, a bound that still falls is taken to fall for ever.
const EXACT_ROUNDS: usize = 4;
/// How many tests may lean on each other, as in `low <= high` inside `if low > 0`.
const DEEPEST: usize = 2;
/// How far back to look for an `if` that leaves the block.
const MOST_EARLIER_STATEMENTS: usize = 8;

pub struct Bounds<'a> {
    script: &'a Script<'a>,
    survey: &'a Survey<'a>,
    variables: Vec<i64>,
}

fn arithmetic(sign: &str, left: i64, right: i64, exact_right: Option<i64>) -> i64 {
    let sum = |a: i64, b: i64| a.checked_add(b).unwrap_or(UNBOUNDED);
    match (sign, exact_right) {
        _ if left == UNSEEN || right == UNSEEN => UNSEEN,
        _ if left == UNBOUNDED => UNBOUNDED,
        ("+", _) if right != UNBOUNDED => sum(left, right),
        ("-", Some(right)) => left.checked_sub(right).unwrap_or(UNBOUNDED),
        ("*", _) if left >= 0 && right >= 0 => left.checked_mul(right).unwrap_or(0),
        ("/", _) if left >= 0 && right >= 0 => 0,
        ("%" | "**", _) if left >= 0 => 0,
        _ => UNBOUNDED,
    }
}

impl<'a> Bounds<'a> {
    pub fn new(script: &'a Script<'a>, survey: &'a Survey<'a>) -> Self {
        let count = script.tree.variables.len();
        let mut bounds = Self {
            script,
            survey,
            variables: vec![UNSEEN; count],
        };
        for round in 0.. {
            let mut has_fallen = false;
            for variable in 0..count {
                let least = bounds.least_given_to(variable);
                if least < bounds.variables[variable] {
                    has_fallen = true;
                    bounds.variables[variable] = match least {
                        _ if round < EXACT_ROUNDS => least,
                        0.. => 0,
                        _ => UNBOUNDED,
                    };
                }
            }
            if !has_fallen {
                break;
            }
        }
        bounds
    }

    pub fn is_at_least(&self, node: NodeId, least: i64) -> bool {
        self.least(node, DEEPEST) >= least
    }

    fn least_given_to(&self, id: VariableId) -> i64 {
        let (script, tree) = (self.script, self.script.tree);
        let least = |node: NodeId| self.least(node, DEEPEST);
        let variable = &tree.variables[id];
        let first = match variable.origin {
            Origin::Let(declaration) => least(tree.child(declaration, 0)),
            Origin::LoopItem(node) => match (tree.kind(node), script.range(tree.child(node, 0))) {
                (Kind::For { counter, .. }, _) if *counter == Some(id) => 0,
                (_, Some((first, _, _, None))) => least(first),
                (_, Some((first, _, _, Some(step)))) if least(step) >= 0 => least(first),
                (_, Some((_, limit, ..))) => arithmetic("+", least(limit), 1, None),
                _ => UNBOUNDED,
            },
            Origin::Parameter => {
                let function = &tree.functions[variable.function];
                let mut later = function.parameters.iter().rev();
                let from_end = later.position(|&own| own == id).unwrap_or(0);
                let calls = function.calls.iter();
                let translated = calls.filter(|&&call| script.is_translated[tree.owner(call)]);
                let given = |&call: &NodeId| tree.children(call).iter().rev().nth(from_end);
                let arguments = translated.filter_map(given);
                arguments
                    .map(|&node| least(node))
                    .min()
                    .unwrap_or(UNBOUNDED)
            }
            Origin::Outside => UNBOUNDED,
        };
        let changed = |&change: &NodeId| match (tree.kind(change), tree.children(change)) {
            (Kind::Assign(None), &[_, value]) => least(value),
            (Kind::Assign(Some(sign)), &[target, value]) => {
                arithmetic(sign, least(target), least(value), self.exact(value))
            }
            _ => UNBOUNDED,
        };
        self.survey.changes[id]
            .iter()
            .map(changed)
            .fold(first, i64::min)
    }

    fn exact(&self, node: NodeId) -> Option<i64> {
        match self.script.facts.constant(node)? {
            Literal::Int(whole) => Some(whole),
            _ => None,
        }
    }

    fn least(&self, node: NodeId, depth: usize) -> i64 {
        let (script, tree) = (self.script, self.script.tree);
        let least = |node: NodeId| self.least(node, depth);
        if let Some(variable) = script.variable(node) {
            return self.variables[variable].max(self.guarded(node, variable, depth));
        }
        if let Some((sign, left, right)) = tree.binary(node) {
            let exact = (sign == "-").then(|| self.exact(right)).flatten();
            return arithmetic(sign, least(left), least(right), exact);
        }
        match (script.native(node), tree.children(node)) {
            (Some("len" | "abs" | "ord" | "sqr" | "random"), [_]) => 0,
            (Some("random"), &[low, _]) | (Some("clamp"), &[_, low, _]) => least(low),
            (Some("max"), &[a, b]) => least(a).max(least(b)),
            (Some("min"), &[a, b]) => least(a).min(least(b)),
            (Some("index_of"), _) => -1,
            _ => match tree.literal(node) {
                Some(&Literal::Int(whole)) => whole.min(UNSEEN - 1),
                _ => UNBOUNDED,
            },
        }
    }

    /// The tests that are known to have held, or failed, on the way to a node.
    fn tests_before(&self, node: NodeId) -> Vec<(NodeId, bool)> {
        let tree = self.script.tree;
        let leaves = |block: NodeId| {
            let last = tree.children(block).last().map(|&last| tree.kind(last));
            matches!(
                last,
                Some(Kind::Return | Kind::Break | Kind::Continue | Kind::Throw)
            )
        };
        let mut tests = Vec::new();
        let mut inner = node;
        for outer in tree.ancestors(node) {
            let children = tree.children(outer);
            let before = &children[..children.partition_point(|&child| child < inner)];
            match (tree.kind(outer), before) {
                (Kind::If | Kind::While, [test, rest @ ..]) => tests.push((*test, rest.is_empty())),
                (Kind::And, _) => tests.extend(before.iter().map(|&side| (side, true))),
                (Kind::Or, _) => tests.extend(before.iter().map(|&side| (side, false))),
                (Kind::Block, _) => {
                    let earlier = before.iter().rev().take(MOST_EARLIER_STATEMENTS);
                    let exits = earlier
                        .filter(|&&one| *tree.kind(one) == Kind::If && leaves(tree.child(one, 1)));
                    tests.extend(exits.map(|&exit| (tree.child(exit, 0), false)));
                }
                _ => {}
            }
            inner = outer;
        }
        tests
    }

    /// Whether the variable may change between a test and a use of it.
    fn may_change(&self, variable: VariableId, test: NodeId, used: NodeId) -> bool {
        let tree = self.script.tree;
        let inner_loops = tree.loops_around(used);
        let last = inner_loops
            .take_while(|&outer| tree.first(outer) > test)
            .last()
            .unwrap_or(used);
        self.survey.changes[variable].iter().any(|&change| {
            let is_in_a_call = self.survey.is_global[variable] && tree.is_in_named_function(change);
            is_in_a_call || (tree.first(test)..=last).contains(&change)
        })
    }

    fn guarded(&self, used: NodeId, variable: VariableId, depth: usize) -> i64 {
        let Some(depth) = depth.checked_sub(1) else {
            return UNBOUNDED;
        };
        let tests = self.tests_before(used).into_iter();
        let lasting = tests.filter(|&(test, _)| !self.may_change(variable, test, used));
        let told = lasting.map(|(test, has_held)| self.told_by(test, has_held, variable, depth));
        told.max().unwrap_or(UNBOUNDED)
    }

    fn told_by(&self, test: NodeId, has_held: bool, variable: VariableId, depth: usize) -> i64 {
        let (script, tree) = (self.script, self.script.tree);
        if let (Kind::And, true) | (Kind::Or, false) = (tree.kind(test), has_held) {
            let sides = tree.children(test).iter();
            let told = sides.map(|&side| self.told_by(side, has_held, variable, depth));
            return told.max().unwrap_or(UNBOUNDED);
        }
        let Some((sign, left, right)) = tree.comparison(test) else {
            return UNBOUNDED;
        };
        let (other, above, at_least) = match [left, right].map(|side| script.variable(side)) {
            [Some(own), _] if own == variable => (right, [">", "<="], [">=", "<"]),
            [_, Some(own)] if own == variable => (left, ["<", ">="], ["<=", ">"]),
            _ => return UNBOUNDED,
        };
        let outcome = usize::from(!has_held);
        let own_least = self.variables[variable];
        match sign {
            _ if sign == above[outcome] => arithmetic("+", self.least(other, depth), 1, None),
            _ if sign == at_least[outcome] || sign == ["==", "!="][outcome] => {
                self.least(other, depth)
            }
            _ if sign == ["!=", "=="][outcome] && self.exact(other) == Some(own_least) => {
                own_least.saturating_add(1)
            }
            _ => UNBOUNDED,
        }
    }
}

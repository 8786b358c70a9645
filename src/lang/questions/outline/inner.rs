//! Finds a loop or a way out that lies inside an expression, as in `let n = loop { … };`.

use super::boxes::Reader;
use crate::lang::tree::{Kind, NodeId, Style};

pub struct HiddenFlow {
    /// The outermost statement or block that holds it.
    pub holder: NodeId,
    /// It stands after `??`, `||` or `&&`, and so may be skipped.
    pub is_optional: bool,
}

impl Reader<'_> {
    /// Whether the node is a statement that ends the whole script.
    pub fn ends_script(&self, node: NodeId) -> bool {
        let tree = self.tree;
        matches!(self.library_call(node), Some("halt" | "Halt" | "exit"))
            && tree
                .call(node)
                .is_some_and(|call| call.style != Style::Method)
            && tree.parent(node).map(|parent| tree.kind(parent)) == Some(&Kind::Block)
    }

    fn leaves_or_repeats(&self, node: NodeId) -> bool {
        let is_jump = matches!(
            self.tree.kind(node),
            Kind::Return | Kind::Throw | Kind::Break | Kind::Continue
        );
        is_jump || self.tree.is_loop(node) || self.ends_script(node)
    }

    /// The first one inside the node. A closure's body is a function of its own, and is left out.
    pub fn hidden_flow(&self, node: NodeId) -> Option<HiddenFlow> {
        let tree = self.tree;
        let mut inside = tree.subtree_without_closures(node);
        let found = inside.find(|&inner| inner != node && self.leaves_or_repeats(inner))?;
        let mut way: Vec<NodeId> = std::iter::once(found)
            .chain(tree.ancestors(found).take_while(|&outer| outer != node))
            .collect();
        way.reverse();
        let holder = *way.iter().find(|&&step| {
            matches!(
                tree.kind(step),
                Kind::Block | Kind::If | Kind::Switch { .. }
            ) || self.leaves_or_repeats(step)
        })?;
        let mut above = tree.ancestors(holder).take_while(|&outer| outer <= node);
        Some(HiddenFlow {
            holder,
            is_optional: above
                .any(|outer| matches!(tree.kind(outer), Kind::Coalesce | Kind::Or | Kind::And)),
        })
    }
}

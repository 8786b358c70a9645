//! Building a program in its flow chart. The text is the only stored form, so each change to the
//! chart is a small edit of the text, which leaves the rest as the user wrote it.

mod boxes;
mod declarations;
mod draft;
mod placing;
mod reading;
mod rewriting;
#[cfg(test)]
mod tests;
mod typed;

pub use boxes::{BoxKind, BoxText, Sort};

use super::{
    explain::syntax_problem,
    library::Library,
    parser::parse,
    tree::{Kind, NodeId},
};
use crate::{
    base::{
        message::message,
        problem::Problem,
        source::{Place, Source},
    },
    chart::flow::Gap,
};
use draft::Draft;

/// A node is one of the text's own tree, as the chart's boxes name them.
pub enum Change {
    Insert(Gap, BoxText),
    Paste(Gap, String),
    Rewrite(NodeId, BoxText),
    Delete(NodeId),
    Move(NodeId, Gap),
    AddFunction(BoxText),
}

pub struct Changed {
    pub text: String,
    /// Where the box that was changed now starts, or where it was.
    pub focus: Place,
}

/// What the box's form shows.
pub fn box_text(source: &Source, node: NodeId, library: &'static dyn Library) -> BoxText {
    reading::read(&parse(source), node, library)
}

/// The box with its comment and all that it holds, as text to paste.
pub fn copied(source: &Source, node: NodeId) -> String {
    let draft = Draft::new(source);
    placing::code_of(&draft, draft.statement_of(node))
}

/// A change that would leave the text unreadable is refused, with the mistake.
pub fn apply(
    source: &Source,
    change: &Change,
    library: &'static dyn Library,
) -> Result<Changed, Problem> {
    let mut draft = Draft::new(source);
    let unsettled = declarations::Unsettled::before(&draft);
    let was_assignment = matches!(change, Change::Rewrite(node, _) if matches!(draft.tree.kind(*node), Kind::Assign(_)));
    let touched = match change {
        Change::Insert(gap, text) => {
            let code = text.statement(draft.indent_step())?;
            placing::insert(&mut draft, *gap, &code);
            code
        }
        Change::Paste(gap, code) => {
            placing::insert(&mut draft, *gap, &placing::pasted(code));
            code.clone()
        }
        Change::Rewrite(node, text) => {
            let old = draft.tree.text(*node);
            rewriting::rewrite(&mut draft, *node, text, library)?;
            format!("{old} {}", text.fields.join(" "))
        }
        Change::Delete(node) => {
            let statement = draft.statement_of(*node);
            let code = draft.tree.text(statement);
            placing::delete(&mut draft, statement);
            code
        }
        Change::Move(node, gap) => {
            let statement = draft.statement_of(*node);
            if draft.tree.subtree(statement).contains(&gap.block) {
                return Err(message!(
                    "a box cannot move into itself",
                    "bir kutu kendi içine taşınamaz"
                )
                .into());
            }
            let code = draft.tree.text(statement);
            placing::relocate(&mut draft, statement, *gap);
            code
        }
        Change::AddFunction(text) => {
            placing::add_function(&mut draft, &text.statement("")?);
            String::new()
        }
    };
    // Such as `49,5` for `49.5`.
    if let Some(fix) = syntax_problem(&draft.source)
        .and_then(|problem| problem.fix.clone())
        .filter(|fix| fix.text != ";")
    {
        draft.splice(vec![(draft.source.offsets(&fix.span), fix.text)]);
    }
    syntax_problem(&draft.source).map_or(Ok(()), Err)?;
    if let Change::Insert(_, text) | Change::Rewrite(_, text) = change
        && matches!(text.kind, BoxKind::Assign | BoxKind::Read(_))
        && !was_assignment
    {
        declarations::keep_local(&mut draft);
    }
    unsettled.settle(&mut draft, &touched, library);
    Ok(Changed {
        focus: draft.focus(),
        text: draft.source.text.to_string(),
    })
}

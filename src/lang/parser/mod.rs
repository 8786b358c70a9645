//! Builds the tree from a script's tokens. It never fails: whatever is not Rhai becomes an `Error`
//! node or is skipped, and the rest is read as usual, so an editor can ask about half-typed text.
//!
//! Whether a script may run is for Rhai's own parser to say. A test holds the two to one reading.

mod cursor;
mod expressions;
mod functions;
mod scopes;
mod statements;
#[cfg(test)]
mod tests;
mod values;

use super::{
    syntax::TokenList,
    tree::{File, FileId, Name, Tree},
};
use crate::base::source::Source;
use cursor::Parser;

/// The tree of one script, without its imports.
pub fn parse(source: &Source) -> Tree {
    let mut tree = Tree::default();
    add_file(&mut tree, source, &[]);
    tree
}

/// `outer` names the variables that exist before the file's first line.
pub fn add_file(tree: &mut Tree, source: &Source, outer: &[Name]) -> FileId {
    let file = tree.files.len();
    let tokens = TokenList::new(source);
    let mut parser = Parser::new(tree, &tokens, file);
    let top_level = parser.whole_file(outer);
    let imports = parser.imports;
    let aliases = imports.iter().filter_map(|(_, alias)| alias.clone());
    tree.files.push(File {
        source: source.clone(),
        tokens,
        aliases: aliases.map(|alias| (alias, None)).collect(),
        imports,
        top_level,
    });
    file
}

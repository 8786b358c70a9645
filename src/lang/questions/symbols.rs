//! What a name at a place means, where that is defined, and everywhere else that it stands.

use crate::{
    base::{
        message::{Message, message},
        source::{Place, Source},
    },
    lang::{
        analysis::imported_methods,
        explain::syntax_problem,
        library::Library,
        syntax,
        tree::{FileId, Form, Kind, Name, NodeId, Style, Tree, VariableId},
    },
};
use std::collections::BTreeSet;

/// A token of one of the tree's files.
pub type Mention = (FileId, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    Variable(VariableId),
    /// All of a file's functions of one name.
    Function(FileId, Name),
    File(FileId),
}

impl Tree {
    /// Functions see the last of a top level's variables of one name, so those count as one.
    fn variable_symbol(&self, id: VariableId) -> Symbol {
        Symbol::Variable(self.variables[id].last_namesake.unwrap_or(id))
    }

    fn imported(&self, file: FileId, alias: &Name) -> Option<FileId> {
        *self.files[file].aliases.get(alias)?
    }

    fn function_symbol(&self, file: FileId, name: &Name) -> Option<Symbol> {
        self.defines(file, name)
            .then(|| Symbol::Function(file, name.clone()))
    }

    /// What the node names, and how that is spelt.
    fn named(&self, node: NodeId) -> Option<(Symbol, &Name)> {
        let file = self.file_of(node);
        Some(match self.kind(node) {
            Kind::Variable(id) => (self.variable_symbol(*id), &self.variables[*id].name),
            Kind::Free(name) => (self.function_symbol(file, name)?, name),
            Kind::Qualified(alias, name) => {
                let other = self.functions[self.files[self.imported(file, alias)?].top_level].body;
                let id = self.variables.iter().rposition(|one| {
                    one.is_top_level && one.name == *name && one.function == self.owner(other)
                });
                (self.variable_symbol(id?), name)
            }
            Kind::Call(call) => {
                let home = match (call.callee, &call.alias) {
                    (Some(callee), _) => self.functions[callee].file,
                    (_, Some(alias)) => self.imported(file, alias)?,
                    _ if call.is_native => return None,
                    _ if call.style == Style::Method && !self.defines(file, &call.name) => {
                        let parameters = self.children(node).len() - 1;
                        let found = imported_methods(self, file, &call.name, parameters);
                        self.functions[*found.first()?].file
                    }
                    _ => file,
                };
                (self.function_symbol(home, &call.name)?, &call.name)
            }
            _ => {
                let name = self.text_literal(node)?;
                let is_pointer = self.call(self.parent(node)?)?.name == "Fn";
                (
                    self.function_symbol(file, name).filter(|_| is_pointer)?,
                    name,
                )
            }
        })
    }

    /// Each name in the tree, with what it means. Definitions come first.
    fn mentions(&self) -> Vec<(Symbol, Mention)> {
        let at = |file: FileId, place: Place| (file, self.files[file].tokens.token_at(place));
        let mut all = Vec::new();
        for (id, variable) in self.variables.iter().enumerate() {
            let file = self.functions[variable.function].file;
            all.push((self.variable_symbol(id), at(file, variable.place)));
        }
        for function in self.functions.iter().filter(|one| one.form == Form::Named) {
            let symbol = Symbol::Function(function.file, function.name.clone());
            all.push((symbol, at(function.file, function.place)));
        }
        for node in self.ids() {
            let Some((symbol, name)) = self.named(node) else {
                continue;
            };
            let (file, first) = at(self.file_of(node), self.places[node]);
            let tokens = self.tokens(node);
            let is_name = |&token: &usize| {
                tokens.word(token).trim_matches('"') == name.as_str()
                    && tokens.word(token + 1) != "::"
            };
            all.extend(
                (first..first + 3)
                    .find(is_name)
                    .map(|token| (symbol, (file, token))),
            );
        }
        all
    }

    /// The cursor may stand in the name, or just after it.
    pub fn symbol_at(&self, file: FileId, place: Place) -> Option<Symbol> {
        let tokens = &self.files[file].tokens;
        let mentions = self.mentions();
        let meaning = |token: usize| {
            let span = tokens.span(&(token..token + 1));
            if place < span.start || place > span.end {
                return None;
            }
            let imports = self.files[file].imports.iter();
            let mut around =
                imports.filter(|(import, _)| self.token_range(*import).contains(&token));
            let alias = match around.next() {
                Some((_, alias)) => alias.clone(),
                None => (tokens.word(token + 1) == "::").then(|| tokens.word(token).into()),
            };
            let found = mentions
                .iter()
                .find(|(_, mention)| *mention == (file, token));
            let imported = alias.and_then(|alias| self.imported(file, &alias));
            imported
                .map(Symbol::File)
                .or(found.map(|(symbol, _)| symbol.clone()))
        };
        let token = tokens.token_at(place);
        meaning(token).or_else(|| meaning(token.checked_sub(1)?))
    }

    pub fn definition(&self, symbol: &Symbol) -> Option<(FileId, Place)> {
        if let Symbol::File(file) = symbol {
            return Some((*file, Place { line: 1, column: 1 }));
        }
        let (_, (file, token)) = self.mentions().into_iter().find(|(own, _)| own == symbol)?;
        Some((file, self.files[file].tokens.place(token)))
    }

    /// The tokens to change, if the new name means nothing else where they stand.
    pub fn renaming(
        &self,
        symbol: &Symbol,
        new: &str,
        library: &'static dyn Library,
    ) -> Result<BTreeSet<Mention>, Message> {
        let trial = Source::new("", &format!("let {new};"));
        if syntax::names(new).ne([new]) || syntax_problem(&trial).is_some() {
            return Err(message!(
                "'{new}' cannot be a name",
                "'{new}' bir ad olamaz"
            ));
        }
        let mentions = self.mentions().into_iter().filter(|(own, _)| own == symbol);
        let mentions: BTreeSet<Mention> = mentions.map(|(_, mention)| mention).collect();
        let is_taken_in = |file: FileId, mut range: std::ops::Range<usize>| {
            let tokens = &self.files[file].tokens;
            let is_field = |token: usize| {
                token > 0 && tokens.word(token - 1) == "." && tokens.word(token + 1) != "("
                    || tokens.word(token + 1) == ":"
            };
            range.any(|token| tokens.word(token) == new && !is_field(token))
        };
        let is_taken_anywhere = || {
            let files = BTreeSet::from_iter(mentions.iter().map(|&(file, _)| file));
            files
                .into_iter()
                .any(|file| is_taken_in(file, 0..self.files[file].tokens.count()))
        };
        let is_taken = match symbol {
            Symbol::File(_) => {
                return Err(message!(
                    "a file is not renamed here",
                    "dosya adı buradan değiştirilmez"
                ));
            }
            Symbol::Function(_, old) if self.written_fields.contains(old) => {
                return Err(message!(
                    "{old} is a field's name too, so it is not certain which each call means",
                    "{old} aynı zamanda bir alan adı; çağrıların hangisini kastettiği kesin değil"
                ));
            }
            Symbol::Function(..) => !library.signatures(new).is_empty() || is_taken_anywhere(),
            Symbol::Variable(id) => {
                let own = &self.functions[self.variables[*id].function];
                let outermost = self.ancestors(own.body).last().unwrap_or(own.body);
                let function = self.function_of(outermost);
                let start = self.files[own.file].tokens.token_at(function.place);
                match function.form {
                    Form::Named => is_taken_in(own.file, start..self.token_range(outermost).end),
                    _ => is_taken_anywhere(),
                }
            }
        };
        match is_taken {
            true => Err(message!(
                "the name {new} is in use already",
                "{new} adı zaten kullanılıyor"
            )),
            false => Ok(mentions),
        }
    }
}

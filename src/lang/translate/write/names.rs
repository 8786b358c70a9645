//! The user's names, changed only where the language has taken one, cannot spell it, or would
//! take two variables for one.

use crate::{
    base::text,
    lang::translate::{
        phrasebook::Phrasebook,
        program::{Action, Block, Expression, Form, Program, Type, VariableId, actions_in},
    },
};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Default)]
pub struct Names {
    pub variables: Vec<String>,
    pub functions: Vec<String>,
    pub records: Vec<String>,
    /// For each record.
    pub fields: Vec<Vec<String>>,
}

/// `LinkedList` for `linked_list`.
pub fn in_camel_case(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).collect::<String>()
    };
    name.split('_').map(capitalised).collect()
}

pub fn in_plain_letters(name: &str) -> String {
    let plain = |letter: char| {
        let base = text::folded(&letter.to_string()).chars().next();
        match base.filter(char::is_ascii_alphanumeric).unwrap_or('_') {
            base if letter.is_uppercase() => base.to_ascii_uppercase(),
            base => base,
        }
    };
    name.chars().map(plain).collect()
}

struct Naming<'a> {
    program: &'a Program,
    book: &'a Phrasebook,
    names: Names,
    /// What no name may be.
    reserved: HashSet<String>,
    /// Every name of the script, which an added variable leaves to it.
    users: HashSet<String>,
    /// The names that are in reach.
    in_scope: HashSet<String>,
    /// Pascal declares all of a function's variables at once, so one name has one type.
    types_in_function: HashMap<String, &'a Type>,
}

impl<'a> Naming<'a> {
    fn key(&self, name: &str) -> String {
        match self.book.has("ignores_case") {
            true => name.to_lowercase(),
            false => name.into(),
        }
    }

    fn spelling(&self, name: &str) -> String {
        let name = match self.book.has("plain_names") {
            true => in_plain_letters(name),
            false => name.replace(|letter| !text::is_name_letter(letter), "_"),
        };
        match name.starts_with(|letter: char| !letter.is_numeric()) {
            true => name,
            false => format!("n{name}"),
        }
    }

    /// The name itself, or else the first of `name_2`, `name_3` and so on that is free.
    fn first_free(&self, name: &str, is_taken: impl Fn(&str) -> bool) -> String {
        let name = self.spelling(name);
        let is_reserved = |name: &str| self.reserved.contains(&self.key(name));
        let first = if is_reserved(&name) {
            format!("{name}_")
        } else {
            name.clone()
        };
        let is_free = |one: &String| {
            let key = self.key(one);
            !is_reserved(one) && !is_taken(&key) && (*one == name || !self.users.contains(&key))
        };
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        std::iter::once(first)
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default()
    }

    /// For what the whole file sees, which must not meet a function of the language's library.
    fn outer_name(&mut self, name: &str) -> String {
        let is_taken = |key: &str| self.in_scope.contains(key);
        let in_library = self
            .book
            .words("library")
            .contains(&self.spelling(name).as_str());
        let name = self.first_free(
            &format!("{name}{}", if in_library { "_" } else { "" }),
            is_taken,
        );
        self.in_scope.insert(self.key(&name));
        name
    }

    fn name_variable(&mut self, id: VariableId) {
        let variable = &self.program.variables[id];
        let is_taken = |key: &str| {
            let other_type = self
                .types_in_function
                .get(key)
                .is_some_and(|of| **of != variable.of);
            self.in_scope.contains(key)
                || variable.is_added && self.users.contains(key)
                || other_type && self.book.has("declares_first")
        };
        // Loops count with i, j and k.
        let spares = ["i", "j", "k"]
            .into_iter()
            .filter(|_| variable.is_added && variable.name == "i");
        let spare = spares.into_iter().find(|name| !is_taken(name));
        let name = self.first_free(spare.unwrap_or(&variable.name), is_taken);
        self.in_scope.insert(self.key(&name));
        self.types_in_function.insert(self.key(&name), &variable.of);
        self.names.variables[id] = name;
    }

    /// A variable's name holds for its whole block, as C# wants.
    fn name_block(&mut self, block: &Block, outer: &[VariableId]) {
        let declared = block.iter().filter_map(|statement| match statement.action {
            Action::Declare(variable, _) => Some(variable),
            _ => None,
        });
        let own: Vec<VariableId> = outer.iter().copied().chain(declared).collect();
        own.iter()
            .for_each(|&variable| self.name_variable(variable));
        for statement in block {
            let inner = Vec::from_iter(statement.action.inner_variable());
            let blocks = statement.action.blocks();
            let last = blocks.len().saturating_sub(1);
            for (index, block) in blocks.into_iter().enumerate() {
                self.name_block(block, if index == last { &inner } else { &[] });
            }
        }
        for variable in own {
            self.in_scope
                .remove(&self.key(&self.names.variables[variable]));
        }
    }

    fn name_records(&mut self, other: &str) {
        let program = self.program;
        let mut taken: Vec<String> = self
            .book
            .words("types")
            .iter()
            .map(|one| one.to_lowercase())
            .collect();
        for record in &program.records {
            let name = in_camel_case(&in_plain_letters(&record.name));
            let name = if name.starts_with(char::is_alphabetic) {
                &name
            } else {
                other
            };
            let numbered = (2..).map(|number| format!("{name}{number}"));
            let mut choices = std::iter::once(name.to_owned()).chain(numbered);
            let name = choices
                .find(|one| !taken.contains(&one.to_lowercase()))
                .unwrap_or_default();
            taken.push(name.to_lowercase());
            let mut fields: Vec<String> = Vec::new();
            for (field, _) in &record.fields {
                let is_taken =
                    |key: &str| key == name || fields.iter().any(|own| self.key(own) == key);
                fields.push(self.first_free(field, is_taken));
            }
            self.names.records.push(name);
            self.names.fields.push(fields);
        }
    }
}

/// `used` has the words that the translation's own phrases and helpers use. `record` is what a
/// record is called that nothing else gives a name.
pub fn name_all(
    program: &Program,
    book: &Phrasebook,
    used: &HashSet<String>,
    record: &str,
) -> Names {
    let mut naming = Naming {
        program,
        book,
        names: Names::default(),
        reserved: HashSet::new(),
        users: HashSet::new(),
        in_scope: HashSet::new(),
        types_in_function: HashMap::new(),
    };
    naming.reserved = book
        .words("reserved")
        .iter()
        .map(|word| naming.key(word))
        .collect();
    naming.name_records(record);
    let used: Vec<String> = used.iter().map(|word| naming.key(word)).collect();
    naming.reserved.extend(used);
    let own_variables = program
        .variables
        .iter()
        .filter(|variable| !variable.is_added);
    let own = own_variables.map(|variable| &variable.name);
    let own = own.chain(program.functions.iter().map(|function| &function.name));
    naming.users = own.map(|name| naming.key(&naming.spelling(name))).collect();

    naming.names.variables = vec![String::new(); program.variables.len()];
    for function in &program.functions {
        let name = naming.outer_name(&function.name);
        naming.names.functions.push(name);
    }
    let functions = naming.in_scope.clone();
    let constants = program
        .constants
        .iter()
        .filter_map(|statement| match statement.action {
            Action::Declare(variable, _) => Some(variable),
            _ => None,
        });
    let globals: Vec<VariableId> = constants.chain(program.globals.iter().copied()).collect();
    for &global in &globals {
        naming.names.variables[global] = naming.outer_name(&program.variables[global].name);
    }
    naming.name_block(&program.main, &[]);
    for function in &program.functions {
        // A function may have a variable with the name of a global that it does not use.
        let actions = actions_in(&function.body);
        let is_used = |&&global: &&VariableId| {
            let is_it = |one: &Expression| one.form == Form::Variable(global);
            let mut expressions = actions.iter().flat_map(|action| action.expressions());
            expressions.any(|expression| expression.has(&is_it))
        };
        let seen = globals
            .iter()
            .filter(is_used)
            .map(|&global| naming.key(&naming.names.variables[global]));
        naming.in_scope = functions.iter().cloned().chain(seen).collect();
        naming.types_in_function.clear();
        naming.name_block(&function.body, &function.parameters);
    }
    naming.names
}

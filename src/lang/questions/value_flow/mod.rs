//! How values pass between a script's functions: what the pass must know to make globals work, to
//! let a method read the variable that it was called on, and to spare copies.
//!
//! A variable that several functions can reach lives in a *cell*, as one that a closure captures
//! does. Rhai locks a cell for as long as a method runs on it.

mod globals;
mod lending;
pub(super) mod reach;

pub use globals::Global;
pub use lending::Loan;

use crate::{
    base::source::{Place, Source},
    lang::{
        analysis::{gives_way, link_alone},
        library::Library,
        tree::{Kind, Name, Tree},
    },
};
use reach::Reach;
use std::collections::{HashMap, HashSet};

/// Who runs a file.
#[derive(Clone, Copy, Default)]
pub struct Setting<'a> {
    /// Other files, or later entries of the console, can call its functions.
    pub is_open: bool,
    /// A match keeps nothing of a script but `this`, so its functions see only constants.
    pub is_in_match: bool,
    pub lends: bool,
    /// While it waits, the console can read and set all of its top level's variables.
    pub is_attended: bool,
    /// The console's variables from earlier entries.
    pub outer: &'a [Name],
    /// Those of them that are constants.
    pub outer_constants: &'a [Name],
}

/// A function as other files see it.
pub struct Offer {
    pub this_type: Option<Name>,
    pub uses_this: bool,
    /// Its name stands as a value somewhere, so it may be called from anywhere.
    pub is_handed_out: bool,
    /// For each parameter, whether the function only reads it, and so takes a loan.
    pub borrows: Vec<bool>,
}

/// A file's functions, by their names.
#[derive(Default)]
pub struct Interface(HashMap<Name, Vec<Offer>>);

impl Interface {
    pub fn offers(&self, name: &str, parameters: usize) -> impl Iterator<Item = &Offer> {
        let named = self.0.get(name).into_iter().flatten();
        named.filter(move |offer| offer.borrows.len() == parameters)
    }

    pub fn borrows(&self, name: &str, parameters: usize, index: usize) -> bool {
        let mut offers = self.offers(name, parameters).peekable();
        offers.peek().is_some() && offers.all(|offer| offer.borrows[index])
    }
}

#[derive(Default)]
pub struct ValueFlow {
    pub globals: HashMap<Name, Global>,
    /// The functions whose free names are their callers' variables.
    pub without_globals: HashSet<Name>,
    /// The functions that a dot takes only where no other fits, each with its number of parameters.
    pub giving_way: HashSet<(Name, usize)>,
    pub interface: Interface,
    /// The arguments that need no copy, by the place of their call and their number in it.
    pub loans: HashMap<(Place, usize), Loan>,
    /// One of its functions may be lent a part of a variable, which must go back when that ends.
    pub lends_parts: bool,
    /// The methods that may read the variable that they are called on.
    pub reentrant_calls: HashSet<Place>,
    /// The variables with a part that such a method may be working on.
    pub reentered: HashSet<Name>,
    /// The variables that may be cells.
    pub cells: HashSet<Name>,
    /// The calls that may nest to any depth.
    pub unbounded_calls: HashSet<Place>,
    /// A field may hold a closure, which a method of that name then means.
    pub field_names: HashSet<Name>,
    /// It has a global variable, or may have a shared value in a constant.
    pub has_state: bool,
    pub may_meet_shared_values: bool,
    /// Some `switch` has an arm for an array or a map.
    pub switches_on_collections: bool,
}

fn interface(tree: &Tree, borrowed: &HashSet<usize>) -> Interface {
    let mut offers: HashMap<Name, Vec<Offer>> = HashMap::new();
    for function in tree.named_functions(0) {
        let parameters = function.parameters.iter();
        offers
            .entry(function.name.clone())
            .or_default()
            .push(Offer {
                this_type: function.this_type.clone(),
                uses_this: tree.uses_this(function),
                is_handed_out: tree.mentioned.contains(&function.name),
                borrows: parameters.map(|id| borrowed.contains(id)).collect(),
            });
    }
    Interface(offers)
}

pub fn value_flow(source: &Source, library: &'static dyn Library, setting: Setting) -> ValueFlow {
    let mut tree = link_alone(source, library, setting.outer);
    // `is_shared` would tell that they have become cells.
    let makes_cells = setting.is_attended
        && !tree
            .ids()
            .any(|node| tree.call(node).is_some_and(|call| call.name == "is_shared"));
    for variable in &mut tree.variables {
        variable.is_shared |= makes_cells && variable.is_top_level;
    }
    let mut reach = Reach::new(&tree, library, setting.is_open);
    if setting.is_attended {
        reach.note_waiting();
    }
    let borrowed = match setting.lends {
        true => lending::borrowed_parameters(&reach, setting.is_open),
        false => HashSet::new(),
    };
    let mut flow = ValueFlow {
        globals: globals::find(&tree, library, setting),
        interface: interface(&tree, &borrowed),
        field_names: tree.written_fields.clone(),
        lends_parts: setting.is_open,
        ..ValueFlow::default()
    };
    let functions = tree
        .named_functions(0)
        .map(|function| function.name.clone());
    flow.without_globals = functions
        .filter(|name| tree.sees_callers_variables(name))
        .collect();
    let giving_way = tree
        .named_functions(0)
        .filter(|function| gives_way(&tree, library, function));
    flow.giving_way = giving_way
        .map(|function| (function.name.clone(), function.parameters.len()))
        .collect();
    let variables = tree.variables.iter().enumerate();
    let cells = variables.filter(|(id, variable)| variable.is_shared || borrowed.contains(id));
    flow.cells = cells.map(|(_, variable)| variable.name.clone()).collect();
    flow.has_state = flow.globals.values().any(|global| !global.is_constant);
    flow.may_meet_shared_values =
        setting.is_open || !tree.files[0].imports.is_empty() || tree.mentioned.contains("share");
    let unbounded = reach.graph.unbounded();
    for node in tree.ids() {
        if tree.native(node) == Some("share") {
            flow.may_meet_shared_values = true;
            flow.has_state |= !tree.is_in_named_function(node);
        }
        flow.switches_on_collections |= matches!(tree.kind(node), Kind::Array | Kind::Map(_))
            && tree
                .parent(node)
                .is_some_and(|parent| matches!(tree.kind(parent), Kind::Pattern { .. }));
        if reach.graph.calls_into(node, &unbounded) {
            flow.unbounded_calls.insert(tree.places[node]);
        }
        if let Some(root) = reach.reentered_root(node, &borrowed) {
            flow.reentrant_calls.insert(tree.places[node]);
            let variable = tree
                .variable(root)
                .map(|id| tree.variables[id].name.clone());
            flow.reentered.extend(variable);
        }
    }
    let exported = tree.variables.iter().filter(|one| one.is_exported);
    flow.reentered.extend(
        exported
            .filter(|one| !one.is_constant)
            .map(|one| one.name.clone()),
    );
    if setting.lends {
        lending::find_loans(&reach, &borrowed, &mut flow);
    }
    flow
}

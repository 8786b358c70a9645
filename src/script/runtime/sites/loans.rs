//! Hands an array or a map to a function that only reads it, with no copy.
//!
//! The caller's variable becomes a cell, and the parameter gets the same cell. A part of a variable
//! is made a cell of its own for as long as the function runs.

use super::{
    Sites,
    paths::{is_plain_collection, keys, with_part},
};
use crate::{
    lang::{
        rewrite::sites::{Callee, Lending, Root},
        tree::Name,
    },
    script::{
        api::imported_methods::{candidates, interface_of},
        shared::Key,
        values::Tag,
    },
};
use rhai::{Dynamic, EvalContext};
use std::rc::Rc;

/// The tag of a parameter's cell that its function may also reach under another name.
const HAS_OTHER_NAMES: Tag = 1;

/// Rhai would copy a cell that is an argument, so it travels in this.
#[derive(Clone)]
struct Loan {
    cell: Dynamic,
    keys: Vec<Key>,
}

/// Puts the part back when its function ends, however that happens.
struct BorrowedPart {
    loan: Loan,
    part: Dynamic,
}

impl Drop for BorrowedPart {
    fn drop(&mut self) {
        let value = self
            .part
            .write_lock::<Dynamic>()
            .map(|mut part| part.take());
        with_part(&mut self.loan.cell, &self.loan.keys, |place| {
            *place = value.unwrap_or_default()
        });
    }
}

/// A copy of what is lent, or else the argument itself.
pub fn without_loan(argument: Dynamic) -> Dynamic {
    if !argument.is::<Loan>() {
        return argument;
    }
    let Loan { mut cell, keys } = argument.cast();
    with_part(&mut cell, &keys, |part| part.flatten_clone()).unwrap_or_default()
}

/// Gives what the function must keep until it ends.
pub fn receive(parameters: &[Name], context: &mut EvalContext) -> Dynamic {
    let mut parts = Vec::new();
    for name in parameters {
        let parameter = context.scope_mut().get_mut(name);
        let Some(parameter) = parameter.filter(|value| value.is::<Loan>()) else {
            continue;
        };
        let mut loan: Loan = parameter.take().cast();
        if loan.keys.is_empty() {
            *parameter = loan.cell;
            continue;
        }
        // Its cell stays in its place, where the console may look meanwhile.
        let part = with_part(&mut loan.cell, &loan.keys, |part| {
            *part = part.take().into_shared();
            part.clone()
        });
        *parameter = part.unwrap_or_default();
        parts.push(BorrowedPart {
            loan,
            part: parameter.clone(),
        });
    }
    if parts.is_empty() {
        Dynamic::UNIT
    } else {
        Dynamic::from(Rc::new(parts))
    }
}

fn foreign_function_borrows(callee: &Callee, argument: usize, context: &EvalContext) -> bool {
    let Callee {
        name, arguments, ..
    } = callee;
    let interface = match &callee.alias {
        Some(alias) => context
            .iter_imports()
            .find(|(own, _)| own == alias)
            .and_then(|(_, module)| interface_of(module)),
        // Rhai looks among the callers' own functions first.
        None if context
            .iter_namespaces()
            .any(|own| own.get_script_fn(name, *arguments).is_some()) =>
        {
            None
        }
        None => match &candidates(context.global_runtime_state(), name, *arguments, |_| true)[..] {
            [only] => interface_of(only).filter(|all| {
                all.offers(name, *arguments)
                    .all(|offer| offer.this_type.is_none())
            }),
            _ => None,
        },
    };
    interface.is_some_and(|interface| interface.borrows(name, *arguments, argument))
}

impl Sites {
    /// The variable's cell. A local variable that holds an array or a map is made one.
    fn cell_to_lend(&self, root: &Root, context: &mut EvalContext) -> Option<Dynamic> {
        if let Root::Local(name) = root
            && let Some(variable) = context
                .scope_mut()
                .get_mut(name)
                .filter(|value| is_plain_collection(value))
        {
            *variable = variable.take().into_shared();
            return Some(variable.clone());
        }
        self.cell_of(root, context).filter(is_plain_collection)
    }

    pub(super) fn lend(&self, lending: &Lending, context: &mut EvalContext) -> Option<Dynamic> {
        let callee = &lending.callee;
        let mut cell = self.cell_to_lend(&lending.root, context)?;
        let keys = keys(&lending.path, context)?;
        let has_other_names = cell.tag() == HAS_OTHER_NAMES;
        let is_unsafe = self.parts_set_apart.get() > 0
            || has_other_names && (callee.is_method || !keys.is_empty())
            || matches!(lending.root, Root::Imported(..)) && !cell.is_read_only()
            || callee.is_method && self.field_names.borrow().contains(&callee.name);
        if is_unsafe
            || !with_part(&mut cell, &keys, |part| is_plain_collection(part))?
            || lending.is_foreign && !foreign_function_borrows(callee, lending.argument, context)
        {
            return None;
        }
        if !lending.is_private {
            cell.set_tag(HAS_OTHER_NAMES);
        }
        Some(Dynamic::from(Loan { cell, keys }))
    }
}

//! The cells of the globals.

use super::{FileNumbering, Sites};
use crate::{
    base::message::message,
    lang::{
        rewrite::sites::{Numbering, Root},
        tree::Name,
    },
    script::{
        api::{RhaiError, thrown},
        shared::Shared,
    },
};
use rhai::{Dynamic, EvalAltResult, EvalContext, Position, Scope};
use std::{cell::RefCell, rc::Rc};

/// Each global's cell, once its `let` has run. Every script of a match has a set of its own.
pub type Slots = Rc<RefCell<Vec<Option<Dynamic>>>>;

fn missing(root: &Root, context: &EvalContext) -> RhaiError {
    match root {
        Root::Imported(alias, _) if context.iter_imports().all(|(own, _)| own != alias) => {
            EvalAltResult::ErrorModuleNotFound(alias.to_string(), Position::NONE).into()
        }
        Root::Imported(alias, name) => {
            EvalAltResult::ErrorVariableNotFound(format!("{alias}::{name}"), Position::NONE).into()
        }
        Root::Global(_, name) | Root::Local(name) => thrown(message!(
            "{name} has no value yet: this function was called before the line that declares it; \
             move that line further up",
            "{name} henüz tanımlı değil: bu fonksiyon, onu tanımlayan satırdan önce çağrıldı; o \
             satırı daha yukarıya alın"
        )),
        Root::This => EvalAltResult::ErrorUnboundThis(Position::NONE).into(),
    }
}

impl Sites {
    pub fn use_slots(&self, slots: Slots) {
        self.slots.replace(slots);
    }

    pub fn forget_globals(&self, file: &str) {
        let slots = self.slots.borrow();
        for ((own_file, _), &number) in self.slot_numbers.borrow().iter() {
            if own_file == file {
                let _old = slots.borrow_mut().get_mut(number).map(Option::take);
            }
        }
    }

    /// Those whose `let` has run, each with its cell.
    pub fn globals_of(&self, file: &str) -> Vec<(Name, Dynamic)> {
        let (slots, numbers) = (self.slots.borrow(), self.slot_numbers.borrow());
        let slots = slots.borrow();
        let own = numbers.iter().filter(|((own, _), _)| own == file);
        own.filter_map(|((_, name), &slot)| Some((name.clone(), slots.get(slot)?.clone()?)))
            .collect()
    }

    fn fill_slot(&self, slot: usize, cell: impl FnOnce(Option<Dynamic>) -> Dynamic) -> Dynamic {
        let slots = self.slots.borrow();
        let mut slots = slots.borrow_mut();
        if slots.len() <= slot {
            slots.resize(slot + 1, None);
        }
        let cell = cell(slots[slot].take());
        slots[slot].insert(cell).clone()
    }

    /// A global's cell. One that has none yet gets an empty one.
    pub fn cell_for(&self, file: &str, name: &Name) -> Dynamic {
        let slot = FileNumbering { sites: self, file }.slot(name);
        self.fill_slot(slot, |old| {
            old.unwrap_or_else(|| Dynamic::UNIT.into_shared())
        })
    }

    /// Whoever holds the cell sees the new value.
    pub fn set_global(&self, file: &str, name: &Name, value: Dynamic, is_constant: bool) {
        // A constant keeps its shared value, but what is in that can change.
        let is_fixed = is_constant && Shared::of(&value).is_none();
        if let Some(mut old) = self.cell_for(file, name).write_lock::<Dynamic>() {
            *old = if is_fixed {
                value.into_read_only()
            } else {
                value
            };
        }
    }

    /// Makes globals of all the variables that a top level has left, for the console.
    pub fn keep_globals(&self, file: &str, scope: &mut Scope) {
        for (name, value, _) in std::mem::take(scope)
            .into_iter()
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            let slot = FileNumbering { sites: self, file }.slot(&name.into());
            let _cell = self.fill_slot(slot, |old| old.unwrap_or_else(|| value.into_shared()));
        }
    }

    pub(super) fn publish(&self, name: &str, slot: Option<usize>, context: &EvalContext) {
        let Some(mut cell) = context.scope().get(name).cloned() else {
            return;
        };
        // A constant keeps its shared value, but what is in that can change. A copy is not constant.
        if let Some(mut value) = cell
            .write_lock::<Dynamic>()
            .filter(|value| Shared::of(value).is_some())
        {
            *value = value.clone();
        }
        if let Some(slot) = slot {
            let _cell = self.fill_slot(slot, |_| cell);
        }
    }

    /// The variable's cell, if it is one.
    pub(super) fn cell_of(&self, root: &Root, context: &EvalContext) -> Option<Dynamic> {
        let in_cell = |value: &Dynamic| value.is_shared().then(|| value.clone());
        match root {
            Root::Local(name) => in_cell(context.scope().get(name)?),
            Root::This => in_cell(context.this_ptr()?),
            Root::Global(slot, _) => self.slots.borrow().borrow().get(*slot)?.clone(),
            Root::Imported(..) => imported(root, context).filter(Dynamic::is_shared),
        }
    }

    pub(super) fn bind(
        &self,
        local: &str,
        root: &Root,
        context: &mut EvalContext,
    ) -> Result<(), RhaiError> {
        let fixed = || Some(imported(root, context)?.into_read_only());
        let cell = self.cell_of(root, context).or_else(fixed);
        let cell = cell.ok_or_else(|| missing(root, context))?;
        if let Some(variable) = context.scope_mut().get_mut(local) {
            *variable = cell;
        }
        Ok(())
    }
}

fn imported(root: &Root, context: &EvalContext) -> Option<Dynamic> {
    let Root::Imported(alias, name) = root else {
        return None;
    };
    let (_, module) = context.iter_imports().find(|(own, _)| own == alias)?;
    module.get_var(name)
}

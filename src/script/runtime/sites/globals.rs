//! The cells of the globals.

use super::Sites;
use crate::{
    base::message::message,
    lang::rewrite::sites::Root,
    script::{
        api::{RhaiError, thrown},
        shared::Shared,
    },
};
use rhai::{Dynamic, EvalAltResult, EvalContext, Position};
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
            let slots = self.slots.borrow();
            let mut slots = slots.borrow_mut();
            if slots.len() <= slot {
                slots.resize(slot + 1, None);
            }
            slots[slot] = Some(cell);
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

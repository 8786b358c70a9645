//! Calls a method on a variable in a cell, or on a part of one, and leaves the cell unlocked.
//!
//! A script's method gets its receiver as a cell of its own, which stays in its place in the
//! variable, so `this` and the variable show the same. One of Rhai's functions works on a copy.

use super::{
    Sites,
    paths::{is_plain_collection, keys, store, with_part},
};
use crate::{
    lang::{
        library::{changes_first_argument, takes_callback},
        rewrite::{
            helpers::{OPERANDS, written_name},
            sites::ReentrantCall,
        },
    },
    script::{
        api::{
            RhaiError, call_field,
            callbacks::{is_untouched, joined},
        },
        shared::{Collection, Key},
    },
};
use rhai::{Array, Dynamic, EvalAltResult, EvalContext, FnPtr, Map, NativeCallContext, Position};

/// Going through a site, a call counts as so many more levels than Rhai's own does.
const EXTRA_LEVELS: usize = 2;

fn address_of(cell: &Dynamic) -> Option<usize> {
    let value = cell.read_lock::<Dynamic>().filter(|_| cell.is_shared())?;
    Some((&raw const *value).addr())
}

/// Puts the values of the cells that `is_wanted` in their places.
fn dissolve_cells(value: &mut Dynamic, is_wanted: &dyn Fn(&Dynamic) -> bool) {
    let dissolve = |part: &mut Dynamic| {
        if part.is_shared() && is_wanted(part) {
            *part = part.take().flatten();
        }
        dissolve_cells(part, is_wanted);
    };
    if value.is_array() {
        value
            .write_lock::<Array>()
            .iter_mut()
            .for_each(|items| items.iter_mut().for_each(dissolve));
    } else if let Some(mut fields) = value.write_lock::<Map>() {
        fields.values_mut().for_each(dissolve);
    }
}

fn closure_field(receiver: &Dynamic, name: &str) -> Option<FnPtr> {
    Some(receiver.fields()?.get(name)?.read_lock::<FnPtr>()?.clone())
}

/// Whether the call goes to one of Rhai's functions such as `retain`.
fn is_native(call: &ReentrantCall, receiver: &Dynamic) -> bool {
    call.may_be_native
        && takes_callback(written_name(&call.name), call.arguments.len() + 1)
        && closure_field(receiver, &call.name).is_none()
}

/// Does what Rhai does for `this.name(arguments)`.
fn invoke(
    context: &mut EvalContext,
    name: &str,
    this: &mut Dynamic,
    arguments: &mut [Dynamic],
) -> Result<Dynamic, RhaiError> {
    let native = NativeCallContext::new_with_all_fields(
        context.engine(),
        name,
        None,
        context.global_runtime_state(),
        Position::NONE,
    );
    if name == "call" {
        let own = this.read_lock::<FnPtr>().map(|function| function.clone());
        return match (own, arguments) {
            (Some(function), all) => function.call_raw(&native, None, all),
            (None, [first, rest @ ..]) if first.is::<FnPtr>() => first
                .take()
                .cast::<FnPtr>()
                .call_raw(&native, Some(this), rest),
            _ => Err(EvalAltResult::ErrorMismatchDataType(
                "Fn".into(),
                this.type_name().into(),
                Position::NONE,
            )
            .into()),
        };
    }
    let field = closure_field(this, name);
    let mut values: Vec<&mut Dynamic> = std::iter::once(this).chain(arguments).collect();
    if let Some(closure) = field {
        return call_field(&native, &closure, &mut values);
    }
    let level = context.call_level();
    context.global_runtime_state_mut().level = level.saturating_sub(EXTRA_LEVELS);
    let result = context.call_fn_raw(name, true, true, &mut values);
    context.global_runtime_state_mut().level = level;
    result
}

impl Sites {
    /// A value that was read from a variable with a part set apart must not keep that part's cell.
    pub(super) fn without_cells(&self, value: Dynamic) -> Dynamic {
        let mut value = value.flatten();
        if self.parts_set_apart.get() > 0 {
            dissolve_cells(&mut value, &|_| true);
        }
        value
    }

    fn receiver(&self, call: &ReentrantCall, context: &EvalContext) -> Option<(Dynamic, Vec<Key>)> {
        Some((
            self.cell_of(&call.root, context)?,
            keys(&call.path, context)?,
        ))
    }

    /// False too where the call is bound to fail, since Rhai has the right error.
    pub(super) fn would_lock(&self, call: &ReentrantCall, context: &EvalContext) -> bool {
        let Some((mut cell, keys)) = self.receiver(call, context) else {
            return false;
        };
        let has_callback = || {
            let operands = context.scope().get(OPERANDS).and_then(Collection::items);
            operands.is_some_and(|all| all[call.arguments.clone()].iter().any(Dynamic::is::<FnPtr>))
        };
        let runs_script = |receiver: &mut Dynamic| {
            let is_refused = receiver.is_read_only()
                && changes_first_argument(written_name(&call.name), call.arguments.len() + 1);
            !receiver.is_unit() && (!is_native(call, receiver) || has_callback() && !is_refused)
        };
        with_part(&mut cell, &keys, runs_script) == Some(true)
    }

    pub(super) fn call_unlocked(
        &self,
        call: &ReentrantCall,
        context: &mut EvalContext,
    ) -> Result<Dynamic, RhaiError> {
        let (mut cell, keys) = self.receiver(call, context).ok_or("the receiver is gone")?;
        let operands = context
            .scope_mut()
            .get_mut(OPERANDS)
            .and_then(Dynamic::write_lock::<Array>);
        let mut arguments: Vec<Dynamic> = operands.map_or_else(Vec::new, |mut all| {
            all[call.arguments.clone()]
                .iter_mut()
                .map(Dynamic::take)
                .collect()
        });
        let mut run = |this: &mut Dynamic| {
            invoke(context, &call.name, this, &mut arguments).map(Dynamic::flatten)
        };
        let in_place = |receiver: &mut Dynamic| {
            !is_native(call, receiver) && (receiver.is_shared() || is_plain_collection(receiver))
        };
        if with_part(&mut cell, &keys, in_place) == Some(true) {
            return self.on_part_set_apart(&mut cell, &keys, run);
        }
        let copy = |cell: &mut Dynamic| {
            with_part(cell, &keys, |part| part.flatten_clone()).map(|part| self.without_cells(part))
        };
        let mut this = copy(&mut cell).unwrap_or_default();
        let is_plain = is_plain_collection(&this);
        if is_plain && !changes_first_argument(written_name(&call.name), call.arguments.len() + 1) {
            return run(&mut this);
        }
        let before = this.clone();
        let result = run(&mut this)?;
        if !is_untouched(&before, &this) {
            if let Some(now) = copy(&mut cell).filter(|_| is_plain) {
                this = joined(written_name(&call.name), &before, this, now)?;
            }
            store(&mut cell, &keys, this, &self.heap);
        }
        Ok(result)
    }

    fn on_part_set_apart<T>(
        &self,
        variable: &mut Dynamic,
        keys: &[Key],
        run: impl FnOnce(&mut Dynamic) -> T,
    ) -> T {
        let set_apart = |part: &mut Dynamic| {
            let is_new = !part.is_shared();
            *part = part.take().into_shared();
            (part.clone(), is_new)
        };
        let (mut this, is_new) = with_part(variable, keys, set_apart).unwrap_or_default();
        if !is_new {
            return run(&mut this);
        }
        let address = address_of(&this);
        self.parts_set_apart.update(|count| count + 1);
        let result = run(&mut this);
        self.parts_set_apart.update(|count| count - 1);
        drop(this);
        let is_that_cell = |part: &Dynamic| address_of(part) == address;
        let dissolve =
            |part: &mut Dynamic| is_that_cell(part).then(|| *part = part.take().flatten());
        // The method may have moved its own receiver, as by sorting the array that holds it.
        if with_part(variable, keys, dissolve).flatten().is_none() {
            dissolve_cells(variable, &is_that_cell);
        }
        result
    }
}

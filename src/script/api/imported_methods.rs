//! Finds the function that `tom.step()` means among the imported files.

use super::failure::{RhaiError, thrown};
use crate::lang::{
    explain::names::ambiguous_method,
    questions::value_flow::{Interface, Offer},
};
use rhai::{Caches, Dynamic, EvalContext, GlobalRuntimeState, Module, Scope};
use std::rc::Rc;

/// The variable under which a module keeps its [`Interface`].
pub const INTERFACE: &str = "ʬinterface";

/// The variable that tells a file's versions apart, if it was changed while its game ran.
pub const VERSION: &str = "ʬversion";

pub fn interface_of(module: &Module) -> Option<Rc<Interface>> {
    module.get_var(INTERFACE)?.try_cast()
}

fn is_same_file(a: &Rc<Module>, b: &Rc<Module>) -> bool {
    Rc::ptr_eq(a, b) || a.id().is_some() && a.id() == b.id()
}

/// All that is imported where the script stands, directly or through others.
fn reachable(global: &GlobalRuntimeState) -> Vec<&Rc<Module>> {
    let mut found: Vec<&Rc<Module>> = Vec::new();
    let mut waiting: Vec<&Rc<Module>> = global
        .scan_imports_raw()
        .map(|(_, module)| module)
        .collect();
    while let Some(module) = waiting.pop() {
        let version = |module: &Module| module.get_var_value::<i64>(VERSION);
        match found.iter_mut().find(|known| is_same_file(known, module)) {
            Some(known) if Rc::ptr_eq(known, module) || version(known) >= version(module) => {
                continue;
            }
            Some(older) => *older = module,
            None => found.push(module),
        }
        waiting.extend(module.iter_sub_modules().map(|(_, inner)| inner));
    }
    found
}

/// The modules whose function fits best. One that uses `this` goes first, and then one that the
/// running file has imported itself.
pub fn candidates(
    global: &GlobalRuntimeState,
    name: &str,
    parameters: usize,
    fits: impl Fn(&Offer) -> bool,
) -> Vec<Rc<Module>> {
    let all = reachable(global);
    let running = all.iter().find(|module| module.id() == global.source());
    let is_own_import = |module: &Rc<Module>| match running {
        Some(running) => running
            .iter_sub_modules()
            .any(|(_, own)| is_same_file(own, module)),
        None => global
            .scan_imports_raw()
            .any(|(_, own)| is_same_file(own, module)),
    };
    let rank = |module: &Rc<Module>| {
        let interface = interface_of(module)?;
        let offer = interface
            .offers(name, parameters)
            .find(|offer| fits(offer))?;
        // A private function is not in the module.
        module.get_script_fn(name, parameters)?;
        Some((offer.uses_this, is_own_import(module)))
    };
    let ranked: Vec<_> = all
        .iter()
        .filter_map(|&module| Some((rank(module)?, module)))
        .collect();
    let best = ranked.iter().map(|(rank, _)| *rank).max();
    let best_ones = ranked.into_iter().filter(|(rank, _)| Some(*rank) == best);
    best_ones.map(|(_, module)| module.clone()).collect()
}

/// Rhai would copy the value into another file's function and back. A cell spares both copies.
fn in_cell<T>(value: &mut Dynamic, work: impl FnOnce(&mut Dynamic) -> T) -> T {
    if value.is_shared() {
        return work(value);
    }
    let mut cell = value.take().into_shared();
    let result = work(&mut cell);
    *value = cell.flatten();
    result
}

/// Makes a call that Rhai has found no function for. It is a method, or else a function's name that
/// its file has handed out as a value. `None` if no import has it either. With `needs_this`, only a
/// method that uses `this` counts.
pub fn call(
    context: &mut EvalContext,
    name: &str,
    values: &mut [&mut Dynamic],
    is_method: bool,
    needs_this: bool,
) -> Option<Result<Dynamic, RhaiError>> {
    let engine = context.engine();
    let global = context.global_runtime_state_mut();
    let fits = |offer: &Offer| match &offer.this_type {
        _ if !is_method => offer.is_handed_out,
        Some(wanted) => wanted == engine.map_type_name(values[0].type_name()),
        None => offer.uses_this || !needs_this,
    };
    let module = match &candidates(global, name, values.len() - usize::from(is_method), fits)[..] {
        [] => return None,
        [only] => only.clone(),
        [a, b, ..] => {
            let mut files = [a, b].map(|module| module.id().unwrap_or_default());
            files.sort_unstable();
            let advice = ambiguous_method(name, files);
            let hint = advice.hint.unwrap_or_default();
            return Some(Err(thrown(advice.why.join("; ", &hint))));
        }
    };
    global.lib.push(module);
    let (caches, scope) = (&mut Caches::new(), &mut Scope::new());
    let mut inner = EvalContext::new(engine, global, caches, scope, None);
    let result = match values.split_first_mut().filter(|_| is_method) {
        Some((this, rest)) => in_cell(this, |this| {
            let mut values: Vec<&mut Dynamic> = std::iter::once(this)
                .chain(rest.iter_mut().map(|value| &mut **value))
                .collect();
            inner.call_fn_raw(name, true, true, &mut values)
        }),
        None => inner.call_fn_raw(name, false, false, values),
    };
    global.lib.pop();
    Some(result)
}

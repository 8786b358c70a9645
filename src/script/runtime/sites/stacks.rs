//! Goes on with a deep recursion on another stack, where a front end's stacks are small.

use super::Sites;
use crate::{lang::tree::Name, script::api::RhaiError};
use rhai::{Caches, Dynamic, EvalAltResult, EvalContext, Scope};

/// A browser's stack holds about three times as many.
const LEVELS_PER_STACK: usize = 50;

/// Starts the function that has just begun over again. `around` is given the call to make.
pub fn call_again(
    name: &str,
    parameters: &[Name],
    context: &mut EvalContext,
    around: impl FnOnce(&mut dyn FnMut()),
) -> Result<Dynamic, RhaiError> {
    let scope = context.scope_mut();
    // A captured constant cannot be taken, but its cell costs nothing to copy.
    let mut argument = |name: &Name| {
        scope
            .get_mut(name)
            .map(Dynamic::take)
            .or_else(|| scope.get(name).cloned())
    };
    let mut arguments: Vec<Dynamic> = parameters.iter().filter_map(&mut argument).collect();
    let mut this = context.this_ptr_mut().map(Dynamic::take);
    let is_method = this.is_some();
    let mut values: Vec<&mut Dynamic> = this.iter_mut().chain(&mut arguments).collect();

    let (engine, level) = (context.engine(), context.call_level());
    let global = context.global_runtime_state_mut();
    // The call is the same one over again, and takes no more levels than it had.
    global.level = level.saturating_sub(3);
    let (caches, scope) = (&mut Caches::new(), &mut Scope::new());
    let mut inner = EvalContext::new(engine, global, caches, scope, None);
    let mut result = Ok(Dynamic::UNIT);
    around(&mut || result = inner.call_fn_raw(name, is_method, is_method, &mut values));
    context.global_runtime_state_mut().level = level;
    if let Some((own, changed)) = context.this_ptr_mut().zip(this) {
        *own = changed;
    }
    result.map_err(|error| match *error {
        EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => inner,
        _ => error,
    })
}

impl Sites {
    pub(super) fn is_stack_full(&self, context: &EvalContext) -> bool {
        context.call_level() >= self.stack_start.get() + LEVELS_PER_STACK
    }

    pub(super) fn call_on_new_stack(
        &self,
        name: &str,
        parameters: &[Name],
        context: &mut EvalContext,
    ) -> Result<Dynamic, RhaiError> {
        let outer_start = self.stack_start.replace(context.call_level());
        let result = call_again(name, parameters, context, |call| {
            self.new_stack
                .into_iter()
                .for_each(|new_stack| new_stack(call))
        });
        self.stack_start.set(outer_start);
        result
    }
}

//! Makes a Rhai engine that has the table's functions and keeps the sandbox's limits.

use super::{
    constants, corrections,
    failure::RhaiError,
    function::Function,
    imported_methods, sharing,
    table::{GROUPS, Reach, find, in_other_case, is_mathematics},
};
use crate::{
    artillery::RulesLevel,
    base::problem::Problem,
    lang::{
        library::{Receiver, WAITING, entries},
        rewrite::helpers::{RHAIS_OWN, written_name},
        syntax,
    },
    script::{
        devices::host::{SharedHost, take_operation},
        shared::Collection,
        values::{GridHandle, Image, MatchHandle},
    },
};
use rhai::{Dynamic, Engine, EvalContext, Module, NativeCallContext, Position};
use std::any::TypeId;

pub fn new_engine(host: &SharedHost, reach: Reach, level: RulesLevel) -> Engine {
    let meter = host.borrow().meter.clone();
    let mut engine = syntax::configure(Engine::new());
    engine.set_max_call_levels(meter.limits.get().calls);
    engine.disable_symbol("eval");
    if reach == Reach::Everywhere {
        engine.disable_symbol("timestamp");
    }
    register_functions(&mut engine, host, reach, level);
    register_constants(&mut engine, host, level);
    if level.reads_text_freely() {
        find_missing_functions(&mut engine, host, reach, level);
    }
    if level.has_corrected_language() {
        sharing::register(&mut engine, &host.borrow().heap, &meter);
    }
    #[cfg(target_family = "wasm")]
    super::basics::timestamps::register(&mut engine, host);
    corrections::register(&mut engine, &meter, level);
    // A caught error of ours must print as its message.
    for name in ["to_string", "to_debug", "print", "debug"] {
        let host = host.clone();
        engine.register_fn(name, move |problem: &mut Problem| {
            problem.headline(host.borrow().environment.lang)
        });
    }
    engine.register_type_with_name::<Problem>("error");
    engine.register_type_with_name::<Image>("image");
    engine.register_type_with_name::<MatchHandle>("match");

    let printing = host.clone();
    engine.on_print(move |text| printing.borrow_mut().write(&format!("{text}\n")));
    let debugging = host.clone();
    engine.on_debug(move |text, _, _| debugging.borrow_mut().write(&format!("{text}\n")));
    let running = host.clone();
    engine.on_progress(move |_| take_operation(&meter, &running).err().map(Dynamic::from));
    engine
}

/// The lists of parameter types under which Rhai must find the function.
fn overloads(function: &Function) -> Vec<Vec<TypeId>> {
    let mut lists = Vec::new();
    for count in function.signature.argument_counts() {
        lists.push(vec![TypeId::of::<Dynamic>(); count]);
        // Rhai's own versions for floats would be chosen first, and they differ between platforms.
        if is_mathematics(function) {
            lists.push(vec![TypeId::of::<f64>(); count]);
        }
    }
    lists
}

fn register_functions(engine: &mut Engine, host: &SharedHost, reach: Reach, level: RulesLevel) {
    let functions = GROUPS.iter().flat_map(|group| {
        let is_offered = move |function: &&Function| {
            reach == Reach::Programs || group.is_for_hooks(function, level)
        };
        group.functions.iter().filter(is_offered)
    });
    for function in functions {
        let overloads = overloads(function);
        let waits = WAITING.contains(&function.name());
        for spelling in function.signature.spellings() {
            // Rhai itself turns a value into text for `print`, and hands it to `on_print`. Hooks
            // have no `Print`, since a replay may hold a call of it that failed.
            if function.name() == "print" && (spelling == "print" || reach != Reach::Programs) {
                continue;
            }
            for types in &overloads {
                let host = host.clone();
                engine.register_raw_fn(
                    spelling.as_str(),
                    types,
                    move |context, values| match waits {
                        true => function.call_waiting(&host, context.call_level(), values),
                        false => function.call(&host, values),
                    },
                );
            }
        }
    }
    for method in GROUPS.iter().flat_map(|group| group.methods) {
        for mut types in overloads(method) {
            types[0] = TypeId::of::<GridHandle>();
            let host = host.clone();
            engine.register_raw_fn(method.name(), types, move |_, values| {
                method.call(&host, values)
            });
        }
    }
    // Rhai's own `sleep` cannot be interrupted. In rules and bots it does nothing.
    let sleep = find("sleep").filter(|_| reach == Reach::Programs);
    for kind in [TypeId::of::<i64>(), TypeId::of::<f64>()] {
        let host = host.clone();
        engine.register_raw_fn("sleep", [kind], move |context, values| match sleep {
            Some(sleep) => sleep.call_waiting(&host, context.call_level(), values),
            None => Ok(Dynamic::UNIT),
        });
    }
}

/// Whether one of Rhai's functions is for this value, so that its failure is the call's answer.
fn is_rhais_method(name: &str, values: &[&mut Dynamic]) -> bool {
    let mut fitting = entries(name)
        .iter()
        .filter(|entry| entry.takes(values.len()));
    fitting.any(|entry| match entry.receiver {
        Receiver::Array => values[0].items().is_some(),
        Receiver::Map => values[0].fields().is_some(),
        Receiver::Text => values[0].is_string(),
        _ => false,
    })
}

/// A function that Rhai cannot see: a shared map's closure, or an imported file's.
fn call_unseen(
    context: &mut EvalContext,
    name: &str,
    values: &mut [&mut Dynamic],
    is_method: bool,
) -> Option<Result<Dynamic, RhaiError>> {
    if is_method && is_rhais_method(name, values) {
        return None;
    }
    let field = values
        .first()
        .filter(|_| is_method)
        .and_then(|map| sharing::closure_field(map, name));
    let Some(closure) = field else {
        return imported_methods::call(context, name, values, is_method, false);
    };
    let global = context.global_runtime_state();
    let native = NativeCallContext::new_with_all_fields(
        context.engine(),
        name,
        None,
        global,
        Position::NONE,
    );
    Some(sharing::call_field(&native, &closure, values))
}

/// A method that the pass has renamed, since the script has a function of its name.
fn call_renamed(
    context: &mut EvalContext,
    renamed: &str,
    values: &mut [&mut Dynamic],
) -> Result<Dynamic, RhaiError> {
    let name = written_name(renamed);
    if renamed.starts_with(RHAIS_OWN) || is_rhais_method(name, values) {
        return context.call_native_fn_raw(name, true, values);
    }
    imported_methods::call(context, name, values, true, true)
        .unwrap_or_else(|| context.call_fn_raw(name, true, true, values))
}

/// Rhai asks this where it has no function for a call, and also where the one that it has fails.
fn find_missing_functions(engine: &mut Engine, host: &SharedHost, reach: Reach, level: RulesLevel) {
    let host = host.clone();
    #[expect(deprecated, reason = "Rhai marks its volatile interfaces this way")]
    engine.on_missing_function(move |name, values, is_method, mut context| {
        if written_name(name) != name {
            return call_renamed(&mut context, name, values).map(Some);
        }
        // Pascal ignores letter case, so `Clrscr` is `clr_scr` too.
        let meant = in_other_case(name).filter(|(group, function)| {
            function.takes(values.len())
                && (reach == Reach::Programs || group.is_for_hooks(function, level))
        });
        let outcome = meant.map(|(_, function)| function.call(&host, values));
        let is_over = matches!(outcome, Some(Ok(_))) || host.borrow().meter.halt().is_some();
        if is_over || !level.has_corrected_language() {
            return outcome.transpose();
        }
        call_unseen(&mut context, name, values, is_method)
            .or(outcome)
            .transpose()
    });
}

fn register_constants(engine: &mut Engine, host: &SharedHost, level: RulesLevel) {
    let spellings = host.borrow().spellings.clone();
    let mut named = Module::new();
    let exists =
        move |name: &str| level.has_corrected_language() || !name.eq_ignore_ascii_case("infinity");
    for (spelling, value) in constants::BY_SPELLING
        .iter()
        .filter(|(name, _)| exists(name))
    {
        named.set_var(spelling.as_str(), value.to_dynamic());
    }
    engine.register_global_module(named.into());
    // Rhai takes a constant inside a closure for a variable to capture, and fails unless this
    // resolver knows it.
    engine.on_var(move |name, index, context| {
        if index != 0 || context.scope().contains(name) || !exists(name) {
            return Ok(None);
        }
        let in_other_case = || {
            let constant = constants::in_any_case(name)?;
            let is_variable = spellings.is_variable(context.source().unwrap_or_default(), name);
            (level.reads_text_freely() && !is_variable).then_some(constant)
        };
        Ok(constants::constant(name).or_else(in_other_case))
    });
}

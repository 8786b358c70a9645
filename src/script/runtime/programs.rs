//! Running a file as a program, and running its tests.

use super::{
    compiler::{Callers, Script},
    running::Runtime,
};
use crate::{
    base::{message::message, problem::Problem, source::Source, text},
    lang::{
        self,
        analysis::Role,
        explain,
        questions::preparation::preparation,
        rewrite::{append_call, only_statements},
    },
    script::{
        api::{self, RhaiError},
        devices::{
            host::OPERATIONS_PER_SLICE,
            protocol::{Ending, Feedback, Output, Status, TestResult},
        },
    },
};
use rhai::{AST, Dynamic, FnPtr, Scope, grain::Vm};
use std::sync::atomic::Ordering;

fn can_be_called_alone(ast: &AST, name: &str) -> bool {
    ast.iter_functions()
        .any(|function| function.name == name && function.params.is_empty())
}

/// The file, and then a call of its `main` if it has one.
pub fn compile(runtime: &Runtime, source: &Source) -> Result<Script, Ending> {
    runtime.start_afresh(source);
    let mut ast = runtime
        .compiler
        .read_and_warn(&runtime.engine, source, Role::Program)
        .map_err(Ending::Failed)?;
    if can_be_called_alone(&ast, "main") {
        append_call(&mut ast, "main()");
    }
    Ok(runtime.compiler.lower(source, ast))
}

pub fn start(runtime: &Runtime, script: &Script, scope: &mut Scope) -> Result<Dynamic, RhaiError> {
    let profiler = runtime.host.borrow().profiler.clone();
    let _timer =
        profiler.and_then(|profiler| profiler.enter(profiler.number_of("", &script.source.name)));
    let mut vm = Vm::new(&runtime.engine);
    runtime.guarded(|| runtime.evaluate(&mut vm, scope, script))
}

/// Runs a program that nobody looks into.
pub fn run(runtime: &mut Runtime, source: &Source) -> Result<(), Ending> {
    runtime.prepare_fields(source);
    let script = compile(runtime, source)?;
    let outcome = start(runtime, &script, &mut Scope::new());
    runtime.conclude(&script, "main", outcome).map(drop)
}

/// Calls one of a file's functions, after only the statements that prepare its globals. Gives `None` if the call
/// ended the script.
pub fn call(
    runtime: &Runtime,
    source: &Source,
    name: &str,
    arguments: Vec<Dynamic>,
) -> Result<Option<Dynamic>, Ending> {
    runtime.start_afresh(source);
    let whole = explain::compile(&runtime.engine, source).map_err(Ending::Failed)?;
    let prepared = only_statements(&whole, &preparation(source, api::library()));
    let mut ast = runtime
        .compiler
        .rewrite(source, &prepared, Callers::Nobody)
        .ast;
    let count = arguments.len();
    if !ast
        .iter_functions()
        .any(|function| function.name == name && function.params.len() == count)
    {
        let why = match count {
            1 => message!(
                "the answer needs a function {name} with one parameter",
                "yanıtta tek parametreli bir {name} fonksiyonu olmalı"
            ),
            _ => message!(
                "the answer needs a function {name} with {count} parameters",
                "yanıtta {count} parametreli bir {name} fonksiyonu olmalı"
            ),
        };
        let known = ast
            .iter_functions()
            .map(|function| function.name)
            .filter(|known| *known != name);
        return Err(Ending::Failed(
            Problem::from(why).with_hint(text::did_you_mean(name, known)),
        ));
    }
    let names: Vec<String> = (0..count).map(|index| format!("ʬ{index}")).collect();
    let mut scope = Scope::new();
    for (name, value) in names.iter().zip(arguments) {
        scope.push_dynamic(name.as_str(), value);
    }
    // `exit` gives a value too, but not in these brackets.
    append_call(&mut ast, &format!("[{name}({})]", names.join(", ")));
    let script = runtime.compiler.lower(source, ast);
    let mut vm = Vm::new(&runtime.engine);
    let result = runtime.attempt(&script, name, || {
        runtime.evaluate(&mut vm, &mut scope, &script)
    })?;
    Ok(result
        .into_array()
        .ok()
        .and_then(|mut results| results.pop()))
}

/// Runs each `fn test_*()`, in the file's order, and reports each result as it comes.
pub fn test(runtime: &Runtime, source: &Source) -> Result<(), Ending> {
    let ast = runtime
        .compiler
        .read_and_warn(&runtime.engine, source, Role::File)
        .map_err(Ending::Failed)?;
    // The call is a script of its own, so that a `return` at the top level cannot skip it.
    let mut calling = ast.clone_functions_only();
    append_call(&mut calling, "call(test)");
    let calling = runtime.compiler.lower(source, calling);
    let script = runtime.compiler.lower(source, ast);
    let tree = lang::parse(source);
    let names: Vec<&str> = tree.tests().map(|test| test.name.as_str()).collect();
    survey(runtime, &names, |name| {
        run_test(runtime, &script, &calling, name)
    });
    for test in tree.tests() {
        runtime.host.borrow().meter.start(OPERATIONS_PER_SLICE);
        let mut failure = match run_test(runtime, &script, &calling, &test.name) {
            Ok(()) | Err(Ending::Finished) => None,
            Err(Ending::Failed(problem)) => Some(problem),
            Err(Ending::Left | Ending::Stopped) => {
                let why = message!(
                    "the test left early, or waited for input",
                    "test erken çıktı ya da giriş bekledi"
                );
                Some(Problem::on_line(why, source, test.place.line))
            }
        };
        let host = &mut *runtime.host.borrow_mut();
        let mut feedback = Feedback::default();
        if let Some(examination) = host.duty.examination() {
            let ended = std::mem::take(&mut examination.test);
            feedback = ended.feedback;
            failure = failure.or(feedback.problem.clone().filter(|_| ended.is_spoilt));
        }
        host.link.send(Output::Tested(TestResult {
            name: test.name.to_string(),
            failure,
            feedback,
        }));
        // A stop ends one test, not the rest.
        host.meter.stop.store(false, Ordering::Relaxed);
        if !host.exchange(&Status::Busy) {
            return Err(Ending::Stopped);
        }
    }
    Ok(())
}

/// Goes through a task's tests once without the answer, to note what they want.
fn survey(runtime: &Runtime, tests: &[&str], run: impl Fn(&str) -> Result<(), Ending>) {
    let set_surveying = |is_surveying: bool| {
        let host = &mut *runtime.host.borrow_mut();
        let examination = host.duty.examination()?;
        examination.is_surveying = is_surveying;
        examination.test = Default::default();
        Some(())
    };
    let random = runtime.host.borrow().random.clone();
    for name in tests {
        if set_surveying(true).is_none() {
            return;
        }
        runtime.host.borrow().meter.start(OPERATIONS_PER_SLICE);
        // A test ends as soon as it needs the answer.
        let _ = run(name);
    }
    set_surveying(false);
    runtime.host.borrow_mut().random = random;
}

/// Each test starts afresh from the top level.
fn run_test(
    runtime: &Runtime,
    script: &Script,
    calling: &Script,
    name: &str,
) -> Result<(), Ending> {
    runtime.start_afresh(&script.source);
    let mut vm = Vm::new(&runtime.engine);
    let outcome = runtime.attempt(script, name, || {
        let _ = runtime.evaluate(&mut vm, &mut Scope::new(), script)?;
        let mut scope = Scope::new();
        scope.push("test", FnPtr::new(name)?);
        runtime.evaluate(&mut vm, &mut scope, calling)
    });
    outcome.map(drop)
}

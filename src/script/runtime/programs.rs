//! Running a file as a program, and running its tests.

use super::{compiler::Script, debugger, running::Runtime};
use crate::{
    base::{message::message, problem::Problem, source::Source},
    script::{
        check::Role,
        devices::{
            host::OPERATIONS_PER_SLICE,
            protocol::{DebugCommand, Ending, Output, Status, TestResult},
        },
        syntax,
    },
};
use rhai::{AST, FnPtr, Module, Position, Scope, Stmt, grain::Vm};
use std::sync::atomic::Ordering;

/// Adds a call to the end of a script, at no place in its file.
fn append_call(runtime: &Runtime, ast: &mut AST, call: &str) {
    let parsed = runtime.engine.compile(call).unwrap_or_default();
    let mut statements = parsed.statements().to_vec();
    for statement in &mut statements {
        if let Stmt::Expr(expression) = statement {
            expression.set_position(Position::NONE);
        }
        statement.set_position(Position::NONE);
    }
    ast.combine(AST::new(statements, Module::new()));
}

fn can_be_called_alone(ast: &AST, name: &str) -> bool {
    ast.iter_functions()
        .any(|function| function.name == name && function.params.is_empty())
}

/// Runs the file, and then its `main` if it has one. With a command, the debugger watches.
pub fn run(
    runtime: &mut Runtime,
    source: &Source,
    debug_command: Option<DebugCommand>,
) -> Result<(), Ending> {
    let mut ast = runtime
        .compiler
        .read_and_warn(&runtime.engine, source, Role::Program)
        .map_err(Ending::Failed)?;
    if can_be_called_alone(&ast, "main") {
        append_call(runtime, &mut ast, "main()");
    }
    let script = runtime.compiler.lower(source, ast);
    if let Some(command) = debug_command {
        debugger::attach(runtime, &script, command);
    }
    let profiler = runtime.host.borrow().profiler.clone();
    let _timer = profiler.and_then(|profiler| profiler.enter(profiler.number_of("", &source.name)));
    let mut vm = Vm::new(&runtime.engine);
    runtime
        .attempt(&script, "main", || {
            runtime.evaluate(&mut vm, &mut Scope::new(), &script)
        })
        .map(drop)
}

/// Runs each `fn test_*()`, in the file's order, and reports each result as it comes.
pub fn test(runtime: &Runtime, source: &Source) -> Result<(), Ending> {
    let ast = runtime
        .compiler
        .read_and_warn(&runtime.engine, source, Role::File)
        .map_err(Ending::Failed)?;
    // The call is a script of its own, so that a `return` at the top level cannot skip it.
    let mut calling = ast.clone_functions_only();
    append_call(runtime, &mut calling, "call(test)");
    let calling = runtime.compiler.lower(source, calling);
    let script = runtime.compiler.lower(source, ast);
    for header in syntax::functions(source) {
        if !header.name.starts_with("test_") || !header.parameters.is_empty() {
            continue;
        }
        runtime.host.borrow().meter.start(OPERATIONS_PER_SLICE);
        let failure = match run_test(runtime, &script, &calling, header.name) {
            Ok(()) | Err(Ending::Finished) => None,
            Err(Ending::Failed(problem)) => Some(problem),
            Err(Ending::Left | Ending::Stopped) => {
                let why = message!(
                    "the test left early, or waited for input",
                    "test erken çıktı ya da giriş bekledi"
                );
                Some(Problem::on_line(why, source, header.line))
            }
        };
        let host = &mut *runtime.host.borrow_mut();
        host.link.send(Output::Tested(TestResult {
            name: header.name.into(),
            failure,
        }));
        // A stop ends one test, not the rest.
        host.meter.stop.store(false, Ordering::Relaxed);
        if !host.exchange(&Status::Busy) {
            return Err(Ending::Stopped);
        }
    }
    Ok(())
}

/// Each test starts afresh from the top level.
fn run_test(
    runtime: &Runtime,
    script: &Script,
    calling: &Script,
    name: &str,
) -> Result<(), Ending> {
    let mut vm = Vm::new(&runtime.engine);
    let outcome = runtime.attempt(script, name, || {
        let _ = runtime.evaluate(&mut vm, &mut Scope::new(), script)?;
        let mut scope = Scope::new();
        scope.push("test", FnPtr::new(name)?);
        runtime.evaluate(&mut vm, &mut scope, calling)
    });
    outcome.map(drop)
}

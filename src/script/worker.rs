//! A script's thread: it takes jobs and runs them to their ends.

use super::{
    Orders, debugger,
    engine::{self, Failed, Machine},
    host::{Host, Link, OPERATIONS_PER_SLICE},
    limits::{Meter, PROGRAM},
    link::{Ending, Job, Output, Report, Status, TestResult, Tick},
    loops,
    process::Setup,
    repl::Repl,
};
use crate::base::{message::message, problem::Problem, source::Source};
use rhai::{
    AST, CallFnOptions, Dynamic, Scope,
    grain::{Compiler, Vm},
};
use std::{
    rc::Rc,
    sync::{
        Arc,
        atomic::AtomicBool,
        mpsc::{Receiver, Sender},
    },
};

pub fn serve(setup: Setup, ticks: Receiver<Tick>, reports: Sender<Report>, stop: Arc<AtomicBool>) {
    let mut host = Host::new(setup.fonts, Meter::new(PROGRAM, stop), setup.seed);
    host.home = Some(setup.home);
    host.link = Some(Link {
        ticks,
        reports,
        pace: setup.pace,
        owes_report: false,
        unheard_slices: 0,
    });
    let mut machine = Machine::for_programs(host);
    let mut repl = Repl::default();
    while machine.host.borrow_mut().exchange(&Status::Idle) {
        let Some(job) = machine.host.borrow_mut().job.take() else {
            continue;
        };
        machine.host.borrow().meter.start(OPERATIONS_PER_SLICE);
        let ending = match job {
            Job::Run {
                source,
                arguments,
                orders,
            } => {
                machine.host.borrow_mut().arguments = arguments;
                run(&mut machine, &source, orders)
            }
            Job::Line { text, game } => repl.enter(&mut machine, &text, game.map(|game| *game)),
            Job::Test(source) => test(&mut machine, &source),
        };
        let host = &mut *machine.host.borrow_mut();
        host.outputs.push(Output::Ended(
            ending.err().unwrap_or(Ending::Finished),
            host.inbox.take_unread(),
        ));
    }
}

fn has_main(ast: &AST) -> bool {
    ast.iter_functions()
        .any(|function| function.name == "main" && function.params.is_empty())
}

/// Runs the file and then the function, on Rhai's tree walker.
fn call(machine: &Machine, ast: &AST, function: &str) -> Result<Dynamic, Failed> {
    machine
        .engine
        .call_fn_with_options(CallFnOptions::new(), &mut Scope::new(), ast, function, ())
}

/// The same, on Rhai's bytecode machine.
fn run_bytecode(machine: &Machine, mut ast: AST, entry: Option<&str>) -> Result<Dynamic, Failed> {
    if let Some(function) = entry {
        ast.combine(engine::call_with_no_place(&machine.engine, function)?);
    }
    let program = Rc::new(Compiler::new().compile(&ast));
    let mut vm = Vm::new(&machine.engine);
    vm.eval_with_callbacks(&mut Scope::new(), &program)
        .map_err(|mut error| {
            // Rhai moves a passed limit's place out to the first call. The trace still has the real
            // one.
            let addresses = vm
                .fault_trace()
                .into_iter()
                .flat_map(|fault| (0..=fault.address).rev());
            let mut places = addresses.map(|address| program.position(address));
            if let Some(place) =
                places.find(|place| error.is_system_exception() && !place.is_none())
            {
                error.set_position(place);
            }
            error
        })
}

fn run(machine: &mut Machine, source: &Source, orders: Option<Orders>) -> Result<(), Ending> {
    let ast = machine.load(source)?;
    // The fast path for variables is kept where no closure can exist.
    if source.text.contains('|') || source.text.contains("import") {
        engine::let_closures_see_constants(&mut machine.engine);
    }
    let entry = has_main(&ast).then_some("main");
    let outcome = if let Some(orders) = orders {
        debugger::attach(machine, source, &ast, orders);
        let walk = || {
            entry.map_or_else(
                || machine.engine.eval_ast(&ast),
                |main| call(machine, &ast, main),
            )
        };
        machine.attempt(source, entry, walk)
    } else {
        let ast = loops::speed_up(machine, source, ast).map_err(Ending::Failed)?;
        machine.attempt(source, entry, || run_bytecode(machine, ast, entry))
    };
    outcome.map(drop)
}

fn test(machine: &mut Machine, source: &Source) -> Result<(), Ending> {
    let ast = machine.load(source)?;
    engine::let_closures_see_constants(&mut machine.engine);
    let is_test = |function: &rhai::ScriptFnMetadata| {
        function.name.starts_with("test_") && function.params.is_empty()
    };
    let mut names: Vec<&str> = ast
        .iter_functions()
        .filter(is_test)
        .map(|function| function.name)
        .collect();
    names.sort_by_cached_key(|name| (source.place_of_function(name), *name));
    for name in names {
        machine.host.borrow().meter.start(OPERATIONS_PER_SLICE);
        let failure = match machine.attempt(source, Some(name), || call(machine, &ast, name)) {
            Ok(_) | Err(Ending::Finished) => None,
            Err(Ending::Failed(problem)) => Some(problem),
            Err(Ending::Left | Ending::Stopped) => {
                let why = message!(
                    "the test left early, or waited for input",
                    "test erken çıktı ya da giriş bekledi"
                );
                Some(Problem::at(why, source, source.place_of_function(name)))
            }
        };
        let host = &mut *machine.host.borrow_mut();
        host.outputs.push(Output::Tested(TestResult {
            name: name.into(),
            failure,
        }));
        // A stop ends one test, not the rest. Reporting now shows each result as it comes.
        host.meter
            .stop
            .store(false, std::sync::atomic::Ordering::Relaxed);
        if !host.exchange(&Status::Busy) {
            return Err(Ending::Stopped);
        }
    }
    Ok(())
}

/// Rhai's tree walker with no sandbox and one empty native function, for the benchmarks to compare
/// with.
#[cfg(feature = "internals")]
pub fn bare_engine() -> impl Fn(&str) {
    let mut engine = rhai::Engine::new();
    engine
        .set_max_call_levels(PROGRAM.calls)
        .set_max_expr_depths(0, 0);
    engine.register_fn("put_pixel", |_: i64, _: i64, _: i64| ());
    move |text: &str| engine.run(text).expect("the benchmarks' scripts are sound")
}

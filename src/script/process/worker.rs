//! The script's side of a process: it takes jobs and runs them to their ends.

use crate::{
    artillery::RulesLevel,
    gfx::Fonts,
    script::{
        assets,
        devices::{
            clock::Stopwatch,
            duty::{Duty, MatchServices, Workspace},
            host::{Host, OPERATIONS_PER_SLICE},
            link::{Link, Suspender},
            memory::Recycling,
            meter::{Meter, PROGRAM},
            profiler::{Profile, Profiler},
            protocol::{Ending, Job, Output, Pace, Status},
        },
        rules::Sandbox,
        runtime::{self, Backend, Console, OptionalRewrites, PanicGuard, Runtime},
    },
    storage::{Home, scratch_home},
};
use std::{
    rc::Rc,
    sync::{Arc, atomic::AtomicBool},
};

#[derive(Clone)]
pub struct ProcessSetup {
    pub home: Home,
    pub fonts: Arc<Fonts>,
    pub seed: u64,
    pub pace: Pace,
    pub rewrites: OptionalRewrites,
    /// Where the time of each function is added up, if it is wanted.
    pub profile: Option<Profile>,
}

/// Runs one file, or any number of console entries.
pub fn serve(
    setup: ProcessSetup,
    suspender: Box<dyn Suspender>,
    stop: Arc<AtomicBool>,
    panic_guard: PanicGuard,
    stopwatch: Stopwatch,
) {
    let _recycling = Recycling::start();
    let sandbox = Rc::new(Sandbox::new(setup.fonts.clone(), panic_guard));
    let matches = MatchServices {
        interpreter: sandbox,
        equip: assets::equip,
    };
    let duty = Duty::Program(Workspace::new(setup.home, Console::source(), matches));
    let mut host = Host::new(duty, setup.fonts, Meter::new(PROGRAM, stop), setup.seed);
    host.link = Link::new(suspender, setup.pace, stopwatch);
    host.profiler = setup
        .profile
        .map(|profile| Profiler::new(profile, host.link.work_clock.clone()));
    while host.link.job.is_none() {
        if !host.exchange(&Status::Idle) {
            return;
        }
    }
    let backend = take_up_first_job(&mut host);
    let mut runtime = Runtime::new(
        host.shared(),
        RulesLevel::CURRENT,
        backend,
        setup.rewrites,
        panic_guard,
    );
    let mut console = Console::default();
    loop {
        let job = runtime.host.borrow_mut().link.job.take();
        if let Some(job) = job {
            do_job(job, &mut runtime, &mut console, panic_guard);
        }
        if !runtime.host.borrow_mut().exchange(&Status::Idle) {
            return;
        }
    }
}

/// The first job decides whose process this is, and which engine it needs.
fn take_up_first_job(host: &mut Host) -> Backend {
    let (Some(job), Some(workspace)) = (&host.link.job, host.duty.workspace_mut()) else {
        return Backend::Bytecode;
    };
    match job {
        Job::Line { .. } => {}
        Job::Mark(exam) => workspace.script = exam.task.clone(),
        Job::Run { source, .. } | Job::Test(source) => {
            workspace.script = source.clone();
            workspace.home = workspace.home.exchange().home_of(source);
            if matches!(job, Job::Test(_)) {
                workspace.home = scratch_home(&workspace.home);
            }
            host.text.is_drawn = true;
        }
    }
    let Job::Run {
        arguments,
        debug_command,
        ..
    } = job
    else {
        return Backend::Bytecode;
    };
    workspace.arguments = arguments.clone();
    match debug_command {
        Some(_) => Backend::TreeWalker,
        None => Backend::Bytecode,
    }
}

fn do_job(job: Job, runtime: &mut Runtime, console: &mut Console, panic_guard: PanicGuard) {
    runtime.host.borrow().meter.start(OPERATIONS_PER_SLICE);
    runtime.host.borrow_mut().screen.is_animated = false;
    let outcome = match job {
        Job::Run {
            source,
            debug_command,
            ..
        } => runtime::run(runtime, &source, debug_command),
        Job::Line { text, game } => console.enter(runtime, &text, game.map(|game| *game)),
        Job::Test(source) => runtime::test(runtime, &source),
        Job::Mark(exam) => runtime::mark(runtime, *exam, panic_guard),
    };
    let host = &mut *runtime.host.borrow_mut();
    let ending = outcome.err().unwrap_or(Ending::Finished);
    host.link
        .send(Output::Ended(ending, host.input.take_unread()));
}

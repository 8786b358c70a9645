//! The script's side of a process: it takes jobs and runs them to their ends.

use crate::{
    duel::RulesLevel,
    gfx::Fonts,
    script::{
        api::Reach,
        devices::{
            clock::Stopwatch,
            host::{Host, OPERATIONS_PER_SLICE, Workspace},
            link::{Link, Suspender},
            memory::Recycling,
            meter::{Meter, PROGRAM},
            profiler::{Profile, Profiler},
            protocol::{Ending, Job, Output, Pace, Status},
        },
        rules::Sandbox,
        runtime::{self, Backend, Console, PanicGuard, Runtime},
    },
    storage::Home,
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
    /// Whether loops over plain numbers are run from a plan.
    pub loop_plans: bool,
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
    let mut host = Host::new(setup.fonts.clone(), Meter::new(PROGRAM, stop), setup.seed);
    host.link = Link::new(suspender, setup.pace, stopwatch);
    host.profiler = setup
        .profile
        .map(|profile| Profiler::new(profile, host.link.work_clock.clone()));
    while host.link.job.is_none() {
        if !host.exchange(&Status::Idle) {
            return;
        }
    }
    let mut workspace = Workspace::new(setup.home, Rc::new(Sandbox::new(setup.fonts, panic_guard)));
    workspace.script = Console::source();
    if let Some(Job::Mark(exam)) = &host.link.job {
        workspace.script = exam.task.clone();
    }
    let mut backend = if setup.loop_plans {
        Backend::BytecodeWithPlans
    } else {
        Backend::Bytecode
    };
    if let Some(Job::Run { source, .. } | Job::Test(source)) = &host.link.job {
        workspace.script = source.clone();
        host.text.is_drawn = true;
    }
    if let Some(Job::Run {
        arguments,
        debug_command,
        ..
    }) = &host.link.job
    {
        workspace.arguments = arguments.clone();
        if debug_command.is_some() {
            backend = Backend::TreeWalker;
        }
    }
    host.workspace = Some(workspace);

    let mut runtime = Runtime::new(
        host.shared(),
        Reach::Programs,
        RulesLevel::CURRENT,
        backend,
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

fn do_job(job: Job, runtime: &mut Runtime, console: &mut Console, panic_guard: PanicGuard) {
    runtime.host.borrow().meter.start(OPERATIONS_PER_SLICE);
    runtime.host.borrow_mut().screen.is_animated = false;
    if let Job::Run { source, .. } | Job::Test(source) = &job
        && let Some(workspace) = &mut runtime.host.borrow_mut().workspace
    {
        workspace.home = workspace.home.home_of(source);
    }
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

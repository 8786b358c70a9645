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
        runtime::{self, Backend, Console, OptionalRewrites, PanicGuard, Program, Runtime},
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
    let mut worker = Worker {
        runtime: Rc::new(Runtime::new(
            host.shared(),
            RulesLevel::CURRENT,
            backend,
            setup.rewrites,
            panic_guard,
        )),
        console: Console::default(),
        program: None,
        panic_guard,
    };
    let host = worker.runtime.host.clone();
    loop {
        let job = host.borrow_mut().link.job.take();
        if let Some(job) = job {
            worker.do_job(job);
        }
        if let Some(program) = &worker.program {
            program.serve_after_end();
        }
        if !host.borrow_mut().exchange(&Status::Idle) {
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
        Job::Run(source, _) | Job::Test(source) => {
            workspace.script = source.clone();
            workspace.home = workspace.home.exchange().home_of(source);
            if !matches!(job, Job::Run(_, options) if !options.is_trial) {
                workspace.home = scratch_home(&workspace.home);
            }
            host.text.is_drawn = true;
        }
    }
    let Job::Run(_, options) = job else {
        return Backend::Bytecode;
    };
    workspace.arguments = options.arguments.clone();
    workspace.unsaved = options.unsaved.clone();
    match options.walks_tree {
        true => Backend::TreeWalker,
        false => Backend::Bytecode,
    }
}

struct Worker {
    runtime: Rc<Runtime>,
    console: Console,
    /// It is kept after its end, for the console.
    program: Option<Rc<Program>>,
    panic_guard: PanicGuard,
}

impl Worker {
    fn outcome_of(&mut self, job: Job) -> Result<(), Ending> {
        self.program = None;
        let runtime = Rc::get_mut(&mut self.runtime).ok_or(Ending::Stopped)?;
        match job {
            Job::Run(source, options) => {
                runtime.prepare_fields(&source);
                let program = Program::new(self.runtime.clone(), &source, options.debugging);
                self.program.insert(program).run(&source)
            }
            Job::Line { text, game } => self.console.enter(runtime, &text, game.map(|game| *game)),
            Job::Test(source) => runtime::test(runtime, &source),
            Job::Mark(exam) => runtime::mark(runtime, *exam, self.panic_guard),
        }
    }

    fn do_job(&mut self, job: Job) {
        let host = self.runtime.host.clone();
        host.borrow().meter.start(OPERATIONS_PER_SLICE);
        host.borrow_mut().screen.is_animated = false;
        let ending = self.outcome_of(job).err().unwrap_or(Ending::Finished);
        let host = &mut *host.borrow_mut();
        host.link
            .send(Output::Ended(ending, host.input.take_unread()));
    }
}

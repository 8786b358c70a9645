//! Runs a student's answer apart from the task that tests it, so that it can reach nothing of the
//! task's.

use super::{
    compiler::{Backend, OptionalRewrites},
    programs,
    running::{PanicGuard, Runtime},
    stepping::Debugger,
    typist::Typist,
};
use crate::{
    artillery::RulesLevel,
    base::{message::message, problem::Problem, seeded, source::Source, text},
    lang::{self, tree::Tree},
    script::{
        api::{self, RhaiError},
        devices::{
            clock::Stopwatch,
            duty::{Duty, Workspace},
            exam::{Call, Examination, Examiner, Survey, Transcript, alone},
            host::{Host, OPERATIONS_PER_SLICE, SharedHost},
            link::Link,
            memory,
            meter::{Meter, PROGRAM},
            protocol::{Debugging, Ending, Environment, Errand, Exam, Pace, Status},
        },
        record::Table,
    },
    storage::{Home, memory_home},
};
use rand::Rng;
use rhai::{Dynamic, Module};
use std::time::Duration;

/// Far more than a student can fill in.
const MOST_TRACED_STEPS: usize = 2000;

struct OwnEngine {
    runtime: Runtime,
    budget: u64,
    environment: Environment,
    stopwatch: Stopwatch,
}

impl OwnEngine {
    /// Gives the program fresh devices, and lets `work` run it.
    fn session(
        &mut self,
        program: &Source,
        home: &Home,
        lines: &[String],
        seed: u64,
        work: impl FnOnce(&mut Runtime, &Source) -> Result<(), Ending>,
    ) -> Transcript {
        let program = alone(program, home);
        let typist = Typist::new(lines, self.budget, self.environment, self.stopwatch);
        {
            let host = &mut *self.runtime.host.borrow_mut();
            host.set_screen(crate::base::SCREEN_WIDTH, crate::base::SCREEN_HEIGHT);
            host.screen.is_animated = false;
            host.text = Default::default();
            host.input = Default::default();
            host.clock = Default::default();
            host.random = seeded(seed);
            host.tune_style = Default::default();
            host.link = Link::new(Box::new(typist.clone()), Pace::Simulated, || Duration::ZERO);
            if let Some(workspace) = host.duty.workspace_mut() {
                workspace.home = home.clone();
                workspace.script = program.clone();
                workspace.kept_values = Default::default();
                workspace.appended_files = Default::default();
            }
            host.exchange(&Status::Idle);
            host.meter.start_memory();
            host.meter.start(OPERATIONS_PER_SLICE);
        }
        let meter = self.runtime.host.borrow().meter.clone();
        let operations_before = meter.operations();
        let ending = work(&mut self.runtime, &program)
            .err()
            .unwrap_or(Ending::Finished);
        self.runtime.host.borrow_mut().exchange(&Status::Idle);
        typist.transcript(ending, meter.operations().saturating_sub(operations_before))
    }
}

/// The answer has a memory limit of its own, so the task's counts leave it out.
impl Examiner for OwnEngine {
    fn run(&mut self, program: &Source, home: &Home, lines: &[String], seed: u64) -> Transcript {
        memory::uncounted(|| {
            self.session(program, home, lines, seed, |runtime, program| {
                programs::run(runtime, program)
            })
        })
    }

    fn call(&mut self, program: &Source, home: &Home, call: Call) -> (Option<Dynamic>, Transcript) {
        let mut result = None;
        let work = |runtime: &mut Runtime, program: &Source| {
            let usual = runtime.engine.max_call_levels();
            runtime
                .engine
                .set_max_call_levels(call.deepest.unwrap_or(usual));
            let outcome = programs::call(runtime, program, &call.name, call.arguments);
            runtime.engine.set_max_call_levels(usual);
            result = outcome?;
            Ok(())
        };
        let transcript = memory::uncounted(|| self.session(program, home, &[], call.seed, work));
        (result, transcript)
    }

    fn trace(&mut self, program: &Source, home: &Home, shown: &[String]) -> Result<Table, Problem> {
        let mut debugging = Debugging {
            most_steps: Some(MOST_TRACED_STEPS),
            ..Debugging::default()
        };
        debugging.command.watches = Table::watches_for(shown);
        let record = debugging.record.clone();
        let work = |runtime: &mut Runtime, program: &Source| {
            let debugger = Debugger::attach(runtime, debugging);
            let outcome = programs::run(runtime, program);
            debugger.finish(&outcome);
            runtime.compiler.points.are_wanted.set(false);
            outcome
        };
        let transcript = memory::uncounted(|| self.session(program, home, &[], 1, work));
        let record = record.open();
        match transcript.ending {
            Ending::Failed(problem) => Err(problem),
            _ if record.is_cut_short || transcript.cut.is_some() => Err(message!(
                "a program for a trace table must read nothing, and end within {MOST_TRACED_STEPS} steps",
                "izleme tablosu için yazılan program girdi okumamalı ve {MOST_TRACED_STEPS} adımda bitmeli"
            ).into()),
            _ => Ok(Table::of(&record, record.numbers(), shown, &program.name)),
        }
    }
}

/// Each `answer::name` of the task leads to `call_answer`, with up to eight arguments.
fn answer_module(task: &Source, host: &SharedHost) -> Module {
    let mut module = Module::new();
    let tree = lang::parse(task);
    for (_, _, name) in tree
        .qualified_calls()
        .filter(|(_, alias, _)| *alias == "answer")
    {
        macro_rules! with_parameters {
            ($([$($parameter:ident)*])*) => {$({
                let host = host.clone();
                let own_name = Dynamic::from(name.to_owned());
                let forward = move |$($parameter: Dynamic),*| -> Result<Dynamic, RhaiError> {
                    let mut arguments = Dynamic::from_array(vec![$($parameter),*]);
                    let call = api::find("call_answer").ok_or("call_answer")?;
                    call.call(&host, &[&mut own_name.clone(), &mut arguments])
                };
                module.set_native_fn(name, forward);
            })*};
        }
        with_parameters!([] [a] [a b] [a b c] [a b c d] [a b c d e]);
        with_parameters!([a b c d e f] [a b c d e f g] [a b c d e f g h]);
    }
    module
}

/// The tests' random inputs follow from the answer's code. So one answer always gets one mark, and
/// an answer that is changed to suit its inputs gets others.
fn input_seed(run_seed: u64, answer: &Tree, errand: Errand) -> u64 {
    let tokens = &answer.files[0].tokens;
    let code = (0..tokens.count()).flat_map(|token| tokens.word(token).bytes());
    run_seed ^ text::fingerprint(code.chain([u8::from(errand == Errand::Compare)]))
}

/// Runs the task's tests, each of which reports its result.
pub fn mark(runtime: &mut Runtime, exam: Exam, panic_guard: PanicGuard) -> Result<(), Ending> {
    let module = answer_module(&exam.task, &runtime.host);
    runtime
        .engine
        .register_static_module("answer", module.into());
    let task = exam.task.clone();
    {
        let host = &mut *runtime.host.borrow_mut();
        let workspace = match std::mem::replace(&mut host.duty, Duty::for_hooks()) {
            Duty::Program(own) | Duty::Task(own, _) | Duty::Answer(own) => own,
            Duty::Hook(_) => return Err(Ending::Stopped),
        };
        let answers = Workspace::new(
            memory_home(),
            exam.answer.clone(),
            workspace.matches.clone(),
        );
        let mut own = Host::new(
            Duty::Answer(answers),
            host.screen.canvas.fonts.clone(),
            Meter::new(PROGRAM, host.meter.stop.clone()),
            0,
        );
        // The answer runs on the task's stack, and may recurse as deep as any program.
        own.link.new_stack = host.link.new_stack;
        let examiner = OwnEngine {
            runtime: Runtime::new(
                own.shared(),
                RulesLevel::CURRENT,
                Backend::Bytecode,
                OptionalRewrites::All,
                panic_guard,
            ),
            budget: exam.budget,
            environment: host.environment,
            stopwatch: host.link.work_clock.stopwatch(),
        };
        let answer_tree = lang::parse(&exam.answer);
        host.random = seeded(input_seed(
            host.random.next_u64(),
            &answer_tree,
            exam.errand,
        ));
        let task_tree = lang::parse(&task);
        let mut named = task_tree.ids().filter_map(|node| task_tree.named_by(node));
        let survey = Survey {
            describes_inputs: named.any(|name| ["try_inputs", "try_calls"].contains(&name)),
            ..Survey::default()
        };
        let examination = Examination {
            answer_tree,
            solution_tree: exam.solution.as_ref().map(lang::parse),
            exam,
            examiner: Box::new(examiner),
            heap: host.heap.clone(),
            survey,
            is_surveying: false,
            probed: Default::default(),
            test: Default::default(),
        };
        host.duty = Duty::Task(workspace, Box::new(examination));
    }
    programs::test(runtime, &task)
}

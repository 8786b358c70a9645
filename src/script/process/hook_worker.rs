//! Runs slow hooks beside the app, a slice of their work at each tick.
//!
//! A hook cannot stop half way on the app's own stack, so the worker has a stack and a sandbox of
//! its own. Every sandbox gives the same answers, which is also what lets a saved match go on.

use super::launcher::{Coroutine, Launcher, Resumed};
use crate::{
    artillery::{Interpreter, RulesLevel},
    base::message::Lang,
    gfx::Fonts,
    script::{
        devices::{
            link::Suspender,
            memory::Recycling,
            meter::HOOK,
            protocol::{Pace, Tick},
            slicer::Slicer,
        },
        rules::{Sandbox, Spy},
        runtime::PanicGuard,
    },
};
use std::{
    rc::Rc,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// It may have to be done twice, so it changes nothing but what it gives.
type Job<T> = Arc<dyn Fn(&Sandbox) -> T + Send + Sync>;

/// What passes between the app and the worker. Only one of them runs at a time.
struct Mailbox<T> {
    job: Option<(Job<T>, Lang)>,
    /// With what the job's hooks have printed.
    result: Option<(T, String)>,
}

fn opened<T>(mailbox: &Mutex<Mailbox<T>>) -> MutexGuard<'_, Mailbox<T>> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct HookWorker<T> {
    /// `None` where the front end has no stack to give.
    coroutine: Option<Box<dyn Coroutine>>,
    mailbox: Arc<Mutex<Mailbox<T>>>,
    under_way: Option<Job<T>>,
}

/// The worker's whole life.
fn serve<T>(
    mut suspender: Box<dyn Suspender>,
    fonts: Arc<Fonts>,
    panic_guard: PanicGuard,
    (level, spy): (RulesLevel, Spy),
    mailbox: &Mutex<Mailbox<T>>,
) {
    if suspender.wait_for_tick().is_none() {
        return;
    }
    let _recycling = Recycling::start();
    let slicer = Rc::new(Slicer::new(suspender));
    let mut sandbox = Sandbox::sliced(fonts, panic_guard, slicer.clone(), level);
    sandbox.spy = spy;
    while slicer.wait_for_tick() {
        let Some((job, lang)) = opened(mailbox).job.take() else {
            continue;
        };
        sandbox.set_lang(lang);
        slicer.start_job(&sandbox.meter());
        let result = job(&sandbox);
        // Taking the result in is work for the app, so it comes in a tick with no slice.
        slicer.wait_for_tick();
        opened(mailbox).result = Some((result, sandbox.take_printed()));
    }
}

impl<T: Send + 'static> HookWorker<T> {
    pub fn spawn(fonts: Arc<Fonts>, level: RulesLevel, spy: Spy, launcher: &dyn Launcher) -> Self {
        let mailbox = Arc::new(Mutex::new(Mailbox {
            job: None,
            result: None,
        }));
        let workers_end = mailbox.clone();
        let panic_guard = launcher.panic_guard();
        let body = Box::new(move |suspender| {
            serve(suspender, fonts, panic_guard, (level, spy), &workers_end)
        });
        // Slices are short, so even in a window the app waits for each, and runs repeat exactly.
        let launched = launcher.launch(body, HOOK.stack_bytes(), Pace::Simulated);
        let mut worker = Self {
            coroutine: launched.ok(),
            mailbox,
            under_way: None,
        };
        // It makes its sandbox now, and not in the middle of the match.
        worker.give_tick();
        worker
    }

    /// The last job must have ended. To call one off, drop the worker.
    pub fn start(&mut self, job: impl Fn(&Sandbox) -> T + Send + Sync + 'static, lang: Lang) {
        let job: Job<T> = Arc::new(job);
        opened(&self.mailbox).job = Some((job.clone(), lang));
        self.under_way = Some(job);
    }

    /// Gives the job's result once it is done. What its hooks print goes to the app's `sandbox`,
    /// which also does the whole job at once if the worker cannot.
    pub fn tick(&mut self, sandbox: &Sandbox) -> Option<T> {
        let job = self.under_way.clone()?;
        self.give_tick();
        let delivered = opened(&self.mailbox).result.take();
        let result = match delivered {
            Some((result, printed)) => {
                sandbox.print(&printed);
                result
            }
            None if self.coroutine.is_none() => job(sandbox),
            None => return None,
        };
        self.under_way = None;
        Some(result)
    }

    fn give_tick(&mut self) {
        self.coroutine.take_if(|coroutine| {
            let resumed = coroutine.resume(Some(Tick::default()));
            matches!(resumed, Resumed::Gone | Resumed::TooDeep)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        artillery::{Hook, HookCall, RulesLevel, ScriptState},
        base::{message::Message, source::Source, value::Value},
        platform::threads::Threads,
        script::{ScriptBody, Stopwatch},
        storage::scripts::stock,
        testing::new_sandbox,
    };
    use std::sync::mpsc::channel;

    type Answer = Result<Value, String>;

    /// Like a browser that cannot suspend a stack.
    struct NoStacks;

    impl Launcher for NoStacks {
        fn launch(&self, _: ScriptBody, _: usize, _: Pace) -> Result<Box<dyn Coroutine>, Message> {
            Err(Message::verbatim("no stacks"))
        }
        fn panic_guard(&self) -> PanicGuard {
            Threads.panic_guard()
        }
        fn stopwatch(&self) -> Stopwatch {
            Threads.stopwatch()
        }
    }

    fn hook(hook: Hook, body: &str) -> impl Fn(&Sandbox) -> Answer + Send + Sync + use<> {
        let source = Source::new("test", &format!("fn {}(game) {{ {body} }}", hook.name()));
        move |sandbox| {
            let call = HookCall {
                source: &source,
                hook,
                level: RulesLevel::CURRENT,
                arguments: &[Value::Unit],
                stage: None,
            };
            let answered = sandbox.call(call, &ScriptState::new(5));
            answered
                .map(|(answer, _)| answer)
                .map_err(|problem| problem.headline(Lang::En))
        }
    }

    /// The result, and the ticks that it took.
    fn finish(worker: &mut HookWorker<Answer>, sandbox: &Sandbox) -> (Answer, u32) {
        (1..1000)
            .find_map(|ticks| Some((worker.tick(sandbox)?, ticks)))
            .unwrap()
    }

    #[test]
    fn slices_change_no_answer_and_no_limit() {
        let sandbox = new_sandbox();
        let mut worker = HookWorker::spawn(
            stock::fonts(),
            RulesLevel::CURRENT,
            Spy::default(),
            &Threads,
        );
        for (body, is_sound) in [
            (
                "let sum = 0; for i in 0..9000 { sum += random(99); } sum",
                true,
            ),
            ("loop {}", false),
            ("let all = []; loop { all.push(blob(99999)); }", false),
            (
                "let big = blob(999999); loop { let copy = big; for i in 0..400 {} }",
                false,
            ),
            ("for i in 0..30000 {} wind(game)", false),
        ] {
            worker.start(hook(Hook::Wind, body), Lang::En);
            let (answer, ticks) = finish(&mut worker, &sandbox);
            assert_eq!(answer, hook(Hook::Wind, body)(&sandbox), "{body}");
            assert_eq!(answer.is_ok(), is_sound, "{body}");
            assert!(ticks > 5, "{body}: {ticks}");
        }
    }

    #[test]
    fn the_last_operation_of_a_budget_is_the_same() {
        let sandbox = new_sandbox();
        let mut worker = HookWorker::spawn(
            stock::fonts(),
            RulesLevel::CURRENT,
            Spy::default(),
            &Threads,
        );
        let counting = |count: &i32| hook(Hook::Wind, &format!("for i in 0..{count} {{}}"));
        let counts: Vec<i32> = (0..300_000).collect();
        let too_many = counts.partition_point(|count| counting(count)(&sandbox).is_ok());
        for (count, is_sound) in [(too_many - 1, true), (too_many, false)] {
            worker.start(counting(&counts[count]), Lang::En);
            assert_eq!(finish(&mut worker, &sandbox).0.is_ok(), is_sound);
        }
    }

    #[test]
    fn the_ticks_that_a_job_takes_do_not_depend_on_its_memory() {
        let ticks = [10, 99_999].map(|bytes: usize| {
            let mut worker = HookWorker::spawn(
                stock::fonts(),
                RulesLevel::CURRENT,
                Spy::default(),
                &Threads,
            );
            let counting = hook(Hook::Wind, "for i in 0..20000 {}");
            let job = move |sandbox: &Sandbox| {
                std::hint::black_box(vec![vec![1_u8; bytes]; 99]);
                counting(sandbox)
            };
            worker.start(job, Lang::En);
            finish(&mut worker, &new_sandbox()).1
        });
        assert_eq!(ticks[0], ticks[1]);
    }

    #[test]

    fn even_the_largest_budget_is_spent_within_two_seconds() {
        let mut worker = HookWorker::spawn(
            stock::fonts(),
            RulesLevel::CURRENT,
            Spy::default(),
            &Threads,
        );
        worker.start(hook(Hook::Aim, "loop {}"), Lang::En);
        let (answer, ticks) = finish(&mut worker, &new_sandbox());
        assert!(answer.unwrap_err().contains("too long"));
        assert!((60..=120).contains(&ticks), "{ticks}");
    }

    #[test]
    fn hooks_print_in_the_jobs_language_with_a_stack_or_without() {
        for launcher in [&Threads as &dyn Launcher, &NoStacks] {
            let sandbox = new_sandbox();
            sandbox.set_lang(Lang::Tr);
            let mut worker = HookWorker::spawn(
                stock::fonts(),
                RulesLevel::CURRENT,
                Spy::default(),
                launcher,
            );
            worker.start(
                hook(Hook::Wind, "print(by_lang(\"yes\", \"evet\")); 3"),
                Lang::Tr,
            );
            assert_eq!(finish(&mut worker, &sandbox).0, Ok(Value::Int(3)));
            assert_eq!(sandbox.take_printed(), "evet\n");
            assert_eq!(worker.tick(&sandbox), None);
        }
    }

    #[test]
    fn dropping_the_worker_stops_its_hook() {
        let mut worker = HookWorker::spawn(
            stock::fonts(),
            RulesLevel::CURRENT,
            Spy::default(),
            &Threads,
        );
        let (sender, answers) = channel();
        let endless = hook(Hook::Aim, "loop {}");
        worker.start(move |sandbox| sender.send(endless(sandbox)), Lang::En);
        assert_eq!(worker.tick(&new_sandbox()), None);
        drop(worker);
        // Had it run on, it would have failed for its budget.
        assert_eq!(answers.recv(), Ok(Ok(Value::Unit)));
    }
}

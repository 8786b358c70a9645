//! Runs each script on a stack that the browser can suspend, so that it can block with no thread.
//! `web/stacks.ts` is the other half. Just one stack runs at a time.

use super::page;
use crate::{
    base::message::{Message, message},
    script::{
        Coroutine, Launcher, NewStack, Pace, PanicGuard, Report, Resumed, ScriptBody, Stopwatch,
        Suspender, Tick,
    },
};
use std::{
    cell::{Cell, RefCell},
    ptr::NonNull,
    rc::Rc,
    time::Duration,
};

/// A busy script gives way after this long, so that the page can draw and take keys.
const TURN: Duration = Duration::from_millis(14);
/// What `resume_stack` gives.
const SUSPENDED: u32 = 0;
const OVERFLOWED: u32 = 2;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Suspends the app until that stack suspends or ends. A new one starts in `run_script`.
    fn resume_stack(top: *mut u8) -> u32;
    safe fn suspend_stack();
    /// Calls `run_nested` on another of the browser's stacks, and waits for it.
    safe fn nest_stack();
}

/// What passes between the app and one script.
struct Mailbox {
    tick: Option<Tick>,
    report: Option<Report>,
    turn_ends: Duration,
    is_closed: bool,
}

type Shared = Rc<RefCell<Mailbox>>;

thread_local! {
    static STARTING: RefCell<Option<(ScriptBody, Shared)>> = const { RefCell::new(None) };
    /// The work that `run_nested` is to do. It lies on the stack that waits for it.
    static NESTED: Cell<Option<NonNull<()>>> = const { Cell::new(None) };
}

/// The script's variables go on in the same memory. Only the browser's own stack is new.
fn on_new_stack(mut work: &mut dyn FnMut()) {
    NESTED.set(Some(NonNull::from(&mut work).cast()));
    nest_stack();
}

#[unsafe(no_mangle)]
extern "C" fn run_nested() {
    if let Some(work) = NESTED.take() {
        // SAFETY: `on_new_stack` has just stored this, and waits until the work is done.
        unsafe { work.cast::<&mut dyn FnMut()>().as_mut()() };
    }
}

#[unsafe(no_mangle)]
extern "C" fn run_script() {
    if let Some((body, mailbox)) = STARTING.take() {
        body(Box::new(ScriptEnd(mailbox)));
    }
}

pub struct Stacks {
    pub can_suspend: bool,
}

struct AppEnd {
    mailbox: Shared,
    /// Until it is first resumed.
    body: Option<ScriptBody>,
    /// Room for the script's local variables. Its items keep it aligned, and are never made.
    stack: Vec<u128>,
    has_ended: bool,
}

struct ScriptEnd(Shared);

impl Launcher for Stacks {
    fn launch(
        &self,
        body: ScriptBody,
        stack_bytes: usize,
        _: Pace,
    ) -> Result<Box<dyn Coroutine>, Message> {
        if !self.can_suspend {
            return Err(message!(
                "this browser cannot run programs; update it, or on an iPhone update iOS",
                "bu tarayıcı program çalıştıramıyor; tarayıcıyı, iPhone'da ise iOS'u güncelleyin"
            ));
        }
        let mut stack = Vec::new();
        stack
            .try_reserve_exact(stack_bytes / size_of::<u128>())
            .map_err(|_| {
                message!(
                    "the browser has no room for a script",
                    "tarayıcıda betik için yer yok"
                )
            })?;
        let mailbox = Mailbox {
            tick: None,
            report: None,
            turn_ends: Duration::ZERO,
            is_closed: false,
        };
        Ok(Box::new(AppEnd {
            mailbox: Rc::new(RefCell::new(mailbox)),
            body: Some(body),
            stack,
            has_ended: false,
        }))
    }

    /// A panic cannot be caught here. It ends the stack that it is on.
    fn panic_guard(&self) -> PanicGuard {
        |work| {
            work();
            Ok(())
        }
    }

    fn stopwatch(&self) -> Stopwatch {
        page::stopwatch
    }
}

impl AppEnd {
    fn switch(&mut self) -> u32 {
        STARTING.set(self.body.take().map(|body| (body, self.mailbox.clone())));
        let top = self.stack.spare_capacity_mut().as_mut_ptr_range().end;
        // SAFETY: nothing else uses this memory, and `drop` ends the script before it is freed.
        let outcome = unsafe { resume_stack(top.cast()) };
        self.has_ended = outcome != SUSPENDED;
        outcome
    }
}

impl Coroutine for AppEnd {
    fn resume(&mut self, tick: Option<Tick>) -> Resumed {
        if self.has_ended {
            return Resumed::Gone;
        }
        {
            let mailbox = &mut *self.mailbox.borrow_mut();
            mailbox.tick = tick.or(mailbox.tick.take());
            mailbox.turn_ends = page::stopwatch() + TURN;
        }
        match (self.switch(), self.mailbox.borrow_mut().report.take()) {
            (OVERFLOWED, _) => Resumed::TooDeep,
            (_, Some(report)) => Resumed::Reported(Box::new(report)),
            (SUSPENDED, None) => Resumed::StillRunning,
            _ => Resumed::Gone,
        }
    }
}

/// A closed script is never suspended again, so it runs to its end and frees what it holds.
impl Drop for AppEnd {
    fn drop(&mut self) {
        self.mailbox.borrow_mut().is_closed = true;
        if self.body.is_none() && !self.has_ended {
            self.switch();
        }
    }
}

impl Suspender for ScriptEnd {
    fn new_stack(&self) -> Option<NewStack> {
        Some(on_new_stack)
    }
    fn report(&mut self, report: Report) {
        self.0.borrow_mut().report = Some(report);
    }

    fn wait_for_tick(&mut self) -> Option<Tick> {
        while !self.0.borrow().is_closed {
            if let Some(tick) = self.0.borrow_mut().tick.take() {
                return Some(tick);
            }
            suspend_stack();
        }
        None
    }

    fn poll_tick(&mut self) -> Option<Tick> {
        let must_give_way =
            |mailbox: &Mailbox| !mailbox.is_closed && page::stopwatch() >= mailbox.turn_ends;
        if must_give_way(&self.0.borrow()) {
            suspend_stack();
        }
        self.0.borrow_mut().tick.take()
    }
}

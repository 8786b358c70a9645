//! Stops a script where the user has asked, and works out the watches.

use super::recorder::{Arrival, Recorder};
use crate::{
    base::source::Source,
    script::{
        api::{RhaiError, halted},
        devices::{
            host::SharedHost,
            memory,
            meter::Halt,
            protocol::{Debugging, Ending, Request, Status},
        },
        record::{DebugCommand, Piece, Point, SharedRecord, Stepping},
        runtime::{
            inquiry::{Inquirer, Inquiry},
            points::Listener,
            running::Runtime,
        },
    },
};
use rhai::{Dynamic, Engine, EvalContext};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::{Rc, Weak},
    sync::Arc,
};

/// What a step counts for, and how many values can be looked at in the time of one operation.
const OPERATIONS_PER_STEP: usize = 4;
const LOOKS_PER_OPERATION: usize = 4;

/// Answers what the app asks of a program that stands at a point.
pub trait Server {
    fn serve_at(&self, source: &Source, context: &mut EvalContext);
}

/// A watch by its text, the function that it is worked out in, and that function's variables in it.
type WatchKey = (String, usize, Vec<String>);

pub struct Debugger {
    host: SharedHost,
    inquirer: Inquirer,
    record: SharedRecord,
    recorder: RefCell<Recorder>,
    command: RefCell<Rc<DebugCommand>>,
    most_steps: Option<usize>,
    /// `None` for a watch that cannot be compiled there.
    compiled: RefCell<HashMap<WatchKey, Option<Rc<Inquiry>>>>,
    pub server: RefCell<Option<Weak<dyn Server>>>,
    /// A hook cannot stand still. Its first stop is noted, and it runs on.
    pub first_stop: Cell<Option<usize>>,
}

impl Debugger {
    /// Scripts that are compiled from now on are followed, for as long as it is kept.
    pub fn attach(runtime: &Runtime, debugging: Debugging) -> Rc<Self> {
        let mut recorder = Recorder::new(debugging.record.clone());
        recorder.looks_closely = debugging.most_steps.is_some();
        let debugger = Rc::new(Self {
            host: runtime.host.clone(),
            inquirer: Inquirer::of(runtime),
            record: debugging.record,
            recorder: RefCell::new(recorder),
            command: RefCell::new(Rc::new(debugging.command)),
            most_steps: debugging.most_steps,
            compiled: RefCell::default(),
            server: RefCell::default(),
            first_stop: Cell::new(None),
        });
        runtime.host.borrow_mut().link.transcript = Some(Vec::new());
        runtime.compiler.points.are_wanted.set(true);
        runtime
            .compiler
            .points
            .listen(Rc::downgrade(&debugger) as Weak<Self>);
        debugger
    }

    fn take_output(&self) -> Vec<Piece> {
        let link = &mut self.host.borrow_mut().link;
        link.transcript
            .as_mut()
            .map(std::mem::take)
            .unwrap_or_default()
    }

    /// The watches that have a value here.
    fn watched<'w>(
        &self,
        watches: &'w [String],
        engine: &Engine,
        (source, function): (&Source, usize),
        mut context: Option<&mut EvalContext>,
    ) -> Vec<(&'w str, Dynamic)> {
        let value_of = |watch: &'w String| {
            let locals = Inquirer::locals_in(watch, context.as_deref());
            let inquiry = self
                .compiled
                .borrow_mut()
                .entry((watch.clone(), function, locals))
                .or_insert_with_key(|(.., locals)| {
                    self.inquirer
                        .prepare(engine, source, locals.clone(), watch)
                        .ok()
                        .map(Rc::new)
                })
                .clone()?;
            let value = self
                .inquirer
                .run(engine, &inquiry, &[], context.as_deref_mut());
            Some((watch.as_str(), value.ok()?))
        };
        watches.iter().filter_map(value_of).collect()
    }

    /// Brings the newest step up to date. With no context, the program has ended.
    pub fn look_again(
        &self,
        engine: &Engine,
        place: (&Source, usize),
        mut context: Option<&mut EvalContext>,
    ) {
        let command = self.command.borrow().clone();
        let watched = self.watched(&command.watches, engine, place, context.as_deref_mut());
        memory::uncounted(|| {
            self.recorder
                .borrow_mut()
                .look_again(context.as_deref(), &watched)
        });
    }

    /// Tells whether a new command has come.
    pub fn take_command(&self) -> bool {
        let newer = self.host.borrow_mut().link.debug_command.take();
        newer
            .map(|newer| self.command.replace(Rc::new(newer)))
            .is_some()
    }

    /// The console has run a line.
    pub fn distrust(&self) {
        self.recorder.borrow_mut().distrust();
    }

    /// The steps so far were of code that has been changed.
    pub fn forget(&self) {
        self.compiled.take();
        memory::uncounted(|| self.record.open().forget_all());
    }

    /// Saved files are taken up at the frame's end, when the fewest functions are running. The
    /// program stops nowhere on its way there.
    fn is_change_waiting(&self) -> bool {
        matches!(self.host.borrow().link.request, Some(Request::Change(_)))
    }

    fn serve(&self, point: &Point, context: &mut EvalContext) -> bool {
        let is_asked = matches!(self.host.borrow().link.request, Some(Request::Line(_)));
        let server = is_asked
            .then(|| self.server.borrow().as_ref()?.upgrade())
            .flatten();
        server
            .map(|server| server.serve_at(&point.source, context))
            .is_some()
    }

    fn stand_still(&self, point: &Point, context: &mut EvalContext) -> Result<(), RhaiError> {
        while !self.is_change_waiting() {
            self.host
                .borrow_mut()
                .wait(&Status::Paused)
                .map_err(halted)?;
            let has_served = self.serve(point, context);
            let has_command = self.take_command();
            if has_command && self.command.borrow().stepping != Stepping::Stay {
                return Ok(());
            }
            if has_served || has_command {
                self.look_again(
                    context.engine(),
                    (&point.source, point.function_number),
                    Some(context),
                );
            }
        }
        Ok(())
    }

    /// Ends a run whose record may not lose its start.
    fn keep_within_limit(&self) -> Result<(), RhaiError> {
        if self.most_steps.is_none() && self.first_stop.get().is_none() {
            return Ok(());
        }
        let mut record = self.record.open();
        let is_over = match self.first_stop.get() {
            Some(stop) => record.is_full() && record.numbers().start + 8 >= stop,
            None => record.is_full() || Some(record.numbers().end) >= self.most_steps,
        };
        record.is_cut_short |= is_over;
        match is_over {
            true => Err(halted(self.host.borrow().meter.raise(Halt::Left))),
            false => Ok(()),
        }
    }

    pub fn finish(&self, outcome: &Result<(), Ending>) {
        let failure = match outcome {
            Err(Ending::Failed(problem)) => Some(problem),
            _ => None,
        };
        let output = self.take_output();
        self.host.borrow_mut().link.transcript = None;
        memory::uncounted(|| self.recorder.borrow_mut().finish(failure, &output));
    }
}

impl Listener for Debugger {
    fn reach(
        &self,
        point: &Arc<Point>,
        value: &Dynamic,
        context: &mut EvalContext,
    ) -> Result<(), RhaiError> {
        self.take_command();
        self.serve(point, context);
        let command = self.command.borrow().clone();
        let place = (&point.source, point.function_number);
        let watched = self.watched(&command.watches, context.engine(), place, Some(context));
        let output = self.take_output();
        let arrival = Arrival {
            point,
            value,
            watched: &watched,
            output: &output,
        };
        let (stops, looks) = memory::uncounted(|| {
            let recorder = &mut *self.recorder.borrow_mut();
            (
                recorder.arrive(&arrival, context, &command),
                std::mem::take(&mut recorder.looker.work),
            )
        });
        drop(watched);
        self.keep_within_limit()?;
        let can_wait = {
            let host = self.host.borrow();
            let is_program = host.link.is_connected();
            // A hook's budget is for its own work.
            host.meter.spend(if is_program {
                OPERATIONS_PER_STEP + looks / LOOKS_PER_OPERATION
            } else {
                0
            });
            is_program
        };
        match stops {
            true if can_wait => return self.stand_still(point, context),
            true if self.first_stop.get().is_none() => {
                self.first_stop
                    .set(Some(self.record.open().numbers().end - 1));
                self.command.replace(Rc::new(DebugCommand {
                    watches: command.watches.clone(),
                    ..Default::default()
                }));
            }
            _ => {}
        }
        Ok(())
    }
}

//! Runs a program, and answers the app's requests while it waits, stands still or has ended.

use super::{changes::Main, lines::Lines};
use crate::{
    base::source::Source,
    script::{
        api::RhaiError,
        devices::{
            duty::Duty,
            host::{Attendant, Host},
            meter::{HOOK, Meter},
            protocol::{Debugging, Ending, Output, Request, Uptake},
        },
        runtime::{
            programs,
            running::Runtime,
            stepping::{Debugger, Server},
        },
    },
};
use rhai::{Dynamic, EvalContext, Scope};
use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

pub struct Program {
    runtime: Rc<Runtime>,
    debugger: Option<Rc<Debugger>>,
    /// `None` until it is compiled.
    main: RefCell<Option<Main>>,
    lines: RefCell<Lines>,
    /// It takes the devices' place while a function that waits has those.
    stand_in: Cell<Option<Box<Host>>>,
    is_waiting: Cell<bool>,
    is_serving: Cell<bool>,
    has_ended: Cell<bool>,
}

impl Program {
    pub fn new(runtime: Rc<Runtime>, source: &Source, debugging: Option<Debugging>) -> Rc<Self> {
        let habits = runtime
            .in_project(|project| project.habits(source))
            .unwrap_or_default();
        let compiler = &runtime.compiler;
        compiler
            .is_attended
            .set(habits.waits || debugging.is_some());
        compiler.versions.are_wanted.set(habits.draws_frames);
        runtime.importer.keeps_versions.set(true);
        let fonts = runtime.host.borrow().screen.canvas.fonts.clone();
        let stand_in = Host::new(
            Duty::for_hooks(),
            fonts,
            Meter::new(HOOK, Default::default()),
            0,
        );
        let program = Rc::new(Self {
            debugger: debugging.map(|debugging| Debugger::attach(&runtime, debugging)),
            runtime,
            main: RefCell::default(),
            lines: RefCell::default(),
            stand_in: Cell::new(Some(Box::new(stand_in))),
            is_waiting: Cell::new(false),
            is_serving: Cell::new(false),
            has_ended: Cell::new(false),
        });
        let weak: Weak<Self> = Rc::downgrade(&program);
        if let Some(debugger) = &program.debugger {
            debugger.server.replace(Some(weak.clone()));
        }
        program.runtime.host.borrow_mut().attendant = Some(weak);
        program
    }

    pub fn run(&self, source: &Source) -> Result<(), Ending> {
        let script = Rc::new(programs::compile(&self.runtime, source)?);
        self.main.replace(Some(Main {
            first: source.clone(),
            newest: script.clone(),
        }));
        let mut scope = Scope::new();
        let outcome = self.conclude(programs::start(&self.runtime, &script, &mut scope));
        self.has_ended.set(true);
        self.runtime.compiler.versions.level.set(0);
        self.runtime
            .compiler
            .sites
            .keep_globals(&source.name, &mut scope);
        if let Some(debugger) = &self.debugger {
            debugger.finish(&outcome);
        }
        outcome
    }

    fn conclude(&self, mut outcome: Result<Dynamic, RhaiError>) -> Result<(), Ending> {
        let Some(main) = &*self.main.borrow() else {
            return Ok(());
        };
        if let Err(error) = &mut outcome {
            main.move_error(&self.runtime, error);
        }
        self.runtime
            .conclude(&main.newest, "main", outcome)
            .map(drop)
    }

    fn newest(&self, source: Option<&Source>) -> Option<Source> {
        let main = self.main.borrow().as_ref()?.newest.clone();
        let imported = self
            .runtime
            .importer
            .scripts()
            .into_iter()
            .find(|one| Some(&one.source.name) == source.map(|own| &own.name));
        Some(imported.unwrap_or(main).source.clone())
    }

    fn take_up(&self, saved: Vec<Source>) -> Uptake {
        let runtime = &self.runtime;
        if self.has_ended.get() || !runtime.compiler.versions.are_wanted.get() {
            return Uptake::Restart(None);
        }
        if let Some(workspace) = runtime.host.borrow_mut().duty.workspace_mut() {
            workspace.unsaved = saved;
        }
        let mut main = self.main.borrow_mut();
        let uptake = main
            .as_mut()
            .and_then(|main| runtime.in_project(|project| main.take_up(runtime, project)));
        if let (Some(Uptake::Done { .. }), Some(debugger)) = (&uptake, &self.debugger) {
            debugger.forget();
        }
        uptake.unwrap_or(Uptake::Nothing)
    }

    /// `source` is the file in which the program stands.
    fn serve(&self, source: Option<&Source>, context: Option<&mut EvalContext>) {
        let host = &self.runtime.host;
        let request = (!self.is_serving.get()).then(|| host.borrow_mut().link.request.take());
        let Some(request) = request.flatten() else {
            return;
        };
        self.is_serving.set(true);
        let answer = match request {
            Request::Change(saved) => Output::TookUp(self.take_up(saved)),
            Request::Line(line) => {
                let lines = &mut *self.lines.borrow_mut();
                let source = self.newest(source).unwrap_or_else(|| Source::new("", ""));
                let outcome = lines.enter(&self.runtime, &source, &line, context);
                host.borrow_mut().link.send(Output::Names(lines.names()));
                self.debugger
                    .iter()
                    .for_each(|debugger| debugger.distrust());
                Output::Answered(outcome)
            }
        };
        // What has ended the request does not end the program.
        host.borrow().meter.resume();
        host.borrow_mut().link.send(answer);
        self.is_serving.set(false);
    }

    pub fn serve_after_end(&self) {
        if self.runtime.host.borrow().link.request.is_some() {
            self.runtime.host.borrow().meter.resume();
            self.serve(None, None);
        }
        if let Some((debugger, source)) = self
            .debugger
            .as_ref()
            .filter(|debugger| debugger.take_command())
            .zip(self.newest(None))
        {
            self.runtime.host.borrow().meter.resume();
            debugger.look_again(&self.runtime.engine, (&source, 0), None);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.runtime.compiler.versions.forget();
    }
}

impl Server for Program {
    fn serve_at(&self, source: &Source, context: &mut EvalContext) {
        self.runtime
            .compiler
            .versions
            .level
            .set(context.call_level());
        self.serve(Some(source), Some(context));
    }
}

impl Attendant for Program {
    fn lend(&self, call_level: usize, wait: &mut dyn FnMut(&mut Host)) {
        let Some(mut lent) = self.stand_in.take() else {
            return wait(&mut self.runtime.host.borrow_mut());
        };
        std::mem::swap(&mut *lent, &mut self.runtime.host.borrow_mut());
        // Rhai counts two levels for a call of one of our functions.
        self.runtime
            .compiler
            .versions
            .level
            .set(call_level.saturating_sub(2));
        self.is_waiting.set(true);
        wait(&mut lent);
        self.is_waiting.set(false);
        std::mem::swap(&mut *lent, &mut self.runtime.host.borrow_mut());
        self.stand_in.set(Some(lent));
    }

    fn attend(&self, host: &mut Host) -> bool {
        let can_serve = self.is_waiting.get() && !self.is_serving.get();
        if can_serve {
            std::mem::swap(host, &mut self.runtime.host.borrow_mut());
            self.serve(None, None);
            std::mem::swap(host, &mut self.runtime.host.borrow_mut());
        }
        can_serve
    }
}

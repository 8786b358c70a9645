//! Runs the hooks of rules, mods and bots, each call within its budget.

use super::{
    convert::{to_dynamic, to_value},
    engine::{self, Machine},
    host::Host,
    limits::{HOOK, Meter},
    link::{Ending, Output},
};
use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        source::Source,
        value::Value,
    },
    duel::{Hook, Interpreter, Match, Mind},
    gfx::{Fonts, Surface},
    storage::stock,
};
use rhai::{AST, CallFnOptions, Dynamic, Scope};
use std::{cell::RefCell, rc::Rc, sync::Arc};

/// The colour of the pixels that a `draw` hook has left alone.
pub const CLEAR: u8 = 255;
const SCRIPTS_KEPT: usize = 16;
/// What hooks print beyond this, before anyone takes it, is dropped.
const MOST_PRINTED: usize = 100_000;

struct Compiled {
    source: Source,
    ast: AST,
    /// Each function's name and number of parameters.
    functions: Vec<(String, usize)>,
}

pub struct Sandbox {
    machine: Machine,
    compiled: RefCell<Vec<Rc<Compiled>>>,
    printed: RefCell<String>,
}

impl Sandbox {
    pub fn new(fonts: Arc<Fonts>) -> Self {
        let machine = Machine::for_hooks(Host::new(fonts, Meter::new(HOOK, Arc::default()), 0));
        Self {
            machine,
            compiled: RefCell::default(),
            printed: RefCell::default(),
        }
    }

    pub fn set_lang(&self, lang: Lang) {
        self.machine.host.borrow_mut().surroundings.lang = lang;
    }

    pub fn take_printed(&self) -> String {
        self.printed.take()
    }

    /// What the rules' `draw` hook paints, on a clear sheet. `None` if they have none.
    pub fn overlay(&self, duel: &Match) -> Result<Option<Surface>, Problem> {
        let canvas =
            || std::cell::RefMut::map(self.machine.host.borrow_mut(), |host| &mut host.canvas);
        canvas().reset_state();
        canvas().frame.surface.pixels.fill(CLEAR);
        Ok(duel
            .run_draw_hook(self)?
            .then(|| canvas().frame.surface.clone()))
    }

    fn compile(&self, source: &Source) -> Result<Rc<Compiled>, Problem> {
        let mut all = self.compiled.borrow_mut();
        if let Some(found) = all
            .iter()
            .find(|known| known.source.text == source.text && known.source.name == source.name)
        {
            return Ok(found.clone());
        }
        let ast = engine::compile(&self.machine.engine, source, &Scope::new())?;
        let functions = ast
            .iter_functions()
            .map(|function| (function.name.into(), function.params.len()))
            .collect();
        all.truncate(SCRIPTS_KEPT - 1);
        all.insert(
            0,
            Rc::new(Compiled {
                source: source.clone(),
                ast,
                functions,
            }),
        );
        Ok(all[0].clone())
    }

    fn gather_printed(&self, outputs: Vec<Output>) {
        let mut printed = self.printed.borrow_mut();
        for output in outputs {
            match output {
                Output::Text(text) if printed.len() < MOST_PRINTED => printed.push_str(&text),
                _ => {}
            }
        }
    }
}

fn misdeclared(source: &Source, hook: Hook) -> Problem {
    let name = hook.name();
    let parameters = hook.parameters().join(", ");
    hook.blame(
        source,
        &message!(
            "the script needs fn {name}({parameters})",
            "betikte fn {name}({parameters}) olmalı"
        ),
    )
}

impl Interpreter for Sandbox {
    fn defines(&self, source: &Source, hook: Hook) -> Result<bool, Problem> {
        let compiled = self.compile(source)?;
        let mut counts = compiled
            .functions
            .iter()
            .filter(|(name, _)| name == hook.name())
            .map(|&(_, count)| count)
            .peekable();
        match counts.peek() {
            None => Ok(false),
            Some(_) => counts
                .any(|count| count == hook.parameters().len())
                .then_some(true)
                .ok_or_else(|| misdeclared(source, hook)),
        }
    }

    fn call(
        &self,
        source: &Source,
        hook: Hook,
        arguments: &[Value],
        mind: &mut Mind,
    ) -> Result<Value, Problem> {
        if !self.defines(source, hook)? {
            return Err(misdeclared(source, hook));
        }
        let compiled = self.compile(source)?;
        let Machine { engine, host } = &self.machine;
        let mut this = to_dynamic(&mind.memory);
        let arguments = arguments.iter().map(to_dynamic).collect::<Vec<Dynamic>>();
        {
            let host = &mut *host.borrow_mut();
            host.random = mind.random.clone();
            host.sources = vec![source.clone()];
            host.meter.start_memory();
            host.meter.start(hook.budget());
        }
        let options = CallFnOptions::new().bind_this_ptr(&mut this);
        let call = || {
            engine.call_fn_with_options(
                options,
                &mut Scope::new(),
                &compiled.ast,
                hook.name(),
                arguments,
            )
        };
        let answer = self.machine.attempt(source, Some(hook.name()), call);
        self.gather_printed(std::mem::take(&mut host.borrow_mut().outputs));
        let answer = match answer {
            Ok(answer) => answer,
            Err(Ending::Failed(problem)) => return Err(problem),
            Err(_) => Dynamic::UNIT,
        };
        let kept = |dynamic: &Dynamic| to_value(dynamic).map_err(|why| hook.blame(source, &why));
        let answer = kept(&answer)?;
        *mind = Mind {
            memory: kept(&this)?,
            random: host.borrow().random.clone(),
        };
        Ok(answer)
    }

    fn stock_rules(&self) -> Source {
        stock::source(stock::RULES).unwrap_or_else(|| Source::new(stock::RULES, ""))
    }
}

//! The functions of a game that can be changed while it runs: which are running, and which have a
//! newer version that takes their calls.

use super::sites::{call_again, without_loan};
use crate::{
    base::{sizes, source::Source},
    lang::{
        rewrite::helpers::{CALL_REPLACEMENT, IS_REPLACED},
        tree::Name,
    },
    script::api::{RhaiError, imported_methods::interface_of},
};
use rhai::{Dynamic, Engine, EvalContext, Module, ScriptFuncDef};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

pub struct Version {
    pub source: Source,
    pub name: Name,
    pub parameters: Vec<Name>,
    replacement: RefCell<Option<Rc<Module>>>,
}

#[derive(Default)]
pub struct Versions {
    /// Functions can be replaced from now on.
    pub are_wanted: Cell<bool>,
    /// How many calls deep the program is, while it answers the app.
    pub level: Cell<usize>,
    all: RefCell<Vec<Rc<Version>>>,
    /// The latest function to start at each level. Those above the present level have ended.
    started: RefCell<Vec<(usize, usize)>>,
}

impl Versions {
    pub fn install(self: &Rc<Self>, engine: &mut Engine) {
        let own = self.clone();
        engine.register_custom_syntax_with_state_raw(
            IS_REPLACED,
            |_, _, _| Ok(None),
            false,
            move |context, _, number| {
                let (number, level) = (sizes::count(number.as_int()?), context.call_level());
                let mut started = own.started.borrow_mut();
                while started.pop_if(|(other, _)| *other >= level).is_some() {}
                started.push((level, number));
                Ok(own.all.borrow()[number]
                    .replacement
                    .borrow()
                    .is_some()
                    .into())
            },
        );
        let own = self.clone();
        engine.register_custom_syntax_with_state_raw(
            CALL_REPLACEMENT,
            |_, _, _| Ok(None),
            false,
            move |context, _, number| {
                let version = own.all.borrow()[sizes::count(number.as_int()?)].clone();
                version.call_replacement(context)
            },
        );
    }

    pub fn number(&self, source: &Source, function: &ScriptFuncDef) -> usize {
        let mut all = self.all.borrow_mut();
        all.push(Rc::new(Version {
            source: source.clone(),
            name: function.name.clone(),
            parameters: function.params.to_vec(),
            replacement: RefCell::default(),
        }));
        all.len() - 1
    }

    /// The outermost first.
    pub fn running(&self, level: usize) -> Vec<Rc<Version>> {
        let (all, started) = (self.all.borrow(), self.started.borrow());
        let running = started.iter().filter(|(own, _)| *own <= level);
        running.map(|&(_, number)| all[number].clone()).collect()
    }

    pub fn count(&self) -> usize {
        self.all.borrow().len()
    }

    /// Of the first so many functions, those of the file give way to the module's.
    pub fn replace(&self, count: usize, file: &str, module: &Rc<Module>) {
        for old in self.all.borrow()[..count]
            .iter()
            .filter(|old| old.source.name == file)
        {
            let offers = interface_of(module);
            if offers
                .is_some_and(|all| all.offers(&old.name, old.parameters.len()).next().is_some())
            {
                old.replacement.replace(Some(module.clone()));
            }
        }
    }

    /// A module's functions lead back here, and would keep each other alive.
    pub fn forget(&self) {
        self.all.take();
    }
}

impl Version {
    fn call_replacement(&self, context: &mut EvalContext) -> Result<Dynamic, RhaiError> {
        let module = self.replacement.borrow().clone().unwrap_or_default();
        let (interface, count) = (
            interface_of(&module).unwrap_or_default(),
            self.parameters.len(),
        );
        // The new version may change an argument that the old one only read.
        for (index, name) in self.parameters.iter().enumerate() {
            if let Some(argument) = context
                .scope_mut()
                .get_mut(name)
                .filter(|_| !interface.borrows(&self.name, count, index))
            {
                *argument = without_loan(argument.take());
            }
        }
        context.global_runtime_state_mut().lib.push(module);
        let result = call_again(&self.name, &self.parameters, context, |call| call());
        context.global_runtime_state_mut().lib.pop();
        result
    }
}

//! `import`, kept within the allowed folders.

use super::{
    engine::{self, Failed},
    host::SharedHost,
    link::Output,
};
use crate::base::{message::message, problem::Problem, source::Source};
use rhai::{Dynamic, Engine, EvalAltResult, Module, ModuleResolver, Position, Scope};
use std::{cell::RefCell, rc::Rc};

const DEEPEST_IMPORT: usize = 32;

pub struct Resolver {
    host: SharedHost,
    loaded: RefCell<Vec<(Source, Rc<Module>)>>,
    /// The scripts whose imports are under way, to catch a circle.
    loading: RefCell<Vec<String>>,
}

/// Carries a finished problem through Rhai's errors.
fn carried(problem: Problem, position: Position) -> Failed {
    EvalAltResult::ErrorRuntime(Dynamic::from(problem), position).into()
}

impl Resolver {
    pub fn new(host: SharedHost) -> Self {
        Self {
            host,
            loaded: RefCell::default(),
            loading: RefCell::default(),
        }
    }

    fn find(&self, importer: Option<&str>, name: &str) -> Result<Source, Problem> {
        let host = &mut *self.host.borrow_mut();
        let Some(home) = &host.home else {
            return Err(message!(
                "rules and bots cannot import: a save must hold all of their source",
                "kurallar ve botlar import kullanamaz: kayıt, kaynaklarının tamamını içermeli"
            )
            .into());
        };
        let source = home.import(
            name,
            host.sources
                .iter()
                .find(|source| Some(source.name.as_str()) == importer),
        )?;
        let loading = self.loading.borrow();
        if loading.contains(&source.name) || loading.len() >= DEEPEST_IMPORT {
            return Err(message!(
                "'{name}' imports itself, directly or through others",
                "'{name}' doğrudan ya da dolaylı olarak kendini içe aktarıyor"
            )
            .into());
        }
        host.meter.spend(1000);
        if !host.sources.contains(&source) {
            host.sources.retain(|known| known.name != source.name);
            host.outputs
                .extend(source.path.clone().map(Output::Imported));
            host.sources.push(source.clone());
        }
        Ok(source)
    }
}

impl ModuleResolver for Resolver {
    fn resolve(
        &self,
        engine: &Engine,
        importer: Option<&str>,
        name: &str,
        position: Position,
    ) -> Result<Rc<Module>, Failed> {
        let source = self
            .find(importer, name)
            .map_err(|problem| carried(problem, position))?;
        if let Some((_, module)) = self
            .loaded
            .borrow()
            .iter()
            .find(|(known, _)| *known == source)
        {
            return Ok(module.clone());
        }
        let ast = engine::compile(engine, &source, &Scope::new())
            .map_err(|problem| carried(problem, position))?;
        self.loading.borrow_mut().push(source.name.clone());
        let module = Module::eval_ast_as_new(Scope::new(), &ast, engine);
        self.loading.borrow_mut().pop();
        let module =
            Rc::new(module.map_err(|error| {
                EvalAltResult::ErrorInModule(source.name.clone(), error, position)
            })?);
        let mut loaded = self.loaded.borrow_mut();
        loaded.retain(|(known, _)| known.name != source.name);
        loaded.push((source, module.clone()));
        Ok(module)
    }
}

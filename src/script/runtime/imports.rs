//! `import`, kept within the allowed folders.

use super::compiler::{Callers, Compiler, Script};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::Source,
    },
    script::{
        api::{RhaiError, imported_methods::INTERFACE},
        devices::{
            duty::{Duty, HookScene},
            host::SharedHost,
            protocol::Output,
        },
    },
    storage::scripts::stock,
};
use rhai::{Dynamic, Engine, EvalAltResult, Module, ModuleResolver, Position, Scope};
use std::{cell::RefCell, rc::Rc};

const DEEPEST_IMPORT: usize = 32;

struct Import {
    script: Rc<Script>,
    /// `None` until its top level has run to the end.
    module: Option<Rc<Module>>,
    has_state: bool,
}

/// Its copies share one list of imports.
#[derive(Clone)]
pub struct Importer {
    host: SharedHost,
    compiler: Rc<Compiler>,
    imports: Rc<RefCell<Vec<Import>>>,
    /// The scripts whose top levels are running, to catch a circle.
    loading: Rc<RefCell<Vec<String>>>,
}

/// Carries a finished problem through Rhai's errors.
fn thrown(problem: Problem, position: Position) -> RhaiError {
    EvalAltResult::ErrorRuntime(Dynamic::from(problem), position).into()
}

/// A hook reaches no disk, so its script carries its imports.
fn carried_import(scene: &HookScene, importer: &str, name: &str) -> Result<Source, Message> {
    if !scene.level.has_corrected_language() {
        return Err(message!(
            "the scripts of this old match cannot import; start a new one",
            "bu eski maçın betikleri import kullanamaz; yeni bir maç başlatın"
        ));
    }
    let mut carried = scene.imports.iter();
    let found = carried.find(|import| import.importer == importer && import.name == name);
    found.map(|import| import.source.clone()).ok_or_else(|| {
        message!(
            "the match has no script '{name}' to import: the file must exist when the match starts, \
             and its name must be written out in quotes",
            "maçta içe aktarılacak '{name}' betiği yok: dosya maç başlarken var olmalı, adı da \
             tırnak içinde açıkça yazılmalı"
        )
    })
}

impl Importer {
    pub fn new(host: SharedHost, compiler: Rc<Compiler>) -> Self {
        Self {
            host,
            compiler,
            imports: Rc::default(),
            loading: Rc::default(),
        }
    }

    pub fn scripts(&self) -> Vec<Rc<Script>> {
        self.imports
            .borrow()
            .iter()
            .map(|import| import.script.clone())
            .collect()
    }

    /// Each file will run again when it is next imported.
    pub fn forget(&self) {
        self.imports
            .borrow_mut()
            .iter_mut()
            .for_each(|import| import.module = None);
    }

    /// The same, if any of them could have changed since it ran.
    pub fn forget_state(&self) {
        if self.imports.borrow().iter().any(|import| import.has_state) {
            self.forget();
        }
    }

    /// The file that `import name` means in the file called `importer`.
    fn find(&self, importer: Option<&str>, name: &str) -> Result<Source, Problem> {
        let host = self.host.borrow();
        let source = match &host.duty {
            Duty::Program(workspace) | Duty::Task(workspace, _) | Duty::Answer(workspace) => {
                let scripts = self.scripts();
                let loaded = scripts.iter().map(|script| &script.source);
                let mut sources = std::iter::once(&workspace.script).chain(loaded);
                let importer = sources.find(|source| Some(source.name.as_str()) == importer);
                workspace.home.scripts().import(name, importer)?
            }
            Duty::Hook(scene) => carried_import(scene, importer.unwrap_or_default(), name)?,
        };
        if matches!(host.duty, Duty::Answer(_))
            && stock::EXERCISES
                .iter()
                .any(|exercise| exercise.name == source.stem())
        {
            return Err(message!(
                "an answer may not import the stock exercise '{name}'",
                "yanıt, hazır '{name}' alıştırmasını içe aktaramaz"
            )
            .into());
        }
        let loading = self.loading.borrow();
        if loading.contains(&source.name) || loading.len() >= DEEPEST_IMPORT {
            return Err(message!(
                "'{name}' imports itself, directly or through others",
                "'{name}' doğrudan ya da dolaylı olarak kendini içe aktarıyor"
            )
            .into());
        }
        host.meter.spend(1000);
        Ok(source)
    }

    fn loaded(&self, source: &Source) -> Option<Rc<Module>> {
        let imports = self.imports.borrow();
        imports
            .iter()
            .find(|import| import.script.source == *source)?
            .module
            .clone()
    }

    /// Takes the place of any earlier version of the same file.
    fn remember(&self, script: &Rc<Script>, module: Option<Rc<Module>>, has_state: bool) {
        let mut imports = self.imports.borrow_mut();
        imports.retain(|import| import.script.source.name != script.source.name);
        imports.push(Import {
            script: script.clone(),
            module,
            has_state,
        });
    }

    fn run_top_level(&self, engine: &Engine, script: &Script) -> Result<Module, RhaiError> {
        self.loading.borrow_mut().push(script.source.name.clone());
        let module = match &script.bytecode {
            Some(program) => Module::eval_grain_as_new(Scope::new(), program.clone(), engine),
            None => Module::eval_ast_as_new(Scope::new(), &script.ast, engine),
        };
        self.loading.borrow_mut().pop();
        module
    }
}

impl ModuleResolver for Importer {
    fn resolve(
        &self,
        engine: &Engine,
        importer: Option<&str>,
        name: &str,
        position: Position,
    ) -> Result<Rc<Module>, RhaiError> {
        let source = self
            .find(importer, name)
            .map_err(|problem| thrown(problem, position))?;
        if let Some(module) = self.loaded(&source) {
            return Ok(module);
        }
        if let Some(path) = &source.path {
            self.host
                .borrow_mut()
                .link
                .send(Output::Imported(path.clone()));
        }
        let rewritten = self
            .compiler
            .read(engine, &source, Callers::OtherFiles)
            .map_err(|problem| thrown(problem, position))?;
        let script = Rc::new(self.compiler.lower(&source, rewritten.ast));
        self.remember(&script, None, rewritten.has_state);
        self.compiler.sites.forget_globals(&source.name);
        let mut module = self
            .run_top_level(engine, &script)
            .map_err(|error| EvalAltResult::ErrorInModule(source.name, error, position))?;
        module.set_var(INTERFACE, Rc::new(rewritten.interface));
        module.build_index();
        let module = Rc::new(module);
        self.remember(&script, Some(module.clone()), rewritten.has_state);
        Ok(module)
    }
}

//! `import`, kept within the allowed folders.

use super::compiler::{Callers, Compiler, Script};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::Source,
    },
    lang::{self, tree::Name},
    script::{
        api::{RhaiError, imported_methods::INTERFACE},
        devices::{
            duty::{Duty, HookScene},
            host::SharedHost,
            protocol::Output,
        },
        project::Project,
    },
    storage::scripts::stock,
};
use rhai::{Dynamic, Engine, EvalAltResult, Module, ModuleResolver, Position, Scope};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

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
    /// The file that each `import` has meant, by the importer and the name in quotes.
    meanings: Rc<RefCell<HashMap<(String, String), String>>>,
    /// A file that has run is not read again, even if it has been saved since.
    pub keeps_versions: Rc<Cell<bool>>,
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
            meanings: Rc::default(),
            keeps_versions: Rc::default(),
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
                Project {
                    home: &workspace.home,
                    open: &workspace.unsaved,
                }
                .import(name, importer)?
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

    pub fn module_of(&self, file: &str) -> Option<Rc<Module>> {
        let imports = self.imports.borrow();
        imports
            .iter()
            .find(|import| import.script.source.name == file)?
            .module
            .clone()
    }

    pub fn module_with_stem(&self, stem: &str) -> Option<Rc<Module>> {
        let imports = self.imports.borrow();
        imports
            .iter()
            .find(|import| import.script.source.stem() == stem)?
            .module
            .clone()
    }

    /// What the file has imported so far, by the names after `as`.
    pub fn imports_of(&self, source: &Source) -> Vec<(Name, Rc<Module>)> {
        let (tree, meanings) = (lang::parse(source), self.meanings.borrow());
        let imported = |(import, alias): &(usize, Option<Name>)| {
            let name = tree.text_literal(tree.child(*import, 0))?;
            let file = meanings.get(&(source.name.clone(), name.to_string()))?;
            Some((alias.clone().unwrap_or_default(), self.module_of(file)?))
        };
        tree.files[0].imports.iter().filter_map(imported).collect()
    }

    /// Takes the place of any earlier version of the same file. A file stands after its imports.
    pub fn remember(&self, script: &Rc<Script>, module: Option<Rc<Module>>, has_state: bool) {
        let mut imports = self.imports.borrow_mut();
        let old = imports
            .iter()
            .position(|import| import.script.source.name == script.source.name);
        let place = old
            .filter(|&old| imports.remove(old).module.is_some())
            .unwrap_or(imports.len());
        imports.insert(
            place,
            Import {
                script: script.clone(),
                module,
                has_state,
            },
        );
    }

    pub fn run_top_level(&self, engine: &Engine, script: &Script) -> Result<Module, RhaiError> {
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
        let asked = (importer.unwrap_or_default().into(), name.into());
        self.meanings
            .borrow_mut()
            .insert(asked, source.name.clone());
        let kept = self
            .module_of(&source.name)
            .filter(|_| self.keeps_versions.get());
        if let Some(module) = kept.or_else(|| self.loaded(&source)) {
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

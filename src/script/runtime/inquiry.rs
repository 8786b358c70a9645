//! Works out a console line or a watch inside a program that is under way.

use super::{
    compiler::{Compiler, Script},
    imports::Importer,
    running::Runtime,
};
use crate::{
    base::{message::message, problem::Problem, source::Source},
    lang::{
        questions::entries::{ENTRY, with_entry},
        syntax,
    },
    script::api::{RhaiError, thrown},
};
use rhai::{Caches, Dynamic, Engine, EvalContext, Module, Scope};
use std::rc::Rc;

/// The name that an entry's own errors are told under.
const NAME: &str = "console";

pub struct Inquiry {
    pub script: Script,
    /// The variables that it gets as arguments.
    locals: Vec<String>,
    lines_before: usize,
    /// The names before each `::` in it.
    aliases: Vec<String>,
}

pub struct Inquirer {
    compiler: Rc<Compiler>,
    importer: Importer,
}

/// Numbers the lines of an entry from its own first.
fn in_entry(mut problem: Problem, source: &Source, lines_before: usize) -> Problem {
    let is_in_file = problem.file.as_ref() == Some(&source.name);
    if let Some(place) = problem
        .place
        .as_mut()
        .filter(|place| is_in_file && place.line >= lines_before)
    {
        place.line = (place.line - lines_before).max(1);
        problem.file = Some(NAME.into());
    }
    // The outermost calls are ours, and the entry's.
    problem.calls.clear();
    problem
}

impl Inquiry {
    pub fn placed(&self, problem: Problem) -> Problem {
        in_entry(problem, &self.script.source, self.lines_before)
    }
}

impl Inquirer {
    pub fn of(runtime: &Runtime) -> Self {
        Self {
            compiler: runtime.compiler.clone(),
            importer: runtime.importer.clone(),
        }
    }

    /// The variables in sight that the entry names.
    pub fn locals_in(entry: &str, context: Option<&EvalContext>) -> Vec<String> {
        let is_local = |name: &&str| context.is_some_and(|context| context.scope().contains(name));
        let mut names: Vec<String> = syntax::names(entry)
            .filter(is_local)
            .map(Into::into)
            .collect();
        names.sort();
        names.dedup();
        names
    }

    pub fn prepare(
        &self,
        engine: &Engine,
        source: &Source,
        locals: Vec<String>,
        entry: &str,
    ) -> Result<Inquiry, Problem> {
        let (whole, lines_before) = with_entry(source, &locals, entry);
        let script = self.compiler.read_inquiry(engine, &whole);
        let aliases = syntax::names(entry).filter(|name| entry.contains(&format!("{name}::")));
        Ok(Inquiry {
            script: script.map_err(|problem| in_entry(problem, source, lines_before))?,
            locals,
            lines_before,
            aliases: aliases.map(Into::into).collect(),
        })
    }

    /// A copy of a module that offers all of its globals, exported or not.
    fn opened(&self, module: &Module) -> Rc<Module> {
        let mut opened = module.clone();
        for (name, cell) in self
            .compiler
            .sites
            .globals_of(module.id().unwrap_or_default())
        {
            opened.set_var(name.as_str(), cell);
        }
        opened.build_index();
        Rc::new(opened)
    }

    /// `own` has the cells of the console's variables. `context` is where the program stands, if
    /// that is at a point.
    pub fn run(
        &self,
        engine: &Engine,
        inquiry: &Inquiry,
        own: &[(String, Dynamic)],
        mut context: Option<&mut EvalContext>,
    ) -> Result<Dynamic, RhaiError> {
        let source = &inquiry.script.source;
        let mut global = engine.new_global_runtime_state();
        Runtime::enter(&mut global, &inquiry.script);
        global.level = self.compiler.versions.level.get();
        match &context {
            Some(context) => {
                global.level = context.call_level();
                let imports = context.global_runtime_state().scan_imports_raw();
                imports
                    .for_each(|(alias, module)| global.push_import(alias.clone(), module.clone()));
            }
            None => {
                let imports = self.importer.imports_of(source).into_iter();
                imports.for_each(|(alias, module)| global.push_import(alias, module));
            }
        }
        for alias in &inquiry.aliases {
            let imported = global
                .find_import(alias)
                .and_then(|index| global.get_shared_import(index));
            if let Some(module) = imported.or_else(|| self.importer.module_with_stem(alias)) {
                global.push_import(alias.as_str(), self.opened(&module));
            }
        }

        // Each local goes in as a cell, so that the entry can change it.
        let mut made_cells = Vec::new();
        let mut argument = |name: &String| {
            let scope = context.as_mut().map(|context| context.scope_mut());
            let Some(scope) = scope.filter(|scope| scope.contains(name)) else {
                return own
                    .iter()
                    .find(|(own, _)| own == name)
                    .map(|(_, cell)| cell.clone());
            };
            if let Some(plain) = scope.get_mut(name).filter(|value| !value.is_shared()) {
                *plain = plain.take().into_shared();
                made_cells.push(name.clone());
            }
            let value = scope.get(name)?.clone();
            Some(if value.is_shared() {
                value
            } else {
                value.into_read_only()
            })
        };
        let mut arguments: Vec<Dynamic> = inquiry
            .locals
            .iter()
            .map(|name| argument(name).unwrap_or_default())
            .collect();
        let result = match arguments.iter().position(Dynamic::is_locked) {
            Some(index) => Err(in_use(&inquiry.locals[index])),
            None => {
                let this = context.as_mut().and_then(|context| context.this_ptr_mut());
                let is_method = this.is_some();
                let mut values: Vec<&mut Dynamic> =
                    this.into_iter().chain(&mut arguments).collect();
                let (caches, scope) = (&mut Caches::new(), &mut Scope::new());
                let mut inner = EvalContext::new(engine, &mut global, caches, scope, None);
                self.compiler
                    .points
                    .unheard(|| inner.call_fn_raw(ENTRY, is_method, is_method, &mut values))
            }
        };
        drop(arguments);
        for name in &made_cells {
            if let Some(cell) = context
                .as_mut()
                .and_then(|context| context.scope_mut().get_mut(name))
            {
                *cell = cell.take().flatten();
            }
        }
        result.map(Dynamic::flatten)
    }
}

/// Rhai locks a variable for as long as a method runs on it.
pub fn in_use(name: &str) -> RhaiError {
    thrown(message!(
        "a method is working on {name} just now; inside the method it is called this",
        "şu anda {name} üzerinde bir metot çalışıyor; o metodun içinde adı this olur"
    ))
}

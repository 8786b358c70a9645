//! Takes saved files up into a game that is running. Its functions and constants become the new
//! ones, and its variables stay.

use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::Source,
    },
    lang::{
        explain,
        questions::editions::{Declaration, Edition, Key},
        rewrite::{all_public, only_statements},
        syntax::{place, position},
    },
    script::{
        api::{
            RhaiError,
            imported_methods::{INTERFACE, VERSION},
        },
        devices::protocol::{Ending, Uptake},
        project::Project,
        runtime::{
            compiler::{Callers, Script},
            inquiry::Inquirer,
            running::Runtime,
            versions::Version,
        },
    },
};
use rhai::EvalAltResult;
use std::{collections::HashSet, rc::Rc};

/// One file of the game, as it runs and as it is saved.
struct File {
    old: Source,
    new: Source,
    editions: [Edition; 2],
    differences: Vec<Key>,
}

/// The versions of the script that was started.
pub struct Main {
    /// Its top level goes on running in this one.
    pub first: Source,
    pub newest: Rc<Script>,
}

impl File {
    fn reversed(mut self) -> Self {
        self.editions.reverse();
        Self {
            old: self.new,
            new: self.old,
            ..self
        }
    }

    /// Why the game cannot go on with the new version, if it cannot.
    fn obstacle(&self, runtime: &Runtime, running: &[Rc<Version>]) -> Option<Message> {
        let [old, new] = &self.editions;
        let is_running = |key: &Key| match key {
            Key::Function(name, count) => {
                let is_it = |one: &Rc<Version>| {
                    one.source.name == self.old.name
                        && one.name == *name
                        && one.parameters.len() == *count
                };
                running.iter().any(is_it) || old.shares_scope(name)
            }
            Key::Statement(_) => true,
            Key::Declaration(_) => false,
        };
        let sites = &runtime.compiler.sites;
        let globals = sites.globals_of(&self.old.name);
        let [before, after] = [old, new].map(Edition::declarations);
        let cannot_change = |key: &Key| match key {
            Key::Declaration(name) => {
                let find = |all: &[Declaration]| {
                    all.iter()
                        .find(|one| one.name == *name)
                        .map(|one| one.is_constant)
                };
                let has_run = globals.iter().any(|(own, _)| own == name);
                find(&before)
                    .is_some_and(|old| !has_run || find(&after).is_some_and(|new| new != old))
            }
            _ => is_running(key),
        };
        let file = self.old.stem();
        match self.differences.iter().find(|key| cannot_change(key)) {
            Some(Key::Function(name, _)) => {
                return Some(message!(
                    "{name} was running",
                    "{name} o sırada çalışıyordu"
                ));
            }
            Some(_) => {
                return Some(message!(
                    "a line of {file}.rhai outside the functions has changed",
                    "{file}.rhai içinde, fonksiyonların dışındaki bir satır değişti"
                ));
            }
            None => {}
        }
        let decisions = |edition: &Edition, source: &Source| {
            edition.decisions(
                &runtime.compiler.flow(source, Callers::OtherFiles),
                is_running,
            )
        };
        (decisions(old, &self.old) != decisions(new, &self.new)).then(|| {
            message!(
                "the running code of {file} must hand its variables over differently now",
                "{file} içinde çalışan kod, değişkenlerini artık başka türlü aktarmalı"
            )
        })
    }

    /// Compiles the new functions, and lets the old ones give way to them.
    fn replace_functions(&self, runtime: &Runtime) -> Result<Rc<Script>, Ending> {
        let Runtime {
            engine,
            compiler,
            importer,
            ..
        } = runtime;
        let [old, new] = &self.editions;
        compiler
            .points
            .follow(&self.old, &self.new, |place| old.moved(place, new));
        let whole = explain::compile(engine, &self.new).map_err(Ending::Failed)?;
        let older = compiler.versions.count();
        let rewritten = compiler.rewrite(
            &self.new,
            &all_public(&only_statements(&whole, &[])),
            Callers::OtherFiles,
        );
        let script = Rc::new(compiler.lower(&self.new, rewritten.ast));
        let mut module = Default::default();
        let _ = runtime.attempt(&script, "", || {
            module = importer.run_top_level(engine, &script)?;
            Ok(Default::default())
        })?;
        let earlier = importer.module_of(&self.old.name);
        for (name, value) in earlier.iter().flat_map(|earlier| earlier.iter_var()) {
            module.set_var(name, value.clone());
        }
        for declaration in new.declarations().iter().filter(|one| one.is_exported) {
            module.set_var(
                declaration.name.as_str(),
                compiler.sites.cell_for(&self.new.name, &declaration.name),
            );
        }
        module.set_var(INTERFACE, Rc::new(rewritten.interface));
        module.set_var(VERSION, older as i64);
        module.build_index();
        let module = Rc::new(module);
        compiler.versions.replace(older, &self.new.name, &module);
        if earlier.is_some() {
            importer.remember(&script, Some(module), true);
        }
        Ok(script)
    }

    /// Works out each new variable, and each constant that is new or follows from one in `renewed`.
    /// Gives a variable whose first value has been changed in vain.
    fn renew_declarations(
        &self,
        runtime: &Runtime,
        renewed: &mut HashSet<String>,
    ) -> Result<Option<String>, Ending> {
        let (inquirer, sites) = (Inquirer::of(runtime), &runtime.compiler.sites);
        let existing = sites.globals_of(&self.new.name);
        let mut kept = None;
        for Declaration {
            name,
            is_constant,
            value,
            uses,
            place,
            ..
        } in self.editions[1].declarations()
        {
            let has_changed = self.differences.contains(&Key::Declaration(name.clone()));
            if !is_constant && (!has_changed || existing.iter().any(|(old, _)| *old == name)) {
                kept = kept.or(has_changed.then(|| name.to_string()));
            } else if has_changed || uses.iter().any(|used| renewed.contains(used)) {
                let inquiry = inquirer
                    .prepare(&runtime.engine, &self.new, Vec::new(), &value)
                    .map_err(Ending::Failed)?;
                let value = runtime.attempt(&inquiry.script, "", || {
                    inquirer.run(&runtime.engine, &inquiry, &[], None)
                });
                let value = value.map_err(|ending| match ending {
                    Ending::Failed(problem) => {
                        Ending::Failed(Problem::at(problem.message.clone(), &self.new, place))
                    }
                    other => other,
                })?;
                sites.set_global(&self.new.name, &name, value, is_constant);
                renewed.insert(name.to_string());
            }
        }
        Ok(kept)
    }
}

/// An error that the save has brought in.
fn new_error(project: Project, old: &Source, new: &Source) -> Option<Problem> {
    let errors = |source: &Source| {
        project
            .check(source)
            .into_iter()
            .filter(|problem| !problem.is_warning)
    };
    explain::syntax_problem(new)
        .or_else(|| errors(new).find(|error| errors(old).all(|old| old.message != error.message)))
}

impl Main {
    /// Each file after those that it imports.
    fn files(&self, runtime: &Runtime, project: Project) -> Result<Vec<File>, Problem> {
        let scripts = runtime
            .importer
            .scripts()
            .into_iter()
            .chain([self.newest.clone()]);
        let file = |script: Rc<Script>| {
            let (old, new) = (
                script.source.clone(),
                project.as_open(script.source.clone()),
            );
            if old.text != new.text {
                new_error(project, &old, &new).map_or(Ok(()), Err)?;
            }
            let editions = [&old, &new].map(Edition::of);
            let differences = editions[0].differences(&editions[1]);
            Ok(File {
                old,
                new,
                editions,
                differences,
            })
        };
        scripts.map(file).collect()
    }

    fn apply(&mut self, runtime: &Runtime, files: &[File]) -> Result<Option<String>, Ending> {
        let (mut renewed, mut kept) = (HashSet::new(), None);
        for file in files {
            if file.old.text != file.new.text {
                let script = file.replace_functions(runtime)?;
                if file.old.name == self.first.name {
                    self.newest = script;
                }
            }
            kept = kept.or(file.renew_declarations(runtime, &mut renewed)?);
        }
        Ok(kept)
    }

    /// `project` has the saved files as its open ones.
    pub fn take_up(&mut self, runtime: &Runtime, project: Project) -> Uptake {
        let files = match self.files(runtime, project) {
            Ok(files) => files,
            Err(problem) => return Uptake::Refused(problem),
        };
        let mut changed = files
            .iter()
            .filter(|file| file.old.text != file.new.text)
            .peekable();
        if changed.peek().is_none() {
            return Uptake::Nothing;
        }
        let versions = &runtime.compiler.versions;
        let running = versions.running(versions.level.get());
        if let Some(why) = changed.find_map(|file| file.obstacle(runtime, &running)) {
            return Uptake::Restart(Some(why));
        }
        match runtime
            .compiler
            .points
            .unheard(|| self.apply(runtime, &files))
        {
            Ok(kept) => Uptake::Done { kept },
            Err(Ending::Failed(problem)) => {
                // The old texts are taken up in their turn, and so the game goes on as it was.
                let undoing: Vec<File> = files.into_iter().map(File::reversed).collect();
                match runtime
                    .compiler
                    .points
                    .unheard(|| self.apply(runtime, &undoing))
                {
                    Ok(_) => Uptake::Refused(problem),
                    Err(_) => Uptake::Restart(Some(problem.message.clone())),
                }
            }
            Err(_) => Uptake::Restart(None),
        }
    }

    /// An error is told in the newest files, but a function that was running has its old places.
    pub fn move_error(&self, runtime: &Runtime, error: &mut RhaiError) {
        let imports = runtime.importer.scripts();
        let running = runtime.compiler.versions.running(usize::MAX);
        let (mut error, mut source) = (&mut **error, Some(&self.first));
        loop {
            let moved = source.and_then(|old| {
                let mut scripts = imports.iter().chain([&self.newest]);
                let new = &scripts
                    .find(|new| new.source.name == old.name && new.source.text != old.text)?
                    .source;
                position(Edition::of(old).moved(place(error.position())?, &Edition::of(new))?)
            });
            if let Some(position) = moved {
                error.set_position(position);
            }
            let EvalAltResult::ErrorInFunctionCall(name, _, inner, _) = error else {
                return;
            };
            source = running
                .iter()
                .rfind(|one| one.name == *name)
                .map(|one| &one.source);
            error = inner;
        }
    }
}

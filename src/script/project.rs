//! A game of several files as an editor sees it, with the texts that are not saved yet. Bomba's own
//! editor and its language server both ask here.

use super::{
    api::{library, manual},
    questions::role_of,
};
use crate::{
    base::{
        message::{Lang, Message, message},
        problem::{Fix, Problem},
        source::{Place, Source},
        text,
    },
    lang::{
        self,
        analysis::{Role, Surroundings, link},
        explain::syntax_problem,
        questions::{completion, entries, line::Line, symbols::Symbol},
        syntax,
        translate::{self, Target},
        tree::Tree,
    },
    storage::{Home, ScriptFolder},
};
use std::collections::{BTreeSet, HashMap};

/// More than a game has, and few enough to search at a key's press.
const MOST_FILES: usize = 400;

#[derive(Clone, Copy)]
pub struct Project<'a> {
    pub home: &'a Home,
    /// These take the place of their files.
    pub open: &'a [Source],
}

/// What a program and its imports do with time.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub waits: bool,
    pub draws_frames: bool,
}

/// What a name in a script is, in the script's own words or the manual's.
pub struct Explanation {
    pub heading: String,
    pub body: String,
}

/// Its top level may prepare things, but says nothing to the user and waits for nothing.
fn may_be_module(tree: &Tree) -> bool {
    let own = tree
        .ids()
        .filter(|&node| tree.owner(node) == tree.files[0].top_level);
    let mut natives = own.filter_map(|node| tree.native(node));
    let is_quiet = !natives.any(|name| name == "print" || library().waits(name));
    tree.is_module()
        || is_quiet && !tree.defines(0, "main") && tree.named_functions(0).next().is_some()
}

impl Project<'_> {
    pub fn is_same_file(self, a: &Source, b: &Source) -> bool {
        let whole = |source: &Source| {
            self.home.files.system.absolute(
                &source
                    .path
                    .clone()
                    .unwrap_or_else(|| self.home.path(&source.name)),
            )
        };
        whole(a) == whole(b)
    }

    /// The file with its open text, if it has one.
    pub fn as_open(self, file: Source) -> Source {
        let open = self.open.iter().find(|open| self.is_same_file(open, &file));
        open.map(|open| file.with_text(open.text.clone()))
            .unwrap_or(file)
    }

    pub fn import(self, name: &str, importer: Option<&Source>) -> Result<Source, Problem> {
        Ok(self.as_open(self.home.scripts().import(name, importer)?))
    }

    fn ask<T>(self, source: &Source, role: Role, ask: impl FnOnce(&Surroundings) -> T) -> T {
        let home = &self.home.exchange().home_of(source);
        let read_import =
            |name: &str, importer: &Source| Project { home, ..self }.import(name, Some(importer));
        ask(&Surroundings::new(library(), role).importing(&read_import))
    }

    fn linked(self, source: &Source) -> Tree {
        self.ask(source, Role::File, |surroundings| {
            link(source, surroundings).0
        })
    }

    /// Every error and warning, in the order of the files and their lines.
    pub fn check(self, source: &Source) -> Vec<Problem> {
        self.ask(source, role_of(source), |surroundings| {
            lang::check::check(source, surroundings)
        })
    }

    pub fn translate(
        self,
        source: &Source,
        target: Target,
        lang: Lang,
    ) -> Result<Vec<Line>, Problem> {
        self.ask(source, Role::Program, |surroundings| {
            translate::translate(source, surroundings, target, lang)
        })
    }

    pub fn check_watch(self, source: &Source, watch: &str) -> Result<(), Message> {
        self.ask(source, Role::File, |surroundings| {
            entries::check_watch(source, watch, surroundings)
        })
    }

    pub fn habits(self, source: &Source) -> Habits {
        let tree = self.linked(source);
        let natives = || tree.ids().filter_map(|node| tree.native(node));
        Habits {
            waits: natives().any(|name| library().waits(name)),
            draws_frames: natives().any(|name| library().ends_frame(name)),
        }
    }

    /// `known` remembers what each file imports.
    fn reached(self, source: &Source, known: &mut HashMap<String, Vec<Source>>) -> Vec<Source> {
        let home = &self.home.exchange().home_of(source);
        let mut files = vec![source.clone()];
        let mut next = 0;
        while let Some(file) = files.get(next).filter(|_| next < MOST_FILES).cloned() {
            let imported = known.entry(file.name.clone()).or_insert_with(|| {
                let tree = lang::parse(&file);
                let names = tree.files[0]
                    .imports
                    .iter()
                    .filter_map(|(import, _)| tree.text_literal(tree.child(*import, 0)));
                names
                    .filter_map(|name| Project { home, ..self }.import(name, Some(&file)).ok())
                    .collect()
            });
            for one in imported.iter() {
                files.extend(
                    files
                        .iter()
                        .all(|own| !self.is_same_file(own, one))
                        .then(|| one.clone()),
                );
            }
            next += 1;
        }
        files
    }

    /// The script, and then all that it imports, directly or through others.
    pub fn files(self, source: &Source) -> Vec<Source> {
        self.reached(source, &mut HashMap::new())
    }

    /// The scripts that may import this one: the open ones, its neighbours, and the home folder's.
    fn candidates(self, source: &Source) -> impl Iterator<Item = Source> {
        let (home, scripts) = (self.home, self.home.scripts());
        let own = scripts.folder_of(source).unwrap_or_default();
        let near: Vec<_> = own
            .ancestors()
            .take(2)
            .flat_map(|folder| home.files.list(folder, "rhai"))
            .take(MOST_FILES)
            .collect();
        let near = near
            .into_iter()
            .filter_map(|path| home.read_source(&path, &home.shown(&path)).ok());
        let listed = ScriptFolder::ALL.into_iter().flat_map(|folder| {
            home.scripts()
                .script_names(folder)
                .into_iter()
                .map(move |name| folder.file(&name))
        });
        let listed = listed
            .chain(scripts.scripts_in_own_folders())
            .take(MOST_FILES);
        let listed = listed.filter_map(|file| home.scripts().required(&file).ok());
        self.open
            .iter()
            .cloned()
            .chain(near.chain(listed).map(move |file| self.as_open(file)))
    }

    /// The other scripts that import it, directly or through others. One may come twice.
    fn importers(self, source: &Source) -> impl Iterator<Item = Source> {
        let mut known = HashMap::new();
        self.candidates(source).filter(move |other| {
            let is_it = |file: &Source| self.is_same_file(file, source);
            !is_it(other)
                && other.text.contains("import")
                && self.reached(other, &mut known).iter().any(is_it)
        })
    }

    /// What is run for this script: itself, or for a module the program that imports it.
    pub fn game_of(self, source: &Source) -> Source {
        let may_be_module =
            |source: &Source| may_be_module(&lang::parse(source)) && role_of(source) == Role::File;
        if !may_be_module(source) {
            return source.clone();
        }
        // A program may have nothing at its top level but a call, just as a module may.
        let is_program = |other: &Source| {
            !lang::parse(other).is_module() && self.importers(other).next().is_none()
        };
        let mut importers = self.importers(source);
        importers
            .find(|other| !may_be_module(other) || is_program(other))
            .unwrap_or_else(|| source.clone())
    }

    /// The tree of the script's whole game, and what the name at a place is in it.
    fn symbol_at(self, source: &Source, place: Place) -> Option<(Tree, Symbol)> {
        let in_tree = |tree: Tree| {
            let file = tree
                .files
                .iter()
                .position(|file| self.is_same_file(&file.source, source))?;
            tree.symbol_at(file, place).map(|symbol| (tree, symbol))
        };
        in_tree(self.linked(source)).or_else(|| in_tree(self.linked(&self.game_of(source))))
    }

    pub fn definition(self, source: &Source, place: Place) -> Option<(Source, Place)> {
        let (tree, symbol) = self.symbol_at(source, place)?;
        let (file, place) = tree.definition(&symbol)?;
        Some((tree.files[file].source.clone(), place))
    }

    /// For a function of the script's, its heading and its comment. For one of ours, the manual's words.
    pub fn explain(self, source: &Source, place: Place, lang: Lang) -> Option<Explanation> {
        let tree = self.linked(source);
        if let Some(symbol) = tree.symbol_at(0, place) {
            let (file, place) = tree.definition(&symbol)?;
            let file = &tree.files[file];
            let opening = file.tokens.token_at(place).saturating_sub(1);
            return Some(Explanation {
                heading: file
                    .source
                    .line(place.line)?
                    .trim()
                    .trim_end_matches('{')
                    .trim_end()
                    .into(),
                body: file.tokens.comment_above(opening).unwrap_or_default(),
            });
        }
        let tokens = &tree.files[0].tokens;
        let entry = manual::look_up(tokens.word(tokens.token_at(place)), lang)?;
        let example = entry
            .example
            .map(|example| format!("\n\n{example}"))
            .unwrap_or_default();
        Some(Explanation {
            heading: entry.heading,
            body: entry.body + &example,
        })
    }

    /// For each file that changes, its changes from the last to the first.
    pub fn rename(
        self,
        source: &Source,
        place: Place,
        new: &str,
    ) -> Result<Vec<(Source, Vec<Fix>)>, Message> {
        let no_name = message!(
            "Put the cursor on a variable or a function of your own",
            "İmleci kendi değişkeninizin ya da fonksiyonunuzun üzerine getirin"
        );
        let (tree, symbol) = self.symbol_at(source, place).ok_or(no_name.clone())?;
        let (file, defined_at) = tree.definition(&symbol).ok_or(no_name)?;
        let home = tree.files[file].source.clone();
        let is_private = matches!(symbol, Symbol::Variable(id) if !tree.variables[id].is_exported);
        let mut roots = vec![home.clone()];
        for importer in self.importers(&home).take_while(|_| !is_private) {
            roots.extend(
                roots
                    .iter()
                    .all(|own| !self.is_same_file(own, &importer))
                    .then_some(importer),
            );
        }
        let mut changed: Vec<(Source, BTreeSet<(Place, Place)>)> = Vec::new();
        for root in &roots {
            if let Some(problem) = syntax_problem(root) {
                return Err(message!("Mend this first", "Önce şunu düzeltin")
                    .join(": ", &problem.summary()));
            }
            let tree = self.linked(root);
            let file = tree
                .files
                .iter()
                .position(|file| self.is_same_file(&file.source, &home));
            let Some(symbol) = file.and_then(|file| tree.symbol_at(file, defined_at)) else {
                continue;
            };
            for (file, token) in tree.renaming(&symbol, new, library())? {
                let file = &tree.files[file];
                let mut span = file.tokens.span(&(token..token + 1));
                // The name may stand in quotes, as in `Fn("name")`.
                let quotes = usize::from(file.tokens.word(token).starts_with('"'));
                (span.start.column, span.end.column) =
                    (span.start.column + quotes, span.end.column - quotes);
                match changed
                    .iter_mut()
                    .find(|(own, _)| self.is_same_file(own, &file.source))
                {
                    Some((_, spans)) => _ = spans.insert((span.start, span.end)),
                    None => changed.push((file.source.clone(), [(span.start, span.end)].into())),
                }
            }
        }
        let fix = |(start, end): (Place, Place)| Fix {
            span: start..end,
            text: new.into(),
        };
        Ok(changed
            .into_iter()
            .map(|(file, spans)| (file, spans.into_iter().rev().map(fix).collect()))
            .collect())
    }

    /// The names that may stand where one is being typed, just before this place. They are not yet
    /// narrowed to its start.
    pub fn completions(self, source: &Source, place: Place) -> Vec<String> {
        let (before, after) = source.text.split_at(source.offsets(&(place..place)).start);
        let start = before.trim_end_matches(text::is_name_letter);
        if let Some(alias) = start.strip_suffix("::") {
            let alias = &alias[alias.trim_end_matches(text::is_name_letter).len()..];
            let tree = self.linked(source);
            let file = tree.files[0].aliases.get(alias).copied().flatten();
            let offered = file.into_iter().flat_map(|file| {
                let exported = tree
                    .declared_in(file)
                    .filter(|one| one.is_exported)
                    .map(|one| &one.name);
                tree.named_functions(file)
                    .map(|one| &one.name)
                    .chain(exported)
            });
            return offered.map(ToString::to_string).collect();
        }
        if start.ends_with('.') && !start.ends_with("..") {
            return self.ask(source, role_of(source), |surroundings| {
                completion::members_at(source, start, after, surroundings)
            });
        }
        let typed = &before[start.len()..];
        let own =
            syntax::names(&source.text).filter(|name| *name != typed && name.starts_with(typed));
        own.map(String::from).chain(manual::names()).collect()
    }
}

/// Every error and warning of a script whose imports are as they are saved.
pub fn check(source: &Source, home: &Home) -> Vec<Problem> {
    Project { home, open: &[] }.check(source)
}

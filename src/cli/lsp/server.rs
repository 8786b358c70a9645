//! The open texts, and the answer to each of the protocol's methods.

use super::places::{path_of, place_of, range_of, uri_of, whole_edit};
use crate::{
    base::{
        message::{Lang, Message, message},
        problem::{Fix, Problem},
        source::{Place, Source},
        text,
    },
    lang::syntax,
    script::{Project, manual},
    storage::{Home, files},
};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// An error's code and words.
pub struct Fault(pub i32, pub String);

impl Fault {
    pub const NOT_JSON: i32 = -32700;
    pub const NO_REQUEST: i32 = -32600;
    const NO_METHOD: i32 = -32601;
    const BAD_PARAMETERS: i32 = -32602;
    pub const INTERNAL: i32 = -32603;
    const REFUSED: i32 = -32803;
}

fn lacking(what: &str) -> Fault {
    Fault(
        Fault::BAD_PARAMETERS,
        format!("the request has no sound {what}"),
    )
}

struct Document {
    /// As the editor has it.
    words: String,
    /// As Bomba reads it.
    source: Source,
    problems: Vec<Problem>,
}

pub struct Server {
    home: Home,
    lang: Lang,
    /// By their addresses.
    documents: BTreeMap<String, Document>,
    notifications: Vec<Value>,
}

fn capabilities() -> Value {
    json!({
        "serverInfo": { "name": "bomba", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": 1, "save": true },
            "completionProvider": { "triggerCharacters": [".", ":"] },
            "hoverProvider": true,
            "definitionProvider": true,
            "renameProvider": true,
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "documentFormattingProvider": true,
        },
    })
}

impl Server {
    pub fn new(home: Home, lang: Lang) -> Self {
        Self {
            home,
            lang,
            documents: BTreeMap::new(),
            notifications: Vec::new(),
        }
    }

    pub fn take_notifications(&mut self) -> Vec<Value> {
        std::mem::take(&mut self.notifications)
    }

    fn open_sources(&self) -> Vec<Source> {
        self.documents
            .values()
            .map(|document| document.source.clone())
            .collect()
    }

    /// A mistake in an imported file is shown on the first line.
    fn diagnostic(&self, problem: &Problem, source: &Source) -> Value {
        let is_here = problem.file.as_ref() == Some(&source.name);
        let start = problem
            .place
            .filter(|_| is_here)
            .unwrap_or(Place { line: 1, column: 1 });
        let rest = source
            .line(start.line)
            .unwrap_or_default()
            .chars()
            .skip(start.column.saturating_sub(1));
        let length = rest
            .take_while(|letter| text::is_name_letter(*letter))
            .count()
            .max(1);
        let words = if is_here {
            problem.message.get(self.lang).into()
        } else {
            problem.headline(self.lang)
        };
        let hint = problem
            .hint
            .as_ref()
            .map(|hint| format!("\n{}", hint.get(self.lang)));
        json!({
            "range": range_of(&(start..Place { column: start.column + length, ..start }), source),
            "severity": 1 + u8::from(problem.is_warning),
            "source": "bomba",
            "message": words + &hint.unwrap_or_default(),
        })
    }

    fn check(&mut self, uri: &str) {
        let open = self.open_sources();
        if let Some(document) = self.documents.get_mut(uri) {
            document.problems = Project {
                home: &self.home,
                open: &open,
            }
            .check(&document.source);
            let name = Some(&document.source.name);
            document
                .problems
                .retain(|problem| !problem.is_warning || problem.file.as_ref() == name);
        }
        let all = self.documents.get(uri).into_iter().flat_map(|document| {
            document
                .problems
                .iter()
                .map(|problem| self.diagnostic(problem, &document.source))
        });
        let params = json!({ "uri": uri, "diagnostics": Vec::from_iter(all) });
        self.notifications
            .push(json!({ "method": "textDocument/publishDiagnostics", "params": params }));
    }

    fn store(&mut self, uri: &str, words: &Value) -> Result<(), Fault> {
        let words = words
            .as_str()
            .filter(|words| words.len() as u64 <= files::LARGEST_TEXT)
            .ok_or(lacking("text"))?;
        let path = path_of(uri);
        let name = path
            .as_ref()
            .map_or(uri.into(), |path| self.home.shown(path));
        let source = Source {
            path,
            ..Source::new(&name, &text::cleaned(words))
        };
        self.documents.insert(
            uri.into(),
            Document {
                words: words.into(),
                source,
                problems: Vec::new(),
            },
        );
        self.check(uri);
        Ok(())
    }

    /// Its address, and the editor's text. A stock script that the user has no copy of has neither.
    fn locate(&self, file: &Source) -> Option<(String, String)> {
        let project = Project {
            home: &self.home,
            open: &[],
        };
        let open = self
            .documents
            .iter()
            .find(|(_, document)| project.is_same_file(&document.source, file));
        open.map(|(uri, document)| (uri.clone(), document.words.clone()))
            .or_else(|| {
                let path = std::path::absolute(file.path.as_ref()?).ok()?;
                Some((
                    uri_of(&path),
                    self.home.files.read_text(&path, files::LARGEST_TEXT).ok()?,
                ))
            })
    }

    /// The fixes of each file stand from the last to the first.
    fn edit(&self, changes: &[(Source, Vec<Fix>)]) -> Result<Value, Message> {
        let mut by_uri = Map::new();
        for (file, fixes) in changes {
            let name = &file.name;
            let (uri, words) = self.locate(file).ok_or(message!(
                "the stock script {name} uses it; bomba init gives you a copy to change",
                "hazır {name} betiği de bunu kullanıyor; bomba init değiştirebileceğiniz bir kopyasını verir"
            ))?;
            let small =
                |fix: &Fix| json!({ "range": range_of(&fix.span, file), "newText": fix.text });
            // Where reading has joined a letter and its accent, our columns are not the editor's.
            let edits = match text::unix_line_ends(&words) == *file.text {
                true => fixes.iter().rev().map(small).collect(),
                false => vec![whole_edit(
                    &words,
                    &fixes
                        .iter()
                        .fold(file.clone(), |file, fix| fix.applied_to(&file))
                        .text,
                )],
            };
            by_uri.insert(uri, edits.into());
        }
        Ok(json!({ "changes": by_uri }))
    }

    fn fixes(&self, document: &Document, range: &Value) -> Result<Value, Fault> {
        let source = &document.source;
        let [start, end] =
            ["start", "end"].map(|end| place_of(&range[end], source).ok_or(lacking("range")));
        let lines = start?.line..=end?.line;
        let action = |problem: &Problem| {
            let is_meant =
                problem.file.as_ref() == Some(&source.name) && lines.contains(&problem.place?.line);
            let fix = problem.fix.clone().filter(|_| is_meant)?;
            Some(json!({
                "title": problem.hint.as_ref().unwrap_or(&problem.message).get(self.lang),
                "kind": "quickfix",
                "isPreferred": true,
                "diagnostics": [self.diagnostic(problem, source)],
                "edit": self.edit(&[(source.clone(), vec![fix])]).ok()?,
            }))
        };
        Ok(document.problems.iter().filter_map(action).collect())
    }

    fn answer(&self, method: &str, uri: &str, params: &Value) -> Result<Value, Fault> {
        let document = self.documents.get(uri).ok_or(lacking("open document"));
        let open = self.open_sources();
        let project = Project {
            home: &self.home,
            open: &open,
        };
        let at = |document: Result<&Document, Fault>| -> Result<(Source, Place), Fault> {
            let source = document?.source.clone();
            let place = place_of(&params["position"], &source).ok_or(lacking("position"))?;
            Ok((source, place))
        };
        Ok(match method {
            "completion" => {
                let (source, place) = at(document)?;
                let item = |name: String| {
                    let usage = manual::parameters(&name)
                        .first()
                        .map(|all| format!("{name}({})", all.join(", ")));
                    json!({ "label": name, "kind": if usage.is_some() { 3 } else { 6 }, "detail": usage })
                };
                BTreeSet::from_iter(project.completions(&source, place))
                    .into_iter()
                    .map(item)
                    .collect()
            }
            "hover" => {
                let (source, place) = at(document)?;
                let words = project
                    .explain(&source, place, self.lang)
                    .map(|one| format!("{}\n\n{}", one.heading, one.body));
                json!(words.map(|words| json!({ "contents": { "kind": "plaintext", "value": words.trim_end() } })))
            }
            "definition" => {
                let (source, place) = at(document)?;
                json!(project.definition(&source, place).and_then(|(file, place)| {
                    Some(json!({ "uri": self.locate(&file)?.0, "range": range_of(&(place..place), &file) }))
                }))
            }
            "rename" => {
                let (source, place) = at(document)?;
                let new = text::composed(params["newName"].as_str().ok_or(lacking("newName"))?);
                let edit = project
                    .rename(&source, place, &new)
                    .and_then(|changes| self.edit(&changes));
                edit.map_err(|why| Fault(Fault::REFUSED, why.get(self.lang).into()))?
            }
            "codeAction" => self.fixes(document?, &params["range"])?,
            "formatting" => {
                let words = &document?.words;
                let indented = syntax::indented(words);
                (indented != *words)
                    .then(|| whole_edit(words, &indented))
                    .into_iter()
                    .collect()
            }
            _ => {
                return Err(Fault(
                    Fault::NO_METHOD,
                    format!("there is no method {method}"),
                ));
            }
        })
    }

    pub fn handle(&mut self, method: &str, params: &Value) -> Result<Value, Fault> {
        let uri = params["textDocument"]["uri"].as_str().unwrap_or_default();
        match method.strip_prefix("textDocument/").unwrap_or(method) {
            "initialize" => {
                let asked = params["initializationOptions"]["lang"]
                    .as_str()
                    .and_then(Lang::from_code);
                self.lang = asked.unwrap_or(self.lang);
                return Ok(capabilities());
            }
            "shutdown" => {}
            "didOpen" => self.store(uri, &params["textDocument"]["text"])?,
            "didChange" => {
                let newest = params["contentChanges"]
                    .as_array()
                    .and_then(|all| all.last());
                self.store(uri, &newest.ok_or(lacking("change"))?["text"])?
            }
            // Another open file may import the saved one.
            "didSave" => Vec::from_iter(self.documents.keys().cloned())
                .iter()
                .for_each(|uri| self.check(uri)),
            "didClose" => {
                self.documents.remove(uri);
                self.check(uri);
            }
            other => return self.answer(other, uri, params),
        }
        Ok(Value::Null)
    }
}

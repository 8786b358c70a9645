//! What reaches over all of a game's files: definitions, finding, and renaming.

use super::{
    Editor,
    popup::{Found, Popup},
};
use crate::{
    base::{
        message::message,
        problem::Fix,
        source::{Place, Source},
        text,
    },
    lang::syntax,
    script::Project,
    storage::scripts::translation,
    ui::{Context, widgets::List},
};

const MOST_FOUND: usize = 2000;

impl Editor {
    /// The program that the text belongs to, and then what that imports. Each has the text that its
    /// tab has, or would have.
    pub(super) fn game_files(&self, cx: &Context) -> Vec<Source> {
        let open = self.open_sources();
        let project = Project {
            home: &cx.home,
            open: &open,
        };
        let game = match self.lesson {
            Some(_) => open[0].clone(),
            None => project.game_of(&open[0]),
        };
        let as_opened = |file: Source| project.as_open(translation::in_language(&file, cx.lang));
        project.files(&game).into_iter().map(as_opened).collect()
    }

    /// The open texts, and those of the game's other files.
    pub(super) fn all_sources(&self, cx: &Context) -> Vec<Source> {
        [self.open_sources(), self.game_files(cx)].concat()
    }

    fn go_to(&mut self, file: &Source, place: Place, cx: &mut Context) {
        match self.show_file(file, cx) {
            Ok(()) => self.put_cursor(place),
            Err(problem) => self.failed(problem, cx),
        }
    }

    /// The way back is remembered.
    pub(super) fn jump(&mut self, file: &Source, place: Place, cx: &mut Context) {
        self.jumps.push((self.buffer.file(), self.cursor_place()));
        self.go_to(file, place, cx);
    }

    pub(super) fn jump_back(&mut self, cx: &mut Context) {
        match self.jumps.pop() {
            Some((file, place)) => self.go_to(&file, place, cx),
            None => self.note(message!(
                "There is nowhere to go back to",
                "Dönülecek bir yer yok"
            )),
        }
    }

    pub(super) fn go_to_definition(&mut self, cx: &mut Context) {
        let open = self.all_sources(cx);
        match (Project {
            home: &cx.home,
            open: &open,
        })
        .definition(&open[0], self.cursor_place())
        {
            Some((file, place)) => self.jump(&file, place, cx),
            None => self.note(message!(
                "No script defines this; F1 explains Bomba's names",
                "Bu ad bir betikte tanımlı değil; F1'i deneyin"
            )),
        }
    }

    pub(super) fn find_in_files(&mut self, cx: &Context) {
        let wanted = text::folded(&self.searched);
        let mut found = Vec::new();
        for file in self.game_files(cx).iter().filter(|_| !wanted.is_empty()) {
            for (words, line) in file.text.lines().zip(1..) {
                let folded = text::folded(words);
                found.extend(folded.find(&wanted).map(|offset| Found {
                    file: file.clone(),
                    place: Place {
                        line,
                        column: folded[..offset].chars().count() + 1,
                    },
                    label: format!(
                        "{}:{line}  {}",
                        file.stem(),
                        text::shortened(words.trim(), 80)
                    ),
                }));
            }
        }
        found.truncate(MOST_FOUND);
        match found.is_empty() {
            true => self.tell_not_found(),
            false => {
                self.popup = Some(Popup::Places {
                    found,
                    list: List::default(),
                })
            }
        }
    }

    /// As one change, which Ctrl+Z takes back.
    fn rewrite(&mut self, words: &str) {
        let Place { line, column } = self.cursor_place();
        let old = self.buffer.document.lines()[line - 1].clone();
        self.buffer.document.set_text(words);
        let indent = |line: &str| {
            line.chars()
                .take_while(|letter| letter.is_whitespace())
                .count()
        };
        let new_indent = self
            .buffer
            .document
            .lines()
            .get(line - 1)
            .map_or(0, |new| indent(new));
        let column = column.saturating_sub(indent(&old)).max(1) + new_indent;
        self.buffer.document.go_to_place(Place { line, column });
    }

    pub(super) fn rename(&mut self, new: &str, cx: &mut Context) {
        let open = self.all_sources(cx);
        let project = Project {
            home: &cx.home,
            open: &open,
        };
        let changes = match project.rename(&open[0], self.cursor_place(), new.trim()) {
            Ok(changes) => changes,
            Err(why) => return self.show_problem(why.into()),
        };
        // Every file is opened before any is changed.
        if let Some(problem) = changes
            .iter()
            .find_map(|(file, _)| self.show_file(file, cx).err())
        {
            return self.failed(problem, cx);
        }
        for (file, fixes) in &changes {
            let renamed = fixes
                .iter()
                .fold(file.clone(), |file, fix: &Fix| fix.applied_to(&file));
            _ = self.show_file(file, cx);
            self.rewrite(&renamed.text);
        }
        _ = self.show_file(&open[0], cx);
        self.text_has_changed();
        let (files, places) = (
            changes.len(),
            changes.iter().map(|(_, fixes)| fixes.len()).sum::<usize>(),
        );
        self.note(match files {
            1 => message!("Places renamed: {places}", "{places} yerde değişti"),
            _ => message!(
                "{places} places in {files} files. Ctrl+Shift+S saves all",
                "{files} dosyada {places} yer değişti. Ctrl+Shift+S kaydeder"
            ),
        });
    }

    pub(super) fn indent(&mut self) {
        let words = self.buffer.document.text();
        let indented = syntax::indented(&words);
        if indented != words {
            self.rewrite(&indented);
        }
        self.note(message!("Indented", "Girintiler düzenlendi"));
    }
}

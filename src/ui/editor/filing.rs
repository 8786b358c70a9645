//! Opening, saving and leaving, with no work lost on the way.

use super::{
    Editor,
    popup::{Next, Popup, Question},
};
use crate::{
    base::{
        message::{Text, message},
        problem::Problem,
        text,
    },
    ui::{
        Command, Context, Destination,
        widgets::{Button, CANCEL, Dialog, NO, OK, YES},
    },
};

const KEEP_MINE: Button = Button {
    label: Text("Keep mine", "Benimki kalsın"),
    keys: "kb",
};
const RELOAD: Button = Button {
    label: Text("Reload", "Yeniden yükle"),
    keys: "ry",
};

impl Editor {
    pub(super) fn after_saving(&mut self, next: Next, cx: &mut Context) {
        if !self.buffer.is_modified() {
            return self.proceed(next, cx);
        }
        if self.lesson.is_some() {
            return self.save(next, cx);
        }
        let name = self.buffer.name();
        let question = message!(
            "{name} has changed. Save it?",
            "{name} değişti. Kaydedilsin mi?"
        );
        self.popup = Some(Popup::Asking(
            Question::Unsaved(next),
            Dialog::new(Text("Editor", "Düzenleyici"), question, &[YES, NO, CANCEL]),
        ));
    }

    fn proceed(&mut self, next: Next, cx: &mut Context) {
        match next {
            Next::Stay => return,
            Next::HandIn => {
                let task = self
                    .lesson
                    .as_ref()
                    .map(|lesson| Box::new(lesson.task.clone()));
                return cx
                    .commands
                    .extend(task.map(Destination::HandIn).map(Command::Open));
            }
            Next::Leave | Next::CloseTab | Next::Task(_) => {}
        }
        if let Err(problem) = self.buffer.drop_recovery() {
            return self.failed(problem, cx);
        }
        // Each of the other tabs that has unsaved text is asked about in its turn.
        let has_unsaved = self.other_tabs.iter().any(|tab| tab.buffer.is_modified());
        match next {
            Next::CloseTab if self.close_tab() => {}
            _ if has_unsaved && self.close_tab() => self.after_saving(next, cx),
            Next::Task(name) => self.open_task(&name, cx),
            _ => {
                self.stop(cx);
                cx.command(Command::Close);
            }
        }
    }

    /// By its name in the list.
    pub(super) fn open_file(&mut self, name: &str, cx: &mut Context) {
        let of_game = self
            .game_files(cx)
            .into_iter()
            .find(|file| file.name == name);
        let opened = of_game
            .map_or_else(|| cx.home.scripts().required(name), Ok)
            .and_then(|source| self.show_file(&source, cx));
        if let Err(problem) = opened {
            self.failed(problem, cx);
        }
    }

    /// It stops at a file that cannot be saved without a question.
    pub(super) fn save_all(&mut self, cx: &mut Context) {
        let first = self.tab_index;
        for index in 0..=self.other_tabs.len() {
            self.show_tab(index);
            if self.buffer.is_modified() {
                self.save(Next::Stay, cx);
            }
            if self.buffer.is_modified() {
                return;
            }
        }
        self.show_tab(first);
    }

    pub(super) fn failed(&mut self, problem: Problem, cx: &mut Context) {
        cx.commands
            .extend([Command::Log(problem.clone()), Command::Stay]);
        self.show_problem(problem);
    }

    pub(super) fn ask_name(&mut self, next: Next) {
        let hint = Text(
            "A name such as game, mods/wind or weapons/mud",
            "oyun, mods/rüzgar ya da weapons/çamur gibi bir ad",
        );
        let dialog = Dialog::new(Text("Save as", "Farklı kaydet"), hint, &[OK, CANCEL])
            .with_field(Text("Name", "Ad"), "");
        self.popup = Some(Popup::Asking(Question::Name(next), dialog));
    }

    pub(super) fn save(&mut self, next: Next, cx: &mut Context) {
        if !self.buffer.has_file() {
            return self.ask_name(next);
        }
        if let Some(disk_text) = self.buffer.foreign_change() {
            cx.command(Command::Stay);
            return self.ask_about_disk(disk_text);
        }
        let saved = self.buffer.save(&cx.home);
        self.saved(saved, next, cx);
    }

    fn saved(&mut self, saved: Result<(), Problem>, next: Next, cx: &mut Context) {
        if let Err(problem) = saved {
            // An answer is saved unasked, so the way out without saving must be offered here.
            if self.lesson.is_some() && next != Next::Stay {
                let question = problem.summary().join(
                    "\n",
                    &message!("Try to save again?", "Kaydetmek yeniden denensin mi?"),
                );
                let dialog =
                    Dialog::new(Text("Editor", "Düzenleyici"), question, &[YES, NO, CANCEL]);
                return self.popup = Some(Popup::Asking(Question::Unsaved(next), dialog));
            }
            return self.failed(problem, cx);
        }
        let backup = self.buffer.backup.take();
        self.note(
            match backup.map(|path| text::shortened(&cx.home.shown(&path), 34)) {
                Some(backup) => message!("Saved. Original: {backup}", "Kaydedildi. Aslı: {backup}"),
                None => message!("Saved", "Kaydedildi"),
            },
        );
        if next == Next::Stay {
            self.change_game(cx);
        }
        self.proceed(next, cx);
    }

    fn ask_about_disk(&mut self, disk_text: String) {
        let name = self.buffer.name();
        let question = message!(
            "Another program has changed {name}.",
            "{name} başka bir program tarafından değiştirildi."
        );
        self.popup = Some(Popup::Asking(
            Question::Disk(disk_text),
            Dialog::new(
                Text("Editor", "Düzenleyici"),
                question,
                &[RELOAD, KEEP_MINE],
            ),
        ));
    }

    pub(super) fn answer_unsaved(&mut self, button: Button, next: Next, cx: &mut Context) {
        match button {
            YES => self.save(next, cx),
            NO => self.proceed(next, cx),
            _ => cx.command(Command::Stay),
        }
    }

    pub(super) fn answer_name(&mut self, name: Option<String>, next: Next, cx: &mut Context) {
        let Some(name) = name else {
            return cx.command(Command::Stay);
        };
        let saved = self.buffer.save_as(&name, &cx.home);
        self.saved(saved, next, cx);
    }

    pub(super) fn answer_disk(&mut self, button: Button, disk_text: String) {
        if button == RELOAD {
            self.buffer.reload(disk_text)
        } else {
            self.buffer.overrule(disk_text)
        }
    }

    /// Notices changes on the disk.
    pub(super) fn update_file(&mut self) {
        if let Some(disk_text) = (self.popup.is_none() && self.buffer.watch.has_changed())
            .then(|| self.buffer.foreign_change())
            .flatten()
        {
            self.shows_script &= self.state.is_game && !self.buffer.is_modified();
            if self.buffer.is_modified() {
                self.state.is_held = true;
                self.ask_about_disk(disk_text);
            } else {
                self.buffer.reload(disk_text);
                self.note(message!(
                    "The file changed on the disk, and was read again",
                    "Dosya diskte değişti ve yeniden okundu"
                ));
            }
        }
    }

    /// Takes in what other programs have saved, where no work is lost by that.
    pub(super) fn reload_unmodified(&mut self) {
        let others = self.other_tabs.iter_mut().map(|tab| &mut tab.buffer);
        for buffer in others
            .chain([&mut self.buffer])
            .filter(|buffer| !buffer.is_modified())
        {
            if let Some(disk_text) = buffer.foreign_change() {
                buffer.reload(disk_text);
            }
        }
    }

    /// Saves an answer, which is never asked about. Any other text goes into its recovery copy.
    pub(super) fn keep_text(&mut self, cx: &Context) -> Result<(), Problem> {
        let is_answer = self.lesson.is_some();
        if is_answer && self.buffer.is_modified() && self.buffer.foreign_change().is_none() {
            // If this fails, the text goes into the recovery copy, and leaving tells why.
            _ = self.buffer.save(&cx.home);
        }
        let others = self.other_tabs.iter_mut().map(|tab| &mut tab.buffer);
        let kept: Vec<_> = others
            .chain([&mut self.buffer])
            .map(|buffer| buffer.keep_recovery(cx))
            .collect();
        kept.into_iter().collect()
    }
}

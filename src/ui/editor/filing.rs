//! Opening, saving and leaving, with no work lost on the way.

use super::{
    Editor,
    buffer::Buffer,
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
        let buffer = match next {
            Next::Stay => return,
            Next::Leave => Ok(None),
            Next::New => Ok(Some(Buffer::unnamed(&cx.home))),
            Next::HandIn => {
                let task = self
                    .lesson
                    .as_ref()
                    .map(|lesson| Box::new(lesson.task.clone()));
                return cx
                    .commands
                    .extend(task.map(Destination::HandIn).map(Command::Open));
            }
            Next::Task(name) => return self.open_task(&name, cx),
            Next::Open(name) => cx
                .home
                .scripts()
                .required(&name)
                .and_then(|source| Buffer::open(&source, &cx.home, cx.lang))
                .map(Some),
        };
        match buffer.and_then(|buffer| self.buffer.drop_recovery().map(|()| buffer)) {
            Ok(Some(buffer)) => *self = Self::new(buffer),
            Ok(None) => cx.command(Command::Close),
            Err(problem) => self.failed(problem, cx),
        }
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
            self.shows_script = false;
            if self.buffer.is_modified() {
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

    /// Saves an answer, which is never asked about. Any other text goes into its recovery copy.
    pub(super) fn keep_text(&mut self, cx: &Context) -> Result<(), Problem> {
        let is_answer = self.lesson.is_some();
        if is_answer && self.buffer.is_modified() && self.buffer.foreign_change().is_none() {
            // If this fails, the text goes into the recovery copy, and leaving tells why.
            _ = self.buffer.save(&cx.home);
        }
        self.buffer.keep_recovery(cx)
    }
}

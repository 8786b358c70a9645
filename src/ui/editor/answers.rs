//! What the user's answers in menus, lists and dialogs do.

use super::{
    Editor,
    menu::MenuAction,
    menu_bar::Outcome,
    popup::{Popup, Question, narrowed},
    translation::Translation,
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Text, message},
        source::Place,
        text,
    },
    edit::Matching,
    lang::translate::Target,
    script::Project,
    ui::{
        Context,
        sharing::{cover, trace_files},
        widgets::{Button, CANCEL, Dialog, List, OK, YES},
    },
};

const REPLACE_ALL: Button = Button {
    label: Text("Replace all", "Tümünü değiştir"),
    keys: "",
};

impl Editor {
    pub(super) fn popup_event(&mut self, event: &Event, cx: &mut Context) {
        let Some(mut popup) = self.popup.take() else {
            return;
        };
        let is_escape = event.key() == Some(Key::Esc);
        match &mut popup {
            Popup::Menu(menu) => {
                if let Outcome::Closed(action) = menu.event(event, cx.lang) {
                    if let Some(action) = action {
                        self.execute(action, cx);
                    }
                    return;
                }
            }
            Popup::Picker { .. }
            | Popup::Completion { .. }
            | Popup::Inspector(_)
            | Popup::Places { .. }
            | Popup::Table(_)
            | Popup::Kinds(_)
            | Popup::Targets(_)
                if is_escape =>
            {
                return;
            }
            Popup::Kinds(kinds) if kinds.is_outside(event) => return,
            Popup::Kinds(kinds) => match kinds.event(event) {
                Some(form) if form.is_ready() => return self.submit_box(form, cx.lang),
                Some(form) => popup = Popup::Box(Box::new(form)),
                None => {}
            },
            Popup::Box(form) => match (form.dialog.event(event), popup) {
                (Some(OK), Popup::Box(form)) => return self.submit_box(*form, cx.lang),
                (Some(_), _) => return,
                (None, open) => popup = open,
            },
            Popup::Targets(list) => {
                if let Some(chosen) = list.event(event, Target::ALL.len() + 1) {
                    self.translation = Target::ALL.get(chosen).copied().map(Translation::new);
                    return self.update_translation(cx);
                }
            }
            Popup::Places { found, list } => {
                if let Some(chosen) = list.event(event, found.len()) {
                    return self.jump(&found[chosen].file, found[chosen].place, cx);
                }
            }
            Popup::Table(view) if event.key() == Some(Key::F(2)) => {
                let written = trace_files::csv_bytes(&view.table, cx.lang).and_then(|bytes| {
                    cx.home
                        .files
                        .write_unique(&cx.home.path("reports"), &view.name, "csv", &bytes)
                });
                if let Some(path) = cx.checked(written) {
                    cover::deliver(path, cx);
                }
            }
            Popup::Table(view) => {
                if let Some(step) = view.event(event) {
                    return self.show_step_from(step, cx);
                }
            }
            Popup::Inspector(inspector) => inspector.event(event),
            Popup::Pictures(_) if event.is_any_key() && !event.is_repeat() => return,
            Popup::Pictures(_) => {}
            Popup::Picker {
                files,
                filter,
                list,
            } => {
                if filter.handle(event) {
                    list.selected = 0;
                }
                let files = narrowed(files, filter);
                if let Some(chosen) = list.event(event, files.len()) {
                    return self.open_file(files[chosen], cx);
                }
            }
            Popup::Completion { names, list } => {
                let chosen = if event.key() == Some(Key::Tab) {
                    Some(list.selected)
                } else {
                    list.event(event, names.len())
                };
                if let Some(chosen) = chosen {
                    let typed = self.buffer.document.name_before_cursor();
                    return self
                        .buffer
                        .document
                        .insert(names[chosen].strip_prefix(typed).unwrap_or_default());
                }
                if event.is_any_key()
                    && !matches!(
                        event.key(),
                        Some(Key::Up | Key::Down | Key::PageUp | Key::PageDown)
                    )
                {
                    return self.dispatch(event, cx);
                }
            }
            Popup::Asking(_, dialog) => {
                if let (Some(button), Popup::Asking(question, dialog)) =
                    (dialog.event(event), &popup)
                {
                    return self.answer(question, dialog, button, cx);
                }
            }
        }
        self.popup = Some(popup);
    }

    fn answer(&mut self, question: &Question, dialog: &Dialog, button: Button, cx: &mut Context) {
        match question {
            Question::Unsaved(next) => self.answer_unsaved(button, next.clone(), cx),
            Question::Name(next) => {
                self.answer_name((button == OK).then(|| dialog.field(0)), next.clone(), cx)
            }
            Question::Disk(disk_text) => self.answer_disk(button, disk_text.clone()),
            Question::Solution if button == YES => self.take_hint(cx),
            Question::Solution => {}
            Question::AboutText(_) if button == CANCEL => {}
            Question::AboutText(MenuAction::GoTo) => match dialog.field(0).trim().parse() {
                Ok(line) => self.buffer.document.go_to_place(Place { line, column: 1 }),
                Err(_) => self.note(message!(
                    "That is not a line number",
                    "Bu bir satır numarası değil"
                )),
            },
            Question::AboutText(MenuAction::Rename) => {
                self.rename(&text::cleaned(&dialog.field(0)), cx)
            }
            Question::AboutText(MenuAction::Watch) => {
                self.toggle_watch(text::cleaned(&dialog.field(0)).trim(), cx)
            }
            Question::AboutText(action) => {
                self.searched = dialog.field(0);
                match action {
                    MenuAction::Find => return self.find_next(),
                    MenuAction::FindInFiles => return self.find_in_files(cx),
                    _ => {}
                }
                let matching = Matching {
                    exact_letters: dialog.is_ticked(0),
                    whole_words: dialog.is_ticked(1),
                };
                let count =
                    self.buffer
                        .document
                        .replace_all(&self.searched, &dialog.field(1), matching);
                self.note(message!("Replaced: {count}", "Değiştirilen: {count}"));
            }
        }
    }

    pub(super) fn ask_about_text(&mut self, action: MenuAction) {
        let nothing = Text("", "");
        let find = Text("Find", "Aranan");
        let selected = self
            .buffer
            .document
            .selected_text()
            .filter(|selected| !selected.contains('\n'));
        let searched = selected.as_ref().unwrap_or(&self.searched);
        let dialog = match action {
            MenuAction::GoTo => {
                Dialog::new(Text("Go to line", "Satıra git"), nothing, &[OK, CANCEL])
                    .with_field(Text("Line", "Satır"), "")
            }
            MenuAction::Find => {
                Dialog::new(Text("Find", "Bul"), nothing, &[OK, CANCEL]).with_field(find, searched)
            }
            MenuAction::FindInFiles => Dialog::new(
                Text("Find in the game's files", "Oyunun dosyalarında bul"),
                nothing,
                &[OK, CANCEL],
            )
            .with_field(find, searched),
            MenuAction::Rename => {
                Dialog::new(Text("Rename", "Adını değiştir"), nothing, &[OK, CANCEL]).with_field(
                    Text("New name", "Yeni ad"),
                    &self.buffer.document.name_at_cursor(),
                )
            }
            MenuAction::Watch => {
                let how = Text(
                    "Such as a[i]. To take a watch away, enter it again. An empty one takes all away.",
                    "Örneğin a[i]. Aynı ifadeyi yeniden yazarsanız izlenmez; boş bırakırsanız hepsi silinir.",
                );
                Dialog::new(Text("Watch", "İzle"), how, &[OK, CANCEL]).with_field(
                    Text("Expression", "İfade"),
                    selected.as_deref().unwrap_or_default(),
                )
            }
            _ => Dialog::new(Text("Replace", "Değiştir"), nothing, &[REPLACE_ALL, CANCEL])
                .with_field(find, searched)
                .with_field(Text("With", "Yerine"), "")
                .with_option(Text("Exact letters", "Büyük-küçük harf duyarlı"), true)
                .with_option(Text("Whole words only", "Yalnızca tam sözcükler"), false),
        };
        self.popup = Some(Popup::Asking(Question::AboutText(action), dialog));
        self.chart = None;
    }

    pub(super) fn find_next(&mut self) {
        if !self.buffer.document.find_next(&self.searched) {
            self.tell_not_found();
        }
    }

    pub(super) fn tell_not_found(&mut self) {
        let searched = text::shortened(&self.searched, 30);
        self.note(message!("Not found: {searched}", "Bulunamadı: {searched}"));
    }

    /// Offers Bomba's names and the script's own, or after a dot what suits the value.
    pub(super) fn complete(&mut self, cx: &Context) {
        let open = self.open_sources();
        let offered = Project {
            home: &cx.home,
            open: &open,
        }
        .completions(&open[0], self.cursor_place());
        let names = self.buffer.document.complete(offered);
        self.popup = (names.len() > 1).then(|| Popup::Completion {
            names,
            list: List::default(),
        });
    }
}

//! What opens over the text: menus, the file picker, completions and questions.

use super::{
    Editor,
    filing::Next,
    menu::{Menu, Outcome, Verb},
};
use crate::{
    base::{
        geometry::{Point, Rect, rect},
        input::{Event, Key},
        message::{Lang, Text, message},
        source::Place,
        text,
    },
    edit::{Document, syntax},
    gfx::{Canvas, Face, color},
    script::api::manual,
    storage::{Home, Shelf},
    ui::{
        Context,
        widgets::{self, Button, CANCEL, Dialog, List, OK, Skin},
    },
};

const FACE: Face = Face::Tall;
const MOST_COMPLETIONS_SHOWN: usize = 8;
const REPLACE_ALL: Button = Button {
    label: Text("Replace all", "Tümünü değiştir"),
    keys: "",
};

pub enum Question {
    Unsaved(Next),
    Name(Next),
    /// With the text that is on the disk now.
    Disk(String),
    AboutText(Verb),
}

pub enum Popup {
    Menu(Menu),
    /// The scripts, and what has been typed to narrow them.
    Picker {
        files: Vec<(Shelf, String)>,
        filter: Document,
        list: List,
    },
    Completion {
        names: Vec<String>,
        list: List,
    },
    Asking(Question, Dialog),
}

fn narrowed<'a>(files: &'a [(Shelf, String)], filter: &Document) -> Vec<&'a (Shelf, String)> {
    let wanted = text::folded(&filter.text());
    files
        .iter()
        .filter(|file| text::folded(&short_name(file)).contains(&wanted))
        .collect()
}

fn short_name((shelf, name): &(Shelf, String)) -> String {
    shelf
        .file(name)
        .trim_start_matches("scripts/")
        .trim_end_matches(".rhai")
        .into()
}

fn draw_names(canvas: &mut Canvas, list: &List, area: Rect, names: &[String]) {
    canvas.fill(area, color::CYAN);
    list.draw(
        canvas,
        area,
        FACE.height(),
        names.len(),
        Some(color::GREEN),
        |canvas, index, cell| {
            let name = text::shortened(&names[index], (cell.width() / FACE.width() - 1) as usize);
            canvas.label(
                cell.top_left().moved(4, 1),
                FACE,
                &name,
                if index == list.selected {
                    color::WHITE
                } else {
                    color::BLACK
                },
            );
        },
    );
}

impl Popup {
    pub fn picker(home: &Home) -> Self {
        let files = Shelf::ALL.iter().flat_map(|&shelf| {
            home.script_names(shelf)
                .into_iter()
                .map(move |name| (shelf, name))
        });
        Self::Picker {
            files: files.collect(),
            filter: Document::entry(""),
            list: List::default(),
        }
    }

    /// `cursor` is where the text's cursor is on screen.
    pub fn draw(&self, canvas: &mut Canvas, cursor: Point, lang: Lang) {
        match self {
            Self::Menu(menu) => menu.draw(canvas, lang),
            Self::Asking(_, dialog) => dialog.draw(canvas, lang),
            Self::Picker {
                files,
                filter,
                list,
            } => {
                let inside = widgets::window(
                    canvas,
                    canvas.bounds().centred(340, 328),
                    lang.pick("Open a script", "Betik aç"),
                    Skin::GRAY,
                )
                .inset(6, 4);
                widgets::entry_field(
                    canvas,
                    Rect {
                        bottom: inside.top + 19,
                        ..inside
                    },
                    filter,
                    true,
                );
                let names: Vec<String> = narrowed(files, filter)
                    .into_iter()
                    .map(short_name)
                    .collect();
                draw_names(
                    canvas,
                    list,
                    rect(
                        inside.left,
                        inside.top + 26,
                        inside.width(),
                        15 * FACE.height(),
                    ),
                    &names,
                );
                let keys = lang.pick(
                    "Type to narrow. Esc: back to the text",
                    "Yazarak daraltın. Esc: metne dön",
                );
                canvas.label(
                    Point {
                        x: inside.left,
                        y: inside.bottom - FACE.height(),
                    },
                    FACE,
                    keys,
                    color::BLACK,
                );
            }
            Self::Completion { names, list } => {
                let width = 26 * FACE.width();
                let height = names.len().min(MOST_COMPLETIONS_SHOWN) as i32 * FACE.height();
                let fits_below = cursor.y + 2 * FACE.height() + height < canvas.bounds().bottom;
                let area = rect(
                    cursor.x.min(canvas.bounds().width() - width),
                    if fits_below {
                        cursor.y + FACE.height()
                    } else {
                        cursor.y - height
                    },
                    width,
                    height,
                );
                widgets::shade(canvas, area.moved(6, 6));
                draw_names(canvas, list, area, names);
            }
        }
    }
}

impl Editor {
    pub(super) fn popup_event(&mut self, event: &Event, cx: &mut Context) {
        let Some(mut popup) = self.popup.take() else {
            return;
        };
        let is_escape = event.key() == Some(Key::Esc);
        match &mut popup {
            Popup::Menu(menu) => {
                if let Outcome::Closed(verb) = menu.event(event, cx.lang) {
                    if let Some(verb) = verb {
                        self.obey(verb, cx);
                    }
                    return;
                }
            }
            Popup::Picker { .. } | Popup::Completion { .. } if is_escape => return,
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
                    return self
                        .after_saving(Next::Open(files[chosen].0, files[chosen].1.clone()), cx);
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
            Question::AboutText(_) if button == CANCEL => {}
            Question::AboutText(Verb::GoTo) => match dialog.field(0).trim().parse() {
                Ok(line) => self.buffer.document.go_to_place(Place { line, column: 1 }),
                Err(_) => self.note(message!(
                    "That is not a line number",
                    "Bu bir satır numarası değil"
                )),
            },
            Question::AboutText(verb) => {
                self.searched = dialog.field(0);
                if *verb == Verb::Find {
                    return self.find_next();
                }
                let count = self
                    .buffer
                    .document
                    .replace_all(&self.searched, &dialog.field(1));
                self.note(message!("Replaced: {count}", "Değiştirilen: {count}"));
            }
        }
    }

    pub(super) fn ask_about_text(&mut self, verb: Verb) {
        let nothing = Text("", "");
        let find = Text("Find", "Aranan");
        let selected = self
            .buffer
            .document
            .selected_text()
            .filter(|selected| !selected.contains('\n'));
        let searched = selected.as_ref().unwrap_or(&self.searched);
        let dialog = match verb {
            Verb::GoTo => Dialog::new(Text("Go to line", "Satıra git"), nothing, &[OK, CANCEL])
                .with_field(Text("Line", "Satır"), ""),
            Verb::Find => {
                Dialog::new(Text("Find", "Bul"), nothing, &[OK, CANCEL]).with_field(find, searched)
            }
            _ => Dialog::new(Text("Replace", "Değiştir"), nothing, &[REPLACE_ALL, CANCEL])
                .with_field(find, searched)
                .with_field(Text("With", "Yerine"), ""),
        };
        self.popup = Some(Popup::Asking(Question::AboutText(verb), dialog));
        self.chart = None;
    }

    pub(super) fn find_next(&mut self) {
        if !self.buffer.document.find_next(&self.searched) {
            let searched = text::shortened(&self.searched, 30);
            self.note(message!("Not found: {searched}", "Bulunamadı: {searched}"));
        }
    }

    /// Offers the machine's names and the script's own.
    pub(super) fn complete(&mut self) {
        let document = &mut self.buffer.document;
        let source = document.text();
        let typed = document.name_before_cursor().to_owned();
        let own = syntax::names(&source)
            .filter(|name| *name != typed && name.starts_with(&typed))
            .map(String::from);
        let names = document.complete(own.chain(manual::names()));
        self.popup = (names.len() > 1).then(|| Popup::Completion {
            names,
            list: List::default(),
        });
    }
}

//! What opens over the text: menus, the file picker, completions and questions.

use super::{
    box_forms::{BoxForm, KindList},
    inspector::Inspector,
    lesson::Pictures,
    menu::MenuAction,
    menu_bar::Menu,
    table_view::TableView,
};
use crate::{
    base::{
        geometry::{Point, Rect, rect},
        message::{Lang, Text},
        source::{Place, Source},
        text,
    },
    edit::Document,
    gfx::{Canvas, Face, color},
    lang::translate::Target,
    storage::{Home, ScriptFolder, scripts::stock},
    ui::widgets::{self, Dialog, List, Skin},
};
use std::collections::HashSet;

const FACE: Face = Face::Tall;
const MOST_COMPLETIONS_SHOWN: usize = 8;

/// What to do once the text is safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    Stay,
    Leave,
    CloseTab,
    Task(String),
    HandIn,
}

pub enum Question {
    Unsaved(Next),
    Name(Next),
    /// With the text that is on the disk now.
    Disk(String),
    AboutText(MenuAction),
    Solution,
}

/// A line of one of the game's files.
pub struct Found {
    pub file: Source,
    pub place: Place,
    pub label: String,
}

pub enum Popup {
    Menu(Menu),
    /// The scripts, and what has been typed to narrow them.
    Picker {
        files: Vec<String>,
        filter: Document,
        list: List,
    },
    Completion {
        names: Vec<String>,
        list: List,
    },
    Asking(Question, Dialog),
    Inspector(Inspector),
    Pictures(Pictures),
    Places {
        found: Vec<Found>,
        list: List,
    },
    Table(TableView),
    Kinds(KindList),
    Box(Box<BoxForm>),
    Targets(List),
}

pub fn narrowed<'a>(files: &'a [String], filter: &Document) -> Vec<&'a String> {
    let wanted = text::folded(&filter.text());
    files
        .iter()
        .filter(|file| text::folded(&ScriptFolder::short_name(file)).contains(&wanted))
        .collect()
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
    /// The files of the game that is being edited come first, if it has several.
    pub fn picker(home: &Home, filter: &str, game: &[Source]) -> Self {
        let listed = ScriptFolder::ALL.iter().flat_map(|&folder| {
            let names = home.scripts().script_names(folder).into_iter();
            names.map(move |name| folder.file(&name))
        });
        let answers = home.files.list(&home.path("answers"), "rhai");
        let answers = answers.iter().map(|path| home.shown(path));
        let own = game
            .iter()
            .filter(|_| game.len() > 1)
            .map(|file| file.name.clone());
        let modules = stock::paths()
            .filter(|path| path.starts_with("scripts/"))
            .map(String::from);
        let all = own
            .chain(listed)
            .chain(home.scripts().scripts_in_own_folders())
            .chain(answers)
            .chain(modules);
        let mut known = HashSet::new();
        Self::Picker {
            files: all.filter(|name| known.insert(name.clone())).collect(),
            filter: Document::entry(filter),
            list: List::default(),
        }
    }

    /// `cursor` is where the text's cursor is on screen.
    pub fn draw(&self, canvas: &mut Canvas, cursor: Point, lang: Lang) {
        match self {
            Self::Menu(menu) => menu.draw(canvas, lang),
            Self::Asking(_, dialog) => dialog.draw(canvas, lang),
            Self::Inspector(inspector) => inspector.draw(canvas, lang),
            Self::Pictures(pictures) => pictures.draw(canvas, lang),
            Self::Kinds(kinds) => kinds.draw(canvas, lang),
            Self::Box(form) => form.draw(canvas, lang),
            Self::Targets(list) => draw_targets(canvas, list, lang),
            Self::Table(table) => table.draw(canvas, lang),
            Self::Places { found, list } => {
                let title = format!("{}: {}", lang.pick("Found", "Bulunanlar"), found.len());
                let inside =
                    widgets::window(canvas, canvas.bounds().inset(16, 32), &title, Skin::GRAY);
                draw_names(
                    canvas,
                    list,
                    inside,
                    &Vec::from_iter(found.iter().map(|one| one.label.clone())),
                );
                widgets::key_line(
                    canvas,
                    Text(
                        "↑↓ Choose|Enter Go there|Esc Back",
                        "↑↓ Seç|Enter Oraya git|Esc Geri",
                    ),
                    lang,
                );
            }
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
                    .map(|file| ScriptFolder::short_name(file))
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

/// The list of languages. Its last row closes the pane.
fn draw_targets(canvas: &mut Canvas, list: &List, lang: Lang) {
    let count = Target::ALL.len() + 1;
    let area = canvas.bounds().centred(230, count as i32 * 22 + 28);
    let inside = widgets::window(
        canvas,
        area,
        lang.pick("Show beside it", "Yanında göster"),
        Skin::GRAY,
    );
    list.draw(
        canvas,
        inside,
        22,
        count,
        Some(color::GREEN),
        |canvas, index, cell| {
            let title = Target::ALL
                .get(index)
                .map_or(lang.pick("Nothing", "Hiçbiri"), |target| {
                    target.title().get(lang)
                });
            let ink = if index == list.selected {
                color::WHITE
            } else {
                color::BLACK
            };
            canvas.label(cell.top_left().moved(8, 4), Face::Tall, title, ink);
        },
    );
}

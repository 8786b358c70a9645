//! Lists of saved games and of replays, with renaming and deleting.

use crate::{
    artillery::{Mode, Record, Side},
    base::{
        geometry::{Rect, point, rect},
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        text,
    },
    gfx::{Canvas, Face, color},
    storage::{Files, Listed, Replay, Save, Stored},
    ui::{
        Context, Destination,
        artillery::{draw_thumbnail, name_of},
        widgets::{self, CANCEL, Dialog, List, NO, OK, Skin, YES},
    },
};
use std::{cell::RefCell, collections::VecDeque, rc::Rc};

const ROW_HEIGHT: i32 = 33;
/// A file is read when its row comes into view, and this many are remembered.
const CONTENTS_KEPT: usize = 16;
const PICTURE_WIDTH: i32 = 46;

/// In the players' order.
pub fn points(score: &[u32]) -> String {
    let points: Vec<String> = score.iter().map(u32::to_string).collect();
    points.join("-")
}

/// Who plays, in no more than so many letters.
fn players(record: &Record, columns: usize, lang: Lang) -> String {
    let count = record.names.len();
    let names = (0..count).map(|index| name_of(&record.names, Side::nth(index), lang));
    let names: Vec<String> = names.collect();
    let in_full = names.join(" - ");
    if text::length(&in_full) as usize <= columns {
        return in_full;
    }
    let room = (columns + 1) / count - 1;
    // "Player 3" is told from the others by its end.
    let short = |(index, name): (usize, &String)| match record.names[index] {
        None => format!("{}{}", lang.pick("P", "O"), index + 1),
        Some(_) => text::shortened(name, room),
    };
    names
        .iter()
        .enumerate()
        .map(short)
        .collect::<Vec<String>>()
        .join(",")
}

/// Whether the file has only the name that the clock gave it.
fn is_named_by_date(name: &str) -> bool {
    let start = name
        .strip_prefix("autosave-")
        .unwrap_or(name)
        .chars()
        .take(13);
    let form: String = start
        .map(|letter| if letter.is_ascii_digit() { '0' } else { '-' })
        .collect();
    form == "0000-00-00-00"
}

/// A kind of stored file that has a list.
pub trait Listable: Stored {
    const TITLE: Text;
    const NONE_YET: Text;
    fn record(&self) -> &Record;
    /// How the match stands.
    fn caption(&self, lang: Lang) -> String;
    fn draw_picture(&self, canvas: &mut Canvas, area: Rect);
    fn destination(path: String) -> Destination;
}

impl Listable for Save {
    const TITLE: Text = Text("Saved games", "Kayıtlı oyunlar");
    const NONE_YET: Text = Text(
        "No saved games yet. Leave a match with Esc to keep it here.",
        "Henüz kayıtlı oyun yok. Maçtan Esc ile çıkarken kaydedebilirsiniz.",
    );

    fn record(&self) -> &Record {
        &self.game.record
    }

    fn caption(&self, lang: Lang) -> String {
        let state = &self.game.state();
        let thrower = name_of(&self.game.record.names, state.turn, lang);
        format!(
            "{} {} {thrower}",
            points(state.scoreboard.points()),
            lang.pick("Turn:", "Sıra:")
        )
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_thumbnail(canvas, area, self.game.state());
    }

    fn destination(path: String) -> Destination {
        Destination::saved_game(path)
    }
}

impl Listable for Replay {
    const TITLE: Text = Text("Replays", "Tekrarlar");
    const NONE_YET: Text = Text(
        "No replays yet. Every finished match is recorded here.",
        "Henüz tekrar yok. Biten her maç buraya kaydedilir.",
    );

    fn record(&self) -> &Record {
        &self.record
    }

    fn caption(&self, lang: Lang) -> String {
        match self.record.mode {
            Mode::Duel => lang.pick("Duel", "Düello").into(),
            Mode::Battle => lang.pick("Battle", "Savaş").into(),
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, color::BLACK);
        canvas.centred_label(
            area.centre().moved(0, -4),
            if self.score.len() > 2 {
                Face::Narrow
            } else {
                Face::Wide
            },
            &text::shortened(&points(&self.score), 7),
            color::YELLOW,
        );
    }

    fn destination(path: String) -> Destination {
        Destination::Replay(path)
    }
}

enum Question {
    Rename(Dialog),
    Delete(Dialog),
}

type Content<T> = Rc<Result<T, Problem>>;

pub struct Archive<T> {
    files: Files,
    entries: Vec<Listed>,
    contents: RefCell<VecDeque<(Listed, Content<T>)>>,
    list: List,
    question: Option<Question>,
}

impl<T: Listable> Archive<T> {
    pub fn new(cx: &Context) -> Self {
        Self {
            files: cx.home.files.clone(),
            entries: cx.home.matches().list_to_offer::<T>(&[]),
            contents: RefCell::default(),
            list: List::default(),
            question: None,
        }
    }

    /// Looks at the folder again.
    pub fn refresh(&mut self, cx: &Context) {
        self.entries = cx.home.matches().list_to_offer::<T>(&self.entries);
        self.list.selected = self.list.selected.min(self.entries.len().saturating_sub(1));
        self.question = None;
    }

    pub fn select_newest(&mut self) {
        self.list = List::default();
    }

    fn content(&self, entry: &Listed) -> Content<T> {
        let mut contents = self.contents.borrow_mut();
        if let Some((_, content)) = contents.iter().find(|(known, _)| known == entry) {
            return content.clone();
        }
        let content = Rc::new(T::read(&self.files, &entry.path));
        contents.truncate(CONTENTS_KEPT - 1);
        contents.push_front((entry.clone(), content.clone()));
        content
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn handle(&mut self, event: &Event, cx: &mut Context) {
        if self.question.is_some() {
            return self.answer(event, cx);
        }
        let chosen = self.list.event(event, self.entries.len());
        let Some(Listed { name, path, .. }) = self.entries.get(self.list.selected) else {
            return;
        };
        if chosen.is_some() {
            cx.open(T::destination(path.to_string_lossy().into()));
        }
        self.question = match event.key() {
            Some(Key::F(2)) => Some(Question::Rename(
                Dialog::new(
                    Text("Rename", "Yeniden adlandır"),
                    Text("", ""),
                    &[OK, CANCEL],
                )
                .with_field(Text("Name", "Ad"), name),
            )),
            Some(Key::Delete) => Some(Question::Delete(Dialog::new(
                Text("Delete", "Sil"),
                message!("Delete {name}?", "{name} silinsin mi?"),
                &[YES, NO],
            ))),
            _ => None,
        };
    }

    fn answer(&mut self, event: &Event, cx: &mut Context) {
        let Some(Question::Rename(dialog) | Question::Delete(dialog)) = &mut self.question else {
            return;
        };
        let (Some(button), Some(entry)) =
            (dialog.event(event), self.entries.get(self.list.selected))
        else {
            return;
        };
        let done = match button {
            OK => cx.home.matches().rename::<T>(&entry.path, &dialog.field(0)),
            YES => cx.home.matches().delete(&entry.path),
            _ => Ok(()),
        };
        if cx.checked(done).is_some() {
            self.refresh(cx);
        }
    }

    pub fn draw_in(&self, canvas: &mut Canvas, area: Rect, has_keys: bool, lang: Lang) {
        let inside = widgets::window(
            canvas,
            area,
            T::TITLE.get(lang),
            if has_keys { Skin::BLUE } else { Skin::RESTING },
        );
        if self.entries.is_empty() {
            for (row, line) in (0..).zip(text::wrap(T::NONE_YET.get(lang), 26)) {
                canvas.centred_label(
                    inside.centre().moved(0, row * 11 - 20),
                    Face::Narrow,
                    &line,
                    color::LIGHT_CYAN,
                );
            }
        }
        self.list.draw(
            canvas,
            inside.inset(-2, 0),
            ROW_HEIGHT,
            self.entries.len(),
            has_keys.then_some(color::CYAN),
            |canvas, index, cell| {
                let is_selected = has_keys && index == self.list.selected;
                let entry = &self.entries[index];
                draw_row(
                    canvas,
                    &entry.name,
                    &self.content(entry),
                    cell,
                    is_selected,
                    lang,
                );
            },
        );
        if let Some(Question::Rename(dialog) | Question::Delete(dialog)) = &self.question {
            dialog.draw(canvas, lang);
        }
    }
}

fn draw_row<T: Listable>(
    canvas: &mut Canvas,
    name: &str,
    content: &Result<T, Problem>,
    cell: Rect,
    is_selected: bool,
    lang: Lang,
) {
    let picture = rect(cell.left + 2, cell.top + 2, PICTURE_WIDTH, ROW_HEIGHT - 4);
    let columns = ((cell.right - picture.right - 3) / Face::Narrow.width()) as usize;
    let lines: [String; 3] = match content {
        Ok(stored) => {
            stored.draw_picture(canvas, picture);
            let players = players(stored.record(), columns, lang);
            let date = stored
                .saved_at()
                .format(lang.pick("%Y-%m-%d %H:%M", "%d.%m.%Y %H:%M"));
            if is_named_by_date(name) {
                [players, date, stored.caption(lang)]
            } else {
                [name.into(), players, date]
            }
        }
        Err(problem) => {
            canvas.fill(picture, color::RED);
            canvas.centred_label(picture.centre().moved(0, -4), Face::Wide, "?", color::WHITE);
            [
                name.into(),
                lang.pick("Unreadable:", "Okunamıyor:").into(),
                problem.message.get(lang).into(),
            ]
        }
    };
    let (name_ink, ink) = if is_selected {
        (color::WHITE, color::BLACK)
    } else {
        (color::YELLOW, color::LIGHT_GRAY)
    };
    for (row, (line, ink)) in (0..).zip(lines.iter().zip([name_ink, ink, ink])) {
        canvas.label(
            point(picture.right + 4, cell.top + 2 + row * 10),
            Face::Narrow,
            &text::shortened(line, columns),
            ink,
        );
    }
}

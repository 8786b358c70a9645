//! Lists of saved games and of replays, with renaming and deleting.

use super::{
    Command, Context, Screen,
    duel::{DuelScreen, ReplayScreen, backdrop, draw_thumbnail, player_name},
    widgets::{self, CANCEL, Dialog, List, NO, OK, Skin, YES},
};
use crate::{
    base::{
        geometry::{Rect, point, rect},
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        text,
    },
    duel::Side,
    gfx::{Canvas, Face, color},
    storage::{Listed, Replay, Save, Stored, files},
};

const ROW_HEIGHT: i32 = 33;
const PICTURE_WIDTH: i32 = 46;

/// A kind of stored file that has a list.
pub trait Exhibit: Stored {
    const TITLE: Text;
    const NONE_YET: Text;
    /// The row's last line.
    fn caption(&self, lang: Lang) -> String;
    fn draw_picture(&self, canvas: &mut Canvas, area: Rect);
    fn open(path: &str, cx: &Context) -> Result<Box<dyn Screen>, Problem>;
}

impl Exhibit for Save {
    const TITLE: Text = Text("Saved games", "Kayıtlı oyunlar");
    const NONE_YET: Text = Text(
        "No saved games yet. Leave a match with Esc to keep it here.",
        "Henüz kayıtlı oyun yok. Maçtan Esc ile çıkarken kaydedebilirsiniz.",
    );

    fn caption(&self, lang: Lang) -> String {
        let duel = &self.game.duel;
        let names = &self.game.record.names;
        let thrower = player_name(names[duel.turn.index()].as_deref(), duel.turn, lang);
        format!(
            "{}-{}  {} {thrower}",
            duel.score[0],
            duel.score[1],
            lang.pick("Turn:", "Sıra:")
        )
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_thumbnail(canvas, area, &self.game.duel);
    }

    fn open(path: &str, cx: &Context) -> Result<Box<dyn Screen>, Problem> {
        Ok(Box::new(DuelScreen::load(path, [None, None], cx)?))
    }
}

impl Exhibit for Replay {
    const TITLE: Text = Text("Replays", "Tekrarlar");
    const NONE_YET: Text = Text(
        "No replays yet. Every finished match is recorded here.",
        "Henüz tekrar yok. Biten her maç buraya kaydedilir.",
    );

    fn caption(&self, lang: Lang) -> String {
        Side::BOTH
            .map(|side| player_name(self.record.names[side.index()].as_deref(), side, lang))
            .join(" - ")
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, color::BLACK);
        canvas.centred_label(
            area.centre().moved(0, -4),
            Face::Wide,
            &format!("{}-{}", self.score[0], self.score[1]),
            color::YELLOW,
        );
    }

    fn open(path: &str, cx: &Context) -> Result<Box<dyn Screen>, Problem> {
        Ok(Box::new(ReplayScreen::load(path, cx)?))
    }
}

enum Question {
    Rename(Dialog),
    Delete(Dialog),
}

pub struct Archive<T> {
    entries: Vec<Listed<T>>,
    list: List,
    question: Option<Question>,
}

impl<T: Exhibit> Archive<T> {
    pub fn new(cx: &Context) -> Self {
        Self {
            entries: cx.home.list(),
            list: List::default(),
            question: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn has_row_at(&self, at: crate::base::geometry::Point) -> bool {
        self.list.row_at(at, self.entries.len()).is_some()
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
            let opened = T::open(&path.to_string_lossy(), cx).map(Command::Open);
            cx.commands.push(opened.unwrap_or_else(Command::Trouble));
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
            OK => cx.home.rename::<T>(&entry.path, &dialog.field(0)),
            YES => files::remove(&entry.path),
            _ => Ok(()),
        };
        if cx.checked(done).is_some() {
            self.entries = cx.home.list();
            self.question = None;
            self.list.selected = self.list.selected.min(self.entries.len().saturating_sub(1));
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
                draw_row(canvas, &self.entries[index], cell, is_selected, lang);
            },
        );
        if let Some(Question::Rename(dialog) | Question::Delete(dialog)) = &self.question {
            dialog.draw(canvas, lang);
        }
    }
}

fn draw_row<T: Exhibit>(
    canvas: &mut Canvas,
    entry: &Listed<T>,
    cell: Rect,
    is_selected: bool,
    lang: Lang,
) {
    let picture = rect(cell.left + 2, cell.top + 2, PICTURE_WIDTH, ROW_HEIGHT - 4);
    let columns = ((cell.right - picture.right - 3) / Face::Narrow.width()) as usize;
    let details = match &entry.content {
        Ok(stored) => {
            stored.draw_picture(canvas, picture);
            [
                stored
                    .saved_at()
                    .format(lang.pick("%Y-%m-%d %H:%M", "%d.%m.%Y %H:%M")),
                stored.caption(lang),
            ]
        }
        Err(problem) => {
            canvas.fill(picture, color::RED);
            canvas.centred_label(picture.centre().moved(0, -4), Face::Wide, "?", color::WHITE);
            [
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
    for (row, (line, ink)) in (0..).zip([
        (&entry.name, name_ink),
        (&details[0], ink),
        (&details[1], ink),
    ]) {
        canvas.label(
            point(picture.right + 4, cell.top + 2 + row * 10),
            Face::Narrow,
            &text::shortened(line, columns),
            ink,
        );
    }
}

impl Screen for Archive<Replay> {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.key() == Some(Key::Esc) && !self.is_asking() && !event.is_repeat() {
            return cx.command(Command::Close);
        }
        self.handle(event, cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        self.draw_in(canvas, rect(32, 16, 256, 152), true, cx.lang);
        widgets::key_line(
            canvas,
            Text(
                "Enter Watch|F2 Rename|Del Delete|Esc Back",
                "Enter İzle|F2 Adlandır|Del Sil|Esc Geri",
            ),
            cx.lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Replays\nEvery finished match is kept in the replays folder.",
            "Tekrarlar\nBiten her maç replays klasöründe saklanır.",
        )
        .into()
    }
}

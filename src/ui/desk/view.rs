//! What the teacher's screen shows: what has been dropped, what can be done, and what came of it.

use crate::{
    base::{
        geometry::{Rect, rect},
        message::{Lang, Message, Text, message},
        text,
    },
    course::Task,
    gfx::{Canvas, Face, color},
    ui::{
        Context,
        widgets::{self, List, Skin},
    },
};
use std::path::PathBuf;

const FACE: Face = Face::Tall;
/// Tall enough for a finger.
const MENU_ROW_HEIGHT: i32 = 26;
const TITLE: Text = Text("For teachers", "Öğretmenler için");

#[derive(Clone, Copy)]
pub enum Choice {
    Tasks,
    Mark,
    HandOut,
    Contest,
    Clear,
}

impl Choice {
    pub const ALL: [Self; 5] = [
        Self::Tasks,
        Self::Mark,
        Self::HandOut,
        Self::Contest,
        Self::Clear,
    ];

    fn label(self) -> Text {
        match self {
            Self::Tasks => Text("Choose tasks from the course", "Derslerden görev seç"),
            Self::Mark => Text("Mark the class", "Sınıfı değerlendir"),
            Self::HandOut => Text(
                "Make a handout of the tasks",
                "Görevlerden ödev paketi hazırla",
            ),
            Self::Contest => Text(
                "Play a knock-out of the class's bots",
                "Sınıfın botlarıyla eleme turnuvası yap",
            ),
            Self::Clear => Text(
                "Put these files aside, and start again",
                "Bu dosyaları kaldır, baştan başla",
            ),
        }
    }
}

pub struct Results {
    pub written: Vec<PathBuf>,
    pub lines: Vec<String>,
}

fn label_in(canvas: &mut Canvas, cell: Rect, words: &str, ink: u8) {
    let words = text::shortened(words, (cell.width() / FACE.width()) as usize);
    let top = (cell.height() - FACE.height()) / 2;
    canvas.label(cell.top_left().moved(0, top), FACE, &words, ink);
}

/// Gives the area that is left beneath the lines.
fn draw_lines(canvas: &mut Canvas, area: Rect, lines: &[String], ink: u8) -> Rect {
    let mut rest = area;
    for line in lines {
        label_in(
            canvas,
            rect(rest.left, rest.top, rest.width(), FACE.height()),
            line,
            ink,
        );
        rest.top += FACE.height();
    }
    rest
}

fn draw_rows(canvas: &mut Canvas, area: Rect, list: &List, rows: &[String], height: i32) {
    let draw_row = |canvas: &mut Canvas, index: usize, cell: Rect| {
        let ink = if index == list.selected {
            color::BLACK
        } else {
            color::WHITE
        };
        label_in(canvas, cell.inset(4, 0), &rows[index], ink);
    };
    list.draw(
        canvas,
        area,
        height,
        rows.len(),
        Some(color::CYAN),
        draw_row,
    );
}

fn whole_window(canvas: &mut Canvas, keys: Text, lang: Lang) -> Rect {
    let screen = canvas.bounds();
    let area = Rect {
        bottom: screen.bottom - FACE.height(),
        ..screen
    };
    let inside = widgets::window(canvas, area, TITLE.get(lang), Skin::BLUE);
    widgets::key_line(canvas, keys, lang);
    inside.inset(6, 2)
}

/// The three things that marking needs, each with what has come of it.
fn slots(cx: &Context) -> [(Text, Result<Message, Text>); 3] {
    let class = &cx.class_files;
    let names = Vec::from_iter(class.tasks.iter().map(Task::given_name)).join(", ");
    let students = class.roster.as_ref().map(|roster| roster.students.len());
    let files = Some(class.pile.files.len()).filter(|count| *count > 0);
    [
        (
            Text("Tasks", "Görevler"),
            (!names.is_empty())
                .then(|| Message::verbatim(names))
                .ok_or(Text(
                    "your .rhai files, or their folder",
                    ".rhai dosyalarınız ya da klasörleri",
                )),
        ),
        (
            Text("Class's list", "Sınıf listesi"),
            students
                .map(|count| message!("students: {count}", "{count} öğrenci"))
                .ok_or(Text(
                    "a .csv file with numbers and names",
                    "numaraları ve adları içeren bir .csv dosyası",
                )),
        ),
        (
            Text("Answers", "Yanıtlar"),
            files
                .map(|count| message!("files: {count}", "{count} dosya"))
                .ok_or(Text(
                    "the zip from Moodle or Classroom, or a folder",
                    "Moodle'dan ya da Classroom'dan inen zip ya da bir klasör",
                )),
        ),
    ]
}

pub fn draw_menu(canvas: &mut Canvas, menu: &List, cx: &Context) {
    let lang = cx.lang;
    let mut area = whole_window(
        canvas,
        Text(
            "Enter Choose|F1 Help|Esc Back",
            "Enter Seç|F1 Yardım|Esc Geri",
        ),
        lang,
    );
    let invitation = lang.pick(
        "Drop these three here, together or one by one:",
        "Şu üçünü birlikte ya da sırayla buraya bırakın:",
    );
    area.top += 6;
    area = draw_lines(canvas, area, &[invitation.into()], color::YELLOW);
    for (name, slot) in slots(cx) {
        area.top += 8;
        let row = rect(area.left, area.top, area.width(), MENU_ROW_HEIGHT);
        let (paper, ink, words) = match &slot {
            Ok(words) => (color::GREEN, color::WHITE, words.get(lang)),
            Err(wanted) => (color::LIGHT_GRAY, color::DARK_GRAY, wanted.get(lang)),
        };
        canvas.fill(row, paper);
        label_in(canvas, row.inset(8, 0), name.get(lang), color::BLACK);
        label_in(
            canvas,
            Rect {
                left: row.left + 16 * FACE.width(),
                ..row
            },
            words,
            ink,
        );
        area.top += MENU_ROW_HEIGHT;
    }
    area.top += 24;
    let labels = Choice::ALL.map(|choice| choice.label().get(lang).to_owned());
    draw_rows(canvas, area, menu, &labels, MENU_ROW_HEIGHT);
}

pub fn draw_tasks(canvas: &mut Canvas, all: &[Task], list: &List, cx: &Context) {
    let area = whole_window(
        canvas,
        Text("Enter Tick|Esc Done", "Enter İşaretle|Esc Tamam"),
        cx.lang,
    );
    let row = |task: &Task| {
        let is_chosen = cx
            .class_files
            .tasks
            .iter()
            .any(|own| own.name() == task.name());
        let place = task
            .place
            .map(|(chapter, place)| format!("{chapter}.{place}"));
        let (tick, place) = (if is_chosen { 'X' } else { ' ' }, place.unwrap_or_default());
        format!(
            "[{tick}] {place:6}{:30} {}",
            task.title(cx.lang),
            task.name()
        )
    };
    draw_rows(
        canvas,
        area,
        list,
        &Vec::from_iter(all.iter().map(row)),
        FACE.height() + 4,
    );
}

pub fn draw_results(canvas: &mut Canvas, results: &Results, list: &List, lang: Lang) {
    let area = whole_window(
        canvas,
        Text("↑↓ Scroll|Esc Back", "↑↓ Kaydır|Esc Geri"),
        lang,
    );
    let folder = results.written.first().and_then(|path| path.parent());
    let folder = folder
        .map(|folder| folder.display().to_string())
        .unwrap_or_default();
    let heading = message!("Written into {folder}", "Yazıldığı klasör: {folder}");
    let names = results.written.iter().filter_map(|path| path.file_name());
    let mut lines = text::wrap(heading.get(lang), (area.width() / FACE.width()) as usize);
    lines.extend(names.map(|name| format!("  {}", name.to_string_lossy())));
    let mut rest = draw_lines(canvas, area, &lines, color::YELLOW);
    rest.top += 8;
    draw_rows(canvas, rest, list, &results.lines, FACE.height());
}

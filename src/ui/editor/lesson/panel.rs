//! The task, the lesson and the hints, on a page beside the text.

use super::{
    pictures::draw_fitted,
    state::{Lesson, Panel},
};
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        input::Event,
        message::{Lang, Text},
        text,
    },
    chart::picture,
    course::Part,
    gfx::{Canvas, Face, color},
    lang::syntax::Open,
    ui::{
        editor::menu::TaskAction,
        highlight,
        widgets::{self, Skin},
    },
};

const FACE: Face = Face::Narrow;
const LINE_HEIGHT: i32 = 11;
const USUAL_WIDTH: i32 = 248;
/// A wide chart may take this much.
const GREATEST_WIDTH: i32 = 344;
const MARGINS: i32 = 20;
const PICTURE_SIZE: (i32, i32) = (160, 100);

impl Panel {
    pub fn scroll(&self, lines: i32) {
        self.top.set(
            self.top
                .get()
                .saturating_add(lines.saturating_mul(LINE_HEIGHT))
                .max(0),
        );
    }

    pub fn show_end(&self) {
        self.top.set(i32::MAX);
    }
}

enum Row {
    Heading(String),
    /// Each letter with its colour.
    Prose(Vec<(char, u8)>),
    Code(Vec<(char, u8)>),
    Gap,
    Picture,
    Chart,
}

struct Page {
    columns: usize,
    rows: Vec<Row>,
}

impl Page {
    fn heading(&mut self, words: &str) {
        self.rows.extend([Row::Gap, Row::Heading(words.into())]);
    }

    fn code(&mut self, code: &str) {
        for line in code.lines() {
            let letters: Vec<(char, u8)> = highlight::letters(line, Open::default())
                .map(|(_, letter, ink)| (letter, ink))
                .collect();
            self.rows
                .extend(letters.is_empty().then(|| Row::Code(Vec::new())));
            self.rows.extend(
                letters
                    .chunks(self.columns)
                    .map(|part| Row::Code(part.into())),
            );
        }
    }

    /// Words in backticks are code.
    fn paragraph(&mut self, words: &str) {
        let mut inks = Vec::new();
        for (index, part) in words.split('`').enumerate() {
            let ink = if index % 2 == 1 {
                color::BLUE
            } else {
                color::BLACK
            };
            inks.extend(part.chars().filter(|letter| *letter != ' ').map(|_| ink));
        }
        let mut inks = inks.into_iter();
        for line in text::wrap(&words.replace('`', ""), self.columns) {
            let coloured = line.chars().map(|letter| match letter {
                ' ' => (letter, color::BLACK),
                _ => (letter, inks.next().unwrap_or(color::BLACK)),
            });
            self.rows.push(Row::Prose(coloured.collect()));
        }
    }

    /// A line that starts with a space is code, and one that starts with a dash starts an item.
    fn prose(&mut self, words: &str) {
        let is_code = |line: &str| line.starts_with(' ');
        let lines: Vec<&str> = words.lines().collect();
        let goes_on = |a: &&str, b: &&str| {
            is_code(a) == is_code(b) && !a.is_empty() && !b.is_empty() && !b.starts_with("- ")
        };
        for block in lines.chunk_by(goes_on) {
            let indent = block
                .iter()
                .map(|line| line.len() - line.trim_start_matches(' ').len())
                .min()
                .unwrap_or(0);
            match block[0] {
                "" => self.rows.push(Row::Gap),
                first if is_code(first) => block.iter().for_each(|line| self.code(&line[indent..])),
                _ => self.paragraph(&block.join(" ")),
            }
        }
    }
}

impl Lesson {
    pub fn panel_width(&self) -> i32 {
        let wanted = self.chart.as_ref().map_or(0, |chart| chart.width + MARGINS);
        wanted.clamp(USUAL_WIDTH, GREATEST_WIDTH)
    }

    /// What the mouse asks of the panel. The wheel is the panel's while the pointer is over it.
    pub fn action_for(&self, event: &Event) -> Option<TaskAction> {
        let area = self.panel.area.get();
        match event {
            Event::MouseMove(at) => {
                self.panel.has_pointer.set(area.contains(*at));
                None
            }
            Event::Wheel(_) | Event::Swipe(_) if self.panel.has_pointer.get() => {
                event.scrolled_lines().map(TaskAction::Scroll)
            }
            Event::MouseDown(at) if area.contains(*at) => {
                let button = self
                    .panel
                    .buttons
                    .borrow()
                    .iter()
                    .find(|(button, _)| button.contains(*at))
                    .copied();
                let lines = if at.y < area.centre().y { -8 } else { 8 };
                Some(button.map_or(TaskAction::Scroll(lines), |(_, action)| action))
            }
            _ => None,
        }
    }

    fn page(&self, columns: usize, lang: Lang) -> Vec<Row> {
        let task = &self.task;
        let mut page = Page {
            columns,
            rows: Vec::new(),
        };
        page.heading(lang.pick("Your task", "Göreviniz"));
        page.prose(&task.statement(lang));
        let foretold = task.text(Part::Foretell, lang).unwrap_or_default();
        let numbered = foretold
            .lines()
            .zip(1..)
            .map(|(line, number)| format!("{number:>2} {line}\n"));
        page.code(&if task.is_tracing() {
            numbered.collect()
        } else {
            foretold.to_owned()
        });
        if task.text(Part::Picture, lang).is_some() {
            page.heading(lang.pick("Picture (Ctrl+B enlarges it)", "Resim (Ctrl+B büyütür)"));
            page.rows.push(Row::Picture);
        }
        if self.chart.is_some() {
            page.heading(lang.pick("Chart (Ctrl+B opens it)", "Şema (Ctrl+B açar)"));
            page.rows.push(Row::Chart);
        }
        if let Some(lesson) = task.text(Part::Lesson, lang) {
            page.heading(lang.pick("Lesson", "Ders"));
            page.prose(lesson);
        }
        if let Some(example) = task.text(Part::Example, lang) {
            page.heading(lang.pick("Example (Ctrl+E runs it)", "Örnek (Ctrl+E çalıştırır)"));
            page.code(example);
        }
        let hints = task.all(Part::Hint, lang);
        let shown = self.progress.hints as usize;
        for (hint, number) in hints.iter().take(shown).zip(1..) {
            page.heading(&format!(
                "{} {number}/{}",
                lang.pick("Hint", "İpucu"),
                hints.len()
            ));
            page.prose(hint);
        }
        if let Some(solution) = task
            .text(Part::Solution, lang)
            .filter(|_| shown > hints.len())
        {
            page.heading(lang.pick("One solution", "Bir çözüm"));
            page.code(solution);
        }
        page.rows
    }

    fn height_of(&self, row: &Row) -> i32 {
        match row {
            Row::Gap => 4,
            Row::Heading(_) => LINE_HEIGHT + 2,
            Row::Prose(_) | Row::Code(_) => LINE_HEIGHT,
            Row::Picture => PICTURE_SIZE.1,
            Row::Chart => self.chart.as_ref().map_or(0, |chart| chart.height),
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: &Row, area: Rect) {
        match (row, &self.picture, &self.chart) {
            (Row::Heading(words), ..) => {
                canvas.fill(
                    Rect {
                        bottom: area.bottom - 2,
                        ..area
                    },
                    color::CYAN,
                );
                canvas.label(area.top_left().moved(2, 1), FACE, words, color::BLACK);
            }
            (Row::Prose(letters), ..) => draw_letters(canvas, area.top_left(), letters),
            (Row::Code(letters), ..) => {
                canvas.fill(area, color::BLUE);
                draw_letters(canvas, area.top_left(), letters);
            }
            (Row::Picture, Some(frame), _) => {
                draw_fitted(canvas, frame, area.centred(PICTURE_SIZE.0, PICTURE_SIZE.1))
            }
            (Row::Chart, _, Some(chart)) => {
                canvas.fill(area, color::WHITE);
                picture::draw(
                    canvas,
                    chart,
                    area.top_left().moved((area.width() - chart.width) / 2, 0),
                    None,
                );
            }
            _ => {}
        }
    }

    fn draw_page(&self, canvas: &mut Canvas, view: Rect, lang: Lang) {
        let rows = self.page(((view.width() - 4) / FACE.width()) as usize, lang);
        let height: i32 = rows.iter().map(|row| self.height_of(row)).sum();
        let top = self.panel.top.get().min(height - view.height()).max(0);
        self.panel.top.set(top);
        canvas.within(view, |canvas| {
            let mut y = -top;
            for row in &rows {
                let area = rect(0, y, view.width(), self.height_of(row));
                if area.bottom >= 0 && y < view.height() {
                    self.draw_row(canvas, row, area);
                }
                y = area.bottom + 1;
            }
        });
        if top + view.height() < height {
            let more = lang.pick("▼ More: Alt+↓", "▼ Devamı: Alt+↓");
            let strip = Rect {
                top: view.bottom - LINE_HEIGHT,
                ..view
            };
            canvas.fill(strip, color::YELLOW);
            canvas.centred_label(
                point(strip.centre().x, strip.top + 1),
                FACE,
                more,
                color::BLACK,
            );
        }
        if height > view.height() {
            let scaled = |pixels: i32| {
                (i64::from(pixels) * i64::from(view.height()) / i64::from(height)) as i32
            };
            canvas.fill(
                rect(
                    view.right + 2,
                    view.top + scaled(top),
                    4,
                    scaled(view.height()).max(4),
                ),
                color::BLUE,
            );
        }
    }

    pub fn draw_panel(&self, canvas: &mut Canvas, area: Rect, has_passed: bool, lang: Lang) {
        self.panel.area.set(area);
        let inside = widgets::window(canvas, area, "", Skin::GRAY);
        let place = self
            .task
            .place
            .filter(|_| self.task.handout().is_none())
            .map(|(chapter, place)| format!("{chapter}.{place} "))
            .unwrap_or_default();
        let title = text::shortened(
            &format!(" {place}{} ", self.task.title(lang)),
            (inside.width() / FACE.width()) as usize,
        );
        let plate = rect(
            area.centre().x - FACE.measure(&title) / 2,
            area.top + 2,
            FACE.measure(&title),
            12,
        );
        canvas.fill(
            plate,
            if self.progress.is_passed {
                color::GREEN
            } else {
                color::BLUE
            },
        );
        canvas.label(plate.top_left().moved(0, 1), FACE, &title, color::WHITE);
        self.draw_page(
            canvas,
            Rect {
                top: inside.top - 2,
                bottom: inside.bottom - 18,
                ..inside
            },
            lang,
        );

        let check = match () {
            () if self.marking.is_some() => Text("Checking…", "Bekleyin…"),
            () if has_passed => Text("F3 Next", "F3 Sonraki"),
            () => Text("F3 Check", "F3 Denetle"),
        };
        let buttons = [
            (check, TaskAction::Check, color::GREEN),
            (
                Text("F2 Hint", "F2 İpucu"),
                TaskAction::Hint,
                color::DARK_GRAY,
            ),
            (
                Text("Example", "Örnek"),
                TaskAction::Example,
                color::DARK_GRAY,
            ),
        ];
        let count = buttons.len() - usize::from(self.task.text(Part::Example, lang).is_none());
        let width = inside.width() / count as i32;
        let mut areas = self.panel.buttons.borrow_mut();
        areas.clear();
        for (&(label, action, paper), index) in buttons[..count].iter().zip(0..) {
            let button = rect(
                inside.left + index * width + 1,
                inside.bottom - 14,
                width - 5,
                12,
            );
            canvas.fill(button.moved(2, 2), color::BLACK);
            canvas.fill(button, paper);
            canvas.centred_label(
                point(button.centre().x + 1, button.top + 1),
                FACE,
                label.get(lang),
                color::WHITE,
            );
            areas.push((button, action));
        }
    }
}

fn draw_letters(canvas: &mut Canvas, corner: Point, letters: &[(char, u8)]) {
    for (&(letter, ink), column) in letters.iter().zip(0..) {
        canvas.label(
            corner.moved(2 + column * FACE.width(), 1),
            FACE,
            letter.encode_utf8(&mut [0; 4]),
            ink,
        );
    }
}

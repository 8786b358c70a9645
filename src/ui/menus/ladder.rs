//! The ladder: its opponents, how far the player has come, and the records.

use crate::{
    artillery::{About, Mode, Seat, Setup},
    base::{
        geometry::{Point, Rect, point, rect},
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        source::Source,
        text,
    },
    gfx::{Blend, CLEAR, Canvas, Face, Surface, color},
    script::assets::with_imports,
    storage::{Progress, ScriptFolder},
    ui::{
        Command, Context, Destination, Screen,
        artillery::scene::backdrop,
        widgets::{self, Skin},
    },
};

const FACES_SHOWN: usize = 8;
const PORTRAIT: Rect = rect(16, 76, 52, 52);

struct Rung {
    source: Source,
    about: About,
    /// The name of its landscape.
    home: String,
}

pub struct Ladder {
    rungs: Vec<Rung>,
    progress: Progress,
    selected: usize,
}

fn read_rung(name: &str, cx: &Context) -> Result<Rung, Problem> {
    let source = cx
        .home
        .scripts()
        .listed_script(ScriptFolder::Opponents, name)?;
    let source = with_imports(source, &cx.home);
    let about = About::of(&source, &*cx.sandbox)?;
    let landscape = about.landscape.as_ref().and_then(|name| {
        cx.home
            .scripts()
            .listed_script(ScriptFolder::Landscapes, name)
            .ok()
    });
    let home =
        landscape.and_then(|source| About::of(&with_imports(source, &cx.home), &*cx.sandbox).ok());
    Ok(Rung {
        home: home.unwrap_or_default().name,
        source,
        about,
    })
}

/// Each face stands a step higher than the one before.
fn frame_of(place: usize) -> Rect {
    let place = (place % FACES_SHOWN) as i32;
    rect(17 + place * 36, 38 - place * 3, 26, 26)
}

fn draw_face(canvas: &mut Canvas, at: Point, face: &Surface, is_known: bool) {
    let mut face = face.clone();
    if !is_known {
        face.pixels
            .iter_mut()
            .filter(|pixel| **pixel != CLEAR)
            .for_each(|pixel| *pixel = color::BLACK);
    }
    canvas.put_image(at, &face, Blend::Except(CLEAR));
}

impl Ladder {
    /// An opponent whose file is broken is reported, and left out.
    pub fn new(cx: &mut Context) -> Self {
        let mut rungs = Vec::new();
        for name in cx.home.scripts().script_names(ScriptFolder::Opponents) {
            let rung = read_rung(&name, cx);
            rungs.extend(cx.checked(rung));
        }
        rungs.sort_by_key(|rung| rung.about.rung.unwrap_or(i32::MAX));
        let progress = cx.home.profile().progress();
        let mut ladder = Self {
            rungs,
            progress: cx.checked(progress).unwrap_or_default(),
            selected: 0,
        };
        ladder.selected = ladder.next_rung();
        ladder
    }

    fn best(&self, rung: &Rung) -> Option<u32> {
        self.progress.fewest_throws.get(rung.source.stem()).copied()
    }

    /// The lowest that has not been beaten, or the top one.
    fn next_rung(&self) -> usize {
        let unbeaten = self.rungs.iter().position(|rung| self.best(rung).is_none());
        unbeaten.unwrap_or(self.rungs.len().saturating_sub(1))
    }

    fn is_open(&self, place: usize) -> bool {
        place <= self.next_rung() || self.best(&self.rungs[place]).is_some()
    }

    fn setup(&self, cx: &mut Context) -> Result<Setup, Problem> {
        let none = || {
            message!(
                "the ladder has no opponent that works",
                "merdivende çalışan bir rakip yok"
            )
        };
        let rung = self.rungs.get(self.selected).ok_or_else(none)?;
        let mut opponent = Seat::bot(rung.source.clone());
        opponent.name = Some(rung.about.name.clone());
        let person = Seat {
            name: self
                .progress
                .clone()
                .choices(Mode::Battle)
                .names
                .first()
                .filter(|name| !name.is_empty())
                .cloned(),
            ..Seat::default()
        };
        let mut setup = Setup {
            mode: Mode::Battle,
            seats: vec![person, opponent],
            opponent: Some(rung.source.stem().into()),
            ..Setup::new(
                cx.next_match_seed(),
                cx.home.scripts().rules_with(Mode::Battle, Vec::new())?,
            )
        };
        if let Some(name) = &rung.about.landscape {
            let found = cx
                .home
                .scripts()
                .script_by_name(name, &[ScriptFolder::Landscapes])?;
            let missing = || {
                Problem::in_file(
                    message!(
                        "there is no landscape '{name}'",
                        "'{name}' diye bir arazi yok"
                    ),
                    &rung.source.name,
                )
            };
            setup.choose_landscape(found.ok_or_else(missing)?);
        }
        Ok(setup)
    }

    pub fn fight(&self, cx: &mut Context) {
        let setup = self.setup(cx);
        if let Some(setup) = cx.checked(setup) {
            cx.open(Destination::Duel(Box::new(setup)));
        }
    }

    fn shown_places(&self) -> std::ops::Range<usize> {
        let first = self.selected / FACES_SHOWN * FACES_SHOWN;
        first..self.rungs.len().min(first + FACES_SHOWN)
    }

    fn draw_steps(&self, canvas: &mut Canvas) {
        for place in self.shown_places() {
            let rung = &self.rungs[place];
            let frame = frame_of(place);
            let is_beaten = self.best(rung).is_some();
            let step = Rect {
                top: frame.bottom + 2,
                bottom: 70,
                ..frame.inset(-5, 0)
            };
            canvas.fill(
                step,
                if is_beaten {
                    color::GREEN
                } else {
                    color::DARK_GRAY
                },
            );
            canvas.fill(
                Rect {
                    bottom: step.top,
                    ..step
                },
                if is_beaten {
                    color::LIGHT_GREEN
                } else {
                    color::LIGHT_GRAY
                },
            );
            if place == self.selected {
                canvas.fill(frame.inset(-1, -1), color::YELLOW);
            }
            canvas.fill(
                frame,
                if self.is_open(place) {
                    color::CYAN
                } else {
                    color::DARK_GRAY
                },
            );
            if let Some(face) = &rung.about.face {
                draw_face(
                    canvas,
                    frame.top_left().moved(1, 2),
                    face,
                    self.is_open(place),
                );
            }
        }
    }

    fn draw_opponent(&self, canvas: &mut Canvas, rung: &Rung, lang: Lang) {
        let about = &rung.about;
        let is_open = self.is_open(self.selected);
        canvas.fill(PORTRAIT, color::CYAN);
        if let Some(face) = &about.face {
            let large = face.resized(face.width() * 2, face.height() * 2);
            draw_face(canvas, PORTRAIT.top_left().moved(2, 4), &large, is_open);
        }
        let left = PORTRAIT.right + 8;
        let name = if is_open {
            text::shortened(&about.name, 14)
        } else {
            "?".into()
        };
        canvas.label(
            point(left, 77),
            Face::Wide,
            &format!("{}. {name}", self.selected + 1),
            color::YELLOW,
        );
        let mut paragraph = |words: &str, at: Point, lines: usize, ink: u8| {
            let columns = (306 - at.x) / Face::Narrow.width();
            for (line, row) in text::wrap(words, columns as usize)
                .iter()
                .take(lines)
                .zip(0..)
            {
                canvas.label(at.moved(0, row * 10), Face::Narrow, line, ink);
            }
        };
        if !is_open {
            let words = lang.pick(
                "Beat the one below first.",
                "Önce alt basamaktaki rakibi yenin.",
            );
            return paragraph(words, point(left, 89), 1, color::LIGHT_GRAY);
        }
        paragraph(&about.text, point(left, 89), 4, color::WHITE);
        if let Some(line) = about.line("greet") {
            paragraph(
                &format!("\"{line}\""),
                point(PORTRAIT.left, 134),
                2,
                color::LIGHT_CYAN,
            );
        }
        let home = format!("{} {}", lang.pick("Home:", "Sahası:"), rung.home);
        paragraph(&home, point(PORTRAIT.left, 157), 1, color::LIGHT_GRAY);
        if let Some(throws) = self.best(rung) {
            let record = message!("Fewest throws: {throws}", "En az atış: {throws}");
            paragraph(record.get(lang), point(176, 157), 1, color::LIGHT_GREEN);
        }
    }
}

impl Screen for Ladder {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let last = self.rungs.len().saturating_sub(1);
        let mut is_chosen = false;
        match (event, event.key()) {
            (_, Some(Key::Left | Key::Down)) => self.selected = self.selected.saturating_sub(1),
            (_, Some(Key::Right | Key::Up)) => self.selected = (self.selected + 1).min(last),
            _ if event.is_repeat() => {}
            (_, Some(Key::Esc)) => cx.command(Command::Close),
            (_, Some(Key::Enter)) => is_chosen = true,
            (Event::MouseDown(at), _) => {
                let clicked = self
                    .shown_places()
                    .find(|&place| frame_of(place).contains(*at));
                is_chosen = PORTRAIT.contains(*at) || clicked == Some(self.selected);
                self.selected = clicked.unwrap_or(self.selected);
            }
            _ => {}
        }
        if is_chosen && self.is_open(self.selected) {
            self.fight(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        backdrop::draw(canvas);
        widgets::window(
            canvas,
            rect(4, 2, 310, 184),
            lang.pick("The ladder", "Merdiven"),
            Skin::BLUE,
        );
        self.draw_steps(canvas);
        if let Some(rung) = self.rungs.get(self.selected) {
            self.draw_opponent(canvas, rung, lang);
        }
        if self.rungs.iter().all(|rung| self.best(rung).is_some()) {
            canvas.label(
                point(16, 16),
                Face::Wide,
                lang.pick("CHAMPION!", "ŞAMPİYON!"),
                color::YELLOW,
            );
        }
        if let reach @ 1.. = self.progress.longest_hit {
            let record = message!(
                "Longest hit: {reach} pixels",
                "En uzun isabet: {reach} piksel"
            );
            canvas.label(
                point(16, 168),
                Face::Narrow,
                record.get(lang),
                color::LIGHT_GREEN,
            );
        }
        widgets::key_line(
            canvas,
            Text(
                "Enter Fight|←→ Opponent|Esc Back",
                "Enter Savaş|←→ Rakip|Esc Geri",
            ),
            lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "The ladder\nBeat an opponent in a battle to reach the next. Each has a habit that \
             you can learn. Your own go in scripts/opponents.",
            "Merdiven\nBir rakibi savaşta yenince sıradaki açılır. Her birinin öğrenebileceğiniz \
             bir huyu vardır. Kendi rakiplerinizi scripts/opponents klasörüne koyun.",
        )
        .into()
    }

    fn uncovered(&mut self, cx: &mut Context) {
        let next = self.next_rung();
        self.progress = cx
            .home
            .profile()
            .progress()
            .unwrap_or_else(|_| self.progress.clone());
        if self.next_rung() != next {
            self.selected = self.next_rung();
        }
    }
}

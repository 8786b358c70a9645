//! The list of missions, with the stars that each has given.

use crate::{
    base::{
        geometry::{Rect, point, rect},
        input::{Event, Key},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    ui::{
        Command, Context, Destination, Screen,
        artillery::{draw_stars, scene::backdrop},
        running::missions::{self, Mission},
        widgets::{self, List, Skin},
    },
};

const ROW_HEIGHT: i32 = 12;
const ROWS: i32 = 10;
const TEXT_LINES: i32 = 4;

pub struct Missions {
    missions: Vec<Mission>,
    /// For each of those.
    stars: Vec<u8>,
    list: List,
}

impl Missions {
    /// It starts on the one that is named, or else on the first with no star.
    pub fn new(name: Option<&str>, cx: &mut Context) -> Self {
        let (missions, problems) = missions::list(&cx.home, &*cx.sandbox);
        cx.commands
            .extend(problems.into_iter().map(Command::Problem));
        let mut screen = Self {
            missions,
            stars: Vec::new(),
            list: List::default(),
        };
        screen.read_stars(cx);
        let named = screen
            .missions
            .iter()
            .position(|mission| Some(mission.source.stem()) == name);
        screen.list.selected = named
            .or(screen.stars.iter().position(|&stars| stars == 0))
            .unwrap_or(0);
        screen
    }

    fn read_stars(&mut self, cx: &mut Context) {
        let progress = cx.home.profile().progress();
        let kept = cx.checked(progress).unwrap_or_default().stars;
        let stars = |mission: &Mission| kept.get(&mission.key(cx.clock.now)).copied().unwrap_or(0);
        self.stars = self.missions.iter().map(stars).collect();
    }
}

impl Screen for Missions {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.key() == Some(Key::Esc) && !event.is_repeat() {
            return cx.command(Command::Close);
        }
        // A first click only shows the goal.
        let selected = self.list.selected;
        if self.list.event(event, self.missions.len()) == Some(selected) {
            let source = cx.home.scripts().reread(&self.missions[selected].source);
            let setup = source.and_then(|source| missions::setup(source, cx));
            if let Some(setup) = cx.checked(setup) {
                cx.open(Destination::Duel(Box::new(setup)));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        let total: usize = self.stars.iter().map(|&stars| usize::from(stars)).sum();
        let title = format!(
            "{} {total}/{}",
            cx.lang.pick("Missions", "Savaş görevleri"),
            3 * self.stars.len()
        );
        let inside = widgets::window(canvas, rect(4, 2, 310, 184), &title, Skin::BLUE);
        let rows = rect(inside.left, inside.top, inside.width(), ROWS * ROW_HEIGHT);
        let draw_row = |canvas: &mut Canvas, index: usize, cell: Rect| {
            let line = format!(
                "{:2}. {}",
                index + 1,
                text::shortened(&self.missions[index].about.name, 34)
            );
            canvas.label(
                cell.top_left().moved(3, 1),
                Face::Narrow,
                &line,
                color::WHITE,
            );
            draw_stars(
                canvas,
                point(cell.right - 24, cell.top + 5),
                self.stars[index],
                1,
            );
        };
        self.list.draw(
            canvas,
            rows,
            ROW_HEIGHT,
            self.missions.len(),
            Some(color::CYAN),
            draw_row,
        );
        let goal = self
            .missions
            .get(self.list.selected)
            .map_or("", |mission| &mission.about.text);
        for (line, row) in text::wrap(goal, 48).iter().zip(0..TEXT_LINES) {
            canvas.label(
                point(inside.left + 2, rows.bottom + 4 + row * 10),
                Face::Narrow,
                line,
                color::LIGHT_CYAN,
            );
        }
        widgets::key_line(
            canvas,
            Text(
                "Enter Play|↑↓ Mission|Esc Back",
                "Enter Oyna|↑↓ Görev|Esc Geri",
            ),
            cx.lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Missions\nEach has a fixed field, its own weapons and up to three stars. The first ones teach the battle. Your own go in scripts/missions.",
            "Savaş görevleri\nHer birinin alanı ve silahları bellidir; en çok üç yıldız verir. İlk görevler savaşı öğretir. Kendi görevlerinizi scripts/missions klasörüne koyun.",
        ).into()
    }

    /// After a first win, the next mission is offered.
    fn uncovered(&mut self, cx: &mut Context) {
        let selected = self.list.selected;
        let was_new = self.stars.get(selected) == Some(&0);
        self.read_stars(cx);
        if was_new && self.stars[selected] > 0 {
            self.list.selected = (selected + 1).min(self.missions.len() - 1);
        }
    }
}

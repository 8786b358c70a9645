//! Games side by side, each with its picture: those to play, or those to start a new one from.

use super::snapshot::{self, Snapshot};
use crate::{
    base::{
        geometry::{Rect, rect},
        input::{Event, Key},
        message::{Lang, Text},
        source::Source,
        text,
    },
    gfx::{Blend, Canvas, Face, Surface, color},
    script::assets,
    storage::{ScriptFolder, cartridge::title_of, scripts::templates::TEMPLATES},
    ui::{
        Command, Context, Destination, Screen,
        artillery::scene::backdrop,
        sharing::hand_over,
        widgets::{self, CANCEL, Dialog, OK, Skin},
    },
};

use std::collections::BTreeSet;

const COLUMNS: usize = 3;
const PAGE: usize = 6;
const STOCK_GAMES: [(&str, Text); 2] = [
    ("rooftops", Text("Rooftops", "Damdan Dama")),
    ("bricks", Text("Bricks", "Tuğla kırma")),
];

struct Game {
    title: String,
    source: Source,
    picture: Option<Surface>,
}

pub struct Shelf {
    games: Vec<Game>,
    has_templates: bool,
    selected: usize,
    /// The picture that is being taken, and whose it is.
    snapshot: Option<(usize, Snapshot)>,
    naming: Option<Dialog>,
}

fn place(index: usize) -> Rect {
    let (column, row) = (index % COLUMNS, index % PAGE / COLUMNS);
    rect(
        22 + column as i32 * 93,
        26 + row as i32 * 72,
        snapshot::WIDTH + 10,
        snapshot::HEIGHT + 20,
    )
}

/// A file that another imports is a part, and no game.
fn without_imported(scripts: Vec<Source>, cx: &Context) -> Vec<Source> {
    let imports = scripts.iter().flat_map(|script| {
        assets::with_imports(script.clone(), &cx.home)
            .imports
            .to_vec()
    });
    let parts: BTreeSet<String> = imports.map(|import| import.source.name).collect();
    scripts
        .into_iter()
        .filter(|script| !parts.contains(&script.name))
        .collect()
}

impl Shelf {
    fn of(games: impl Iterator<Item = (String, Source)>, has_templates: bool) -> Self {
        let games = games.map(|(title, source)| {
            // A link's script is never run unasked, so it goes without a picture.
            let picture = source
                .stem()
                .starts_with("link-")
                .then(|| Surface::new(snapshot::WIDTH, snapshot::HEIGHT));
            Game {
                title,
                source,
                picture,
            }
        });
        Self {
            games: games.collect(),
            has_templates,
            selected: 0,
            snapshot: None,
            naming: None,
        }
    }

    pub fn of_games(cx: &Context) -> Self {
        let scripts = cx.home.scripts();
        let stock = STOCK_GAMES.iter().filter_map(|(name, title)| {
            Some((
                cx.say(*title).into(),
                scripts.listed_script(ScriptFolder::Demos, name).ok()?,
            ))
        });
        let own = without_imported(scripts.own_scripts(), cx)
            .into_iter()
            .chain(cx.home.exchange().received_games());
        Self::of(
            own.map(|source| (title_of(&source.name), source))
                .chain(stock),
            false,
        )
    }

    pub fn of_templates(cx: &Context) -> Self {
        let templates = TEMPLATES.iter().filter_map(|(file, title)| {
            Some((
                cx.say(*title).into(),
                cx.home.scripts().required(file).ok()?,
            ))
        });
        Self::of(templates, true)
    }

    fn in_view(&self) -> std::ops::Range<usize> {
        let first = self.selected / PAGE * PAGE;
        first..self.games.len().min(first + PAGE)
    }

    fn step(&mut self, by: isize) {
        self.selected = self
            .selected
            .saturating_add_signed(by)
            .min(self.games.len().saturating_sub(1));
    }

    fn choose(&mut self, source: Source, cx: &mut Context) {
        if self.has_templates {
            let question = Text(
                "It gets a script and an art file of this name.",
                "Oyunun betiği ve çizim dosyası bu adı alır.",
            );
            let dialog = Dialog::new(
                Text("Your new game", "Yeni oyununuz"),
                question,
                &[OK, CANCEL],
            );
            self.naming = Some(dialog.with_field(Text("Name", "Ad"), ""));
            return;
        }
        let started = hand_over::starting(source, Vec::new(), cx);
        for destination in cx.checked(started).unwrap_or_default() {
            cx.open(destination);
        }
    }

    fn name_event(&mut self, event: &Event, cx: &mut Context) {
        let Some(dialog) = &mut self.naming else {
            return;
        };
        match dialog.event(event) {
            Some(OK) => match cx.home.scripts().start_from(
                &self.games[self.selected].source,
                &dialog.field(0),
                cx.lang,
            ) {
                Ok(source) => cx.command(Command::Replace(Destination::Edit {
                    source,
                    problem: None,
                })),
                Err(problem) => dialog.refuse(problem.summary(), 0),
            },
            Some(_) => self.naming = None,
            None => {}
        }
    }
}

impl Screen for Shelf {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if self.naming.is_some() {
            return self.name_event(event, cx);
        }
        let clicked = self
            .in_view()
            .find(|&index| matches!(event, Event::MouseDown(at) if place(index).contains(*at)));
        self.selected = clicked.unwrap_or(self.selected);
        let source = self
            .games
            .get(self.selected)
            .map(|game| game.source.clone());
        match (event.key(), source) {
            (Some(Key::Left), _) => self.step(-1),
            (Some(Key::Right), _) => self.step(1),
            (Some(Key::Up), _) => self.step(-(COLUMNS as isize)),
            (Some(Key::Down), _) => self.step(COLUMNS as isize),
            (Some(Key::PageUp), _) => self.step(-(PAGE as isize)),
            (Some(Key::PageDown), _) => self.step(PAGE as isize),
            _ if let Some(lines) = event.scrolled_lines() => self.step(lines.signum() as isize),
            _ if event.is_repeat() => {}
            (Some(Key::Esc), _) => cx.command(Command::Close),
            (Some(Key::F(3)), Some(source)) if !self.has_templates => cx.open(Destination::Edit {
                source,
                problem: None,
            }),
            (key, Some(source)) if key == Some(Key::Enter) || clicked.is_some() => {
                self.choose(source, cx)
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some((index, snapshot)) = &mut self.snapshot {
            self.games[*index].picture = snapshot.tick(cx);
            self.snapshot
                .take_if(|(index, _)| self.games[*index].picture.is_some());
        } else if let Some(index) = self
            .in_view()
            .find(|&index| self.games[index].picture.is_none())
        {
            let game = &mut self.games[index];
            self.snapshot =
                Snapshot::start(game.source.clone(), cx).map(|snapshot| (index, snapshot));
            if self.snapshot.is_none() {
                game.picture = Some(Surface::new(snapshot::WIDTH, snapshot::HEIGHT));
            }
        }
    }

    fn tick_covered(&mut self, _: &mut Context) {
        self.snapshot = None;
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        let (title, keys) = match self.has_templates {
            true => (
                Text("Start from a template", "Bir şablonla başlayın"),
                Text("Enter Choose|Esc Back", "Enter Seç|Esc Geri"),
            ),
            false => (
                Text("Game shelf", "Oyun rafı"),
                Text(
                    "Enter Play|F3 Edit|PgDn More|Esc Back",
                    "Enter Oyna|F3 Düzenle|PgDn Devamı|Esc Geri",
                ),
            ),
        };
        let title = match self.games.len().div_ceil(PAGE) {
            ..=1 => cx.say(title).into(),
            pages => format!("{} {}/{pages}", cx.say(title), self.selected / PAGE + 1),
        };
        widgets::window(canvas, rect(12, 10, 296, 170), &title, Skin::BLUE);
        for index in self.in_view() {
            let (game, cell) = (&self.games[index], place(index));
            let (paper, ink) = if index == self.selected {
                (color::CYAN, color::BLACK)
            } else {
                (color::BLUE, color::WHITE)
            };
            let frame = rect(
                cell.left + 5,
                cell.top + 5,
                snapshot::WIDTH,
                snapshot::HEIGHT,
            );
            canvas.fill(cell, paper);
            canvas.fill(frame.inset(-1, -1), color::BLACK);
            if let Some(picture) = &game.picture {
                canvas.put_image(frame.top_left(), picture, Blend::Copy);
            }
            canvas.centred_label(
                cell.centre().moved(0, 24),
                Face::Narrow,
                &text::shortened(&game.title, 14),
                ink,
            );
        }
        widgets::key_line(canvas, keys, cx.lang);
        if let Some(dialog) = &self.naming {
            dialog.draw(canvas, cx.lang);
        }
    }

    fn help(&self, lang: Lang) -> String {
        match self.has_templates {
            true => lang.pick(
                "Templates\nEach is a small game that runs as it is. Choose one, name your copy, and press F5 in the editor.",
                "Şablonlar\nHer biri, olduğu gibi çalışan küçük bir oyundur. Birini seçin, kopyanıza bir ad verin ve düzenleyicide F5'e basın.",
            ),
            false => lang.pick(
                "Game shelf\nYour programs come first, from the newest, and then the cartridges that you have opened.",
                "Oyun rafı\nÖnce, en yenisinden başlayarak sizin programlarınız, sonra açtığınız kartuşlar gelir.",
            ),
        }
        .into()
    }

    fn uncovered(&mut self, cx: &mut Context) {
        if !self.has_templates {
            let chosen = self
                .games
                .get(self.selected)
                .map(|game| (game.source.path.clone(), game.title.clone()));
            *self = Self::of_games(cx);
            self.selected = self
                .games
                .iter()
                .position(|game| Some((game.source.path.clone(), game.title.clone())) == chosen)
                .unwrap_or(0);
        }
    }
}

//! The start screen: three short menus and the saved games, over a match of two bots.

use super::archive::Archive;
use crate::{
    artillery::Mode,
    base::{
        TICKS_PER_SECOND,
        geometry::{Rect, rect},
        input::{Event, Key},
        message::{Lang, Text},
    },
    gfx::{Canvas, Face, color},
    storage::{Save, ScriptFolder},
    ui::{
        Command, Context, Destination, Screen,
        artillery::{BotMatch, scene::backdrop},
        widgets::{self, List, Skin},
    },
};

const IDLE_TICKS_BEFORE_DEMO: u32 = 20 * TICKS_PER_SECOND;
const ROW_HEIGHT: i32 = 10;
const TAB_WIDTH: i32 = 42;
const MENU_TOP: i32 = 58;

#[derive(Clone, Copy)]
enum Choice {
    Open(fn() -> Destination),
    Tool(&'static str),
    Saves,
    Console,
    Quit,
}

type Row = (Text, Choice);

const PARTS: [(Text, &[Row]); 3] = [
    (
        Text("Play", "Oyna"),
        &[
            (
                Text("Duel", "Düello"),
                Choice::Open(|| Destination::NewGame(Mode::Duel)),
            ),
            (
                Text("Battle", "Savaş"),
                Choice::Open(|| Destination::NewGame(Mode::Battle)),
            ),
            (
                Text("Ladder", "Merdiven"),
                Choice::Open(|| Destination::Ladder { fights: false }),
            ),
            (
                Text("Missions", "Savaş görevleri"),
                Choice::Open(|| Destination::Missions { name: None }),
            ),
            (
                Text("Join a friend", "Arkadaşa katıl"),
                Choice::Open(|| Destination::Join {
                    invitation: Default::default(),
                    seat: None,
                }),
            ),
            (
                Text("Game shelf", "Oyun rafı"),
                Choice::Open(|| Destination::Shelf),
            ),
            (Text("Saved games", "Kayıtlı oyunlar"), Choice::Saves),
            (
                Text("Replays", "Tekrarlar"),
                Choice::Open(|| Destination::Replays),
            ),
        ],
    ),
    (
        Text("Learn", "Öğren"),
        &[
            (
                Text("Course", "Dersler"),
                Choice::Open(|| Destination::Course { task: None }),
            ),
            (
                Text("Exercises", "Alıştırmalar"),
                Choice::Open(|| Destination::Programs),
            ),
            (Text("Console", "Konsol"), Choice::Console),
        ],
    ),
    (
        Text("Make", "Yap"),
        &[
            (
                Text("Start a game", "Oyun yapmaya başla"),
                Choice::Open(|| Destination::Templates),
            ),
            (
                Text("Game shelf", "Oyun rafı"),
                Choice::Open(|| Destination::Shelf),
            ),
            (
                Text("Editor", "Düzenleyici"),
                Choice::Open(|| Destination::ScriptPicker),
            ),
            (Text("Sprite editor", "Sprite çiz"), Choice::Tool("sprites")),
            (Text("Map editor", "Harita çiz"), Choice::Tool("maps")),
            (Text("Sound editor", "Ses ve müzik"), Choice::Tool("sounds")),
        ],
    ),
];

/// Every part ends with these.
const LAST_ROWS: [Row; 2] = [
    (
        Text("Settings", "Ayarlar"),
        Choice::Open(|| Destination::Settings),
    ),
    (Text("Quit", "Çıkış"), Choice::Quit),
];

fn run_tool(name: &str, cx: &mut Context) {
    if let Some(source) = cx.checked(cx.home.scripts().listed_script(ScriptFolder::Tools, name)) {
        cx.open(Destination::Run {
            source,
            arguments: Vec::new(),
        });
    }
}

fn tab_area(part: usize) -> Rect {
    rect(97 + part as i32 * TAB_WIDTH, MENU_TOP - 13, TAB_WIDTH, 13)
}

/// What is wrong with the rules or the bots is told when the user plays.
fn new_match(cx: &Context) -> Option<BotMatch> {
    BotMatch::new(cx).ok().map(BotMatch::behind_menu)
}

pub struct Start {
    part: usize,
    menu: List,
    saves: Archive<Save>,
    /// They lie in the menu's place.
    is_on_saves: bool,
    behind: Option<BotMatch>,
    idle_ticks: u32,
}

impl Start {
    /// With saved games, the keys start on the newest, so that Enter goes on with it.
    pub fn new(cx: &Context) -> Self {
        let saves = Archive::new(cx);
        Self {
            part: 0,
            menu: List::default(),
            is_on_saves: !saves.is_empty(),
            saves,
            behind: new_match(cx),
            idle_ticks: 0,
        }
    }

    fn rows(&self) -> Vec<Row> {
        [PARTS[self.part].1, &LAST_ROWS].concat()
    }

    fn show_part(&mut self, part: usize) {
        self.part = part;
        self.menu = List::default();
        self.is_on_saves = false;
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Open(destination) => cx.open(destination()),
            Choice::Tool(name) => run_tool(name, cx),
            Choice::Saves => self.is_on_saves = true,
            Choice::Console => cx.command(Command::ShowConsole(true)),
            Choice::Quit => cx.command(Command::Quit),
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas, lang: Lang) {
        let rows = self.rows();
        let area = rect(
            97,
            MENU_TOP,
            3 * TAB_WIDTH,
            rows.len() as i32 * ROW_HEIGHT + 16,
        );
        widgets::window(canvas, area, "", Skin::BLUE);
        let inside = Rect {
            top: area.top + 9,
            ..area.inset(6, 6)
        };
        self.menu.draw(
            canvas,
            inside,
            ROW_HEIGHT,
            rows.len(),
            Some(color::CYAN),
            |canvas, index, cell| {
                let ink = match index {
                    _ if index == self.menu.selected => color::BLACK,
                    _ if index + LAST_ROWS.len() >= rows.len() => color::LIGHT_GRAY,
                    _ => color::WHITE,
                };
                canvas.label(
                    cell.top_left().moved(3, 0),
                    Face::Narrow,
                    rows[index].0.get(lang),
                    ink,
                );
            },
        );
    }
}

impl Screen for Start {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        self.idle_ticks = 0;
        let clicked_tab = (0..PARTS.len())
            .find(|&part| matches!(event, Event::MouseDown(at) if tab_area(part).contains(*at)));
        match event.unshifted_key() {
            _ if self.saves.is_asking() => self.saves.handle(event, cx),
            _ if let Event::Paste(words) = event => cx.open(Destination::Letter(words.clone())),
            _ if let Some(part) = clicked_tab => self.show_part(part),
            Some(Key::Char('l')) if !event.is_repeat() => cx.set_lang(cx.lang.other()),
            Some(Key::Char('n' | 'y')) => cx.open(Destination::NewGame(Mode::Duel)),
            Some(Key::Left | Key::Right | Key::Tab | Key::Esc) if self.is_on_saves => {
                self.is_on_saves = false
            }
            Some(Key::Left) => self.show_part(widgets::cycled(self.part, -1, PARTS.len())),
            Some(Key::Right | Key::Tab) => {
                self.show_part(widgets::cycled(self.part, 1, PARTS.len()))
            }
            Some(Key::Esc) => self.menu.selected = self.rows().len() - 1,
            _ if self.is_on_saves => self.saves.handle(event, cx),
            _ => {
                let rows = self.rows();
                if let Some(chosen) = self.menu.event(event, rows.len()) {
                    self.choose(rows[chosen].1, cx);
                }
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.behind.as_mut().is_some_and(|bots| !bots.play(cx)) {
            self.behind = new_match(cx);
        }
        self.idle_ticks = (self.idle_ticks + 1) % IDLE_TICKS_BEFORE_DEMO;
        if self.idle_ticks == 0 && !self.saves.is_asking() {
            cx.open(Destination::Demo);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match &self.behind {
            Some(bots) => bots.draw(canvas, cx),
            None => backdrop::draw(canvas),
        }
        backdrop::draw_title(canvas);
        for (part, (name, _)) in PARTS.iter().enumerate() {
            let (paper, ink) = if part == self.part {
                (color::BLUE, color::YELLOW)
            } else {
                (color::BLACK, color::LIGHT_GRAY)
            };
            let tab = tab_area(part);
            canvas.fill(tab, paper);
            canvas.centred_label(tab.centre().moved(0, -4), Face::Narrow, cx.say(*name), ink);
        }
        let keys = if self.is_on_saves {
            self.saves
                .draw_in(canvas, rect(58, MENU_TOP, 204, 124), true, cx.lang);
            Text(
                "Enter Go on|F2 Rename|Del Delete|← Menu|L Türkçe",
                "Enter Devam|F2 Adlandır|Del Sil|← Menü|L English",
            )
        } else {
            self.draw_menu(canvas, cx.lang);
            Text(
                "Enter Choose|←→ Part|F1 Help|F12 Console|L Türkçe",
                "Enter Seç|←→ Bölüm|F1 Yardım|F12 Konsol|L English",
            )
        };
        widgets::key_line(canvas, keys, cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "The start screen\n\
             ← →        play, learn or make\n\
             N          new duel\n\
             F2, Del    rename or delete a saved game\n\
             L          Türkçe",
            "Açılış ekranı\n\
             ← →        oyna, öğren ya da yap\n\
             Y          yeni düello\n\
             F2, Del    kaydı adlandır ya da sil\n\
             L          English",
        )
        .into()
    }

    fn uncovered(&mut self, cx: &mut Context) {
        self.saves.refresh(cx);
        self.saves.select_newest();
        self.is_on_saves &= !self.saves.is_empty();
    }
}

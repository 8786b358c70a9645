//! The start screen: the menu, and the saved games.

use super::archive::Archive;
use crate::{
    artillery::Mode,
    base::{
        TICKS_PER_SECOND,
        geometry::rect,
        input::{Event, Key},
        message::{Lang, Text},
    },
    gfx::{Canvas, Face, color},
    storage::{Save, ScriptFolder},
    ui::{
        Command, Context, Destination, Screen,
        artillery::scene::backdrop,
        widgets::{self, List, Skin},
    },
};

const IDLE_TICKS_BEFORE_DEMO: u32 = 20 * TICKS_PER_SECOND;

type Choice = fn(&mut Context);

const MENU: [(Text, Choice); 14] = [
    (Text("New game", "Yeni oyun"), |cx| {
        cx.open(Destination::NewGame(Mode::Duel))
    }),
    (Text("Battle", "Savaş"), |cx| {
        cx.open(Destination::NewGame(Mode::Battle))
    }),
    (Text("Ladder", "Merdiven"), |cx| {
        cx.open(Destination::Ladder { fights: false })
    }),
    (Text("Learn", "Öğren"), |cx| {
        cx.open(Destination::Course { task: None })
    }),
    (Text("Exercises", "Alıştırmalar"), |cx| {
        cx.open(Destination::Programs)
    }),
    (Text("Console", "Konsol"), |cx| {
        cx.command(Command::ShowConsole(true))
    }),
    (Text("Editor", "Düzenleyici"), |cx| {
        cx.open(Destination::ScriptPicker)
    }),
    (Text("Sprite editor", "Sprite çiz"), |cx| {
        run_tool("sprites", cx)
    }),
    (Text("Map editor", "Harita çiz"), |cx| run_tool("maps", cx)),
    (Text("Missions", "Savaş görevleri"), |cx| {
        cx.open(Destination::Missions { name: None })
    }),
    (Text("Join", "Katıl"), |cx| {
        cx.open(Destination::Join {
            invitation: Default::default(),
            seat: None,
        })
    }),
    (Text("Replays", "Tekrarlar"), |cx| {
        cx.open(Destination::Replays)
    }),
    (Text("Settings", "Ayarlar"), |cx| {
        cx.open(Destination::Settings)
    }),
    (Text("Quit", "Çıkış"), |cx| cx.command(Command::Quit)),
];

fn run_tool(name: &str, cx: &mut Context) {
    if let Some(source) = cx.checked(cx.home.scripts().listed_script(ScriptFolder::Tools, name)) {
        cx.open(Destination::Run {
            source,
            arguments: Vec::new(),
        });
    }
}

pub struct Start {
    menu: List,
    saves: Archive<Save>,
    is_on_saves: bool,
    /// The pointer is, so a swipe is theirs.
    is_over_saves: bool,
    idle_ticks: u32,
}

impl Start {
    /// With saved games, the keys start on the newest, so that Enter goes on with it.
    pub fn new(cx: &Context) -> Self {
        let saves = Archive::new(cx);
        Self {
            menu: List::default(),
            is_on_saves: !saves.is_empty(),
            saves,
            is_over_saves: false,
            idle_ticks: 0,
        }
    }
}

impl Screen for Start {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        self.idle_ticks = 0;
        if let (Event::MouseDown(at), false) = (event, self.saves.is_asking()) {
            self.is_on_saves = self.saves.has_row_at(*at);
        }
        if let (Event::MouseMove(at), false) = (event, self.saves.is_asking()) {
            self.is_over_saves = self.saves.has_row_at(*at);
        }
        if matches!(event, Event::Swipe(_)) {
            self.is_on_saves = self.is_over_saves;
        }
        match event.unshifted_key() {
            _ if self.saves.is_asking() => self.saves.handle(event, cx),
            _ if let Event::Paste(words) = event => cx.open(Destination::Letter(words.clone())),
            Some(Key::Char('l')) if !event.is_repeat() => cx.set_lang(cx.lang.other()),
            Some(Key::Char('n' | 'y')) => MENU[0].1(cx),
            Some(Key::Left | Key::Right | Key::Tab) => self.is_on_saves = !self.is_on_saves,
            Some(Key::Esc) => {
                self.is_on_saves = false;
                self.menu.selected = MENU.len() - 1;
            }
            _ if self.is_on_saves => self.saves.handle(event, cx),
            _ => {
                if let Some(chosen) = self.menu.event(event, MENU.len()) {
                    MENU[chosen].1(cx);
                }
            }
        }
        self.is_on_saves &= !self.saves.is_empty();
    }

    fn tick(&mut self, cx: &mut Context) {
        self.idle_ticks = (self.idle_ticks + 1) % IDLE_TICKS_BEFORE_DEMO;
        if self.idle_ticks == 0 && !self.saves.is_asking() {
            cx.open(Destination::Demo);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        backdrop::draw_title(canvas);
        let skin = if self.is_on_saves {
            Skin::RESTING
        } else {
            Skin::BLUE
        };
        let inside = widgets::window(
            canvas,
            rect(6, 45, 96, 141),
            cx.say(Text("Menu", "Menü")),
            skin,
        );
        self.menu.draw(
            canvas,
            inside.inset(-1, -1),
            10,
            MENU.len(),
            (!self.is_on_saves).then_some(color::CYAN),
            |canvas, index, cell| {
                let ink = if index == self.menu.selected && !self.is_on_saves {
                    color::BLACK
                } else {
                    color::WHITE
                };
                canvas.label(
                    cell.top_left().moved(4, 0),
                    Face::Narrow,
                    cx.say(MENU[index].0),
                    ink,
                );
            },
        );
        self.saves
            .draw_in(canvas, rect(108, 45, 204, 141), self.is_on_saves, cx.lang);
        let keys = match self.is_on_saves {
            true => Text(
                "Enter Go on|F2 Rename|Del Delete|← Menu|L Türkçe",
                "Enter Devam|F2 Adlandır|Del Sil|← Menü|L English",
            ),
            false => Text(
                "Enter Choose|F1 Help|F12 Console|L Türkçe",
                "Enter Seç|F1 Yardım|F12 Konsol|L English",
            ),
        };
        widgets::key_line(canvas, keys, cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "The start screen\n\
             ← →        the menu, or the saved games\n\
             N          new game\n\
             F2, Del    rename or delete a saved game\n\
             L          Türkçe",
            "Açılış ekranı\n\
             ← →        menü ya da kayıtlı oyunlar\n\
             Y          yeni oyun\n\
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

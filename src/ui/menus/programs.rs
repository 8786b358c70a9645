//! The list of exercises and demos.

use crate::{
    base::{
        geometry::{point, rect},
        input::{Event, Key},
        message::{Lang, Text},
        source::Source,
        text,
    },
    gfx::{Canvas, Face, color},
    storage::{ScriptFolder, scripts::stock::EXERCISES},
    ui::{
        Command, Context, Destination, Screen,
        artillery::scene::backdrop,
        widgets::{self, List, Skin},
    },
};

const DEMOS: [(&str, Text); 8] = [
    ("fire", Text("Demo: fire", "Gösteri: ateş")),
    (
        "life",
        Text("Demo: the game of Life", "Gösteri: Yaşam Oyunu"),
    ),
    ("rooftops", Text("Game: Rooftops", "Oyun: Damdan Dama")),
    (
        "bricks",
        Text("Demo: brick breaker", "Gösteri: tuğla kırma"),
    ),
    (
        "fractal",
        Text("Demo: a fractal tree", "Gösteri: fraktal ağaç"),
    ),
    ("paint", Text("Demo: paint", "Gösteri: boyama")),
    ("tour", Text("Demo: a tour of BGI", "Gösteri: BGI turu")),
    (
        "tunnel",
        Text("Demo: palette cycling", "Gösteri: palet döndürme"),
    ),
];
struct Entry {
    /// The path from the home folder.
    file: String,
    /// A file of the user's has taken the stock script's place.
    is_replaced: bool,
    name: String,
    title: Text,
    turkish_name: Option<&'static str>,
}

pub struct Programs {
    entries: Vec<Entry>,
    list: List,
}

impl Programs {
    pub fn new(cx: &Context) -> Self {
        let exercises = EXERCISES.iter().map(|one| Entry {
            file: ScriptFolder::Programs.file(one.name),
            is_replaced: cx
                .home
                .scripts()
                .replaces_stock(&ScriptFolder::Programs.file(one.name)),
            name: one.name.into(),
            title: one.title,
            turkish_name: Some(one.turkish_name),
        });
        let mut entries: Vec<Entry> = exercises.collect();
        entries.extend(DEMOS.iter().map(|&(name, title)| {
            let file = ScriptFolder::Demos.file(name);
            Entry {
                is_replaced: cx.home.scripts().replaces_stock(&file),
                file,
                name: name.into(),
                title,
                turkish_name: None,
            }
        }));
        Self {
            entries,
            list: List::default(),
        }
    }
}

impl Screen for Programs {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let is_chosen = self.list.event(event, self.entries.len()).is_some();
        let Entry { file, .. } = &self.entries[self.list.selected];
        let destination: fn(Source) -> Destination =
            match event.key().filter(|_| !event.is_repeat()) {
                Some(Key::Esc) => return cx.command(Command::Close),
                Some(Key::F(3)) => |source| Destination::Edit {
                    source,
                    problem: None,
                },
                Some(Key::F(4)) => |source| Destination::Chart {
                    source,
                    function: None,
                },
                _ if is_chosen => |source| Destination::Run {
                    source,
                    arguments: Vec::new(),
                },
                _ => return,
            };
        if let Some(source) = cx.checked(cx.home.scripts().required(file)) {
            cx.open(destination(source));
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        let inside = widgets::window(
            canvas,
            rect(36, 8, 248, 174),
            cx.say(Text("Exercises", "Alıştırmalar")),
            Skin::BLUE,
        );
        self.list.draw(
            canvas,
            inside.inset(0, 1),
            11,
            self.entries.len(),
            Some(color::CYAN),
            |canvas, index, cell| {
                let entry = &self.entries[index];
                let (title_ink, name_ink) = match (index == self.list.selected, entry.turkish_name)
                {
                    (true, _) => (color::BLACK, color::WHITE),
                    (false, Some(_)) => (color::WHITE, color::YELLOW),
                    (false, None) => (color::LIGHT_CYAN, color::YELLOW),
                };
                let name = cx
                    .lang
                    .pick(None, entry.turkish_name)
                    .unwrap_or(&entry.name);
                canvas.label(
                    cell.top_left().moved(3, 1),
                    Face::Narrow,
                    &format!(
                        "{}{}",
                        cx.say(entry.title),
                        if entry.is_replaced { " *" } else { "" }
                    ),
                    title_ink,
                );
                canvas.label(
                    point(cell.left + 154, cell.top + 1),
                    Face::Narrow,
                    &text::shortened(name, 12),
                    name_ink,
                );
            },
        );
        if self.entries.iter().any(|entry| entry.is_replaced) {
            let note = cx.lang.pick(" * your own version ", " * sizin sürümünüz ");
            let area = rect(
                inside.left + 4,
                inside.bottom,
                Face::Narrow.measure(note),
                9,
            );
            canvas.fill(area, color::BLUE);
            canvas.label(area.top_left(), Face::Narrow, note, color::YELLOW);
        }
        widgets::key_line(
            canvas,
            Text(
                "Enter Run|F3 Edit|F4 Flow chart|Esc Back",
                "Enter Çalıştır|F3 Düzenle|F4 Akış şeması|Esc Geri",
            ),
            cx.lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Exercises\nEach is a script that you can read and change. Its name on the right \
             also runs it from the console.",
            "Alıştırmalar\nHer biri okuyup değiştirebileceğiniz bir betiktir. Sağdaki adı \
             konsola yazınca da çalışır.",
        )
        .into()
    }

    fn uncovered(&mut self, cx: &mut Context) {
        self.entries = Self::new(cx).entries;
        self.list.selected = self.list.selected.min(self.entries.len() - 1);
    }
}

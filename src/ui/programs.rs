//! The list of exercises, demos and the user's own scripts.

use super::{
    Command, Context, Screen,
    duel::backdrop,
    editor::Editor,
    runner::Runner,
    widgets::{self, List, Skin},
};
use crate::{
    base::{
        geometry::{point, rect},
        input::{Event, Key},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    storage::{Shelf, stock::EXERCISES},
};

const DEMOS: [(&str, Text); 5] = [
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
/// Scripts on the main shelf that are not programs.
const LIBRARIES: [&str; 2] = ["duel", "kit"];

struct Entry {
    shelf: Shelf,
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
            shelf: Shelf::Programs,
            name: one.name.into(),
            title: one.title,
            turkish_name: Some(one.turkish_name),
        });
        let mut entries: Vec<Entry> = exercises.collect();
        for shelf in [Shelf::Demos, Shelf::Programs] {
            let is_listed = |name: &String| {
                shelf == Shelf::Programs
                    && (LIBRARIES.contains(&name.as_str())
                        || EXERCISES.iter().any(|one| one.name == name))
            };
            for name in cx
                .home
                .script_names(shelf)
                .into_iter()
                .filter(|name| !is_listed(name))
            {
                let title = DEMOS
                    .iter()
                    .find(|(demo, _)| *demo == name)
                    .map_or(Text("Your script", "Sizin betiğiniz"), |&(_, title)| title);
                entries.push(Entry {
                    shelf,
                    name,
                    title,
                    turkish_name: None,
                });
            }
        }
        Self {
            entries,
            list: List::default(),
        }
    }
}

impl Screen for Programs {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let is_chosen = self.list.event(event, self.entries.len()).is_some();
        let Entry { shelf, name, .. } = &self.entries[self.list.selected];
        let source = |cx: &Context| cx.home.listed_script(*shelf, name);
        let opened: Result<Box<dyn Screen>, _> = match event.key().filter(|_| !event.is_repeat()) {
            Some(Key::Esc) => return cx.command(Command::Close),
            Some(Key::F(3)) => source(cx)
                .and_then(|source| Editor::open(&source, cx))
                .map(|editor| Box::new(editor) as _),
            Some(Key::F(4)) => source(cx)
                .and_then(|source| Editor::on_chart(&source, None, cx))
                .map(|editor| Box::new(editor) as _),
            _ if is_chosen => source(cx)
                .and_then(|source| Runner::new(source, Vec::new(), cx))
                .map(|runner| Box::new(runner) as _),
            _ => return,
        };
        cx.command(opened.map_or_else(Command::Trouble, Command::Open));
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
                    cx.say(entry.title),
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

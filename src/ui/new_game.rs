//! Choosing the players and the mod.

use super::{
    Command, Context, Destination, Screen,
    duel::{backdrop, player_name},
    stock_names,
    widgets::{self, Form, Row, cycled},
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Text},
        problem::Problem,
    },
    duel::{RuleSet, Seat, Setup, Side},
    edit::Document,
    gfx::Canvas,
    storage::ScriptFolder,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Start,
    Who(Side),
    Name(Side),
    Mod,
}

const LINES: [Line; 6] = [
    Line::Who(Side::Left),
    Line::Name(Side::Left),
    Line::Who(Side::Right),
    Line::Name(Side::Right),
    Line::Mod,
    Line::Start,
];

/// Nothing, or one of a folder's scripts.
struct Pick {
    names: Vec<String>,
    /// 0 is nothing.
    index: usize,
}

impl Pick {
    fn new(folder: ScriptFolder, cx: &Context) -> Self {
        let mut names = cx.home.script_names(folder);
        names.sort_by_key(|name| stock_names::rank(name));
        Self { names, index: 0 }
    }

    fn name(&self) -> Option<&str> {
        self.names
            .get(self.index.checked_sub(1)?)
            .map(String::as_str)
    }

    fn described(&self, lang: Lang) -> Option<(&str, &str)> {
        Some(stock_names::described(self.name()?, lang))
    }
}

pub struct NewGame {
    form: Form,
    bots: [Pick; 2],
    names: [Document; 2],
    modification: Pick,
}

impl NewGame {
    pub fn new(cx: &Context) -> Self {
        let mut form = Form::default();
        form.list.selected = LINES.len() - 1;
        let names = Side::BOTH.map(|side| {
            usual_name(
                &Pick {
                    names: Vec::new(),
                    index: 0,
                },
                side,
                cx.lang,
            )
        });
        Self {
            form,
            bots: Side::BOTH.map(|_| Pick::new(ScriptFolder::Bots, cx)),
            names,
            modification: Pick::new(ScriptFolder::Mods, cx),
        }
    }

    fn seat(&self, side: Side, cx: &Context) -> Result<Seat, Problem> {
        let bot = self.bots[side.index()]
            .name()
            .map(|name| cx.home.listed_script(ScriptFolder::Bots, name));
        let mut seat = bot.transpose()?.map(Seat::bot).unwrap_or_default();
        let name = self.names[side.index()].text().trim().to_owned();
        seat.name = (!name.is_empty() && name != player_name(None, side, cx.lang)).then_some(name);
        Ok(seat)
    }

    fn setup(&self, cx: &mut Context) -> Result<Setup, Problem> {
        let seats = [self.seat(Side::Left, cx)?, self.seat(Side::Right, cx)?];
        let modification = self
            .modification
            .name()
            .map(|name| cx.home.listed_script(ScriptFolder::Mods, name))
            .transpose()?;
        let rules = RuleSet {
            modification,
            ..cx.home.rules(None)?
        };
        Ok(Setup {
            seats,
            ..Setup::new(cx.next_match_seed(), rules)
        })
    }
}

/// Selected, so that typing replaces it.
fn usual_name(bot: &Pick, side: Side, lang: Lang) -> Document {
    let mut name = Document::entry(&player_name(
        bot.described(lang).map(|(name, _)| name),
        side,
        lang,
    ));
    name.select(Default::default(), name.end());
    name
}

impl Screen for NewGame {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let line = LINES[self.form.list.selected];
        match (line, event.key().filter(|_| !event.is_repeat())) {
            (_, Some(Key::Esc)) => return cx.command(Command::Close),
            (Line::Name(side), _) if self.names[side.index()].handle(event) => return,
            _ => {}
        }
        let Some(step) = self.form.event(event, LINES.len()) else {
            return;
        };
        let turn = |pick: &mut Pick| pick.index = cycled(pick.index, step, pick.names.len() + 1);
        match (LINES[self.form.list.selected], event.key()) {
            (_, Some(Key::Enter)) | (Line::Start, None) => {
                let started = self
                    .setup(cx)
                    .map(|setup| Command::Replace(Destination::Duel(Box::new(setup))));
                cx.command(started.unwrap_or_else(Command::Problem));
            }
            (Line::Who(side), _) => {
                turn(&mut self.bots[side.index()]);
                self.names[side.index()] = usual_name(&self.bots[side.index()], side, cx.lang);
            }
            (Line::Mod, _) => turn(&mut self.modification),
            (Line::Name(_) | Line::Start, _) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let rows = LINES.map(|line| match line {
            Line::Who(side) => {
                let label = [
                    Text("Left player", "Soldaki oyuncu"),
                    Text("Right player", "Sağdaki oyuncu"),
                ][side.index()];
                let bot = self.bots[side.index()]
                    .described(lang)
                    .map(|(name, _)| format!("Bot: {name}"));
                Row::Choice(
                    label,
                    bot.unwrap_or_else(|| lang.pick("Human", "İnsan").into()),
                )
            }
            Line::Name(side) => Row::Entry(Text("  Name", "  Adı"), &self.names[side.index()]),
            Line::Mod => Row::Choice(
                Text("Mod", "Mod"),
                self.modification
                    .described(lang)
                    .map_or(lang.pick("none", "yok"), |(name, _)| name)
                    .into(),
            ),
            Line::Start => Row::Action(Text("START", "BAŞLA")),
        });
        let note = match LINES[self.form.list.selected] {
            Line::Who(side) => self.bots[side.index()].described(lang),
            Line::Mod => self.modification.described(lang),
            Line::Name(_) | Line::Start => None,
        };
        let usual = Text(
            "Throw bombs in turn and mind the wind. A hit wins the set; two sets win the match.",
            "Sırayla bomba atın, rüzgâra dikkat edin. Vuran seti, iki set alan maçı kazanır.",
        );
        backdrop::draw(canvas);
        self.form.draw(
            canvas,
            Text("New game", "Yeni oyun"),
            &rows,
            note.map_or(usual.get(lang), |(_, note)| note),
            lang,
        );
        widgets::key_line(
            canvas,
            Text(
                "Enter Start|↑↓ Line|←→ Change|Esc Back",
                "Enter Başla|↑↓ Satır|←→ Değiştir|Esc Geri",
            ),
            lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "New game\nYour own bots in scripts/bots and mods in scripts/mods are listed here too.",
            "Yeni oyun\nscripts/bots içindeki botlarınız ve scripts/mods içindeki modlarınız da \
             burada listelenir.",
        )
        .into()
    }
}

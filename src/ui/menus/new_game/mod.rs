//! Choosing the players and the mods of a duel or a battle.

mod selection;
mod ticks;

use crate::{
    artillery::{About, Mode, Side},
    base::{
        input::{Event, Key},
        message::{Lang, Text},
    },
    gfx::Canvas,
    storage::scripts::stock_names,
    ui::{
        Command, Context, Screen,
        artillery::scene::backdrop,
        widgets::{self, Form, Row},
    },
};
use selection::{Selection, Who};
use ticks::{Ticking, Ticks};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Who(usize),
    Name(usize),
    Teams,
    Landscape,
    Rounds,
    Mods,
    Start,
}

const DUEL_SEATS: [Text; 2] = [
    Text("Left player", "Soldaki oyuncu"),
    Text("Right player", "Sağdaki oyuncu"),
];
const BATTLE_SEATS: [Text; 4] = [
    Text("Player 1", "1. oyuncu"),
    Text("Player 2", "2. oyuncu"),
    Text("Player 3", "3. oyuncu"),
    Text("Player 4", "4. oyuncu"),
];
const ABOUT_DUEL: Text = Text(
    "Throw bombs in turn and mind the wind. A hit wins the set; two sets win the match.",
    "Sırayla bomba atın, rüzgâra dikkat edin. Vuran seti, iki set alan maçı kazanır.",
);
const ABOUT_BATTLE: Text = Text(
    "The last one standing takes the round. Between rounds, buy weapons with what you earn.",
    "Ayakta kalan raundu alır. Raunt aralarında, kazandığınız parayla silah alırsınız.",
);
const SEVERAL_MODS: Text = Text(
    "Space lets you tick several.",
    "Boşluk ile birkaçını birden seçebilirsiniz.",
);

const ABOUT_REMOTE: Text = Text(
    "A friend on the same network joins with a code, from Bomba or from a phone.",
    "Aynı ağdaki arkadaşınız Bomba'dan ya da telefondan, bir kodla katılır.",
);
const ABOUT_LINK: Text = Text(
    "After each turn, you send your friend a short text through any chat.",
    "Her turdan sonra arkadaşınıza herhangi bir sohbetten kısa bir metin gönderirsiniz.",
);

/// Such as `1+3 : 2+4`.
fn teams_label(teams: &[Side], lang: Lang) -> String {
    let members = |team: usize| {
        let players = teams.iter().zip(1..).filter(|(own, _)| own.index() == team);
        Vec::from_iter(players.map(|(_, number)| number.to_string())).join("+")
    };
    match teams.iter().max() {
        Some(last) => Vec::from_iter((0..=last.index()).map(members)).join(" : "),
        None => lang.pick("none", "yok").into(),
    }
}

pub struct NewGame {
    form: Form,
    selection: Selection,
    /// The list of mods, while it is open.
    ticks: Option<Ticks>,
}

impl NewGame {
    pub fn new(mode: Mode, cx: &mut Context) -> Self {
        let progress = cx.home.profile().progress();
        let mut progress = cx.checked(progress).unwrap_or_default();
        let mut screen = Self {
            form: Form::default(),
            selection: Selection::new(mode, progress.choices(mode), cx),
            ticks: None,
        };
        screen.form.list.selected = screen.lines().len() - 1;
        screen
    }

    fn is_battle(&self) -> bool {
        self.selection.mode == Mode::Battle
    }

    /// A battle has room only for the names of people.
    fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for (index, (who, _)) in self.selection.seats.iter().enumerate() {
            lines.push(Line::Who(index));
            if matches!(who, Who::Human | Who::ByLink) || !self.is_battle() {
                lines.push(Line::Name(index));
            }
        }
        if self.selection.count() > 2 {
            lines.push(Line::Teams);
        }
        if self.is_battle() {
            lines.extend([Line::Landscape, Line::Rounds]);
        }
        lines.extend([Line::Mods, Line::Start]);
        lines
    }

    fn line(&self) -> Line {
        self.lines()[self.form.list.selected]
    }

    fn start(&self, cx: &mut Context) {
        let destination = self.selection.destination(cx);
        let Some(destination) = cx.checked(destination) else {
            return;
        };
        // An unreadable file was reported when the screen opened, and must not keep anyone from
        // playing.
        let _ = cx.home.profile().change_progress(|progress| {
            self.selection
                .remember(progress.choices(self.selection.mode), cx.lang)
        });
        cx.command(Command::Replace(destination));
    }

    fn landscape(&self) -> Option<&About> {
        let mut all = self.selection.landscapes.iter();
        let (_, about) = all.find(|(name, _)| Some(name) == self.selection.landscape.as_ref())?;
        Some(about)
    }

    fn row(&self, line: Line, lang: Lang) -> Row<'_> {
        let selection = &self.selection;
        match line {
            Line::Who(index) => {
                let who = match &selection.seats[index].0 {
                    Who::Nobody => lang.pick("nobody", "yok").into(),
                    Who::Human => lang.pick("Human", "İnsan").into(),
                    Who::Remote => lang.pick("Friend: network", "Arkadaş: ağdan").into(),
                    Who::ByLink => lang.pick("Friend: by link", "Arkadaş: bağlantıyla").into(),
                    Who::Bot(bot) => format!("Bot: {}", stock_names::described(bot, lang).0),
                };
                Row::Choice(
                    if self.is_battle() {
                        BATTLE_SEATS[index]
                    } else {
                        DUEL_SEATS[index]
                    },
                    who,
                )
            }
            Line::Name(index) => Row::Entry(Text("  Name", "  Adı"), &selection.seats[index].1),
            Line::Teams => Row::Choice(
                Text("Teams", "Takımlar"),
                teams_label(selection.teams(), lang),
            ),
            Line::Landscape => {
                let name = self.landscape().map_or(
                    lang.pick("a new one each round", "her raunt başka"),
                    |about| &about.name,
                );
                Row::Choice(Text("Landscape", "Arazi"), name.into())
            }
            Line::Rounds => {
                let usual = || lang.pick("as the rules say", "kurallardaki kadar").into();
                Row::Choice(
                    Text("Rounds", "Raunt"),
                    selection
                        .rounds
                        .map_or_else(usual, |rounds| rounds.to_string()),
                )
            }
            Line::Mods if selection.mods.is_empty() => {
                Row::Choice(Text("Mods", "Modlar"), lang.pick("none", "yok").into())
            }
            Line::Mods => {
                let names: Vec<&str> = selection
                    .mods
                    .iter()
                    .map(|name| stock_names::described(name, lang).0)
                    .collect();
                Row::Choice(Text("Mods", "Modlar"), names.join(", "))
            }
            Line::Start => Row::Action(Text("START", "BAŞLA")),
        }
    }

    /// What the selected line means.
    fn note(&self, lang: Lang) -> String {
        let selection = &self.selection;
        let of_script = |name: &str| stock_names::described(name, lang).1.to_owned();
        let several = SEVERAL_MODS.get(lang);
        match (self.line(), &self.ticks, self.landscape()) {
            (_, Some(ticks), _) => of_script(&selection.all_mods[ticks.list.selected]),
            (Line::Who(index), ..) if let Who::Bot(bot) = &selection.seats[index].0 => {
                of_script(bot)
            }
            (Line::Who(index), ..) if selection.seats[index].0 == Who::Remote => {
                ABOUT_REMOTE.get(lang).into()
            }
            (Line::Who(index), ..) if selection.seats[index].0 == Who::ByLink => {
                ABOUT_LINK.get(lang).into()
            }
            (Line::Mods, ..) => match &selection.mods[..] {
                [only] => format!("{} {several}", of_script(only)).trim().into(),
                _ => several.into(),
            },
            (Line::Landscape, _, Some(about)) => about.text.clone(),
            _ if self.is_battle() => ABOUT_BATTLE.get(lang).into(),
            _ => ABOUT_DUEL.get(lang).into(),
        }
    }
}

impl Screen for NewGame {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if let Some(ticks) = &mut self.ticks {
            match ticks.event(event, self.selection.all_mods.len()) {
                Ticking::Toggled(index) => self.selection.toggle_mod(index),
                Ticking::Done => self.ticks = None,
                Ticking::GoesOn => {}
            }
            return;
        }
        match (self.line(), event.key().filter(|_| !event.is_repeat())) {
            (_, Some(Key::Esc)) => return cx.command(Command::Close),
            (Line::Name(index), _) if self.selection.seats[index].1.handle(event) => return,
            (Line::Mods, Some(Key::Char(' '))) => return self.ticks = Some(Ticks::default()),
            _ => {}
        }
        let Some(step) = self.form.event(event, self.lines().len()) else {
            return;
        };
        match (self.line(), event.key()) {
            (_, Some(Key::Enter)) | (Line::Start, None) => self.start(cx),
            (Line::Who(index), _) => self.selection.turn_seat(index, step, cx.lang),
            (Line::Teams, _) => self.selection.turn_teams(step),
            (Line::Landscape, _) => self.selection.turn_landscape(step),
            (Line::Rounds, _) => self.selection.turn_rounds(step),
            (Line::Mods, Some(_)) if self.selection.mods.len() <= 1 => {
                self.selection.turn_mod(step)
            }
            (Line::Mods, _) => self.ticks = Some(Ticks::default()),
            (Line::Name(_) | Line::Start, _) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let rows: Vec<Row> = self
            .lines()
            .into_iter()
            .map(|line| self.row(line, lang))
            .collect();
        let title = if self.is_battle() {
            Text("New battle", "Yeni savaş")
        } else {
            Text("New game", "Yeni oyun")
        };
        backdrop::draw(canvas);
        self.form.draw(canvas, title, &rows, &self.note(lang), lang);
        let Some(ticks) = &self.ticks else {
            let keys = Text(
                "Enter Start|↑↓ Line|←→ Change|Esc Back",
                "Enter Başla|↑↓ Satır|←→ Değiştir|Esc Geri",
            );
            return widgets::key_line(canvas, keys, lang);
        };
        let place = |name: &String| self.selection.mods.iter().position(|ticked| ticked == name);
        let mods: Vec<_> = self
            .selection
            .all_mods
            .iter()
            .map(|name| (stock_names::described(name, lang).0, place(name)))
            .collect();
        ticks.draw(canvas, lang.pick("Mods", "Modlar"), &mods);
        widgets::key_line(
            canvas,
            Text(
                "Space Tick|↑↓ Line|Enter Done",
                "Boşluk İşaretle|↑↓ Satır|Enter Tamam",
            ),
            lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "New game\nYour own bots, mods and landscapes are listed too. They go in \
             scripts/bots, scripts/mods and scripts/landscapes. Mods stack in the order in which \
             you tick them.",
            "Yeni oyun\nKendi botlarınız, modlarınız ve arazileriniz de listelenir. Yerleri \
             scripts/bots, scripts/mods ve scripts/landscapes klasörleridir. Modlar \
             işaretlediğiniz sırayla üst üste biner.",
        )
        .into()
    }
}

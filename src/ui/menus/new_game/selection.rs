//! What has been chosen for a new game, and the match that it makes.

use crate::{
    artillery::{About, MOST_MODS, MOST_PLAYERS, Mode, Seat, Setup, Side},
    base::{
        message::{Lang, message},
        problem::Problem,
        source::Source,
    },
    edit::Document,
    script::assets::with_imports,
    storage::{Choices, ScriptFolder, scripts::stock_names},
    ui::{Context, Destination, artillery::player_name, widgets::cycled},
};

const MOST_ROUNDS: i32 = 9;
const HUMAN: &str = "human";
const REMOTE: &str = "remote";
const BY_LINK: &str = "by link";

/// The ways in which three players, and four, can be split.
const TEAMS: [&[usize]; 9] = [
    &[0, 1, 0],
    &[0, 0, 1],
    &[0, 1, 1],
    &[0, 1, 0, 1],
    &[0, 0, 1, 1],
    &[0, 1, 1, 0],
    &[0, 1, 1, 1],
    &[0, 0, 0, 1],
    &[0, 1, 0, 2],
];

#[derive(Clone, PartialEq)]
pub enum Who {
    Nobody,
    Human,
    Bot(String),
    /// A friend on the same network.
    Remote,
    /// A friend whose turns come as links.
    ByLink,
}

pub struct Selection {
    pub mode: Mode,
    pub seats: Vec<(Who, Document)>,
    /// It counts only while it has a team for each player.
    teams: Vec<Side>,
    /// In the order in which they stack.
    pub mods: Vec<String>,
    pub landscape: Option<String>,
    /// `None` leaves it to the rules.
    pub rounds: Option<i32>,
    bots: Vec<String>,
    pub all_mods: Vec<String>,
    pub landscapes: Vec<(String, About)>,
}

fn names_in(folder: ScriptFolder, cx: &Context) -> Vec<String> {
    let mut names = cx.home.scripts().script_names(folder);
    names.sort_by_key(|name| stock_names::rank(name));
    names
}

fn usual_name(who: &Who, side: Side, lang: Lang) -> String {
    match who {
        Who::Bot(bot) => player_name(Some(stock_names::described(bot, lang).0), side, lang),
        _ => player_name(None, side, lang),
    }
}

/// Selected, so that typing replaces it.
fn entry(name: &str) -> Document {
    let mut entry = Document::entry(name);
    entry.select(Default::default(), entry.end());
    entry
}

/// The choice `step` places on from `now`, where nothing comes before the first.
fn turned<T: Clone + PartialEq>(now: Option<&T>, all: &[T], step: i32) -> Option<T> {
    let index = all
        .iter()
        .position(|one| Some(one) == now)
        .map_or(0, |index| index + 1);
    all.get(cycled(index, step, all.len() + 1).checked_sub(1)?)
        .cloned()
}

impl Selection {
    /// What was chosen last time, as far as its files are still there.
    pub fn new(mode: Mode, last: &Choices, cx: &Context) -> Self {
        let about = |name: String| {
            let source = cx
                .home
                .scripts()
                .listed_script(ScriptFolder::Landscapes, &name);
            let about =
                source.and_then(|source| About::of(&with_imports(source, &cx.home), &*cx.sandbox));
            let about = about.unwrap_or_else(|_| About::plain(&Source::new(&name, "")));
            (name, about)
        };
        let is_battle = mode == Mode::Battle;
        let landscapes = if is_battle {
            cx.home.scripts().script_names(ScriptFolder::Landscapes)
        } else {
            Vec::new()
        };
        let bots = names_in(ScriptFolder::Bots, cx);
        let all_mods = names_in(ScriptFolder::Mods, cx);
        let seat = |index: usize| {
            let who = match last.players.get(index) {
                Some(bot) if bots.contains(bot) => Who::Bot(bot.clone()),
                Some(word) if word == REMOTE => Who::Remote,
                Some(word) if word == BY_LINK => Who::ByLink,
                None if is_battle && index == 1 && !last.players.is_empty() => Who::Nobody,
                None if is_battle && index == 1 => Who::Bot("normal".into()),
                None if index >= 2 => Who::Nobody,
                _ => Who::Human,
            };
            let typed = last
                .names
                .get(index)
                .filter(|name| !name.is_empty())
                .cloned();
            let name = typed.unwrap_or_else(|| usual_name(&who, Side::nth(index), cx.lang));
            (who, entry(&name))
        };
        Self {
            mode,
            seats: (0..if is_battle { MOST_PLAYERS } else { 2 })
                .map(seat)
                .collect(),
            teams: last.teams.clone(),
            mods: last
                .mods
                .iter()
                .filter(|name| all_mods.contains(name))
                .cloned()
                .collect(),
            landscape: last
                .landscape
                .clone()
                .filter(|name| landscapes.contains(name)),
            rounds: last
                .rounds
                .filter(|rounds| (1..=MOST_ROUNDS).contains(rounds)),
            landscapes: landscapes.into_iter().map(about).collect(),
            bots,
            all_mods,
        }
    }

    pub fn turn_seat(&mut self, index: usize, step: i32, lang: Lang) {
        let (before, after): (&[Who], &[Who]) = match (index, self.mode) {
            (2.., _) => (&[Who::Nobody], &[]),
            (1, Mode::Battle) => (&[], &[Who::Nobody]),
            _ => (&[], &[]),
        };
        let bots = self.bots.iter().cloned().map(Who::Bot);
        let all: Vec<Who> = [
            before,
            &[Who::Human],
            &Vec::from_iter(bots),
            after,
            &[Who::ByLink, Who::Remote],
        ]
        .concat();
        let now = all
            .iter()
            .position(|who| *who == self.seats[index].0)
            .unwrap_or(0);
        let who = all[cycled(now, step, all.len())].clone();
        let name = entry(&usual_name(&who, Side::nth(index), lang));
        self.seats[index] = (who, name);
    }

    pub fn count(&self) -> usize {
        self.seats
            .iter()
            .filter(|(who, _)| *who != Who::Nobody)
            .count()
    }

    pub fn teams(&self) -> &[Side] {
        if self.teams.len() == self.count() {
            &self.teams
        } else {
            &[]
        }
    }

    pub fn turn_teams(&mut self, step: i32) {
        let fitting = TEAMS.iter().filter(|teams| teams.len() == self.count());
        let all = Vec::from_iter(
            fitting.map(|teams| Vec::from_iter(teams.iter().copied().map(Side::nth))),
        );
        self.teams = turned(Some(&self.teams), &all, step).unwrap_or_default();
    }

    /// Where the match is to be played.
    pub fn destination(&self, cx: &mut Context) -> Result<Destination, Problem> {
        let has = |wanted: Who| self.seats.iter().any(|(who, _)| *who == wanted);
        let humans = self
            .seats
            .iter()
            .filter(|(who, _)| *who == Who::Human)
            .count();
        if has(Who::ByLink) && (has(Who::Remote) || humans != 1) {
            return Err(message!(
            "in a match by link, one player is you, and all the others play by link",
            "bağlantıyla oynanan maçta bir oyuncu siz olursunuz; ötekilerin hepsi bağlantıyla oynar"
        ).into());
        }
        let setup = Box::new(self.setup(cx)?);
        Ok(match (has(Who::Remote), has(Who::ByLink)) {
            (true, _) => Destination::Hosting(setup, None),
            (_, true) => Destination::ByLink(setup),
            _ => Destination::Duel(setup),
        })
    }

    /// Goes through the mods one at a time.
    pub fn turn_mod(&mut self, step: i32) {
        self.mods = turned(self.mods.last(), &self.all_mods, step)
            .into_iter()
            .collect();
    }

    pub fn toggle_mod(&mut self, index: usize) {
        let name = &self.all_mods[index];
        if self.mods.contains(name) {
            self.mods.retain(|other| other != name);
        } else if self.mods.len() < MOST_MODS {
            self.mods.push(name.clone());
        }
    }

    pub fn turn_landscape(&mut self, step: i32) {
        let names: Vec<String> = self
            .landscapes
            .iter()
            .map(|(name, _)| name.clone())
            .collect();
        self.landscape = turned(self.landscape.as_ref(), &names, step);
    }

    pub fn turn_rounds(&mut self, step: i32) {
        let all: Vec<i32> = (1..=MOST_ROUNDS).collect();
        self.rounds = turned(self.rounds.as_ref(), &all, step);
    }

    /// Each player, with the name that was typed if it is not the usual one.
    fn players(&self, lang: Lang) -> impl Iterator<Item = (&Who, Option<String>)> {
        let taken = self
            .seats
            .iter()
            .enumerate()
            .filter(|(_, (who, _))| *who != Who::Nobody);
        taken.map(move |(index, (who, name))| {
            let name = name.text().trim().to_owned();
            let is_own = !name.is_empty() && name != usual_name(who, Side::nth(index), lang);
            (who, is_own.then_some(name))
        })
    }

    pub fn remember(&self, choices: &mut Choices, lang: Lang) {
        let word = |who: &Who| match who {
            Who::Bot(bot) => bot.clone(),
            Who::Remote => REMOTE.into(),
            Who::ByLink => BY_LINK.into(),
            _ => HUMAN.into(),
        };
        choices.players = self.players(lang).map(|(who, _)| word(who)).collect();
        choices.names = self
            .players(lang)
            .map(|(_, name)| name.unwrap_or_default())
            .collect();
        choices.mods.clone_from(&self.mods);
        choices.landscape.clone_from(&self.landscape);
        choices.rounds = self.rounds;
        choices.teams = self.teams().into();
    }

    fn setup(&self, cx: &mut Context) -> Result<Setup, Problem> {
        let home = cx.home.clone();
        let mut seats = Vec::new();
        for (who, name) in self.players(cx.lang) {
            let mut seat = Seat {
                is_remote: matches!(who, Who::Remote | Who::ByLink),
                ..Seat::default()
            };
            if let Who::Bot(bot) = who {
                seat = Seat::bot(home.scripts().listed_script(ScriptFolder::Bots, bot)?);
                seat.name = Some(usual_name(who, Side::LEFT, cx.lang));
            }
            seat.name = name.or(seat.name);
            seats.push(seat);
        }
        let mods = self
            .mods
            .iter()
            .map(|name| home.scripts().listed_script(ScriptFolder::Mods, name));
        let rules = home
            .scripts()
            .rules_with(self.mode, mods.collect::<Result<_, _>>()?)?;
        let mut setup = Setup {
            mode: self.mode,
            seats,
            teams: self.teams().into(),
            changes: self
                .rounds
                .map(|rounds| ("rounds".into(), rounds.into()))
                .into_iter()
                .collect(),
            ..Setup::new(cx.next_match_seed(), rules)
        };
        if let Some(name) = &self.landscape {
            setup.choose_landscape(
                home.scripts()
                    .listed_script(ScriptFolder::Landscapes, name)?,
            );
        }
        Ok(setup)
    }
}

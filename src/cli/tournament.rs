//! Every pair of bots, on both sides, on all cores.

use super::{
    arguments::Tournament,
    invocation::Invocation,
    tournament_page::{self, Pairing, Results},
};
use crate::{
    artillery::{Game, Interpreter, Mode, Seat, Setup},
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        sizes, text,
    },
    platform::{panics, streams, threads},
    script::{Sandbox, assets},
    storage::{
        MatchRequest, ScriptFolder,
        scripts::{stock, stock_names},
    },
    ui::artillery::files::rule_warnings,
};
use indicatif::ProgressBar;
use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

struct Fixtures {
    /// With a seat for every bot, and the first seed.
    setup: Setup,
    pairs: Vec<[usize; 2]>,
    matches_per_pair: u64,
    keeps_replays: bool,
    lang: Lang,
    next: AtomicU64,
    progress: ProgressBar,
}

/// What one thread has played.
#[derive(Default)]
struct Table {
    /// By the pair's number.
    pairings: BTreeMap<usize, Pairing>,
    /// Each failing file's first failure, with its match's number so that every run picks the same.
    problems: BTreeMap<Option<String>, (u64, Problem)>,
}

impl Table {
    fn note(&mut self, number: u64, problem: Problem) {
        if self
            .problems
            .get(&problem.file)
            .is_none_or(|(first, _)| number < *first)
        {
            self.problems
                .insert(problem.file.clone(), (number, problem));
        }
    }

    fn merge(&mut self, other: Self) {
        for (pair, part) in other.pairings {
            self.pairings.entry(pair).or_default().merge(part);
        }
        for (number, problem) in other.problems.into_values() {
            self.note(number, problem);
        }
    }
}

impl Fixtures {
    fn count(&self) -> u64 {
        self.pairs.len() as u64 * self.matches_per_pair
    }

    /// Plays matches until none is left. Each seed is played twice, with the sides swapped.
    fn work(&self) -> Result<Table, Message> {
        let sandbox = Sandbox::new(stock::fonts(), panics::guard);
        let mut table = Table::default();
        sandbox.set_lang(self.lang);
        let numbers = std::iter::repeat_with(|| self.next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|number| *number < self.count()) {
            let pair = sizes::length(number / self.matches_per_pair);
            let round = number % self.matches_per_pair;
            let swap = usize::from(round % 2 == 1);
            let mut bots = self.pairs[pair];
            bots.rotate_left(swap);
            let setup = Setup {
                seed: self.setup.seed.wrapping_add(round / 2),
                seats: bots.map(|bot| self.setup.seats[bot].clone()).into(),
                ..self.setup.clone()
            };
            let mut game = Game::new(setup, &sandbox)?;
            for problem in game.play_out(&sandbox) {
                table.note(number, problem);
            }
            sandbox.take_printed();
            let pairing = table.pairings.entry(pair).or_default();
            pairing.bots = self.pairs[pair];
            match game.state().scoreboard.winner() {
                Some(side) => pairing.wins[side.index() ^ swap] += 1,
                None => pairing.draws += 1,
            }
            if round == 0 && self.keeps_replays {
                pairing.first_game = Some(Box::new(game));
            }
            self.progress.inc(1);
        }
        Ok(table)
    }

    fn play(self) -> Result<Table, Problem> {
        let fixtures = Arc::new(self);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // This thread plays too, so a system that grants no more threads only makes it slower.
        let helper = |fixtures: Arc<Self>| threads::spawn_for_hooks(move || fixtures.work()).ok();
        let helpers: Vec<_> = std::iter::repeat_n(fixtures.clone(), cores - 1)
            .filter_map(helper)
            .collect();
        let mut table = fixtures.work()?;
        for helper in helpers {
            table.merge(threads::join(helper)?);
        }
        fixtures.progress.finish_and_clear();
        Ok(table)
    }
}

/// Two students' bots may share a file name; then the whole path tells them apart.
fn names(asked: &[String], seats: &[Seat], lang: Lang) -> Vec<String> {
    let name = |(seat, path): (&Seat, &String)| {
        let is_shared = seats.iter().filter(|other| other.name == seat.name).count() > 1;
        seat.name
            .as_deref()
            .map(|name| stock_names::bot_name(name, lang).into())
            .filter(|_| !is_shared)
            .unwrap_or_else(|| path.clone())
    };
    seats.iter().zip(asked).map(name).collect()
}

pub fn run(asked: &Tournament, invocation: &Invocation) -> Result<(), Problem> {
    let home = &invocation.home;
    let seats = asked.bots.iter().map(|bot| {
        home.scripts()
            .script(bot, &ScriptFolder::PLAYERS)
            .map(Seat::bot)
    });
    let seats = seats.collect::<Result<Vec<Seat>, Problem>>()?;
    let names = names(&asked.bots, &seats, invocation.lang);
    let mode = if asked.battle {
        Mode::Battle
    } else {
        Mode::Duel
    };
    let request = MatchRequest {
        mode,
        mods: asked.rules.clone(),
        players: Vec::new(),
        landscape: asked.landscape.clone(),
    };
    let mut setup = Setup {
        seats,
        ..home
            .scripts()
            .setup(&request, invocation.seed.unwrap_or(0))?
    };
    let problems = [
        assets::equip(&mut setup, home),
        rule_warnings::of_match(&setup, home),
    ]
    .concat();
    problems.iter().for_each(|problem| invocation.warn(problem));
    let pairs: Vec<[usize; 2]> = (0..names.len())
        .flat_map(|first| (first + 1..names.len()).map(move |second| [first, second]))
        .collect();
    let fixtures = Fixtures {
        setup,
        // It draws itself only on a terminal.
        progress: ProgressBar::new(pairs.len() as u64 * u64::from(asked.matches)),
        pairs,
        matches_per_pair: asked.matches.into(),
        keeps_replays: asked.output.is_some(),
        lang: invocation.lang,
        next: AtomicU64::new(0),
    };
    let table = fixtures.play()?;
    table
        .problems
        .values()
        .for_each(|(_, problem)| invocation.warn(problem));
    let results = Results {
        mode,
        names,
        pairings: table.pairings.into_values().collect(),
    };
    for standing in results.ranking() {
        let name = text::cell(standing.name);
        streams::print(&format!("{name}\t{}\t{}\n", standing.wins, standing.losses));
    }
    if let draws @ 1.. = results
        .pairings
        .iter()
        .map(|pairing| pairing.draws)
        .sum::<u64>()
    {
        let turns = mode.turns_to_draw();
        let note = message!(
            "draws after {turns} turns: {draws}",
            "{turns} tur sonunda beraberlik: {draws}"
        );
        streams::warn(note.get(invocation.lang));
    }
    match &asked.output {
        Some(path) => home.files.write_output(
            path,
            tournament_page::page(&results, invocation)?.as_bytes(),
        ),
        None => Ok(()),
    }
}

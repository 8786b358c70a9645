//! Every pair of bots, on both sides, on all cores.

use super::invocation::Invocation;
use crate::base::text;
use crate::ui::duel::rule_warnings;
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
    },
    duel::{DRAW_AFTER_TURNS, Game, Interpreter, RuleSet, Seat, Setup},
    platform::{panics, streams, threads},
    script::Sandbox,
    storage::{ScriptFolder, stock},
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
    seats: Vec<Seat>,
    pairs: Vec<[usize; 2]>,
    matches_per_pair: u64,
    rules: RuleSet,
    seed: u64,
    lang: crate::base::message::Lang,
    next: AtomicU64,
    progress: ProgressBar,
}

#[derive(Default)]
struct Table {
    /// Wins and losses, by bot.
    scores: BTreeMap<usize, [u64; 2]>,
    draws: u64,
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

    fn add(&mut self, bot: usize, [wins, losses]: [u64; 2]) {
        let score = self.scores.entry(bot).or_default();
        *score = [score[0] + wins, score[1] + losses];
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
        for number in std::iter::repeat_with(|| self.next.fetch_add(1, Ordering::Relaxed))
            .take_while(|number| *number < self.count())
        {
            let mut bots = self.pairs[(number / self.matches_per_pair) as usize];
            let round = number % self.matches_per_pair;
            bots.rotate_left(round as usize % 2);
            let setup = Setup {
                seats: bots.map(|bot| self.seats[bot].clone()),
                ..Setup::new(self.seed.wrapping_add(round / 2), self.rules.clone())
            };
            let mut game = Game::new(setup, &sandbox)?;
            game.play_out(&sandbox)
                .into_iter()
                .for_each(|problem| table.note(number, problem));
            sandbox.take_printed();
            match game.duel.winner {
                Some(side) => [(side, [1, 0]), (side.other(), [0, 1])]
                    .into_iter()
                    .for_each(|(side, score)| table.add(bots[side.index()], score)),
                None => table.draws += 1,
            }
            self.progress.inc(1);
        }
        Ok(table)
    }
}

pub fn run(
    bots: &[String],
    matches: u32,
    modification: Option<&str>,
    invocation: &Invocation,
) -> Result<(), Problem> {
    let sources = bots
        .iter()
        .map(|bot| invocation.home.script(bot, &[ScriptFolder::Bots]))
        .collect::<Result<Vec<_>, Problem>>()?;
    // Two students' bots may share a file name; then the whole path tells them apart.
    let name = |bot: usize| {
        if sources
            .iter()
            .filter(|other| other.stem() == sources[bot].stem())
            .count()
            > 1
        {
            &bots[bot]
        } else {
            sources[bot].stem()
        }
    };
    let pairs: Vec<[usize; 2]> = (0..bots.len())
        .flat_map(|first| (first + 1..bots.len()).map(move |second| [first, second]))
        .collect();
    let fixtures = Arc::new(Fixtures {
        seats: sources.iter().cloned().map(Seat::bot).collect(),
        // It draws itself only on a terminal.
        progress: ProgressBar::new(pairs.len() as u64 * u64::from(matches)),
        pairs,
        matches_per_pair: matches.into(),
        rules: invocation.home.rules(modification)?,
        seed: invocation.seed.unwrap_or(0),
        lang: invocation.lang,
        next: AtomicU64::new(0),
    });
    for warning in rule_warnings::of_match(&fixtures.rules, &fixtures.seats) {
        invocation.warn(&warning);
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // This thread plays too, so a system that grants no more threads only makes it slower.
    let helper = |fixtures: Arc<Fixtures>| threads::spawn_for_hooks(move || fixtures.work()).ok();
    let helpers: Vec<_> = std::iter::repeat_n(fixtures.clone(), cores - 1)
        .filter_map(helper)
        .collect();
    let mut table = fixtures.work()?;
    for helper in helpers {
        let part = threads::join(helper)?;
        part.scores
            .into_iter()
            .for_each(|(bot, score)| table.add(bot, score));
        part.problems
            .into_values()
            .for_each(|(number, problem)| table.note(number, problem));
        table.draws += part.draws;
    }
    fixtures.progress.finish_and_clear();
    table
        .problems
        .values()
        .for_each(|(_, problem)| invocation.warn(problem));
    let mut ranking: Vec<(usize, [u64; 2])> = (0..bots.len())
        .map(|bot| (bot, table.scores.get(&bot).copied().unwrap_or_default()))
        .collect();
    ranking.sort_by_key(|(_, [wins, losses])| (std::cmp::Reverse(*wins), *losses));
    for (bot, [wins, losses]) in ranking {
        streams::print(&format!("{}\t{wins}\t{losses}\n", text::cell(name(bot))));
    }
    if let draws @ 1.. = table.draws {
        streams::warn(
            message!(
                "draws after {DRAW_AFTER_TURNS} turns: {draws}",
                "{DRAW_AFTER_TURNS} tur sonunda beraberlik: {draws}"
            )
            .get(invocation.lang),
        );
    }
    Ok(())
}

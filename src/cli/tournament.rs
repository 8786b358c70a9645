//! `bomba tournament`: each round's matches, on all cores.

use super::{arguments, invocation::Invocation, mark};
use crate::{
    artillery::{Interpreter, Mode, Seat, Setup},
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        sizes,
        source::Source,
        text,
    },
    course::class,
    platform::{clock, panics, streams, threads},
    script::{Sandbox, assets},
    storage::{
        MatchRequest, ScriptFolder, files,
        scripts::{stock, stock_names},
    },
    ui::{
        artillery::files::rule_warnings,
        sharing::tournament::{Format, Pairing, Tournament, page::Page},
    },
};
use indicatif::ProgressBar;
use std::{
    collections::BTreeMap,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

/// Each failing file's first failure, with its match's number so that every run picks the same.
type Failures = BTreeMap<Option<String>, (u64, Problem)>;

fn note(failures: &mut Failures, number: u64, problem: Problem) {
    let known = failures.get(&problem.file);
    if known.is_none_or(|(first, _)| number < *first) {
        failures.insert(problem.file.clone(), (number, problem));
    }
}

struct Round {
    tournament: Tournament,
    pairs: Vec<Pairing>,
    lang: Lang,
    next: AtomicU64,
    progress: ProgressBar,
}

impl Round {
    /// Plays matches until none is left, and gives this thread's share of the results.
    fn work(&self) -> Result<(Vec<Pairing>, Failures), Message> {
        let sandbox = Sandbox::new(stock::fonts(), panics::guard);
        sandbox.set_lang(self.lang);
        let (mut pairs, mut failures) = (self.pairs.clone(), Failures::new());
        let per_pair = self.tournament.matches_per_pair;
        let numbers = std::iter::repeat_with(|| self.next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|number| *number < self.pairs.len() as u64 * per_pair) {
            let pairing = &mut pairs[sizes::length(number / per_pair)];
            let mut game =
                self.tournament
                    .start_match(pairing.bots, number % per_pair, &sandbox)?;
            for problem in game.play_out(&sandbox) {
                note(&mut failures, number, problem);
            }
            sandbox.take_printed();
            pairing.count(number % per_pair, &game);
            self.progress.inc(1);
        }
        Ok((pairs, failures))
    }

    fn play(self, failures: &mut Failures) -> Result<Vec<Pairing>, Problem> {
        let round = Arc::new(self);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // This thread plays too, so a system that grants no more threads only makes it slower.
        let helper = |round: Arc<Self>| threads::spawn_for_hooks(move || round.work()).ok();
        let helpers: Vec<_> = std::iter::repeat_n(round.clone(), cores - 1)
            .filter_map(helper)
            .collect();
        let mut pairs = round.pairs.clone();
        for share in std::iter::once(round.work()).chain(helpers.into_iter().map(threads::join)) {
            let (played, failed) = share?;
            pairs
                .iter_mut()
                .zip(&played)
                .for_each(|(all, part)| all.merge(part));
            failed
                .into_values()
                .for_each(|(number, problem)| note(failures, number, problem));
        }
        Ok(pairs)
    }
}

/// Each bot with its name. A folder or a zip stands for the bots in it.
fn bots(asked: &[String], invocation: &Invocation) -> Result<Vec<(String, Source)>, Problem> {
    let home = &invocation.home;
    let mut named = Vec::new();
    let mut bots = Vec::new();
    for word in asked {
        let path = Path::new(word);
        let alone = home.scripts().script(word, &ScriptFolder::PLAYERS);
        if files::ending(path) == "zip" || alone.is_err() && path.is_dir() {
            let pile = mark::pile(&[path.into()], &[], invocation)?;
            let (found, notes) = class::bots_in(&pile.files, None);
            notes
                .iter()
                .for_each(|note| invocation.warn(&note.warning()));
            bots.extend(found);
        } else {
            let source = alone?;
            named.push((bots.len(), word));
            bots.push((
                stock_names::bot_name(source.stem(), invocation.lang).into(),
                source,
            ));
        }
    }
    // Two students' bots may share a file name; then the whole path tells them apart.
    let names: Vec<String> = bots.iter().map(|(name, _)| name.clone()).collect();
    for (place, path) in named {
        if names.iter().filter(|name| **name == names[place]).count() > 1 {
            bots[place].0 = path.clone();
        }
    }
    Ok(bots)
}

fn write_page(
    tournament: &Tournament,
    path: &Path,
    invocation: &Invocation,
) -> Result<(), Problem> {
    let (lang, fonts) = (invocation.lang, invocation.fonts());
    let sandbox = Sandbox::new(fonts.clone(), panics::guard);
    sandbox.set_lang(lang);
    let stamp = clock::SimulatedClock::new(clock::fixed_time()?)
        .advance()
        .stamp;
    let mut page = Page::new(tournament, lang);
    while page.advance(tournament, &sandbox, &fonts, stamp)? {}
    invocation
        .home
        .files
        .write_output(path, page.finish(tournament, lang).as_bytes())
}

pub fn run(asked: &arguments::Tournament, invocation: &Invocation) -> Result<(), Problem> {
    let home = &invocation.home;
    let (names, sources): (Vec<String>, Vec<Source>) =
        bots(&asked.bots, invocation)?.into_iter().unzip();
    Tournament::check_entries(names.len())?;
    let mode = if asked.battle {
        Mode::Battle
    } else {
        Mode::Duel
    };
    let request = MatchRequest {
        mode,
        mods: asked.rules.clone(),
        landscape: asked.landscape.clone(),
        ..MatchRequest::default()
    };
    let mut setup = Setup {
        seats: sources.into_iter().map(Seat::bot).collect(),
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
    let format = match asked.knockout {
        true => Format::KnockOut,
        false => Format::League,
    };
    let mut tournament = Tournament::new(setup, names, format, asked.matches.into());
    // It draws itself only on a terminal.
    let progress = ProgressBar::new(tournament.match_count());
    let mut failures = Failures::new();
    while let pairs @ [_, ..] = &tournament.next_round()[..] {
        let round = Round {
            tournament: tournament.clone(),
            pairs: pairs.into(),
            lang: invocation.lang,
            next: AtomicU64::new(0),
            progress: progress.clone(),
        };
        tournament.record(round.play(&mut failures)?);
    }
    progress.finish_and_clear();
    failures
        .values()
        .for_each(|(_, problem)| invocation.warn(problem));
    for standing in tournament.ranking() {
        let name = text::cell(&tournament.names[standing.bot]);
        streams::print(&format!("{name}\t{}\t{}\n", standing.wins, standing.losses));
    }
    if let draws @ 1.. = tournament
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
    let output = asked.output.as_ref();
    output.map_or(Ok(()), |path| write_page(&tournament, path, invocation))
}

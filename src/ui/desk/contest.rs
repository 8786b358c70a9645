//! A knock-out of a class's bots, played a step at a time.

use super::view::Results;
use crate::{
    artillery::{Game, Interpreter, Seat, Setup},
    base::{problem::Problem, sizes},
    course::class,
    script::assets,
    storage::MatchRequest,
    ui::{
        Context,
        sharing::tournament::{Format, Pairing, Tournament, page::Page},
    },
};

const MATCHES_PER_PAIR: u64 = 10;
const TICKS_PER_STEP: usize = 200;

pub struct Contest {
    tournament: Tournament,
    round: Vec<Pairing>,
    /// The matches of this round that are over, and of all rounds.
    played: u64,
    all_played: u64,
    game: Option<Game>,
    page: Option<Page>,
    /// Why each file that does not play was left out.
    left_out: Vec<String>,
}

impl Contest {
    pub fn new(cx: &Context) -> Result<Self, Problem> {
        let (bots, notes) =
            class::bots_in(&cx.class_files.pile.files, cx.class_files.roster.as_ref());
        Tournament::check_entries(bots.len())?;
        let (names, seats) = bots
            .into_iter()
            .map(|(name, bot)| (name, Seat::bot(bot)))
            .unzip();
        let mut setup = Setup {
            seats,
            ..cx.home.scripts().setup(&MatchRequest::default(), 0)?
        };
        let problems = assets::equip(&mut setup, &cx.home).into_iter();
        let problems = problems.chain(notes.iter().map(class::Note::warning));
        let tournament = Tournament::new(setup, names, Format::KnockOut, MATCHES_PER_PAIR);
        Ok(Self {
            round: tournament.next_round(),
            tournament,
            played: 0,
            all_played: 0,
            game: None,
            page: None,
            left_out: problems.map(|problem| problem.headline(cx.lang)).collect(),
        })
    }

    /// The page takes the last part of the time.
    pub fn percent(&self) -> u64 {
        90 * self.all_played / self.tournament.match_count()
    }

    fn write(&mut self, cx: &Context) -> Result<Option<Results>, Problem> {
        let tournament = &self.tournament;
        let page = self
            .page
            .get_or_insert_with(|| Page::new(tournament, cx.lang));
        if page.advance(tournament, &cx.sandbox, &cx.fonts, cx.clock.stamp)? {
            return Ok(None);
        }
        let (stem, page) = (
            cx.lang.pick("tournament", "turnuva"),
            page.finish(tournament, cx.lang),
        );
        let path =
            cx.home
                .files
                .write_unique(&cx.home.path("exports"), stem, "html", page.as_bytes())?;
        let ranking = tournament.ranking().into_iter().zip(1..);
        let lines =
            ranking.map(|(one, place)| format!("{place:>3}. {}", tournament.names[one.bot]));
        Ok(Some(Results {
            written: vec![path],
            lines: lines.chain(self.left_out.drain(..)).collect(),
        }))
    }

    /// The results, once there are some.
    pub fn advance(&mut self, cx: &Context) -> Result<Option<Results>, Problem> {
        let number = self.played % MATCHES_PER_PAIR;
        let Some(pairing) = self
            .round
            .get_mut(sizes::length(self.played / MATCHES_PER_PAIR))
        else {
            if self.round.is_empty() {
                return self.write(cx);
            }
            self.tournament.record(std::mem::take(&mut self.round));
            (self.round, self.played) = (self.tournament.next_round(), 0);
            return Ok(None);
        };
        let mut game = match self.game.take() {
            Some(game) => game,
            None => self
                .tournament
                .start_match(pairing.bots, number, &*cx.sandbox)?,
        };
        let goes_on = (0..TICKS_PER_STEP).all(|_| game.step_unattended(&*cx.sandbox));
        // A bot that fails only loses, and nobody reads what it prints.
        game.take_problems();
        cx.sandbox.take_printed();
        if goes_on {
            self.game = Some(game);
        } else {
            pairing.count(number, &game);
            self.played += 1;
            self.all_played += 1;
        }
        Ok(None)
    }
}

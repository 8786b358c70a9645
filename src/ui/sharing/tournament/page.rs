//! The page that shows a tournament's results, with nothing outside it.

use super::{Format, Pairing, Tournament};
use crate::{
    artillery::{Interpreter, Mode},
    base::{
        clock::Moment,
        message::{Lang, message},
        problem::Problem,
    },
    gfx::Fonts,
    script::Sandbox,
    storage::{Replay, Stored},
    ui::{
        artillery::{GifExport, ReplayView},
        sharing::report::document,
    },
};
use base64::{Engine, engine::general_purpose::STANDARD};
use maud::{Markup, html};
use std::{cmp::Reverse, sync::Arc};

/// The picture shows a match's end. The whole of it would make the page many times as large.
const TURNS_SHOWN: usize = 4;
/// So that it can be sent by mail. The pairings that matter most get a replay while there is room.
const LARGEST_PAGE_BYTES: usize = 9_000_000;
const MOST_REPLAYS: usize = 45;

fn ranking_table(tournament: &Tournament, lang: Lang) -> Markup {
    let heads = lang.pick(
        ["Bot", "Wins", "Draws", "Losses"],
        ["Bot", "Galibiyet", "Beraberlik", "Yenilgi"],
    );
    html! {
        table {
            tr { @for head in heads { th { (head) } } } "\n"
            @for one in tournament.ranking() {
                tr { td { (tournament.names[one.bot]) } td { (one.wins) } td { (one.draws) } td { (one.losses) } } "\n"
            }
        } "\n"
    }
}

fn score(tournament: &Tournament, pairing: &Pairing) -> String {
    let [first, second] = pairing.bots.map(|bot| &tournament.names[bot]);
    format!("{first} {} - {} {second}", pairing.wins[0], pairing.wins[1])
}

/// Every pairing, round by round and the last first.
fn results(tournament: &Tournament, lang: Lang) -> Markup {
    let rounds = tournament.pairings.chunk_by(|a, b| a.round == b.round);
    let is_knock_out = tournament.format == Format::KnockOut;
    let title = |from_last: usize, round: usize| match from_last {
        _ if !is_knock_out => message!("All pairs", "Bütün eşleşmeler"),
        0 => message!("The final", "Final"),
        1 => message!("The semi-finals", "Yarı final"),
        _ => message!("Round {round}", "{round}. tur"),
    };
    html! {
        @for (from_last, round) in rounds.rev().enumerate() {
            h2 { (title(from_last, round[0].round + 1).get(lang)) } "\n"
            table {
                tr {
                    th { (lang.pick("Wins", "Galibiyet")) } th { (lang.pick("Draws", "Beraberlik")) }
                    @if is_knock_out { th { (lang.pick("Winner", "Kazanan")) } }
                } "\n"
                @for pairing in round {
                    tr {
                        td { (score(tournament, pairing)) } td { (pairing.draws) }
                        @if is_knock_out { td { (tournament.names[pairing.winner()]) } }
                    } "\n"
                }
            } "\n"
        }
    }
}

/// A moving picture of the match's end, and the whole replay as a file to save.
fn replay_figure(
    replay: Replay,
    file: &str,
    sandbox: &Sandbox,
    fonts: &Arc<Fonts>,
) -> Result<Markup, Problem> {
    let lang = sandbox.lang();
    let stored = STANDARD.encode(replay.to_bytes()?);
    let mut view = ReplayView::new(replay, file, sandbox)?;
    view.skip_to_last(TURNS_SHOWN, sandbox);
    let mut export = GifExport::new(view, fonts, lang)?;
    while !export.advance(sandbox)? {}
    let gif = STANDARD.encode(export.finish()?);
    let caption = lang.pick("The end of their first match.", "İlk maçlarının sonu.");
    let link = lang.pick("Save the whole replay", "Tekrarın tamamını kaydedin");
    Ok(html! {
        p { img alt=(caption) src={ "data:image/gif;base64," (gif) }; } "\n"
        p {
            (caption) " "
            a download=(file) href={ "data:text/plain;base64," (stored) } { (link) } ": "
            code { "bomba replay " (file) }
        } "\n"
    })
}

/// It is made a replay at a time, so that a screen can show its progress.
pub struct Page {
    results: Markup,
    /// The pairings that are still to be shown. The one that matters most is the last.
    waiting: Vec<Pairing>,
    figures: Vec<Markup>,
    room: usize,
}

impl Page {
    pub fn new(tournament: &Tournament, lang: Lang) -> Self {
        let mut ranks = vec![0; tournament.names.len()];
        for (rank, standing) in tournament.ranking().iter().enumerate() {
            ranks[standing.bot] = rank;
        }
        let mut waiting = tournament.pairings.clone();
        waiting.sort_by_key(|one| (one.round, Reverse(ranks[one.bots[0]] + ranks[one.bots[1]])));
        waiting.drain(..waiting.len().saturating_sub(MOST_REPLAYS));
        let results = results(tournament, lang);
        Self {
            room: LARGEST_PAGE_BYTES.saturating_sub(results.0.len()),
            results,
            waiting,
            figures: Vec::new(),
        }
    }

    /// Plays one pairing's first match again. Tells whether there is more to do.
    pub fn advance(
        &mut self,
        tournament: &Tournament,
        sandbox: &Sandbox,
        fonts: &Arc<Fonts>,
        stamp: Moment,
    ) -> Result<bool, Problem> {
        let Some(pairing) = self.waiting.pop() else {
            return Ok(false);
        };
        let mut game = tournament.start_match(pairing.bots, 0, sandbox)?;
        game.play_out(sandbox);
        let file = format!("pair-{}.ron", self.figures.len() + 1);
        let figure = html! {
            h2 { (score(tournament, &pairing)) } "\n"
            (replay_figure(Replay::of(&game, stamp), &file, sandbox, fonts)?)
        };
        sandbox.take_printed();
        match self.room.checked_sub(figure.0.len()) {
            Some(room) => {
                self.room = room;
                self.figures.push(figure);
            }
            None => self.waiting.clear(),
        }
        Ok(true)
    }

    pub fn finish(&self, tournament: &Tournament, lang: Lang) -> String {
        let title = match tournament.setup.mode {
            Mode::Duel => lang.pick("A tournament of duels", "Düello turnuvası"),
            Mode::Battle => lang.pick("A tournament of battles", "Savaş turnuvası"),
        };
        let body = html! {
            h1 { (title) } "\n"
            (ranking_table(tournament, lang))
            @for figure in &self.figures { (figure) }
            (self.results)
        };
        document(title, &body, lang)
    }
}

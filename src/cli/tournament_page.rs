//! A tournament's results, and the page that shows them with nothing outside it.

use super::invocation::Invocation;
use crate::{
    artillery::{Game, Interpreter, Mode},
    base::{clock::Moment, message::Lang, problem::Problem},
    gfx::Fonts,
    platform::{clock, panics},
    script::Sandbox,
    storage::{Replay, Stored},
    ui::{
        artillery::{GifExport, ReplayView},
        sharing::report::document,
    },
};
use base64::{Engine, engine::general_purpose::STANDARD};
use indicatif::ProgressBar;
use maud::{Markup, html};
use std::{cmp::Reverse, sync::Arc};

/// The picture shows a match's end. The whole of it would make the page many times as large.
const TURNS_SHOWN: usize = 4;

#[derive(Default)]
pub struct Pairing {
    pub bots: [usize; 2],
    pub wins: [u64; 2],
    pub draws: u64,
    pub first_game: Option<Box<Game>>,
}

impl Pairing {
    pub fn merge(&mut self, other: Self) {
        self.bots = other.bots;
        self.wins[0] += other.wins[0];
        self.wins[1] += other.wins[1];
        self.draws += other.draws;
        self.first_game = self.first_game.take().or(other.first_game);
    }
}

#[derive(Default)]
pub struct Standing<'a> {
    pub name: &'a str,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

pub struct Results {
    pub mode: Mode,
    pub names: Vec<String>,
    pub pairings: Vec<Pairing>,
}

impl Results {
    pub fn ranking(&self) -> Vec<Standing<'_>> {
        let mut standings: Vec<Standing> = self
            .names
            .iter()
            .map(|name| Standing {
                name,
                ..Standing::default()
            })
            .collect();
        for pairing in &self.pairings {
            for (place, bot) in pairing.bots.into_iter().enumerate() {
                standings[bot].wins += pairing.wins[place];
                standings[bot].draws += pairing.draws;
                standings[bot].losses += pairing.wins[1 - place];
            }
        }
        standings.sort_by_key(|standing| (Reverse(standing.wins), standing.losses));
        standings
    }
}

fn ranking_table(results: &Results, lang: Lang) -> Markup {
    let heads = lang.pick(
        ["Bot", "Wins", "Draws", "Losses"],
        ["Bot", "Galibiyet", "Beraberlik", "Yenilgi"],
    );
    html! {
        table {
            tr { @for head in heads { th { (head) } } } "\n"
            @for Standing { name, wins, draws, losses } in results.ranking() {
                tr { td { (name) } td { (wins) } td { (draws) } td { (losses) } } "\n"
            }
        } "\n"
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

pub fn page(results: &Results, invocation: &Invocation) -> Result<String, Problem> {
    let lang = invocation.lang;
    let fonts = invocation.fonts();
    let sandbox = Sandbox::new(fonts.clone(), panics::guard);
    sandbox.set_lang(lang);
    let stamp: Moment = clock::SimulatedClock::new(clock::fixed_time()?)
        .advance()
        .stamp;
    let title = match results.mode {
        Mode::Duel => lang.pick("A tournament of duels", "Düello turnuvası"),
        Mode::Battle => lang.pick("A tournament of battles", "Savaş turnuvası"),
    };
    let mut sections = Vec::new();
    // It draws itself only on a terminal.
    let progress = ProgressBar::new(results.pairings.len() as u64);
    for (pairing, number) in results.pairings.iter().zip(1..) {
        let [first, second] = pairing.bots.map(|bot| &results.names[bot]);
        let [wins, losses] = pairing.wins;
        let file = format!("pair-{number}.ron");
        sections.push(html! {
            h2 { (first) " " (wins) " - " (losses) " " (second) } "\n"
            p { (lang.pick("Draws: ", "Beraberlik: ")) (pairing.draws) } "\n"
            @if let Some(game) = &pairing.first_game {
                (replay_figure(Replay::of(game, stamp), &file, &sandbox, &fonts)?)
            }
        });
        progress.inc(1);
    }
    progress.finish_and_clear();
    let body = html! {
        h1 { (title) } "\n"
        (ranking_table(results, lang))
        @for section in &sections { (section) }
    };
    Ok(document(title, &body, lang))
}

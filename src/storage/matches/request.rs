//! A match as the user asks for it, by the names of its scripts.

use crate::{
    artillery::{MOST_PLAYERS, Mode, Seat, Setup, Side},
    base::{message::message, problem::Problem, text},
    storage::scripts::{Scripts, folders::ScriptFolder},
};

/// Each name may also be a path.
#[derive(Clone, Debug, Default)]
pub struct MatchRequest {
    pub mode: Mode,
    pub mods: Vec<String>,
    /// `human`, `remote`, `nobody` or a bot. If there are fewer than two, people take the first seats.
    pub players: Vec<String>,
    pub teams: Vec<Side>,
    /// With none, each round of a battle has another.
    pub landscape: Option<String>,
}

impl Scripts<'_> {
    pub fn setup(&self, request: &MatchRequest, seed: u64) -> Result<Setup, Problem> {
        let count = request.players.len();
        if count > MOST_PLAYERS {
            return Err(message!(
                "a battle has 2 to {MOST_PLAYERS} players, not {count}",
                "savaşta 2 ile {MOST_PLAYERS} arasında oyuncu olur; {count} olamaz"
            )
            .into());
        }
        let mut seats = vec![Seat::default(); 2_usize.saturating_sub(count)];
        for who in &request.players {
            match text::folded(who).as_str() {
                "nobody" | "yok" => {}
                "remote" | "uzak" => seats.push(Seat::remote()),
                _ => seats.push(self.seat(who)?),
            }
        }
        let mut setup = Setup {
            mode: request.mode,
            seats,
            teams: request.teams.clone(),
            ..Setup::new(seed, self.rules(request.mode, &request.mods)?)
        };
        if let Some(landscape) = &request.landscape {
            setup.choose_landscape(self.script(landscape, &[ScriptFolder::Landscapes])?);
        }
        Ok(setup)
    }
}

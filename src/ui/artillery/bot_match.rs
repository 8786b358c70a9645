//! A duel of two bots, for the start screen and the demo.

use super::match_view::MatchView;
use crate::{
    artillery::{Game, Interpreter, Mode, Seat, Setup},
    base::problem::Problem,
    gfx::Canvas,
    script::assets,
    storage::scripts::stock_names,
    ui::Context,
};

pub struct BotMatch(MatchView);

impl BotMatch {
    pub fn new(cx: &Context) -> Result<Self, Problem> {
        let seat = |bot: &str| -> Result<Seat, Problem> {
            let mut seat = cx.home.scripts().seat(bot)?;
            seat.name = Some(stock_names::described(bot, cx.lang).0.into());
            Ok(seat)
        };
        let seats = vec![seat("normal")?, seat("hard")?];
        let mut setup = Setup {
            seats,
            ..Setup::new(
                !cx.match_seed ^ cx.ticks,
                cx.home.scripts().rules_with(Mode::Duel, Vec::new())?,
            )
        };
        // What is wrong with the files is told when the user plays.
        let _problems = assets::equip(&mut setup, &cx.home);
        Ok(Self(MatchView::new(Game::new(setup, &*cx.sandbox)?, cx)))
    }

    pub fn behind_menu(self) -> Self {
        Self(self.0.behind_menu())
    }

    /// Tells whether the match goes on.
    pub fn play(&mut self, cx: &Context) -> bool {
        self.0.tick(true, cx);
        cx.sandbox.take_printed();
        !self.0.game.is_finished()
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.0.draw(canvas, cx);
    }
}

//! Two bots at play: behind the start screen, and in full view when that is left alone.

use super::match_view::MatchView;
use crate::{
    artillery::{Game, Interpreter, Mode, Seat, Setup},
    base::{
        input::Event,
        message::{Lang, Text},
        problem::Problem,
    },
    gfx::Canvas,
    script::assets,
    storage::scripts::stock_names,
    ui::{Command, Context, Screen, widgets},
};

pub struct Demo(MatchView);

impl Demo {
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

    pub fn draw_match(&self, canvas: &mut Canvas, cx: &Context) {
        self.0.draw(canvas, cx);
    }
}

impl Screen for Demo {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.is_any_key() {
            cx.command(Command::Close);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.play(cx) {
            cx.command(Command::Close);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.0.draw(canvas, cx);
        widgets::key_line(
            canvas,
            Text("Demo Press any key", "Gösteri Bir tuşa basın"),
            cx.lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Demo\nTwo bots are playing. Any key goes back.",
            "Gösteri\nİki bot oynuyor. Herhangi bir tuş geri döner.",
        )
        .into()
    }
}

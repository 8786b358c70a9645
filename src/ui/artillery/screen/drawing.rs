//! What lies over the field: the guides, the shop and the questions.

use super::{MatchScreen, Scene};
use crate::{
    base::message::Lang,
    gfx::{Canvas, color},
    ui::{
        Context,
        artillery::{
            company::lobby,
            hud::{guides, readings},
        },
    },
};

impl MatchScreen {
    fn draw_for_thrower(&self, canvas: &mut Canvas, lang: Lang) {
        let game = &self.match_view.game;
        if let Some((about, true)) = &self.briefing {
            guides::draw_briefing(canvas, game.state(), about);
        } else if self.is_first_time && !self.thrower.covers_sky() && !self.match_view.is_talking()
        {
            guides::draw_first_keys(canvas, game.state(), lang);
        }
        // The line of keys shows until each player has thrown once.
        if (game.state().scoreboard.turns() as usize) < game.seats.len() {
            guides::draw_key_line(canvas, game.state().mode, lang);
        }
        self.thrower
            .draw(canvas, game, self.match_view.artwork(), lang);
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let game = &self.match_view.game;
        if let Scene::SlowMotion(replay) = &self.scene {
            return replay.draw(canvas, game, cx);
        }
        self.match_view.draw(canvas, cx);
        match &self.scene {
            Scene::Paused => readings::banner(
                canvas,
                80,
                cx.lang.pick("PAUSED", "DURAKLATILDI"),
                color::WHITE,
            ),
            Scene::Inviting if let Some(host) = self.session.host() => {
                lobby::draw(canvas, host, game, cx.lang)
            }
            Scene::AskingToSave(dialog) | Scene::Sending(dialog) | Scene::Finished(dialog) => {
                dialog.draw(canvas, cx.lang)
            }
            _ if self.is_human_shopping() => {
                self.shop
                    .draw(canvas, game, self.match_view.artwork(), cx.lang)
            }
            _ if self.is_human_aiming() => self.draw_for_thrower(canvas, cx.lang),
            _ => {
                if let Some(words) = self.session.status(game, cx.lang) {
                    guides::draw_status(canvas, &words);
                }
            }
        }
    }
}

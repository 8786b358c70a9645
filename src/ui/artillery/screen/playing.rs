//! A match's frames, what is stored on the way, and its end.

use super::{MatchScreen, Scene, players_work};
use crate::{
    artillery::{Action, Interpreter, MatchEvent, Side},
    base::message::{Message, Text, message},
    ui::{
        Command, Context,
        artillery::{
            company::sending::{self, LEAVE, SEND},
            ending,
        },
        widgets::{Button, Dialog, OK},
    },
};

pub const AGAIN: Button = Button {
    label: Text("Rematch", "Rövanş"),
    keys: "r",
};
pub const RETRY: Button = Button {
    label: Text("Again", "Yeniden"),
    keys: "ay",
};

impl MatchScreen {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        if action == Action::Throw && std::mem::take(&mut self.is_first_time) {
            self.storing
                .note_keys_known(self.match_view.game.state().mode, cx);
        }
        let done = self.match_view.game.act(action, &*cx.sandbox);
        cx.checked(done);
    }

    pub(super) fn close(&mut self, cx: &mut Context) {
        self.session.leave();
        self.keep_remembered(cx);
        self.storing.wait(cx);
        cx.command(Command::Close);
    }

    pub(super) fn write_autosave(&mut self, cx: &mut Context) {
        let game = &self.match_view.game;
        self.stored = players_work(game);
        if game.has_human() || self.session.is_shared() {
            self.storing.write_autosave(game, cx);
        }
    }

    pub(super) fn keep_remembered(&mut self, cx: &mut Context) {
        let now = &self.match_view.game.state().remembered;
        if let Some(before) = self.remembered.as_mut().filter(|before| *before != now) {
            self.storing
                .write_remembered(std::mem::replace(before, now.clone()), now.clone(), cx);
        }
    }

    /// A win counts as soon as it is decided, so that no reload during the cheering can lose it.
    fn count_result(&mut self, cx: &mut Context) {
        if self.news.is_none() {
            let news = ending::count(&self.match_view.game, &cx.home);
            self.news = Some(cx.checked(news).unwrap_or_default());
        }
    }

    pub(super) fn finish(&mut self, cx: &mut Context) {
        let game = &self.match_view.game;
        self.storing.write_replay(
            game,
            self.session.replay_time().unwrap_or(cx.clock.stamp),
            cx,
        );
        match game.correspondence {
            // The friend has yet to see the end.
            Some(_) if game.record.actions.len() > self.actions_at_start => {
                self.storing.write_autosave(game, cx)
            }
            Some(correspondence) => self.storing.discard_linked_save(correspondence.number, cx),
            None => self.storing.discard_autosave(cx),
        }
        cx.command(Command::Print(format!(
            "{}\n",
            ending::result(game).get(cx.lang)
        )));
        self.session.leave();
        self.keep_remembered(cx);
        self.count_result(cx);
        match self.match_view.slow_motion(cx) {
            Some(slow_motion) => self.scene = Scene::SlowMotion(Box::new(slow_motion)),
            None => self.show_result(),
        }
    }

    pub(super) fn show_result(&mut self) {
        let game = &self.match_view.game;
        let words = self
            .news
            .iter()
            .flatten()
            .fold(ending::result(game), |all, line| all.join("\n", line));
        let has_won = game.state().scoreboard.winners().contains(&Side::LEFT);
        let buttons: &[Button] = match game.record.mission {
            _ if game.correspondence.is_some() => &[SEND, LEAVE],
            _ if self.session.is_shared() || game.record.opponent.is_some() && has_won => &[OK],
            Some(_) if has_won => &[OK],
            Some(_) => &[RETRY, LEAVE],
            None => &[AGAIN, LEAVE],
        };
        self.scene = Scene::Finished(Dialog::new(Text("Match over", "Maç bitti"), words, buttons));
    }

    /// The match cannot go on with the others, so it is kept for playing on here.
    fn break_off(&mut self, why: Message, cx: &mut Context) {
        self.write_autosave(cx);
        let kept = message!(
            "the match is among your saved games",
            "maç kayıtlı oyunlarınızda duruyor"
        );
        let words = why.join("; ", &kept);
        cx.commands
            .extend([Command::Log(words.clone().into()), Command::SetFailed(true)]);
        self.scene = Scene::Finished(Dialog::new(
            Text("The match has stopped", "Maç durdu"),
            words,
            &[OK],
        ));
    }

    fn move_on(&mut self, cx: &mut Context) -> Vec<MatchEvent> {
        if let Some(reloading) = &mut self.reloading {
            reloading.tick(&mut self.match_view.game, cx);
        }
        let may_go_on = self.session.follow(&mut self.match_view, cx);
        self.is_held_up = !may_go_on;
        let keys = self.held_keys.take();
        if may_go_on && self.is_human_at_the_keys() {
            let held = self.match_view.game.hold(keys, &*cx.sandbox);
            cx.checked(held);
        }
        let events = self.match_view.tick(may_go_on, cx);
        if !self.is_human_aiming() {
            self.thrower.let_go();
        } else if let Some(action) = self.thrower.tick(&mut self.match_view.game) {
            self.act(action, cx);
        }
        self.session.tell(&mut self.match_view.game, cx);
        events
    }

    pub(super) fn play(&mut self, cx: &mut Context) {
        let (had_begun, could_act) = (self.session.has_begun(), self.session.lets_act());
        let events = self.move_on(cx);
        self.sound_effects.play(
            self.match_view.game.state(),
            &events,
            self.match_view.artwork(),
            cx,
        );
        if matches!(self.scene, Scene::Inviting) && self.session.has_begun() && !had_begun {
            self.scene = Scene::Playing;
        }
        // A link that is lost or found is a moment to keep the match too.
        if events.contains(&MatchEvent::NewTurn) || self.session.lets_act() != could_act {
            self.write_autosave(cx);
        }
        for event in events {
            if let MatchEvent::Problem(problem) = event {
                cx.command(Command::Problem(problem));
            }
        }
        let printed = cx.sandbox.take_printed();
        if !printed.is_empty() {
            cx.command(Command::Print(printed));
        }
        let game = &self.match_view.game;
        if game.is_finished() && self.session.is_confirmed(game) {
            self.finish(cx);
        } else if let Some(why) = self.session.failure() {
            self.break_off(why.clone(), cx);
        } else if game.state().scoreboard.is_decided() {
            self.count_result(cx);
        } else if game.correspondence.is_some() && self.is_held_up {
            self.scene = Scene::Sending(sending::dialog(game, cx));
            self.write_autosave(cx);
        }
    }

    /// After the end, a host stays for the guests who have not come that far.
    pub(super) fn attend_to_guests(&mut self, cx: &mut Context) {
        if self.session.host().is_some() {
            self.session.follow(&mut self.match_view, cx);
            self.session.tell(&mut self.match_view.game, cx);
        }
    }
}

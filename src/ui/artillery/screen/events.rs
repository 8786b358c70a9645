//! Who gets the keys during a match, and how it is left.

use super::{
    MatchScreen, Scene, players_work,
    playing::{AGAIN, RETRY},
};
use crate::{
    artillery::Game,
    base::{
        input::{Event, Key},
        message::{Lang, Text},
        pad::PadButton,
        problem::Problem,
    },
    gfx::Canvas,
    sound::Sound,
    storage::Save,
    ui::{
        Activity, Command, Context, Destination, Screen,
        artillery::{
            company::sending::{self, AS_FILE, SEND},
            hud::guides,
        },
        widgets::{Button, CANCEL, Dialog, NO, YES},
    },
};

const SAVE_QUESTION: Text = Text(
    "Save the game in progress?",
    "Devam Eden Oyun Kaydedilsin mi",
);

impl MatchScreen {
    fn answer_about_saving(&mut self, button: Button, cx: &mut Context) {
        if button == CANCEL {
            self.scene = Scene::Playing;
            return cx.command(Command::Stay);
        }
        if button == YES {
            let saved = cx
                .home
                .matches()
                .store_new::<Save>(&self.match_view.game, cx.clock.stamp);
            if cx.checked(saved).is_none() {
                return self.answer_about_saving(CANCEL, cx);
            }
        }
        self.storing.discard_autosave(cx);
        self.close(cx);
    }

    fn answer_at_rest(&mut self, button: Button, cx: &mut Context) {
        match button {
            AGAIN | RETRY => self.rematch(cx),
            SEND | AS_FILE => {
                let sent = sending::send(&self.match_view.game, button == AS_FILE, cx);
                cx.checked(sent);
            }
            _ => self.close(cx),
        }
    }

    /// Hands the turn that has just come to a friend.
    fn begin_sending(&mut self, cx: &mut Context) {
        let game = &self.match_view.game;
        let state = game.state();
        let last_player = state.sides_from(state.turn).last().unwrap_or_default();
        if state.is_waiting() && game.correspondence.is_none() && !self.session.is_shared() {
            let begun = self.correspond(last_player, cx);
            cx.checked(begun);
        }
    }

    fn play_event(&mut self, event: &Event, cx: &mut Context) {
        if let Some((_, is_in_view)) = self.briefing.as_mut().filter(|_| event.is_any_key()) {
            *is_in_view = false;
        }
        // The key that throws is not held for the flight.
        let is_throw =
            self.is_human_aiming() && matches!(event.key(), Some(Key::Enter | Key::Char(' ')));
        if !is_throw {
            self.held_keys.press(event);
        }
        if event.is_ctrl('s') {
            self.begin_sending(cx);
        } else if event.key() == Some(Key::F(2)) && self.session.host().is_some() {
            self.interrupt(Scene::Inviting, cx);
        } else if self.is_human_shopping() {
            if self.shop.event(event, &mut self.match_view.game, cx) {
                self.match_view.leave_shop(cx);
            }
        } else if self.is_human_aiming()
            && let Some(action) = self
                .thrower
                .event(event, &mut self.match_view.game, &*cx.sandbox)
        {
            self.act(action, cx);
        }
    }

    fn let_go(&mut self) {
        self.thrower.let_go();
        self.held_keys = Default::default();
    }

    fn interrupt(&mut self, scene: Scene, cx: &mut Context) {
        self.let_go();
        self.scene = scene;
        cx.command(Command::Sound(Sound::Silence));
    }
}

impl Screen for MatchScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let is_escape = event.key() == Some(Key::Esc) && !event.is_repeat();
        match (&mut self.scene, event) {
            (_, Event::Release(key)) => {
                self.thrower.release(*key);
                self.held_keys.release(*key);
            }
            // The others would not pause too.
            (_, Event::FocusLost) if self.session.is_shared() => self.let_go(),
            (Scene::Playing, Event::FocusLost) => self.interrupt(Scene::Paused, cx),
            (Scene::Playing | Scene::Paused, _) if is_escape && !self.thrower.is_typing() => {
                self.leave(cx)
            }
            (Scene::Paused, _) if *event == Event::FocusGained || event.is_any_key() => {
                self.scene = Scene::Playing
            }
            (Scene::Inviting, _) if event.is_ctrl('c') => {
                let links = self.session.host().map(|host| host.invitation.link());
                cx.commands.extend(links.map(Command::Copy));
            }
            (Scene::Inviting, _) if is_escape && !self.session.has_begun() => self.close(cx),
            (Scene::Inviting, _) if event.is_any_key() && self.session.has_begun() => {
                self.scene = Scene::Playing
            }
            (Scene::SlowMotion(_), _) if event.is_any_key() => self.show_result(),
            (Scene::AskingToSave(dialog), _) => {
                if let Some(button) = dialog.event(event) {
                    self.answer_about_saving(button, cx);
                }
            }
            (Scene::Sending(_), Event::Paste(words)) => {
                self.storing.wait(cx);
                cx.command(Command::Replace(Destination::Letter(words.clone())));
            }
            (Scene::Sending(dialog) | Scene::Finished(dialog), _) => {
                if let Some(button) = dialog.event(event) {
                    self.answer_at_rest(button, cx);
                }
            }
            (Scene::Playing, _) => self.play_event(event, cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.storing.report_failures(cx);
        match &mut self.scene {
            Scene::Playing | Scene::Inviting => self.play(cx),
            Scene::AskingToSave(_) if self.session.is_shared() => self.play(cx),
            Scene::SlowMotion(replay) => {
                if !replay.tick(cx) {
                    self.show_result();
                }
                self.attend_to_guests(cx);
            }
            Scene::Finished(_) => self.attend_to_guests(cx),
            Scene::Paused | Scene::AskingToSave(_) | Scene::Sending(_) => {}
        }
    }

    fn tick_covered(&mut self, cx: &mut Context) {
        if self.session.is_shared() {
            self.let_go();
            self.tick(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.paint(canvas, cx);
    }

    fn help(&self, lang: Lang) -> String {
        let keys = guides::help(self.match_view.game.state().mode, lang);
        match &self.briefing {
            Some((about, _)) => format!("{}\n{}\n\n{keys}", about.name, about.text),
            None => keys,
        }
    }

    fn activity(&self) -> Activity {
        let game = &self.match_view.game;
        let is_waiting = game.state().is_waiting();
        let is_users_turn = is_waiting
            && self.is_human_at_the_keys()
            && !self.thrower.is_walking()
            && !self.match_view.is_fading();
        let is_others_turn =
            self.is_held_up || is_waiting && game.seat_in_turn().is_remote || game.is_finished();
        match self.scene {
            Scene::Inviting if !self.session.has_begun() => Activity::WaitingForOthers,
            Scene::Playing if is_others_turn && self.session.is_shared() => {
                Activity::WaitingForOthers
            }
            Scene::Playing if !is_users_turn || game.is_finished() => Activity::Animating,
            Scene::SlowMotion(_) => Activity::Animating,
            Scene::Finished(_) if self.session.host().is_some_and(|host| host.is_needed()) => {
                Activity::WaitingForOthers
            }
            _ => Activity::WaitingForUser,
        }
    }

    fn uncovered(&mut self, _: &mut Context) {
        self.let_go();
        if matches!(self.scene, Scene::Paused) {
            self.scene = Scene::Playing;
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        let game = &mut self.match_view.game;
        match self.scene {
            Scene::SlowMotion(_) | Scene::Finished(_) => self.close(cx),
            _ if !self.session.has_begun() => self.close(cx),
            // Once it is won there is nothing to go on with, only the cheering to cut short.
            _ if game.state().scoreboard.is_decided() => {
                game.finish_turn(&*cx.sandbox);
                self.session.tell(game, cx);
                self.finish(cx);
                self.close(cx);
            }
            // A friend is waiting for it, so it is kept unasked.
            _ if game.correspondence.is_some() => {
                self.write_autosave(cx);
                self.close(cx);
            }
            _ => {
                let question =
                    Dialog::new(Text("Bomba", "Bomba"), SAVE_QUESTION, &[YES, NO, CANCEL]);
                self.interrupt(Scene::AskingToSave(question), cx);
            }
        }
    }

    fn pad_key(&self, button: PadButton) -> Option<Key> {
        Some(match button {
            _ if !matches!(self.scene, Scene::Playing) => return None,
            PadButton::Start if self.is_human_shopping() => Key::Char(' '),
            PadButton::B if self.is_human_shopping() => Key::Backspace,
            _ if self.is_human_shopping() => return None,
            PadButton::L => Key::Char('a'),
            PadButton::R => Key::Char('d'),
            PadButton::B | PadButton::X => Key::Char('w'),
            PadButton::Start => Key::Esc,
            _ => return None,
        })
    }

    fn takes_drags(&self) -> bool {
        matches!(self.scene, Scene::Playing) && self.is_human_aiming()
    }

    fn keep_work(&mut self, cx: &mut Context) {
        self.keep_remembered(cx);
        let game = &self.match_view.game;
        let is_players_turn = game.state().is_waiting() && self.is_human_at_the_keys();
        if is_players_turn && !game.is_finished() && self.stored != players_work(game) {
            self.write_autosave(cx);
        }
    }

    fn rescue(&mut self, cx: &mut Context) -> Result<(), Problem> {
        self.keep_remembered(cx);
        match self.session.has_begun() {
            true => self.storing.rescue(&self.match_view.game, cx),
            false => Ok(()),
        }
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.match_view.game)
    }

    fn replace_game(&mut self, game: Game, cx: &mut Context) {
        if self.match_view.game.is_finished() {
            return;
        }
        if self.reloading.is_none() {
            return cx.command(Command::Problem(Self::refusal_of_changes()));
        }
        let has_turn_passed =
            game.state().scoreboard.turns() != self.match_view.game.state().scoreboard.turns();
        self.match_view.replace_game(game, cx);
        if self.match_view.game.is_finished() {
            self.finish(cx);
        } else if has_turn_passed {
            self.write_autosave(cx);
        }
        // No tick comes while the console is open, and its next command may want the files.
        self.storing.wait(cx);
    }
}

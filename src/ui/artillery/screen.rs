//! Playing a duel or a battle: who gets the keys, the save question, and the autosave.

use super::{
    ending,
    files::{reloading::Reloading, rule_files::RuleFiles, rule_warnings, storing::Storing},
    hud::{guides, readings, shop::Shop},
    input::thrower::Thrower,
    match_view::{MatchView, SlowMotion},
    scene::sound_effects::SoundEffects,
};
use crate::{
    artillery::{Action, Aim, Game, Interpreter, MatchEvent, Phase, Seat, Setup, Side},
    base::{
        input::{Event, Key},
        message::{Lang, Message, Text},
        problem::Problem,
    },
    gfx::{Canvas, color},
    script::assets::{self, Prefer},
    sound::Sound,
    storage::{Autosave, Save},
    ui::{
        Activity, Command, Context, Screen,
        widgets::{Button, CANCEL, Dialog, NO, OK, YES},
    },
};

const SAVE_QUESTION: Text = Text(
    "Save the game in progress?",
    "Devam Eden Oyun Kaydedilsin mi",
);
const AGAIN: Button = Button {
    label: Text("Rematch", "Rövanş"),
    keys: "r",
};
const LEAVE: Button = Button {
    label: Text("Leave", "Çık"),
    keys: "lçÇ",
};

enum Scene {
    Playing,
    /// The window has lost the keyboard.
    Paused,
    AskingToSave(Dialog),
    SlowMotion(Box<SlowMotion>),
    Finished(Dialog),
}

pub struct MatchScreen {
    match_view: MatchView,
    scene: Scene,
    thrower: Thrower,
    shop: Shop,
    sound_effects: SoundEffects,
    /// Nobody has ever thrown in this game, so the field tells the keys.
    is_first_time: bool,
    storing: Storing,
    reloading: Reloading,
    /// What the ladder has to add to the result, once the match is decided.
    news: Option<Vec<Message>>,
    /// The number of actions and the aim, when the match was last stored or began.
    stored: (usize, Aim),
}

/// What a player changes between the turns' ends.
fn players_work(game: &Game) -> (usize, Aim) {
    (game.record.actions.len(), game.state().thrower().aim)
}

impl MatchScreen {
    pub fn start(mut setup: Setup, cx: &mut Context) -> Result<Self, Problem> {
        let mut problems = assets::equip(&mut setup, &cx.home);
        problems.extend(rule_warnings::of_match(&setup, &cx.home));
        cx.commands
            .extend(problems.into_iter().map(Command::Problem));
        let files = RuleFiles::new(setup.mode, setup.rules.clone(), &setup.assets, &cx.home);
        let game = Game::new(setup, &*cx.sandbox)?;
        let reloading = Reloading::new(files, &game, cx);
        Ok(Self::new(game, reloading, Autosave::default(), cx))
    }

    /// Goes on from a save, by name or path, under the rules that it holds. `seats` may change who
    /// plays.
    pub fn load(asked: &str, mut seats: [Option<Seat>; 2], cx: &Context) -> Result<Self, Problem> {
        assets::equip_seats(seats.iter_mut().flatten(), &cx.home);
        let (mut save, path) = cx.home.matches().load::<Save>(asked)?;
        save.game.reseat(seats);
        let reloading = Reloading::of_saved(&save.game, cx);
        let autosave = Autosave::continuing(&cx.home, &path);
        Ok(Self::new(save.game, reloading, autosave, cx))
    }

    fn new(game: Game, reloading: Reloading, autosave: Autosave, cx: &Context) -> Self {
        // A file that cannot be read is reported by the screens that need it.
        let progress = cx.home.profile().progress();
        Self {
            is_first_time: progress
                .is_ok_and(|mut progress| !progress.choices(game.state().mode).knows_keys),
            stored: players_work(&game),
            match_view: MatchView::new(game, cx),
            scene: Scene::Playing,
            thrower: Thrower::default(),
            shop: Shop::default(),
            sound_effects: SoundEffects::default(),
            storing: Storing::new(autosave, cx),
            reloading,
            news: None,
        }
    }

    fn is_human_at_the_keys(&self) -> bool {
        let game = &self.match_view.game;
        !game.seats[game.state().turn.index()].is_bot()
    }

    fn is_human_aiming(&self) -> bool {
        let phase = &self.match_view.game.state().phase;
        matches!(phase, Phase::Aiming | Phase::Walking { .. }) && self.is_human_at_the_keys()
    }

    fn is_human_shopping(&self) -> bool {
        self.match_view.game.state().is_shopping()
            && self.is_human_at_the_keys()
            && !self.match_view.is_between_rounds()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if action == Action::Throw && std::mem::take(&mut self.is_first_time) {
            self.storing
                .note_keys_known(self.match_view.game.state().mode, cx);
        }
        let done = self.match_view.game.act(action, &*cx.sandbox);
        cx.checked(done);
    }

    fn answer(&mut self, button: Button, cx: &mut Context) {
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
                return self.answer(CANCEL, cx);
            }
        }
        self.storing.discard_autosave(cx);
        self.close(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.storing.wait(cx);
        cx.command(Command::Close);
    }

    fn write_autosave(&mut self, cx: &mut Context) {
        self.stored = players_work(&self.match_view.game);
        if self.match_view.game.has_human() {
            self.storing.write_autosave(&self.match_view.game, cx);
        }
    }

    /// Changes to other mods, from the next turn.
    pub fn follow(&mut self, mods: &[String], cx: &mut Context) -> Result<(), Problem> {
        let game = &mut self.match_view.game;
        let mode = game.state().mode;
        self.reloading.files = RuleFiles::new(
            mode,
            cx.home.scripts().rules(mode, mods)?,
            &game.state().assets,
            &cx.home,
        );
        self.reloading.reload(game, cx);
        Ok(())
    }

    /// A win counts as soon as it is decided, so that no reload during the cheering can lose it.
    fn count_result(&mut self, cx: &mut Context) {
        if self.news.is_none() {
            let news = ending::count_for_ladder(&self.match_view.game, &cx.home);
            self.news = Some(cx.checked(news).unwrap_or_default());
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        self.storing.write_replay(&self.match_view.game, cx);
        self.storing.discard_autosave(cx);
        let game = &self.match_view.game;
        cx.command(Command::Print(format!(
            "{}\n",
            ending::result(game).get(cx.lang)
        )));
        self.count_result(cx);
        match self.match_view.slow_motion(cx) {
            Some(slow_motion) => self.scene = Scene::SlowMotion(Box::new(slow_motion)),
            None => self.show_result(),
        }
    }

    fn show_result(&mut self) {
        let game = &self.match_view.game;
        let words = self
            .news
            .iter()
            .flatten()
            .fold(ending::result(game), |all, line| all.join("\n", line));
        let has_climbed =
            game.record.opponent.is_some() && game.state().scoreboard.winner() == Some(Side::LEFT);
        let buttons: &[Button] = if has_climbed { &[OK] } else { &[AGAIN, LEAVE] };
        self.scene = Scene::Finished(Dialog::new(Text("Match over", "Maç bitti"), words, buttons));
    }

    fn rematch(&mut self, cx: &mut Context) {
        self.storing.wait(cx);
        let game = &self.match_view.game;
        let (assets, _) =
            self.reloading
                .files
                .restock(&game.state().assets, Prefer::Disk, &cx.home);
        let started = self.reloading.files.reread(&cx.home).and_then(|rules| {
            let setup = Setup {
                mode: game.state().mode,
                seed: cx.next_match_seed(),
                rules,
                assets,
                changes: game.record.changes.clone(),
                seats: game.seats.iter().map(Seat::afresh).collect(),
                opponent: game.record.opponent.clone(),
                sample: None,
            };
            Self::start(setup, cx)
        });
        if let Some(screen) = cx.checked(started) {
            *self = screen;
        }
    }

    fn play(&mut self, cx: &mut Context) {
        self.reloading.tick(&mut self.match_view.game, cx);
        let events = self.match_view.tick(cx);
        if !self.is_human_aiming() {
            self.thrower.let_go();
        } else if let Some(action) = self.thrower.tick(&mut self.match_view.game) {
            self.act(action, cx);
        }
        self.sound_effects
            .play(
                self.match_view.game.state(),
                &events,
                self.match_view.artwork(),
            )
            .into_iter()
            .for_each(|sound| cx.command(Command::Sound(sound)));
        for event in events {
            match event {
                MatchEvent::NewTurn => self.write_autosave(cx),
                MatchEvent::Problem(problem) => cx.command(Command::Problem(problem)),
                _ => {}
            }
        }
        let printed = cx.sandbox.take_printed();
        if !printed.is_empty() {
            cx.command(Command::Print(printed));
        }
        if self.match_view.game.is_finished() {
            self.finish(cx);
        } else if self.match_view.game.state().scoreboard.winner().is_some() {
            self.count_result(cx);
        }
    }

    fn play_event(&mut self, event: &Event, cx: &mut Context) {
        if self.is_human_shopping() {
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

    fn draw_for_thrower(&self, canvas: &mut Canvas, lang: Lang) {
        let game = &self.match_view.game;
        if self.is_first_time && !self.thrower.covers_sky() && !self.match_view.is_talking() {
            guides::draw_first_keys(canvas, game.state(), lang);
        }
        // The line of keys shows until each player has thrown once.
        if (game.state().scoreboard.turns() as usize) < game.seats.len() {
            guides::draw_key_line(canvas, game.state().mode, lang);
        }
        self.thrower
            .draw(canvas, game, self.match_view.artwork(), lang);
    }

    fn interrupt(&mut self, scene: Scene, cx: &mut Context) {
        self.thrower.let_go();
        self.scene = scene;
        cx.command(Command::Sound(Sound::Silence));
    }
}

impl Screen for MatchScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let is_escape = event.key() == Some(Key::Esc) && !event.is_repeat();
        match (&mut self.scene, event) {
            (_, Event::Release(key)) => self.thrower.release(*key),
            (Scene::Playing, Event::FocusLost) => self.interrupt(Scene::Paused, cx),
            (Scene::Playing | Scene::Paused, _) if is_escape && !self.thrower.is_typing() => {
                self.leave(cx)
            }
            (Scene::Paused, _) if *event == Event::FocusGained || event.is_any_key() => {
                self.scene = Scene::Playing
            }
            (Scene::SlowMotion(_), _) if event.is_any_key() => self.show_result(),
            (Scene::AskingToSave(dialog), _) => {
                if let Some(button) = dialog.event(event) {
                    self.answer(button, cx);
                }
            }
            (Scene::Finished(dialog), _) => match dialog.event(event) {
                Some(AGAIN) => self.rematch(cx),
                Some(_) => self.close(cx),
                None => {}
            },
            (Scene::Playing, _) => self.play_event(event, cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.storing.report_failures(cx);
        match &mut self.scene {
            Scene::Playing => self.play(cx),
            Scene::SlowMotion(replay) => {
                if !replay.tick(cx) {
                    self.show_result();
                }
            }
            Scene::Paused | Scene::AskingToSave(_) | Scene::Finished(_) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Scene::SlowMotion(replay) = &self.scene {
            return replay.draw(canvas, &self.match_view.game, cx);
        }
        self.match_view.draw(canvas, cx);
        match &self.scene {
            Scene::Paused => readings::banner(
                canvas,
                80,
                cx.lang.pick("PAUSED", "DURAKLATILDI"),
                color::WHITE,
            ),
            Scene::AskingToSave(dialog) | Scene::Finished(dialog) => dialog.draw(canvas, cx.lang),
            _ if self.is_human_shopping() => self.shop.draw(
                canvas,
                &self.match_view.game,
                self.match_view.artwork(),
                cx.lang,
            ),
            _ if self.is_human_aiming() => self.draw_for_thrower(canvas, cx.lang),
            _ => {}
        }
    }

    fn help(&self, lang: Lang) -> String {
        guides::help(self.match_view.game.state().mode, lang)
    }

    fn activity(&self) -> Activity {
        let is_waiting = self.match_view.game.state().is_waiting()
            && self.is_human_at_the_keys()
            && !self.thrower.is_walking()
            && !self.match_view.is_fading();
        match self.scene {
            Scene::Playing if !is_waiting => Activity::Animating,
            Scene::SlowMotion(_) => Activity::Animating,
            _ => Activity::WaitingForUser,
        }
    }

    fn uncovered(&mut self, _: &mut Context) {
        self.thrower.let_go();
        if matches!(self.scene, Scene::Paused) {
            self.scene = Scene::Playing;
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        match self.scene {
            Scene::SlowMotion(_) | Scene::Finished(_) => self.close(cx),
            // Once it is won there is nothing to go on with, only the cheering to cut short.
            _ if self.match_view.game.state().scoreboard.winner().is_some() => {
                self.match_view.game.finish_turn(&*cx.sandbox);
                self.finish(cx);
                self.close(cx);
            }
            _ => self.interrupt(
                Scene::AskingToSave(Dialog::new(
                    Text("Bomba", "Bomba"),
                    SAVE_QUESTION,
                    &[YES, NO, CANCEL],
                )),
                cx,
            ),
        }
    }

    fn takes_drags(&self) -> bool {
        matches!(self.scene, Scene::Playing) && self.is_human_aiming()
    }

    fn keep_work(&mut self, cx: &mut Context) {
        let game = &self.match_view.game;
        let is_players_turn = game.state().is_waiting() && self.is_human_at_the_keys();
        if is_players_turn && !game.is_finished() && self.stored != players_work(game) {
            self.write_autosave(cx);
        }
    }

    fn rescue(&mut self, cx: &mut Context) -> Result<(), Problem> {
        self.storing.rescue(&self.match_view.game, cx)
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.match_view.game)
    }

    fn replace_game(&mut self, game: Game, cx: &mut Context) {
        if self.match_view.game.is_finished() {
            return;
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

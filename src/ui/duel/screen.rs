//! Playing a match: the keys, the save question, the autosave, and the reloading of rules.

use super::{
    controls::Controls,
    hud::{self, player_name},
    match_view::{MatchView, SlowMotion},
    rule_files::RuleFiles,
    rule_warnings,
    sound_effects::SoundEffects,
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Message, Text, message},
        problem::Problem,
    },
    duel::{Action, Game, Hook, Interpreter, MatchEvent, RuleSet, ScriptState, Seat, Setup},
    gfx::{Canvas, color},
    storage::{Autosave, Replay, Save},
    ui::{
        Activity, Command, Context, Screen,
        widgets::{self, Button, CANCEL, Dialog, NO, YES},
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
/// The line of keys shows until each player has thrown once.
const TURNS_WITH_KEYS_SHOWN: u32 = 2;

enum Scene {
    Playing,
    /// The window has lost the keyboard.
    Paused,
    AskingToSave(Dialog),
    SlowMotion(Box<SlowMotion>),
    Finished(Dialog),
}

pub struct DuelScreen {
    match_view: MatchView,
    scene: Scene,
    controls: Controls,
    sound_effects: SoundEffects,
    autosave: Autosave,
    /// A disk that fails at every turn is reported once.
    autosave_fails: bool,
    rule_files: RuleFiles,
}

impl DuelScreen {
    pub fn start(setup: Setup, cx: &mut Context) -> Result<Self, Problem> {
        let warnings = rule_warnings::of_match(&setup.rules, &setup.seats);
        cx.commands
            .extend(warnings.into_iter().map(Command::Problem));
        let rule_files = RuleFiles::new(setup.rules.clone(), cx);
        Ok(Self::new(
            Game::new(setup, &*cx.sandbox)?,
            rule_files,
            Autosave::default(),
        ))
    }

    /// Goes on from a save, by name or path, under the rules that it holds. `seats` may change who
    /// plays.
    pub fn load(asked: &str, seats: [Option<Seat>; 2], cx: &Context) -> Result<Self, Problem> {
        let (mut save, path) = cx.home.load::<Save>(asked)?;
        save.game.reseat(seats);
        let rule_files = RuleFiles::of_saved(&save.game, cx);
        Ok(Self::new(
            save.game,
            rule_files,
            Autosave::continuing(&cx.home, &path),
        ))
    }

    fn new(game: Game, rule_files: RuleFiles, autosave: Autosave) -> Self {
        let controls = Controls::default();
        let sound_effects = SoundEffects::default();
        Self {
            match_view: MatchView::new(game),
            scene: Scene::Playing,
            controls,
            sound_effects,
            autosave,
            autosave_fails: false,
            rule_files,
        }
    }

    fn is_humans_turn(&self) -> bool {
        let game = &self.match_view.game;
        game.duel.is_aiming() && !game.seats[game.duel.turn.index()].is_bot()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let done = self.match_view.game.act(action, &*cx.sandbox);
        cx.checked(done);
    }

    fn aiming_key(&mut self, event: &Event, cx: &mut Context) {
        if let Some((degrees, speed)) = self.controls.press(event) {
            return self.match_view.game.adjust_aim(degrees, speed);
        }
        let level = self.match_view.game.duel.level;
        let has_key_hook =
            |rules: &RuleSet| rules.provider(&*cx.sandbox, Hook::Key, level) != Ok(None);
        match event.unshifted_key().filter(|_| !event.is_repeat()) {
            Some(Key::Enter | Key::Char(' ')) => {
                self.controls.release_all();
                self.act(Action::Throw, cx);
            }
            Some(key)
                if self
                    .match_view
                    .game
                    .duel
                    .current_rules()
                    .is_some_and(has_key_hook) =>
            {
                self.act(Action::Key(key.name()), cx)
            }
            _ => {}
        }
    }

    fn answer(&mut self, button: Button, cx: &mut Context) {
        if button == CANCEL {
            self.scene = Scene::Playing;
            return cx.command(Command::Stay);
        }
        if button == YES {
            let saved = cx
                .home
                .store_new::<Save>(&self.match_view.game, cx.clock.stamp);
            if cx.checked(saved).is_none() {
                return self.answer(CANCEL, cx);
            }
        }
        let discarded = self.autosave.discard();
        cx.checked(discarded);
        cx.command(Command::Close);
    }

    fn write_autosave(&mut self, cx: &mut Context) {
        if !self.match_view.game.has_human() {
            return;
        }
        let written = self
            .autosave
            .write(&cx.home, &self.match_view.game, cx.clock.stamp);
        if !std::mem::replace(&mut self.autosave_fails, written.is_err()) {
            cx.checked(written);
        }
    }

    /// Changes to other rules, from the next turn.
    pub fn follow(&mut self, rules: RuleSet, cx: &mut Context) {
        self.rule_files = RuleFiles::new(rules, cx);
        self.reload_rules(cx);
    }

    /// A broken save is told at once, and the rules in force stay.
    fn reload_rules(&mut self, cx: &mut Context) {
        let sound = self.rule_files.reread(cx).and_then(|rules| {
            rules
                .settings(
                    &*cx.sandbox,
                    self.match_view.game.duel.level,
                    &mut ScriptState::new(0),
                )
                .map(|_| rules)
        });
        if let Some(rules) = cx.checked(sound) {
            let warnings = rule_warnings::of_match(&rules, &[]);
            self.act(Action::Reload(rules), cx);
            cx.command(Command::Notice(message!(
                "The new rules start next turn",
                "Yeni kurallar sonraki turda başlar"
            )));
            cx.commands
                .extend(warnings.into_iter().map(Command::Problem));
        }
    }

    fn result(&self) -> Message {
        let Game { duel, record, .. } = &self.match_view.game;
        let score = format!("{} - {}", duel.score[0], duel.score[1]);
        let Some(side) = duel.winner else {
            return message!("A draw: {score}", "Berabere: {score}");
        };
        let [en, tr] = [Lang::En, Lang::Tr]
            .map(|lang| player_name(record.names[side.index()].as_deref(), side, lang));
        message!("{en} wins the match: {score}", "Maçı {tr} kazandı: {score}")
    }

    fn finish(&mut self, cx: &mut Context) {
        let recorded = cx
            .home
            .store_new::<Replay>(&self.match_view.game, cx.clock.stamp);
        cx.checked(recorded);
        let discarded = self.autosave.discard();
        cx.checked(discarded);
        cx.command(Command::Print(format!("{}\n", self.result().get(cx.lang))));
        match self
            .match_view
            .last_throw
            .take()
            .filter(|_| self.match_view.game.duel.is_over())
        {
            Some(duel) => self.scene = Scene::SlowMotion(Box::new(SlowMotion::new(duel))),
            None => self.show_result(),
        }
    }

    fn show_result(&mut self) {
        self.scene = Scene::Finished(Dialog::new(
            Text("Match over", "Maç bitti"),
            self.result(),
            &[AGAIN, LEAVE],
        ));
    }

    fn rematch(&mut self, cx: &mut Context) {
        let seats = self.match_view.game.seats.clone();
        let seed = cx.next_match_seed();
        let started = self.rule_files.reread(cx).and_then(|rules| {
            Self::start(
                Setup {
                    seats,
                    ..Setup::new(seed, rules)
                },
                cx,
            )
        });
        if let Some(screen) = cx.checked(started) {
            *self = screen;
        }
    }

    fn play(&mut self, cx: &mut Context) {
        if self.rule_files.have_changed() && !self.match_view.game.is_finished() {
            self.reload_rules(cx);
        }
        if !self.is_humans_turn() {
            self.controls.release_all();
        }
        self.controls
            .tick()
            .for_each(|(degrees, speed)| self.match_view.game.adjust_aim(degrees, speed));
        let events = self.match_view.tick(cx);
        self.sound_effects
            .play(&self.match_view.game.duel, &events)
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
        }
    }

    fn interrupt(&mut self, scene: Scene, cx: &mut Context) {
        self.controls.release_all();
        self.scene = scene;
        cx.command(Command::Sound(crate::sound::Sound::Silence));
    }
}

impl Screen for DuelScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let is_escape = event.key() == Some(Key::Esc) && !event.is_repeat();
        match (&mut self.scene, event) {
            (_, Event::Release(key)) => self.controls.release(*key),
            (Scene::Playing, Event::FocusLost) => self.interrupt(Scene::Paused, cx),
            (Scene::Playing | Scene::Paused, _) if is_escape => self.leave(cx),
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
                Some(_) => cx.command(Command::Close),
                None => {}
            },
            (Scene::Playing, _)
                if self.match_view.game.duel.is_aiming()
                    && !self.match_view.game.is_bots_turn() =>
            {
                self.aiming_key(event, cx)
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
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
            Scene::Paused => hud::banner(
                canvas,
                80,
                cx.lang.pick("PAUSED", "DURAKLATILDI"),
                color::WHITE,
            ),
            Scene::AskingToSave(dialog) | Scene::Finished(dialog) => dialog.draw(canvas, cx.lang),
            _ if self.is_humans_turn()
                && self.match_view.game.duel.turns < TURNS_WITH_KEYS_SHOWN =>
            {
                widgets::key_line(
                    canvas,
                    Text(
                        "↑↓ Speed|←→ Aim|Space Throw|Esc Leave|F1 Help",
                        "↑↓ Hız|←→ Yön|Boşluk At|Esc Çık|F1 Yardım",
                    ),
                    cx.lang,
                );
            }
            _ => {}
        }
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "The duel\n\
             Hit the other player. Two sets win the match. The wind changes at every turn.\n\
             ↑ ↓        speed; hold to go faster\n\
             ← →        direction\n\
             Space      throw (or Enter)\n\
             Esc        leave, and save if you like",
            "Düello\n\
             Rakibi vurun. İki set alan maçı kazanır. Rüzgâr her turda değişir.\n\
             ↑ ↓        hız; basılı tutunca hızlanır\n\
             ← →        yön\n\
             Boşluk     at (ya da Enter)\n\
             Esc        çık; isterseniz kaydedin",
        )
        .into()
    }

    fn activity(&self) -> Activity {
        match self.scene {
            Scene::Playing if !self.is_humans_turn() => Activity::Animating,
            Scene::SlowMotion(_) => Activity::Animating,
            _ => Activity::WaitingForUser,
        }
    }

    fn uncovered(&mut self, _: &mut Context) {
        self.controls.release_all();
        if matches!(self.scene, Scene::Paused) {
            self.scene = Scene::Playing;
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        match self.scene {
            Scene::SlowMotion(_) | Scene::Finished(_) => cx.command(Command::Close),
            // Once it is won there is nothing to go on with, only the cheering to cut short.
            _ if self.match_view.game.duel.winner.is_some() => {
                self.match_view.game.finish_turn(&*cx.sandbox);
                self.finish(cx);
                cx.command(Command::Close);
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

    fn rescue(&mut self, cx: &Context) -> Result<(), Problem> {
        if self.match_view.game.is_finished() {
            Ok(())
        } else {
            self.autosave
                .write(&cx.home, &self.match_view.game, cx.clock.stamp)
        }
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.match_view.game)
    }

    fn replace_game(&mut self, game: Game, cx: &mut Context) {
        if self.match_view.game.is_finished() {
            return;
        }
        let has_turn_passed = game.duel.turns != self.match_view.game.duel.turns;
        self.match_view.game = game;
        self.match_view.last_throw = None;
        if self.match_view.game.is_finished() {
            self.finish(cx);
        } else if has_turn_passed {
            self.write_autosave(cx);
        }
    }
}

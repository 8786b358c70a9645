//! Opening a match's link: the match is played through and checked, and its newest turns are shown.

use crate::{
    artillery::{Action, Game, Interpreter, Playback},
    base::{
        input::{Event, Key},
        message::{Lang, Message, Text, message},
        problem::Problem,
    },
    gfx::Canvas,
    net::letter::{self, Letter, Retelling},
    storage::Save,
    ui::{
        Activity, Command, Context, Destination, Screen,
        artillery::{
            replay::view::ReplayView,
            scene::{backdrop, sound_effects::SoundEffects},
        },
        widgets,
    },
};

const STEPS_PER_TICK: usize = 200;

struct Checking {
    retelling: Retelling,
    /// How many of its actions were seen here before.
    known: Option<usize>,
    /// The game when the present player's turn came, and where the watching is to start.
    turn_start: Game,
    first_to_watch: Option<Game>,
}

impl Checking {
    fn step(&mut self, interpreter: &dyn Interpreter) -> Result<(), Message> {
        let game = &self.retelling.game;
        if game.state().is_waiting() {
            if game.state().turn != self.turn_start.state().turn {
                self.turn_start = game.clone();
            }
            let is_throw = self
                .retelling
                .next_entry()
                .is_some_and(|entry| entry.action == Action::Throw);
            match self.known {
                Some(known) if known == game.record.actions.len() => {
                    _ = self.first_to_watch.get_or_insert_with(|| game.clone())
                }
                None if is_throw => self.first_to_watch = Some(self.turn_start.clone()),
                _ => {}
            }
        }
        // What went wrong with the scripts was told to whoever played then.
        self.retelling.game.take_events();
        self.retelling.step(interpreter)
    }
}

#[derive(Default)]
pub struct LetterScreen {
    checking: Option<Checking>,
    /// With the match as the link leaves it.
    watching: Option<(ReplayView, Game)>,
    sound_effects: SoundEffects,
}

impl LetterScreen {
    pub fn open(words: &str, cx: &Context) -> Result<Self, Problem> {
        let letter = Letter::read(words)?;
        let known = cx
            .home
            .matches()
            .load_named::<Save>(&letter::save_name(letter.number))
            .ok();
        let is_own = |Save { game, .. }: &Save| {
            let is_friends_turn = game
                .correspondence
                .is_some_and(|own| own.own_side != game.state().turn);
            is_friends_turn && game.record.actions == letter.record.actions
        };
        if known.as_ref().is_some_and(is_own) {
            return Err(message!(
                "this is the link that you sent; it is your friend's turn, so open their answer",
                "bu, sizin gönderdiğiniz bağlantı; sıra arkadaşınızda, onun yanıtını açın"
            )
            .into());
        }
        let known = known.map(|save| save.game.record);
        known
            .iter()
            .try_for_each(|known| letter.check_follows(known))?;
        let retelling = Retelling::new(letter, &*cx.sandbox)?;
        let checking = Checking {
            known: known.map(|known| known.actions.len()),
            turn_start: retelling.game.clone(),
            first_to_watch: None,
            retelling,
        };
        Ok(Self {
            checking: Some(checking),
            ..Self::default()
        })
    }

    fn go_on_checking(&mut self, mut checking: Checking, cx: &Context) -> Result<(), Message> {
        for _ in 0..STEPS_PER_TICK {
            if checking.retelling.is_done() {
                let mut game = checking.retelling.finish()?;
                game.take_events();
                let mut earlier = checking.first_to_watch.unwrap_or_else(|| game.clone());
                earlier.take_events();
                let playback = Playback::from_midway(&earlier, game.record.clone());
                self.watching = Some((ReplayView::of(playback, "", &cx.sandbox), game));
                return Ok(());
            }
            checking.step(&*cx.sandbox)?;
        }
        self.checking = Some(checking);
        Ok(())
    }

    fn answer(&mut self, cx: &mut Context) {
        if let Some((_, game)) = self.watching.take() {
            cx.command(Command::Replace(Destination::Answering(Box::new(game))));
        }
    }
}

impl Screen for LetterScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if self.checking.is_some() && event.key() == Some(Key::Esc) {
            cx.command(Command::Close);
        } else if event.is_any_key() {
            self.answer(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(checking) = self.checking.take() {
            let checked = self.go_on_checking(checking, cx);
            cx.sandbox.take_printed();
            if cx.checked(checked).is_none() {
                cx.commands
                    .extend([Command::SetFailed(true), Command::Close]);
            }
        } else if let Some((view, game)) = &mut self.watching {
            let playback = &view.playback;
            let is_at_end = playback.ticks_to_action().is_none()
                && playback.state().clock >= game.state().clock;
            if is_at_end || playback.parting.is_some() {
                return self.answer(cx);
            }
            let events = view.tick(&cx.sandbox);
            self.sound_effects
                .play(view.playback.state(), &events, &view.scenery.artwork, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some((view, _)) = &self.watching {
            view.draw(canvas, cx.preferences.flashes, cx.lang);
            return widgets::key_line(
                canvas,
                Text("Space Skip to your turn", "Boşluk Sıranıza geçin"),
                cx.lang,
            );
        }
        backdrop::draw(canvas);
        let percent = self
            .checking
            .as_ref()
            .map_or(100, |checking| checking.retelling.percent());
        widgets::progress_box(
            canvas,
            cx.lang.pick("Opening the match", "Maç açılıyor"),
            percent,
            cx.lang,
        );
        widgets::key_line(canvas, Text("Esc Cancel", "Esc Vazgeç"), cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "A match by link\nThis is what your friend has played. Any key goes on to your turn.",
            "Bağlantıyla maç\nArkadaşınızın oynadığını izliyorsunuz. Herhangi bir tuş sıranıza geçer.",
        ).into()
    }

    fn activity(&self) -> Activity {
        Activity::Animating
    }
}

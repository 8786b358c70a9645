//! Watching a recorded match, on screen or into a GIF.

use super::{
    hud,
    match_view::{AIMING_TICKS, turn_towards},
    scenery::Scenery,
    sound_effects::SoundEffects,
};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::point,
        input::{Event, Key},
        message::{Lang, Message, Text, message},
        problem::Problem,
    },
    duel::{Action, Interpreter, MatchEvent, Playback},
    gfx::{Canvas, Face, Fonts, color},
    script::Sandbox,
    sound::Sound,
    storage::{
        Replay, files,
        gif::{GifWriter, TICKS_PER_GIF_FRAME},
    },
    ui::{Activity, Command, Context, Screen, widgets},
};
use std::sync::Arc;

/// Quarters of a tick for each real one.
const SPEEDS: [(u32, &str); 6] = [
    (1, "1/4"),
    (2, "1/2"),
    (4, "1"),
    (8, "2"),
    (16, "4"),
    (32, "8"),
];
const NORMAL_SPEED: usize = 2;

#[derive(Clone)]
pub struct ReplayView {
    file: String,
    pub playback: Playback,
    scenery: Scenery,
    aiming_ticks: i32,
}

impl ReplayView {
    pub fn new(replay: Replay, file: &str, sandbox: &Sandbox) -> Result<Self, Problem> {
        let playback =
            Playback::new(replay.record, sandbox).map_err(|why| Problem::in_file(why, file))?;
        Ok(Self {
            file: file.into(),
            playback,
            scenery: Scenery::default(),
            aiming_ticks: 0,
        })
    }

    fn tick(&mut self, sandbox: &Sandbox) -> Result<Vec<MatchEvent>, Problem> {
        let throw = self
            .playback
            .due()
            .filter(|entry| entry.action == Action::Throw)
            .map(|entry| entry.aim);
        let duel = &mut self.playback.duel;
        match throw.filter(|&aim| {
            duel.is_aiming() && duel.check_aim(aim).is_ok() && self.aiming_ticks < AIMING_TICKS
        }) {
            Some(target) => {
                let aim = &mut duel.players[duel.turn.index()].aim;
                let (degrees, speed) = turn_towards(*aim, target, self.aiming_ticks);
                aim.angle += degrees;
                aim.speed += speed;
                self.aiming_ticks += 1;
            }
            None => {
                self.aiming_ticks = 0;
                self.playback
                    .step(sandbox)
                    .map_err(|why| Problem::in_file(why, &self.file))?;
            }
        }
        let events = self.playback.duel.take_events();
        self.scenery.observe(&events);
        // Failures of the rules belong to the recorded match, and were told then.
        let _ = self.scenery.tick(&self.playback.duel, sandbox);
        sandbox.take_printed();
        Ok(events)
    }

    fn draw(&self, canvas: &mut Canvas, flashes: bool, lang: Lang) {
        self.scenery.draw(
            canvas,
            &self.playback.duel,
            &self.playback.record.names,
            flashes,
            lang,
        );
    }

    pub fn summary(&self) -> Message {
        let [left, right] = self.playback.duel.score;
        let turns = self.playback.duel.turns;
        message!(
            "{left} - {right} after {turns} turns; every checksum matches",
            "{turns} turda {left} - {right}; tüm sağlama toplamları tutuyor"
        )
    }

    /// Plays to the end into a GIF. Flashes are left out: each would cost a whole frame.
    pub fn play_into_gif(
        &mut self,
        sandbox: &Sandbox,
        fonts: &Arc<Fonts>,
        lang: Lang,
    ) -> Result<Vec<u8>, Problem> {
        let mut canvas = Canvas::new(SCREEN_WIDTH, SCREEN_HEIGHT, fonts.clone());
        self.draw(&mut canvas, false, lang);
        let mut gif = GifWriter::new(&canvas.frame)?;
        for tick in 0.. {
            if self.playback.is_finished() {
                break;
            }
            if tick % TICKS_PER_GIF_FRAME == 0 {
                self.draw(&mut canvas, false, lang);
                gif.add(&canvas.frame)?;
            }
            self.tick(sandbox)?;
        }
        gif.finish()
    }
}

pub struct ReplayScreen {
    opening: ReplayView,
    replay_view: ReplayView,
    sound_effects: SoundEffects,
    speed: usize,
    quarters: u32,
    is_paused: bool,
    damage: Option<Problem>,
}

impl ReplayScreen {
    pub fn load(asked: &str, cx: &Context) -> Result<Self, Problem> {
        let (replay, path) = cx.home.load::<Replay>(asked)?;
        let replay_view = ReplayView::new(replay, &cx.home.shown(&path), &cx.sandbox)?;
        Ok(Self {
            opening: replay_view.clone(),
            replay_view,
            sound_effects: SoundEffects::default(),
            speed: NORMAL_SPEED,
            quarters: 0,
            is_paused: false,
            damage: None,
        })
    }

    fn is_rolling(&self) -> bool {
        !self.is_paused && self.damage.is_none() && !self.replay_view.playback.is_finished()
    }

    fn export(&self, cx: &mut Context) {
        let stem = files::stem(self.replay_view.file.as_ref());
        let to_gif = self
            .opening
            .clone()
            .play_into_gif(&cx.sandbox, &cx.fonts, cx.lang);
        let written = to_gif.and_then(|bytes| {
            cx.home
                .files
                .write_unique(&cx.home.path("pictures"), &stem, "gif", &bytes)
        });
        if let Some(path) = cx.checked(written) {
            cx.command(Command::Notice(Message::verbatim(cx.home.shown(&path))));
        }
    }
}

impl Screen for ReplayScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        match event
            .key()
            .filter(|_| !event.is_repeat())
            .map(Key::unshifted)
        {
            Some(Key::Esc) => cx.command(Command::Close),
            Some(Key::Char(' ') | Key::Enter) => self.is_paused = !self.is_paused,
            Some(Key::Right | Key::Up | Key::Char('+')) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Some(Key::Left | Key::Down | Key::Char('-')) => {
                self.speed = self.speed.saturating_sub(1)
            }
            Some(Key::Home) => {
                self.replay_view = self.opening.clone();
                self.damage = None;
            }
            Some(Key::Char('g')) => self.export(cx),
            _ => return,
        }
        cx.command(Command::Sound(Sound::Silence));
    }

    fn tick(&mut self, cx: &mut Context) {
        self.quarters = self.quarters % 4 + SPEEDS[self.speed].0;
        for _ in 0..self.quarters / 4 {
            if !self.is_rolling() {
                return;
            }
            match self.replay_view.tick(&cx.sandbox) {
                Ok(events) => cx.commands.extend(
                    self.sound_effects
                        .play(&self.replay_view.playback.duel, &events)
                        .into_iter()
                        .map(Command::Sound),
                ),
                Err(problem) => {
                    cx.commands.extend([
                        Command::Log(problem.clone()),
                        Command::SetFailed(true),
                        Command::Sound(Sound::Silence),
                    ]);
                    self.damage = Some(problem);
                }
            }
            if self.replay_view.playback.is_finished() {
                cx.command(Command::Print(format!(
                    "{}\n",
                    self.replay_view.summary().get(cx.lang)
                )));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.replay_view
            .draw(canvas, cx.preferences.flashes, cx.lang);
        canvas.centred_label(
            point(SCREEN_WIDTH / 2, 21),
            Face::Narrow,
            &format!("► ×{}", SPEEDS[self.speed].1),
            color::WHITE,
        );
        if let Some(problem) = &self.damage {
            widgets::problem_box(canvas, problem, SCREEN_HEIGHT - 16, cx.lang);
        } else if !self.is_rolling() {
            let words = if self.is_paused {
                Text("PAUSED", "DURAKLATILDI")
            } else {
                Text("THE END", "SON")
            };
            hud::banner(canvas, 80, cx.say(words), color::WHITE);
        }
        widgets::key_line(
            canvas,
            Text(
                "Space Pause|←→ Speed|Home Again|G GIF|Esc Leave",
                "Boşluk Duraklat|←→ Hız|Home Baştan|G GIF|Esc Çık",
            ),
            cx.lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Replay\n\
             Space      pause\n\
             ← →        slower, faster\n\
             Home       from the start\n\
             G          write a GIF into the pictures folder",
            "Tekrar\n\
             Boşluk     duraklat\n\
             ← →        yavaşlat, hızlandır\n\
             Home       baştan başlat\n\
             G          pictures klasörüne GIF yaz",
        )
        .into()
    }

    fn activity(&self) -> Activity {
        if self.is_rolling() {
            Activity::Animating
        } else {
            Activity::WaitingForUser
        }
    }
}

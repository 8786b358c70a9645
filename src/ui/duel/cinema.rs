//! Watching a recorded match, on screen or into a GIF.

use super::{
    bout::{AIMING_TICKS, turn_towards},
    hud,
    stage::Stage,
    tunes::Band,
};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::point,
        input::{Event, Key},
        message::{Lang, Message, Text, message},
        problem::Problem,
    },
    duel::{Action, Happening, Playback},
    gfx::{Canvas, Face, Fonts, color},
    script::Sandbox,
    sound::Sound,
    storage::{
        Replay, files,
        pictures::{GifWriter, TICKS_PER_GIF_FRAME},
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
pub struct Cinema {
    file: String,
    pub playback: Playback,
    stage: Stage,
    aiming_ticks: i32,
}

impl Cinema {
    pub fn new(replay: Replay, file: &str, sandbox: &Sandbox) -> Result<Self, Problem> {
        let playback =
            Playback::new(replay.record, sandbox).map_err(|why| Problem::in_file(why, file))?;
        Ok(Self {
            file: file.into(),
            playback,
            stage: Stage::default(),
            aiming_ticks: 0,
        })
    }

    fn tick(&mut self, sandbox: &Sandbox) -> Result<Vec<Happening>, Problem> {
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
                aim.angle = aim.angle + degrees;
                aim.speed = aim.speed + speed;
                self.aiming_ticks = self.aiming_ticks + 1;
            }
            None => {
                self.aiming_ticks = 0;
                self.playback
                    .step(sandbox)
                    .map_err(|why| Problem::in_file(why, &self.file))?;
            }
        }
        let happenings = self.playback.duel.take_happenings();
        self.stage.observe(&happenings);
        // Failures of the rules belong to the recorded match, and were told then.
        let _ = self.stage.tick(&self.playback.duel, sandbox);
        sandbox.take_printed();
        Ok(happenings)
    }

    fn draw(&self, canvas: &mut Canvas, flashes: bool, lang: Lang) {
        self.stage.draw(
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
    pub fn film(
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
    opening: Cinema,
    cinema: Cinema,
    band: Band,
    speed: usize,
    quarters: u32,
    is_paused: bool,
    damage: Option<Problem>,
}

impl ReplayScreen {
    pub fn load(asked: &str, cx: &Context) -> Result<Self, Problem> {
        let (replay, path) = cx.home.load::<Replay>(asked)?;
        let cinema = Cinema::new(replay, &cx.home.shown(&path), &cx.sandbox)?;
        Ok(Self {
            opening: cinema.clone(),
            cinema,
            band: Band::default(),
            speed: NORMAL_SPEED,
            quarters: 0,
            is_paused: false,
            damage: None,
        })
    }

    fn is_rolling(&self) -> bool {
        !self.is_paused && self.damage.is_none() && !self.cinema.playback.is_finished()
    }

    fn export(&self, cx: &mut Context) {
        let stem = files::stem(self.cinema.file.as_ref());
        let film = self.opening.clone().film(&cx.sandbox, &cx.fonts, cx.lang);
        let written = film
            .and_then(|bytes| files::write_unique(&cx.home.path("pictures"), &stem, "gif", &bytes));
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
            Some(Key::Home) => (self.cinema, self.damage) = (self.opening.clone(), None),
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
            match self.cinema.tick(&cx.sandbox) {
                Ok(happenings) => cx.commands.extend(
                    self.band
                        .play(&self.cinema.playback.duel, &happenings)
                        .into_iter()
                        .map(Command::Sound),
                ),
                Err(problem) => {
                    cx.commands.extend([
                        Command::Log(problem.clone()),
                        Command::Verdict(true),
                        Command::Sound(Sound::Silence),
                    ]);
                    self.damage = Some(problem);
                }
            }
            if self.cinema.playback.is_finished() {
                cx.command(Command::Print(format!(
                    "{}\n",
                    self.cinema.summary().get(cx.lang)
                )));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.cinema.draw(canvas, cx.preferences.flashes, cx.lang);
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

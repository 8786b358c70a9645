//! Watching a recorded match.

use super::{gif_export::GifExport, view::ReplayView};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::point,
        input::{Event, Key},
        message::{Lang, Message, Text, message},
        problem::Problem,
    },
    gfx::{Canvas, Face, color},
    sound::Sound,
    storage::{Replay, files},
    ui::{
        Activity, Command, Context, Screen,
        artillery::{hud::readings, scene::sound_effects::SoundEffects},
        widgets,
    },
};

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
const PARTING_TICKS: u32 = 300;

pub struct ReplayScreen {
    opening: ReplayView,
    replay_view: ReplayView,
    sound_effects: SoundEffects,
    speed: usize,
    quarters: u32,
    is_paused: bool,
    /// Where the replay has left its record, and for how many more ticks that is shown.
    parting: Option<(Problem, u32)>,
    /// While a GIF is being made, the replay on screen stands still.
    export: Option<GifExport>,
}

impl ReplayScreen {
    pub fn load(asked: &str, cx: &Context) -> Result<Self, Problem> {
        let (replay, path) = cx.home.matches().load::<Replay>(asked)?;
        let replay_view = ReplayView::new(replay, &cx.home.shown(&path), &cx.sandbox)?;
        Ok(Self {
            opening: replay_view.clone(),
            replay_view,
            sound_effects: SoundEffects::default(),
            speed: NORMAL_SPEED,
            quarters: 0,
            is_paused: false,
            parting: None,
            export: None,
        })
    }

    fn is_rolling(&self) -> bool {
        !self.is_paused && !self.replay_view.playback.is_finished()
    }

    fn follow_parting(&mut self, cx: &mut Context) {
        if let Some((_, ticks_left)) = &mut self.parting {
            *ticks_left = ticks_left.saturating_sub(1);
        } else if let Some(problem) = self.replay_view.parting() {
            cx.commands
                .extend([Command::Log(problem.clone()), Command::SetFailed(true)]);
            self.parting = Some((problem, PARTING_TICKS));
        }
    }

    fn start_export(&mut self, cx: &mut Context) {
        let started = GifExport::new(self.opening.clone(), &cx.fonts, cx.lang);
        self.export = cx.checked(started);
    }

    fn go_on_exporting(&mut self, mut export: GifExport, cx: &mut Context) -> Result<(), Problem> {
        if !export.advance(&cx.sandbox)? {
            self.export = Some(export);
            return Ok(());
        }
        let stem = files::stem(self.replay_view.file.as_ref());
        let folder = cx.home.path("pictures");
        let path = cx
            .home
            .files
            .write_unique(&folder, &stem, "gif", &export.finish()?)?;
        cx.command(Command::Deliver(path.clone()));
        cx.command(Command::Notice(Message::verbatim(cx.home.shown(&path))));
        Ok(())
    }
}

impl Screen for ReplayScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        match event.unshifted_key().filter(|_| !event.is_repeat()) {
            Some(Key::Esc) if self.export.is_some() => {
                self.export = None;
                cx.command(Command::Notice(message!(
                    "No GIF was written",
                    "GIF yazılmadı"
                )));
            }
            _ if self.export.is_some() => return,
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
                self.parting = None;
            }
            Some(Key::Char('g')) => self.start_export(cx),
            _ => return,
        }
        cx.command(Command::Sound(Sound::Silence));
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(export) = self.export.take() {
            let done = self.go_on_exporting(export, cx);
            cx.checked(done);
            return;
        }
        self.quarters = self.quarters % 4 + SPEEDS[self.speed].0;
        for _ in 0..self.quarters / 4 {
            if !self.is_rolling() {
                return;
            }
            let view = &mut self.replay_view;
            let events = view.tick(&cx.sandbox);
            self.sound_effects
                .play(view.playback.state(), &events, &view.scenery.artwork, cx);
            self.follow_parting(cx);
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
        if let Some(export) = &self.export {
            widgets::progress_box(
                canvas,
                cx.lang.pick("Writing the GIF", "GIF yazılıyor"),
                export.percent(),
                cx.lang,
            );
            return widgets::key_line(canvas, Text("Esc Cancel", "Esc Vazgeç"), cx.lang);
        }
        canvas.centred_label(
            point(SCREEN_WIDTH / 2, 21),
            Face::Narrow,
            &format!("► ×{}", SPEEDS[self.speed].1),
            color::WHITE,
        );
        let parting = self.parting.as_ref();
        if let Some((problem, _)) =
            parting.filter(|(_, ticks_left)| *ticks_left > 0 || !self.is_rolling())
        {
            widgets::problem_box(canvas, problem, SCREEN_HEIGHT - 16, cx.lang);
        } else if !self.is_rolling() {
            let words = if self.is_paused {
                Text("PAUSED", "DURAKLATILDI")
            } else {
                Text("THE END", "SON")
            };
            readings::banner(canvas, 80, cx.say(words), color::WHITE);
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
        if self.export.is_some() {
            Activity::Exporting
        } else if self.is_rolling() {
            Activity::Animating
        } else {
            Activity::WaitingForUser
        }
    }
}

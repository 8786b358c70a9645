//! One run of a script, for the screens that show one.

use super::sample::Sample;
use crate::{
    base::{input::Event, message::Text, problem::Problem, source::Source},
    gfx::{Canvas, spots::Purpose},
    script::{DebugCommand, Ending, Job, Output, Process, Status},
    sound::{CHANNELS, Sound, Track},
    ui::{Activity, Command, Context, Resolution},
};
use std::{collections::BTreeMap, path::PathBuf};

/// A frame of the sprite editor may take a few ticks, and a save a few more.
const TICKS_TO_SAVE: u32 = 12;
const MOST_UNSAVED: usize = 100;

pub const HELP: Text = Text(
    "A script is running\nCtrl+C stops it. Esc at a question leaves it. Saving its file starts \
     it again.",
    "Bir betik çalışıyor\nCtrl+C durdurur. Bir soruda Esc betikten çıkar. Dosyası kaydedilince \
     yeniden başlar.",
);

pub fn activity(process: &Process) -> Activity {
    match process.busy_ticks {
        _ if process.waits_for_user() => Activity::WaitingForUser,
        0 => Activity::Animating,
        _ => Activity::Computing,
    }
}

pub struct Run {
    pub process: Process,
    pub ending: Option<Ending>,
    pub imports: Vec<PathBuf>,
    /// It halted with a code that tells of failure.
    pub has_given_up: bool,
    /// A received game's warnings are its author's business.
    pub hides_warnings: bool,
    /// Why each of its files or pieces is not saved.
    unsaved: BTreeMap<String, Problem>,
    name: String,
    /// What repeats on each channel. It starts again when the script comes back into view.
    music: [Option<Track>; CHANNELS],
}

impl Run {
    pub fn start(
        source: Source,
        arguments: Vec<String>,
        debug_command: Option<DebugCommand>,
        cx: &mut Context,
    ) -> Result<Self, Problem> {
        let profile = cx.profile.clone().filter(|_| debug_command.is_none());
        let mut process = cx.spawn_process(profile)?;
        let name = source.name.clone();
        cx.samples.insert(name.clone(), Sample::new(source.clone()));
        process.start(Job::Run {
            source,
            arguments,
            debug_command,
        });
        cx.command(Command::Sound(Sound::Silence));
        Ok(Self {
            process,
            ending: None,
            imports: Vec::new(),
            has_given_up: false,
            hides_warnings: false,
            unsaved: BTreeMap::new(),
            name,
            music: Default::default(),
        })
    }

    /// Whether the script ended in this tick.
    pub fn tick(&mut self, cx: &mut Context) -> bool {
        let was_running = self.ending.is_none();
        let outputs = self.process.tick(cx.environment());
        if let Some(sample) = cx
            .samples
            .get_mut(&self.name)
            .filter(|_| !outputs.is_empty())
        {
            sample.record(&outputs, &self.process);
        }
        for output in outputs {
            if let Output::Sound(Sound::Channels(tracks)) = &output {
                for (channel, track) in tracks {
                    self.music[*channel] = track.clone().filter(|track| track.repeats);
                }
            }
            if self.hides_warnings
                && matches!(&output, Output::Warning(problem) if problem.is_warning)
            {
                continue;
            }
            match cx.relay(output) {
                Some(Output::Saved(what, failure)) => {
                    let unsaved = &mut self.unsaved;
                    match failure {
                        Some(problem) if unsaved.len() < MOST_UNSAVED => {
                            _ = unsaved.insert(what, problem)
                        }
                        Some(_) => {}
                        None => _ = unsaved.remove(&what),
                    }
                }
                Some(Output::Imported(path)) => self.imports.push(path),
                Some(Output::GaveUp) => self.has_given_up = true,
                Some(Output::Ended(ending, _)) => {
                    // A tune may play on after a proper end, but no tone is left hanging.
                    cx.command(Command::Sound(if ending == Ending::Finished {
                        Sound::Hold(0.0)
                    } else {
                        Sound::Silence
                    }));
                    let playing =
                        (0..CHANNELS).filter(|&channel| self.music[channel].take().is_some());
                    cx.command(Command::Sound(Sound::Channels(
                        playing.map(|channel| (channel, None)).collect(),
                    )));
                    self.ending = Some(ending);
                }
                _ => {}
            }
        }
        was_running && self.ending.is_some()
    }

    pub fn event(&mut self, event: &Event) {
        if event.is_ctrl('c') {
            self.process.stop()
        } else {
            self.process.send(event)
        }
    }

    /// Lets the script take in the last keys, end its stroke and save, before the
    /// program ends. Gives why something of that is not saved.
    pub fn let_save(&mut self, cx: &mut Context) -> Option<Problem> {
        if self.ending.is_none() && !matches!(self.process.status, Status::Paused(_)) {
            self.process.send(&Event::FocusLost);
            for _ in 0..TICKS_TO_SAVE {
                self.tick(cx);
            }
        }
        self.unsaved
            .values()
            .next()
            .filter(|_| self.ending.is_none())
            .cloned()
    }

    pub fn uncovered(&mut self, cx: &mut Context) {
        // Keys that were let go under another screen would otherwise stay held.
        self.process.send(&Event::FocusLost);
        let tracks = self.music.iter().cloned().enumerate();
        let playing: Vec<_> = tracks.filter(|(_, track)| track.is_some()).collect();
        if !playing.is_empty() {
            cx.command(Command::Sound(Sound::Channels(playing)));
        }
    }

    pub fn resolution(&self) -> Resolution {
        if self.process.frame.surface.width() == Resolution::Low.size().0 {
            Resolution::Low
        } else {
            Resolution::Vga
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.clone_from(&self.process.frame);
        if self.ending.is_some() {
            return;
        }
        if matches!(self.process.status, Status::Input(Some(_))) {
            canvas.spots.mark(canvas.bounds(), Purpose::Typing);
        }
        for (area, purpose) in self.process.spots.iter() {
            canvas.spots.mark(area, purpose);
        }
    }
}

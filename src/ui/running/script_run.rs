//! One run of a script, for the screens that show one.

use super::sample::Sample;
use crate::{
    base::{
        input::Event,
        message::{Message, Text, message},
        problem::Problem,
        source::Source,
    },
    gfx::{Canvas, spots::Purpose},
    lang,
    script::{
        Ending, Job, Output, Process, Request, RunOptions, Status, Uptake, record::SharedRecord,
    },
    sound::{ALL_CHANNELS, Sound, Track},
    storage::Watch,
    ui::{Activity, Command, Context, Resolution},
};
use std::{collections::BTreeMap, path::PathBuf};

/// A frame of the sprite editor may take a few ticks, and a save a few more.
const TICKS_TO_SAVE: u32 = 12;
const MOST_UNSAVED: usize = 100;

/// A program that neither ends a frame nor asks a question in this time is started again.
const TICKS_TO_TAKE_UP: u32 = 60;

/// Half a file must not restart a game or raise an error, so those wait for the other half.
const TICKS_TO_SETTLE: u32 = 30;

pub const HELP: Text = Text(
    "A script is running\nCtrl+C stops it. Esc at a question leaves it. F12 shows and sets its \
     variables. A game takes up each saved change, and any other program starts again. If it was \
     started in the editor, Shift+F5 goes back there.",
    "Bir betik çalışıyor\nCtrl+C durdurur. Bir soruda Esc betikten çıkar. F12 ile değişkenlerine \
     bakabilir, onları değiştirebilirsiniz. Oyunlar kaydedilen değişikliği hemen alır, öbür \
     programlar yeniden başlar. Düzenleyiciden başlattıysanız Shift+F5 oraya döner.",
);

/// What the user is told of a save.
pub fn notice(uptake: &Uptake) -> Option<Message> {
    Some(match uptake {
        Uptake::Nothing | Uptake::Refused(_) => return None,
        Uptake::Done { kept: None } => message!("Changed", "Değişiklik uygulandı"),
        Uptake::Done { kept: Some(name) } => message!(
            "Changed; the variable {name} keeps its value",
            "Değişiklik uygulandı; {name} değişkeni eski değerinde"
        ),
        Uptake::Restart(None) => message!("Reloaded", "Yeniden yüklendi"),
        Uptake::Restart(Some(why)) => message!("Started again", "Baştan başladı").join(": ", why),
    })
}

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
    /// Over its file and its imports.
    watch: Watch,
    /// The latest change came from another editor, which may not have finished writing.
    is_change_foreign: bool,
    waits_to_settle: bool,
    /// What has come of such a change, and for how many more ticks a later one may undo that.
    unsettled: Option<(Uptake, u32)>,
    pub record: Option<SharedRecord>,
    /// What has come of the latest save, until it is taken.
    pub uptake: Option<Uptake>,
    is_answering: bool,
    /// For how many ticks a save has been waiting to be taken up, and the one that is to follow.
    change_ticks: Option<u32>,
    next_change: Option<Vec<Source>>,
    /// The variables that the console has made in it.
    console_names: Vec<String>,
    /// The names of the top level of each file that the console has been opened in.
    top_level_names: BTreeMap<String, Vec<String>>,
    /// It halted with a code that tells of failure.
    pub has_given_up: bool,
    /// A received game's warnings are its author's business.
    pub hides_warnings: bool,
    /// Why each of its files or pieces is not saved.
    unsaved: BTreeMap<String, Problem>,
    source: Source,
    /// What repeats on each channel. It starts again when the script comes back into view.
    music: [Option<Track>; ALL_CHANNELS],
}

impl Run {
    pub fn start(source: Source, options: RunOptions, cx: &mut Context) -> Result<Self, Problem> {
        let record = options
            .debugging
            .as_ref()
            .map(|debugging| debugging.record.clone());
        let profile = cx.profile.clone().filter(|_| record.is_none());
        let mut process = cx.spawn_process(profile)?;
        cx.samples
            .insert(source.name.clone(), Sample::new(source.clone()));
        process.start(Job::Run(source.clone(), options));
        cx.command(Command::Sound(Sound::Silence));
        Ok(Self {
            process,
            ending: None,
            imports: Vec::new(),
            has_given_up: false,
            hides_warnings: false,
            unsaved: BTreeMap::new(),
            watch: Watch::over(&cx.home.files, &source.path).quick(),
            is_change_foreign: false,
            waits_to_settle: false,
            unsettled: None,
            record,
            uptake: None,
            is_answering: false,
            change_ticks: None,
            next_change: None,
            console_names: Vec::new(),
            top_level_names: BTreeMap::new(),
            source,
            music: Default::default(),
        })
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.process.status, Status::Paused)
    }

    /// Whether a request has yet to be answered.
    pub fn is_asked(&self) -> bool {
        self.is_answering || self.change_ticks.is_some()
    }

    /// Puts a line of the console to it.
    pub fn enter(&mut self, line: String) {
        self.is_answering = true;
        self.process.ask(Request::Line(line));
    }

    /// Call it at each tick. It is true once for each save.
    pub fn has_changed_on_disk(&mut self) -> bool {
        self.is_change_foreign = self.watch.has_changed();
        self.is_change_foreign
    }

    /// Hands it these texts, and its other files as they are saved.
    pub fn change(&mut self, mut texts: Vec<Source>, cx: &Context) {
        let home = &cx.home;
        texts.extend(home.scripts().reread(&self.source));
        texts.extend(
            self.imports
                .iter()
                .filter_map(|path| home.files.read_source(path, &home.shown(path)).ok()),
        );
        self.next_change = Some(texts);
        self.unsettled = None;
        self.waits_to_settle = std::mem::take(&mut self.is_change_foreign);
        self.send_change();
    }

    fn send_change(&mut self) {
        if !self.is_asked()
            && let Some(texts) = self.next_change.take()
        {
            self.change_ticks = Some(0);
            self.process.ask(Request::Change(texts));
        }
    }

    /// What a line of the console can name in it just now.
    pub fn names(&mut self) -> Vec<String> {
        let record = self
            .record
            .as_ref()
            .filter(|_| self.is_paused())
            .map(SharedRecord::open);
        let step = record
            .as_ref()
            .and_then(|record| record.step(record.numbers().next_back()?));
        let source = step.map_or(&self.source, |step| &step.point.source);
        let top_level = self
            .top_level_names
            .entry(source.name.clone())
            .or_insert_with(|| lang::parse(source).top_level_names());
        let locals = step
            .iter()
            .flat_map(|step| step.variables.iter())
            .map(|one| one.name.to_string());
        let modules = self
            .imports
            .iter()
            .filter_map(|path| Some(path.file_stem()?.to_string_lossy().into()));
        top_level
            .iter()
            .chain(&self.console_names)
            .cloned()
            .chain(locals)
            .chain(modules)
            .collect()
    }

    fn tell_answer(&mut self, answer: Result<Option<String>, Ending>, cx: &mut Context) {
        self.is_answering = false;
        cx.commands.extend(match answer {
            Ok(value) => value.map(|value| Command::Answer(value + "\n")),
            Err(Ending::Failed(problem)) => Some(Command::Log(problem)),
            Err(_) => Some(Command::Answer(format!(
                "{}\n",
                cx.say(Text("Stopped.", "Durduruldu."))
            ))),
        });
    }

    /// Whether the script ended in this tick.
    pub fn tick(&mut self, cx: &mut Context) -> bool {
        let was_running = self.ending.is_none();
        self.send_change();
        let outputs = self.process.tick(cx.environment());
        // The time that it takes to compile the new text does not count.
        let is_computing = !self.process.is_between_reports();
        self.change_ticks = self
            .change_ticks
            .map(|ticks| ticks + u32::from(is_computing));
        self.is_answering &= !self.process.is_gone;
        if self
            .change_ticks
            .take_if(|ticks| *ticks > TICKS_TO_TAKE_UP)
            .is_some()
        {
            self.uptake = Some(Uptake::Restart(None));
        }
        if let Some(sample) = cx
            .samples
            .get_mut(&self.source.name)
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
                Some(Output::Imported(path)) => {
                    self.watch.add(&path);
                    self.imports.push(path);
                }
                Some(Output::Names(names)) => self.console_names = names,
                Some(Output::Answered(answer)) => self.tell_answer(answer, cx),
                Some(Output::TookUp(uptake)) => {
                    self.change_ticks = None;
                    if matches!(uptake, Uptake::Done { .. }) {
                        self.source = cx
                            .home
                            .scripts()
                            .reread(&self.source)
                            .unwrap_or(self.source.clone());
                        self.top_level_names.clear();
                    }
                    let is_drastic = matches!(uptake, Uptake::Restart(_) | Uptake::Refused(_));
                    let ticks = if is_drastic && self.waits_to_settle {
                        TICKS_TO_SETTLE
                    } else {
                        0
                    };
                    self.unsettled = Some((uptake, ticks));
                }
                Some(Output::GaveUp) => self.has_given_up = true,
                Some(Output::Ended(ending, _)) => {
                    // A tune may play on after a proper end, but no tone is left hanging.
                    cx.command(Command::Sound(if ending == Ending::Finished {
                        Sound::Hold(0.0)
                    } else {
                        Sound::Silence
                    }));
                    let playing =
                        (0..ALL_CHANNELS).filter(|&channel| self.music[channel].take().is_some());
                    cx.command(Command::Sound(Sound::Channels(
                        playing.map(|channel| (channel, None)).collect(),
                    )));
                    self.ending = Some(ending);
                }
                _ => {}
            }
        }
        match self.unsettled.take() {
            Some((uptake, 0)) => self.uptake = Some(uptake),
            other => self.unsettled = other.map(|(uptake, ticks)| (uptake, ticks - 1)),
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
        if self.ending.is_none() && !self.is_paused() {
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

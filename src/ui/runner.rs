//! A running script's screen.

use super::{Activity, Command, Context, Screen, editor::Editor, widgets};
use crate::{
    base::{
        SCREEN_HEIGHT,
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        source::Source,
    },
    gfx::Canvas,
    script::{self, Ending, Job, Orders, Output, Process},
    sound::Sound,
    storage::{Watch, files},
};
use std::path::PathBuf;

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

/// One run of a script, for this screen or for the editor.
pub struct Run {
    pub process: Process,
    pub ending: Option<Ending>,
    imports: Vec<PathBuf>,
}

impl Run {
    pub fn start(
        source: Source,
        arguments: Vec<String>,
        orders: Option<Orders>,
        cx: &mut Context,
    ) -> Result<Self, Problem> {
        let mut process = cx.spawn_process()?;
        process.start(Job::Run {
            source,
            arguments,
            orders,
        });
        cx.command(Command::Sound(Sound::Silence));
        Ok(Self {
            process,
            ending: None,
            imports: Vec::new(),
        })
    }

    /// Whether the script ended in this tick.
    pub fn tick(&mut self, cx: &mut Context) -> bool {
        let was_running = self.ending.is_none();
        for output in self.process.tick(cx.surroundings()) {
            match cx.relay(output) {
                Some(Output::Imported(path)) => self.imports.push(path),
                Some(Output::Ended(ending, _)) => {
                    // A tune may play on after a proper end, but no tone is left hanging.
                    cx.command(Command::Sound(if ending == Ending::Finished {
                        Sound::Hold(0.0)
                    } else {
                        Sound::Silence
                    }));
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

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.clone_from(&self.process.frame);
    }
}

pub struct Runner {
    source: Source,
    arguments: Vec<String>,
    run: Run,
    watch: Watch,
}

impl Runner {
    pub fn new(source: Source, arguments: Vec<String>, cx: &mut Context) -> Result<Self, Problem> {
        let run = Run::start(source.clone(), arguments.clone(), None, cx)?;
        Ok(Self {
            watch: Watch::over(&source.path),
            source,
            arguments,
            run,
        })
    }

    /// Fails, leaving the old version running, if the script or an import does not parse.
    fn restart(&mut self, cx: &mut Context) -> Result<(), Problem> {
        let source = cx.home.reread(&self.source)?;
        let imports = self
            .run
            .imports
            .iter()
            .filter_map(|path| files::read_source(path, &cx.home.shown(path)).ok());
        if let Some(problem) = std::iter::once(source.clone())
            .chain(imports)
            .find_map(|source| script::syntax_problem(&source))
        {
            return Err(problem);
        }
        self.run = Run::start(source.clone(), self.arguments.clone(), None, cx)?;
        self.source = source;
        cx.command(Command::Notice(message!("Reloaded", "Yeniden yüklendi")));
        Ok(())
    }

    fn edit(&self, problem: &Problem, cx: &mut Context) {
        let opened = Editor::open(&self.source, cx).map(|mut editor| {
            editor.show_problem(problem.clone());
            Command::Replace(Box::new(editor))
        });
        cx.command(opened.unwrap_or_else(Command::Trouble));
    }
}

impl Screen for Runner {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        match &self.run.ending {
            None => self.run.event(event),
            Some(Ending::Failed(problem)) if event.key() == Some(Key::F(3)) => {
                self.edit(problem, cx)
            }
            Some(_) if event.is_any_key() => cx.command(Command::Close),
            Some(_) => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.watch.has_changed() {
            let restarted = self.restart(cx);
            cx.checked(restarted);
        }
        let has_just_ended = self.run.tick(cx);
        self.run
            .imports
            .iter()
            .for_each(|path| self.watch.add(path));
        let Some(ending) = self.run.ending.as_ref().filter(|_| has_just_ended) else {
            return;
        };
        cx.command(Command::Verdict(matches!(ending, Ending::Failed(_))));
        match ending {
            Ending::Failed(problem) => cx.command(Command::Log(problem.clone())),
            Ending::Stopped => cx.command(Command::Notice(message!(
                "Stopped. Press a key",
                "Durduruldu. Bir tuşa basın"
            ))),
            Ending::Finished | Ending::Left => {}
        }
        if *ending == Ending::Left || cx.is_dialogue {
            cx.command(Command::Close);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.run.draw(canvas);
        if let Some(Ending::Failed(problem)) = &self.run.ending {
            canvas.frame.reclaim_ega();
            widgets::problem_box(canvas, problem, SCREEN_HEIGHT - 16, cx.lang);
            widgets::key_line(
                canvas,
                Text("F3 Edit|Esc Leave", "F3 Düzenle|Esc Çık"),
                cx.lang,
            );
        }
    }

    fn help(&self, lang: Lang) -> String {
        HELP.get(lang).into()
    }

    fn activity(&self) -> Activity {
        activity(&self.run.process)
    }

    fn takes_lines(&self) -> bool {
        true
    }

    /// Keys that were let go under another screen would otherwise stay held.
    fn uncovered(&mut self, _: &mut Context) {
        self.run.process.send(&Event::FocusLost);
    }

    fn stop_script(&mut self) -> bool {
        self.run.process.stop();
        self.run.ending.is_none()
    }
}

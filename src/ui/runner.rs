//! A running script's screen.

use super::{
    Activity, Command, Context, Destination, Resolution, Screen,
    script_run::{HELP, Run, activity},
    widgets,
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        source::Source,
    },
    gfx::Canvas,
    script::{self, Ending, Status},
    storage::Watch,
};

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
            watch: Watch::over(&cx.home.files, &source.path),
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
            .filter_map(|path| cx.home.files.read_source(path, &cx.home.shown(path)).ok());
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
        cx.command(Command::Replace(Destination::Edit {
            source: self.source.clone(),
            problem: Some(problem.clone()),
        }));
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
        let has_failed = self.run.has_given_up || matches!(ending, Ending::Failed(_));
        cx.command(Command::SetFailed(has_failed));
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
            let bottom = canvas.bounds().height() - widgets::face_for(canvas).height() - 6;
            widgets::problem_box(canvas, problem, bottom, cx.lang);
            widgets::key_line(
                canvas,
                Text(
                    "F1 Explain|F3 Edit|Esc Leave",
                    "F1 Açıkla|F3 Düzenle|Esc Çık",
                ),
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

    fn problem(&self) -> Option<&Problem> {
        match &self.run.ending {
            Some(Ending::Failed(problem)) => Some(problem),
            _ => None,
        }
    }

    fn is_asking(&self) -> bool {
        matches!(self.run.process.status, Status::Input(Some(_)))
    }

    fn takes_lines(&self) -> bool {
        true
    }

    fn uncovered(&mut self, cx: &mut Context) {
        self.run.uncovered(cx);
    }

    fn resolution(&self) -> Resolution {
        self.run.resolution()
    }

    fn process(&self) -> Option<&script::Process> {
        Some(&self.run.process)
    }

    fn stop_script(&mut self) -> bool {
        self.run.process.stop();
        self.run.ending.is_none()
    }
}

//! A running script's screen.

use super::script_run::{HELP, Run, activity, notice};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        source::Source,
    },
    gfx::Canvas,
    lang::explain,
    script::{self, Ending, RunOptions, Status, Uptake},
    ui::{
        Activity, Command, Context, Destination, Resolution, Screen,
        widgets::{self, Button, CANCEL, Dialog},
    },
};

pub struct Runner {
    source: Source,
    arguments: Vec<String>,
    run: Run,
    /// Whether to close the program though the script has not saved its work.
    question: Option<Dialog>,
    /// It has ended, and the app has been told how.
    is_over: bool,
}

const LEAVE: Button = Button {
    label: Text("Leave anyway", "Yine de çık"),
    keys: "ly",
};

fn start(source: &Source, arguments: &[String], cx: &mut Context) -> Result<Run, Problem> {
    let mut run = Run::start(
        source.clone(),
        RunOptions {
            arguments: arguments.into(),
            ..RunOptions::default()
        },
        cx,
    )?;
    run.hides_warnings = cx.home.exchange().is_received(source);
    Ok(run)
}

impl Runner {
    pub fn new(source: Source, arguments: Vec<String>, cx: &mut Context) -> Result<Self, Problem> {
        let run = start(&source, &arguments, cx)?;
        Ok(Self {
            source,
            arguments,
            run,
            question: None,
            is_over: false,
        })
    }

    /// Fails, leaving the old version running, if the script or an import does not parse.
    fn restart(&mut self, cx: &mut Context) -> Result<(), Problem> {
        let source = cx.home.scripts().reread(&self.source)?;
        let imports = self
            .run
            .imports
            .iter()
            .filter_map(|path| cx.home.files.read_source(path, &cx.home.shown(path)).ok());
        if let Some(problem) = std::iter::once(source.clone())
            .chain(imports)
            .find_map(|source| explain::syntax_problem(&source))
        {
            return Err(problem);
        }
        self.run = start(&source, &self.arguments, cx)?;
        self.is_over = false;
        self.source = source;
        Ok(())
    }

    fn take_uptake(&mut self, uptake: Uptake, cx: &mut Context) -> Result<(), Problem> {
        match &uptake {
            Uptake::Refused(problem) => return Err(problem.clone()),
            Uptake::Restart(_) => self.restart(cx)?,
            Uptake::Nothing | Uptake::Done { .. } => {}
        }
        cx.commands.extend(notice(&uptake).map(Command::Notice));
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
        if let Some(question) = &mut self.question {
            if let Some(button) = question.event(event) {
                self.question = None;
                cx.command(if button == LEAVE {
                    Command::Close
                } else {
                    Command::Stay
                });
            }
            return;
        }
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
        if self.run.has_changed_on_disk() {
            self.run.change(Vec::new(), cx);
        }
        self.run.tick(cx);
        if let Some(uptake) = self.run.uptake.take() {
            let taken = self.take_uptake(uptake, cx);
            cx.checked(taken);
        }
        let has_just_ended = !std::mem::replace(&mut self.is_over, self.run.ending.is_some());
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
        if let Some(question) = &self.question {
            canvas.frame.reclaim_ega();
            canvas.spots = Default::default();
            return question.draw(canvas, cx.lang);
        }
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

    fn takes_drags(&self) -> bool {
        self.question.is_none() && self.run.ending.is_none()
    }

    fn leave(&mut self, cx: &mut Context) {
        let Some(problem) = self.run.let_save(cx) else {
            return cx.command(Command::Close);
        };
        let title = Text(
            "Some changes are not saved",
            "Kaydedilmemiş değişiklikler var",
        );
        self.question = Some(Dialog::new(title, problem.summary(), &[LEAVE, CANCEL]));
    }

    fn rescue(&mut self, cx: &mut Context) -> Result<(), Problem> {
        self.run.let_save(cx).map_or(Ok(()), Err)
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

    fn program(&mut self) -> Option<&mut Run> {
        Some(&mut self.run)
    }

    fn stop_script(&mut self) -> bool {
        self.run.process.stop();
        self.run.ending.is_none()
    }
}

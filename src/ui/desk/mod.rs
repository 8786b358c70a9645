//! The teacher's screen: it marks a class, makes a handout or plays a class's bots, from files that
//! are dropped on it.

mod contest;
mod marking;
mod view;

use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Message, Text, message},
        problem::Problem,
    },
    course::{self, Marking, Task, handout},
    gfx::Canvas,
    script::{Environment, Exam, Pace},
    storage::files,
    ui::{
        Activity, Command, Context, Resolution, Screen,
        class_files::ClassFiles,
        widgets::{self, CANCEL, Dialog, List, OK},
    },
};
use contest::Contest;
use marking::ClassMarking;
use std::{path::PathBuf, time::Duration};
use view::{Choice, Results};

/// Of each tick, so that the screen stays alive.
const TIME_TO_WORK: Duration = Duration::from_millis(14);

enum Work {
    Marking(Box<ClassMarking>),
    Contest(Box<Contest>),
}

enum Stage {
    Menu,
    /// Among all the tasks of the course, and those that were dropped.
    Choosing(Vec<Task>, List),
    Naming(Dialog),
    Working(Work),
    Done(Results, List),
}

pub struct Desk {
    menu: List,
    stage: Stage,
}

fn lacking(class: &ClassFiles, choice: Choice) -> Option<Message> {
    match choice {
        Choice::Mark | Choice::HandOut if class.tasks.is_empty() => Some(message!(
            "Drop the tasks here first, or choose them",
            "Önce görevleri buraya bırakın ya da seçin"
        )),
        Choice::Mark | Choice::Contest if class.pile.files.is_empty() => Some(message!(
            "Drop the class's zip or folder here first",
            "Önce sınıfın zip dosyasını ya da klasörünü buraya bırakın"
        )),
        _ => None,
    }
}

fn write_handout(name: &str, cx: &Context) -> Result<PathBuf, Problem> {
    let examine = |exam: Exam, lang: Lang| {
        let mut marking = Marking::of(exam, cx.spawn_unattended(Pace::Simulated)?);
        while marking.tick(Environment {
            lang,
            ..cx.environment()
        }) {}
        Ok(marking)
    };
    let zip = handout::make(&cx.class_files.tasks, name, &examine)?;
    cx.home.files.write_unique(
        &cx.home.path("exports"),
        &files::stem_from(name),
        "zip",
        &zip,
    )
}

impl Desk {
    pub fn new(cx: &mut Context) -> Self {
        cx.class_files.is_in_use = true;
        Self {
            menu: List::default(),
            stage: Stage::Menu,
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        if let Some(why) = lacking(&cx.class_files, choice) {
            return cx.command(Command::Notice(why));
        }
        self.stage = match choice {
            Choice::Tasks => {
                let mut all = cx.class_files.tasks.clone();
                let listed = course::chapters(&cx.home)
                    .0
                    .into_iter()
                    .flat_map(|chapter| chapter.tasks);
                let is_new = |task: &Task| {
                    cx.class_files
                        .tasks
                        .iter()
                        .all(|own| own.given_name() != task.given_name())
                };
                all.extend(listed.filter(is_new));
                Stage::Choosing(all, List::default())
            }
            Choice::Mark => Stage::Working(Work::Marking(Box::new(ClassMarking::new(cx)))),
            Choice::HandOut => {
                let note = Text(
                    "Students will see the tasks as a chapter of this name.",
                    "Öğrenciler görevleri bu adı taşıyan bir bölümde görecek.",
                );
                let dialog = Dialog::new(Text("Handout", "Ödev paketi"), note, &[OK, CANCEL]);
                Stage::Naming(
                    dialog.with_field(Text("Name", "Ad"), cx.say(Text("Homework 1", "Ödev 1"))),
                )
            }
            Choice::Contest => {
                let contest = Contest::new(cx);
                let contest = cx.checked(contest).map(Box::new).map(Work::Contest);
                contest.map_or(Stage::Menu, Stage::Working)
            }
            Choice::Clear => {
                cx.class_files = ClassFiles {
                    is_in_use: true,
                    ..ClassFiles::default()
                };
                Stage::Menu
            }
        };
    }

    fn finish(&mut self, results: Result<Results, Problem>, cx: &mut Context) {
        self.stage = Stage::Menu;
        if let Some(results) = cx.checked(results) {
            for path in &results.written {
                cx.commands.extend([
                    Command::Print(format!("{}\n", path.display())),
                    Command::Deliver(path.clone()),
                ]);
            }
            self.stage = Stage::Done(results, List::default());
        }
    }
}

impl Screen for Desk {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let is_escape = event.key() == Some(Key::Esc) && !event.is_repeat();
        match &mut self.stage {
            Stage::Menu if is_escape => self.leave(cx),
            _ if is_escape => self.stage = Stage::Menu,
            Stage::Menu => {
                if let Some(chosen) = self.menu.event(event, Choice::ALL.len()) {
                    self.choose(Choice::ALL[chosen], cx);
                }
            }
            Stage::Choosing(all, list) => {
                let is_space = event.key() == Some(Key::Char(' '));
                if let Some(chosen) = list
                    .event(event, all.len())
                    .or(is_space.then_some(list.selected))
                {
                    let (class, task) = (&mut cx.class_files, &all[chosen]);
                    match class.tasks.iter().position(|own| own.name() == task.name()) {
                        Some(place) => _ = class.tasks.remove(place),
                        None => class.add_task(task.clone()),
                    }
                }
            }
            Stage::Naming(dialog) => match dialog.event(event) {
                Some(OK) if !dialog.field(0).trim().is_empty() => {
                    let written = write_handout(dialog.field(0).trim(), cx);
                    let titles = cx
                        .class_files
                        .tasks
                        .iter()
                        .map(|task| task.title(cx.lang).into());
                    let lines = titles.collect();
                    self.finish(
                        written.map(|path| Results {
                            written: vec![path],
                            lines,
                        }),
                        cx,
                    );
                }
                Some(OK) | None => {}
                Some(_) => self.stage = Stage::Menu,
            },
            Stage::Working(_) => {}
            Stage::Done(results, list) => _ = list.event(event, results.lines.len()),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let class = &mut cx.class_files;
        if std::mem::take(&mut class.has_news) {
            self.stage = Stage::Menu;
            if lacking(class, Choice::Mark).is_none() {
                self.menu.selected = Choice::Mark as usize;
                if class.roster.is_some() {
                    self.choose(Choice::Mark, cx);
                }
            }
        }
        let Stage::Working(work) = &mut self.stage else {
            return;
        };
        let stopwatch = cx.launcher.stopwatch();
        let end = stopwatch() + TIME_TO_WORK;
        loop {
            let step = match work {
                Work::Marking(marking) => marking.advance(cx),
                Work::Contest(contest) => contest.advance(cx),
            };
            if let Some(results) = step.transpose() {
                return self.finish(results, cx);
            }
            // In simulated time, a run must not depend on the machine's speed.
            if cx.pace == Pace::Simulated || stopwatch() >= end {
                return;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match &self.stage {
            Stage::Choosing(all, list) => view::draw_tasks(canvas, all, list, cx),
            Stage::Done(results, list) => view::draw_results(canvas, results, list, cx.lang),
            _ => view::draw_menu(canvas, &self.menu, cx),
        }
        let (title, percent) = match &self.stage {
            Stage::Naming(dialog) => return dialog.draw(canvas, cx.lang),
            Stage::Working(Work::Marking(marking)) => {
                (Text("Marking", "Değerlendiriliyor"), marking.percent())
            }
            Stage::Working(Work::Contest(contest)) => {
                (Text("Playing", "Oynanıyor"), contest.percent())
            }
            _ => return,
        };
        widgets::progress_box(canvas, cx.say(title), percent, cx.lang);
        widgets::key_line(canvas, Text("Esc Cancel", "Esc Vazgeç"), cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "For teachers\nDrop your tasks, the class's list as a CSV file, and the zip of answers \
             as Moodle or Classroom gives it. Marking starts once all three are here. It writes a \
             table, a page about the class, and a zip with a page for each student, into the home \
             folder's exports/.\n\nA handout is your tasks without their solutions and hidden tests.",
            "Öğretmenler için\nGörevlerinizi, CSV biçimindeki sınıf listesini ve Moodle'ın ya da \
             Classroom'un verdiği zip dosyasını buraya bırakın. Üçü de gelince değerlendirme \
             başlar. Not tablosu, sınıfın sayfası ve her öğrenci için birer sayfa içeren bir zip, \
             ana klasördeki exports/ içine yazılır.\n\nÖdev paketi, görevlerinizin çözümleri ve gizli \
             testleri çıkarılmış halidir.",
        )
        .into()
    }

    fn resolution(&self) -> Resolution {
        Resolution::High
    }

    fn activity(&self) -> Activity {
        match self.stage {
            Stage::Working(_) => Activity::Exporting,
            _ => Activity::WaitingForUser,
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.class_files.is_in_use = false;
        cx.command(Command::Close);
    }
}

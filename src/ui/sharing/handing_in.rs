//! The screen that checks every answer of a chapter or a handout, and writes them into one report.

use super::{
    class_pages::feedback,
    cover,
    report::{document, parts},
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        source::Source,
    },
    course::{Chapter, Marking, Part, Task, class::Outcome},
    gfx::Canvas,
    storage::{
        Cover, files,
        hand_in::{Answer, HandIn},
    },
    ui::{
        Activity, Command, Context, Screen,
        artillery::scene::backdrop,
        widgets::{self, Dialog, OK},
    },
};
use maud::html;
use std::path::PathBuf;

const TITLE: Text = Text("Hand in", "Teslim");

pub struct HandingIn {
    chapter: Chapter,
    /// One for each task.
    answers: Vec<Option<Source>>,
    outcomes: Vec<Option<Outcome>>,
    marking: Option<Marking>,
    cover: Cover,
    /// `None` once the cover is settled.
    dialog: Option<Dialog>,
}

/// `None` if the student has not changed the text that the task starts with.
fn answer_to(task: &Task, cx: &Context) -> Result<Option<Source>, Problem> {
    let is_start = |answer: &Source| {
        let starts = [Lang::En, Lang::Tr].map(|lang| task.text(Part::Start, lang));
        let is_same = |start: &Option<&str>| start.unwrap_or_default().trim() == answer.text.trim();
        answer.text.trim().is_empty() || starts.iter().any(is_same)
    };
    let answer = cx.home.source(&format!("answers/{}.rhai", task.name()))?;
    Ok(answer.filter(|answer| !is_start(answer)))
}

impl HandingIn {
    pub fn new(chapter: Chapter, cx: &mut Context) -> Result<Self, Problem> {
        let answers = chapter.tasks.iter().map(|task| answer_to(task, cx));
        let answers: Vec<Option<Source>> = answers.collect::<Result<_, _>>()?;
        if answers.iter().all(Option::is_none) {
            return Err(Problem::from(message!(
                "there is nothing to hand in: no task of this chapter has an answer yet",
                "teslim edilecek bir şey yok: bu bölümde henüz hiçbir görev yanıtlanmamış"
            )));
        }
        let cover = cover::remembered(cx);
        let note = Text(
            "One report gets all your answers in this chapter. Write your name and number as the \
             class's list has them.",
            "Bu bölümdeki bütün yanıtlarınız tek raporda toplanır. Adınızı ve numaranızı sınıf \
             listesindeki gibi yazın.",
        );
        Ok(Self {
            chapter,
            answers,
            outcomes: Vec::new(),
            marking: None,
            dialog: Some(cover::dialog(TITLE, note, &cover)),
            cover,
        })
    }

    /// The file's path, once it is written.
    fn advance(&mut self, cx: &Context) -> Result<Option<PathBuf>, Problem> {
        let next = self.outcomes.len();
        let Some((task, answer)) = self.chapter.tasks.get(next).zip(self.answers.get(next)) else {
            return self.write(cx).map(Some);
        };
        match (answer, &mut self.marking) {
            (None, _) => self.outcomes.push(None),
            (Some(answer), None) => {
                let process = cx.spawn_unattended(cx.pace)?;
                self.marking = Some(Marking::start(task, answer.clone(), cx.lang, process));
            }
            (_, Some(marking)) => {
                if !marking.tick(cx.environment()) {
                    self.outcomes
                        .push(Some(Outcome::of(task, marking, cx.lang)?));
                    self.marking = None;
                }
            }
        }
        Ok(None)
    }

    fn write(&self, cx: &Context) -> Result<PathBuf, Problem> {
        let (lang, title) = (cx.lang, self.chapter.title(cx.lang));
        let answered = || self.chapter.tasks.iter().zip(&self.answers);
        let carried = answered().filter_map(|(task, answer)| {
            Some(Answer {
                name: task.given_name().into(),
                names_task: true,
                text: answer.as_ref()?.text.to_string(),
            })
        });
        let body = html! {
            (parts::cover(&self.cover, title, lang))
            p { (lang.pick(
                "These results are of the tests that the student has. The teacher's may be more.",
                "Bu sonuçlar öğrencideki testlere göredir. Öğretmenin başka testleri de olabilir.",
            )) }
            @for ((task, answer), outcome) in answered().zip(&self.outcomes) {
                (feedback::task_section(task, answer.as_ref(), outcome.as_ref(), lang))
            }
            (HandIn::new(&self.cover, carried.collect()).element()?)
        };
        let stem = files::stem_from(&format!(
            "{} {} {title}",
            self.cover.number, self.cover.name
        ));
        let page = document(title, &body, lang);
        let folder = cx.home.path("reports");
        cx.home
            .files
            .write_unique(&folder, &stem, "html", page.as_bytes())
    }
}

impl Screen for HandingIn {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let Some(dialog) = &mut self.dialog else {
            let is_cancelled = event.key() == Some(Key::Esc);
            return cx.commands.extend(is_cancelled.then_some(Command::Close));
        };
        match dialog.event(event) {
            Some(OK) if (dialog.field(0) + &dialog.field(1)).trim().is_empty() => {
                cx.command(Command::Notice(message!(
                    "Write your name or your number",
                    "Adınızı ya da numaranızı yazın"
                )));
            }
            Some(OK) => {
                self.cover = cover::answered(dialog, cx);
                self.dialog = None;
            }
            Some(_) => cx.command(Command::Close),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.dialog.is_none()
            && let Some(written) = self.advance(cx).transpose()
        {
            cx.command(Command::Close);
            if let Some(path) = cx.checked(written) {
                cover::deliver(path, cx);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        let percent = 100 * self.outcomes.len() / self.answers.len();
        match &self.dialog {
            Some(dialog) => dialog.draw(canvas, cx.lang),
            None => widgets::progress_box(canvas, cx.say(TITLE), percent as u64, cx.lang),
        }
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Handing in\nThe report is one file with your name, and each task with your answer \
             and its results. It goes into the home folder's reports/. Send that file to your \
             teacher as it is.",
            "Teslim\nRapor; adınızı, görevleri, yanıtlarınızı ve sonuçlarını içeren tek bir \
             dosyadır. Ana klasördeki reports/ içine yazılır. Bu dosyayı öğretmeninize olduğu \
             gibi gönderin.",
        )
        .into()
    }

    fn activity(&self) -> Activity {
        match self.dialog {
            Some(_) => Activity::WaitingForUser,
            None => Activity::Exporting,
        }
    }
}

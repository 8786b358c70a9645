//! Answering a task: checking, hints, and going on to the next.

use super::{
    Editor,
    buffer::Buffer,
    chart_view::ChartView,
    lesson::{Lesson, Pictures, Verdict},
    menu::TaskAction,
    popup::{Next, Popup, Question},
};
use crate::{
    base::{
        message::{Text, message},
        problem::Problem,
        source::Source,
    },
    course::{self, Marking, Part, Task},
    ui::{
        Context,
        widgets::{Dialog, NO, YES},
    },
};

impl Editor {
    pub fn on_task(task: Task, cx: &Context) -> Result<Self, Problem> {
        task.check(&cx.home)?;
        let lesson = Lesson::new(task, cx)?;
        let answer = Source::new(
            &format!("answers/{}.rhai", lesson.task.name()),
            &lesson.start_text(cx),
        );
        let mut editor = Self::new(Buffer::open(&answer, &cx.home, cx.lang)?);
        if cx.home.files.exists(
            &cx.home
                .path(&format!("answers/{}-2.rhai", lesson.task.name())),
        ) {
            editor.note(message!(
                "The Task menu has another answer of yours",
                "Görev menüsünde başka bir yanıtınız da var"
            ));
        }
        if lesson.task.opens_in_chart {
            editor.chart = ChartView::to_build(&editor.buffer.source(), None, cx.lang).ok();
        }
        editor.lesson = Some(Box::new(lesson));
        editor.fit_layout();
        let document = &mut editor.buffer.document;
        document.move_to(document.end(), false);
        editor
            .text
            .reveal(&editor.buffer.document, editor.text_rows());
        Ok(editor)
    }

    pub(super) fn open_task(&mut self, name: &str, cx: &mut Context) {
        match course::find_task(&cx.home, name).and_then(|task| Self::on_task(task, cx)) {
            Ok(editor) => {
                self.stop(cx);
                *self = editor;
            }
            Err(problem) => self.failed(problem, cx),
        }
    }

    /// Whether the text, as it is now, has just passed.
    pub(super) fn has_passed(&self) -> bool {
        let verdict = self
            .lesson
            .as_ref()
            .and_then(|lesson| lesson.verdict.as_ref());
        verdict.is_some_and(|verdict| {
            verdict.is_pass && verdict.revision == self.buffer.document.revision()
        })
    }

    /// Whether the verdict is of the text as it is now, and so tells of its error already.
    pub(super) fn has_just_failed(&self) -> bool {
        let verdict = self
            .lesson
            .as_ref()
            .and_then(|lesson| lesson.verdict.as_ref());
        verdict.is_some_and(|verdict| {
            !verdict.is_pass && verdict.revision == self.buffer.document.revision()
        })
    }

    pub(super) fn execute_for_task(&mut self, action: TaskAction, cx: &mut Context) {
        let has_passed = self.has_passed();
        let Some(lesson) = &mut self.lesson else {
            return;
        };
        match action {
            TaskAction::Check if has_passed => self.turn_task(1, cx),
            TaskAction::Check => self.start_marking(cx),
            TaskAction::Next => self.turn_task(1, cx),
            TaskAction::Previous => self.turn_task(-1, cx),
            TaskAction::HandIn => self.after_saving(Next::HandIn, cx),
            TaskAction::Hint => self.offer_hint(cx),
            TaskAction::Scroll(lines) => lesson.panel.scroll(lines),
            TaskAction::Enlarge => self.enlarge(cx),
            TaskAction::Example => match lesson.task.program(Part::Example, cx.lang) {
                Some(example) => self.run_aside(example, cx),
                None => self.note(message!(
                    "This task has no example",
                    "Bu görevin örneği yok"
                )),
            },
            TaskAction::OtherAnswers => {
                let others = format!("answers/{}-", lesson.task.name());
                self.popup = Some(Popup::picker(&cx.home, &others, &[]));
            }
            TaskAction::StartOver => {
                self.buffer.document.set_text(&lesson.start_text(cx));
                self.note(message!(
                    "Ctrl+Z brings your answer back",
                    "Ctrl+Z yanıtınızı geri getirir"
                ));
            }
        }
    }

    /// Beyond either end of the course lies its list.
    fn turn_task(&mut self, step: isize, cx: &mut Context) {
        let (chapters, _) = course::chapters(&cx.home);
        let names: Vec<&str> = chapters
            .iter()
            .flat_map(|chapter| &chapter.tasks)
            .map(Task::name)
            .collect();
        let here = self
            .lesson
            .as_ref()
            .and_then(|lesson| names.iter().position(|name| *name == lesson.task.name()));
        let there = here.and_then(|index| names.get(index.checked_add_signed(step)?));
        self.after_saving(
            there.map_or(Next::Leave, |&name| Next::Task(name.into())),
            cx,
        );
    }

    fn start_marking(&mut self, cx: &mut Context) {
        let process = cx.checked(cx.spawn_unattended(cx.pace));
        if let Some((lesson, process)) = self.lesson.as_mut().zip(process) {
            let marking = Marking::start(&lesson.task, self.buffer.source(), cx.lang, process);
            lesson.marking = Some((marking, self.buffer.document.revision()));
            self.chart.take_if(|chart| !chart.is_editable);
            self.run.take_if(|run| run.ending.is_none());
        }
    }

    fn offer_hint(&mut self, cx: &mut Context) {
        let Some(lesson) = &mut self.lesson else {
            return;
        };
        let hints = lesson.task.all(Part::Hint, cx.lang).len() as u32;
        let has_solution = lesson.task.text(Part::Solution, cx.lang).is_some();
        match lesson.progress.hints {
            shown if shown < hints => self.take_hint(cx),
            shown if shown == hints && has_solution => {
                let question = Text(
                    "There are no more hints. Show a solution?",
                    "Başka ipucu yok. Çözüm gösterilsin mi?",
                );
                let dialog = Dialog::new(Text("Hint", "İpucu"), question, &[YES, NO]);
                self.popup = Some(Popup::Asking(Question::Solution, dialog));
            }
            _ => {
                lesson.panel.show_end();
                self.note(message!("There are no more hints", "Başka ipucu yok"));
            }
        }
    }

    pub(super) fn take_hint(&mut self, cx: &mut Context) {
        if let Some(lesson) = &mut self.lesson {
            lesson.progress.hints += 1;
            lesson.panel.show_end();
            lesson.keep_progress(cx);
        }
    }

    fn enlarge(&mut self, cx: &Context) {
        let Some(lesson) = &self.lesson else {
            return;
        };
        match (&lesson.picture, lesson.task.program(Part::Chart, cx.lang)) {
            (Some(picture), _) => {
                self.popup = Some(Popup::Pictures(Pictures::Wanted(Box::new(picture.clone()))))
            }
            (_, Some(program)) => self.chart = ChartView::to_read(&program, cx.lang).ok(),
            _ => self.note(message!("This task has no picture", "Bu görevin resmi yok")),
        }
    }

    pub(super) fn update_lesson(&mut self, cx: &mut Context) {
        let Some(lesson) = &mut self.lesson else {
            return;
        };
        if let Some(drawn) = lesson
            .drawing
            .take_if(|drawing| !drawing.advance(cx.environment()))
        {
            lesson.picture = drawn.sample.frame;
        }
        let Some((marking, revision)) = lesson
            .marking
            .take_if(|(marking, _)| !marking.tick(cx.environment()))
        else {
            return;
        };
        let verdict = Verdict::new(&marking, revision, lesson, cx.lang);
        if verdict.is_pass {
            lesson.progress.is_passed = true;
            lesson.keep_progress(cx);
        }
        lesson.verdict = Some(verdict);
        let feedback = marking
            .first_failure()
            .map(|result| result.feedback.clone())
            .unwrap_or_default();
        if let Some(pictures) = feedback.pictures.filter(|_| self.popup.is_none()) {
            self.popup = Some(Popup::Pictures(Pictures::compared(*pictures)));
        }
        let is_in_text = |problem: &Problem| {
            problem.file.as_deref() == Some(self.buffer.name())
                && revision == self.buffer.document.revision()
        };
        if let Some(place) = feedback
            .problem
            .filter(is_in_text)
            .and_then(|problem| problem.place)
        {
            self.buffer.document.go_to_place(place);
            self.chart
                .iter_mut()
                .for_each(|chart| chart.show_place(place));
        }
        self.text.reveal(&self.buffer.document, self.text_rows());
    }
}

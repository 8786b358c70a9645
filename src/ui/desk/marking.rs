//! Marking a class a step at a time, and writing what comes of it.

use super::view::Results;
use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        text,
    },
    course::{
        Marking,
        class::{Marks, Outcome, Plan},
    },
    storage::zips,
    ui::{
        Context,
        sharing::class_pages::{self, feedback},
    },
};

/// On the desktop each has a thread, and an answer that hangs holds up no other.
const AT_ONCE: usize = 3;

pub struct ClassMarking {
    plan: Plan,
    outcomes: Vec<Option<Outcome>>,
    started: usize,
    /// Each with the number of its job.
    running: Vec<(usize, Marking)>,
}

fn table_lines(marks: &Marks, lang: Lang) -> Vec<String> {
    // The mean comes first, where many tasks cannot push it off the screen.
    let line = |mut cells: Vec<String>| {
        cells[2..].rotate_right(1);
        let widths = [12, 23].into_iter().chain(std::iter::repeat(8));
        let padded = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{:width$} ", text::shortened(cell, width)));
        padded.collect()
    };
    let rows = (0..marks.students.len()).map(|student| marks.row(student));
    let count = marks.notes.len();
    let notes = message!(
        "Files to look at, on the class's page: {count}",
        "Sınıfın sayfasında bakmanız gereken dosya sayısı: {count}"
    );
    let table = std::iter::once(marks.headings(lang)).chain(rows).map(line);
    (count > 0)
        .then(|| notes.get(lang).into())
        .into_iter()
        .chain(table)
        .collect()
}

fn write(marks: &Marks, cx: &Context) -> Result<Results, Problem> {
    let lang = cx.lang;
    let pages = feedback::pages(marks, lang).map(|(name, page)| (name, page.into_bytes()));
    let outputs = [
        (lang.pick("marks", "notlar"), "csv", marks.csv(lang)?),
        (
            lang.pick("class", "sınıf"),
            "html",
            class_pages::overview(marks, lang).into_bytes(),
        ),
        (
            lang.pick("feedback", "geri-bildirim"),
            "zip",
            zips::pack(&pages.collect())?,
        ),
    ];
    let folder = cx.home.path("exports");
    let written = outputs.iter().map(|(stem, ending, bytes)| {
        let stem = format!("{stem}-{}", cx.clock.stamp.file_stem());
        cx.home.files.write_unique(&folder, &stem, ending, bytes)
    });
    Ok(Results {
        written: written.collect::<Result<_, _>>()?,
        lines: table_lines(marks, lang),
    })
}

impl ClassMarking {
    pub fn new(cx: &Context) -> Self {
        let class = &cx.class_files;
        let plan = Plan::new(
            class.tasks.clone(),
            class.roster.clone(),
            class.pile.files.clone(),
            cx.lang,
        );
        Self {
            outcomes: vec![None; plan.jobs.len()],
            plan,
            started: 0,
            running: Vec::new(),
        }
    }

    pub fn percent(&self) -> u64 {
        (100 * (self.started - self.running.len()) / self.outcomes.len().max(1)) as u64
    }

    /// The results, once there are some.
    pub fn advance(&mut self, cx: &Context) -> Result<Option<Results>, Problem> {
        if let Some(&job) = self
            .plan
            .jobs
            .get(self.started)
            .filter(|_| self.running.len() < AT_ONCE)
        {
            let marking = self.plan.start(job, cx.spawn_unattended(cx.pace)?);
            self.running.push((self.started, marking));
            self.started += 1;
        }
        if self.running.is_empty() {
            let outcomes = self.outcomes.drain(..).flatten().collect();
            return write(&Marks::new(self.plan.clone(), outcomes), cx).map(Some);
        }
        let (job, mut marking) = self.running.remove(0);
        match marking.tick(cx.environment()) {
            true => self.running.push((job, marking)),
            false => self.outcomes[job] = Some(self.plan.outcome(self.plan.jobs[job], &marking)?),
        }
        Ok(None)
    }
}

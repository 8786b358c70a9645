//! A report: one page, with nothing outside it, to print and hand in. It is made a step at a time,
//! so that a screen can show its progress.

pub mod parts;

pub use parts::document;

use crate::{
    base::{
        message::{Lang, Text},
        problem::Problem,
        source::Source,
    },
    lang::{self, explain, translate::Target},
    script::{
        self, Environment, Job, Output, Process, Project, TEST_BUDGET, TestResult, TestRun,
        record::Piece,
    },
    storage::{
        Cover, Home,
        hand_in::{Answer, HandIn},
        scripts::translation,
    },
    ui::{
        running::{
            sample::{Move, Rehearsal, Sample},
            tracing::Tracing,
        },
        sharing::{trace_files, translating},
    },
};

use maud::{Markup, html};
use std::collections::VecDeque;

const CHECK: Text = Text("Check", "Denetim");
const SOURCE: Text = Text("Source", "Kaynak kod");

/// A trace table of more would fill page after page.
const MOST_TRACED_STEPS: usize = 1000;
const MOST_TRACE_ROWS: usize = 60;

fn trace_part(run: &Tracing, lang: Lang) -> Markup {
    let mut table = run.table();
    let is_cut = table.rows.len() > MOST_TRACE_ROWS || run.shortfall().is_some();
    table.rows.truncate(MOST_TRACE_ROWS);
    html! {
        @if !table.columns.is_empty() {
            (trace_files::markup(&table, lang))
            @if is_cut { p { (lang.pick("Only the start of the run is shown.", "Yalnızca ilk adımlar gösterildi.")) } }
        }
    }
}

/// How far the section of one script has come.
enum Stage {
    Running(Box<Rehearsal>),
    /// With the lines that are still to be typed.
    Tracing(Box<(Sample, Tracing)>, VecDeque<String>),
    Testing(Box<(Sample, Markup, TestRun)>, Vec<TestResult>),
}

pub struct Report {
    home: Home,
    lang: Lang,
    scripts: Vec<Result<Source, Problem>>,
    /// Runs that the user has made. A script that has one is not run again.
    pub samples: Vec<Sample>,
    /// What is typed into each of the others.
    pub moves: Vec<Move>,
    /// The translations that each script gets.
    pub targets: Vec<Target>,
    stage: Option<Stage>,
    sections: Vec<Markup>,
    /// Of the scripts that could not be read, parsed or translated. Each has its section all the same.
    pub problems: Vec<Problem>,
}

impl Report {
    pub fn new(scripts: Vec<Result<Source, Problem>>, home: &Home, lang: Lang) -> Self {
        let translated = |script: Result<Source, Problem>| {
            script.map(|source| translation::in_language(&source, lang))
        };
        Self {
            home: home.clone(),
            lang,
            scripts: scripts.into_iter().map(translated).collect(),
            samples: Vec::new(),
            moves: Vec::new(),
            targets: Vec::new(),
            stage: None,
            sections: Vec::new(),
            problems: Vec::new(),
        }
    }

    pub fn percent(&self) -> u64 {
        (100 * self.sections.len() / self.scripts.len().max(1)) as u64
    }

    /// Tells whether there is more to do.
    pub fn advance(
        &mut self,
        environment: Environment,
        spawn: impl Fn() -> Result<Process, Problem>,
    ) -> Result<bool, Problem> {
        let Some(script) = self.scripts.get(self.sections.len()).cloned() else {
            return Ok(false);
        };
        let testing = |sample: Sample, table: Markup| -> Result<Option<Stage>, Problem> {
            let run = TestRun::start(spawn()?, Job::Test(sample.source.clone()), TEST_BUDGET);
            Ok(Some(Stage::Testing(
                Box::new((sample, table, run)),
                Vec::new(),
            )))
        };
        let project = Project {
            home: &self.home.clone(),
            open: &[],
        };
        let tracing = |sample: Sample| -> Result<Option<Stage>, Problem> {
            // A game's table would be its first frame's thousands of rows.
            if project.habits(&sample.source).draws_frames {
                return testing(sample, Markup::default());
            }
            let typed = sample.pieces.iter().filter_map(|piece| match piece {
                Piece::Typed(line) => Some(line.clone()),
                Piece::Printed(_) => None,
            });
            let (typed, run) = (
                typed.collect(),
                Tracing::start(spawn()?, &sample.source, &[], MOST_TRACED_STEPS, true),
            );
            Ok(Some(Stage::Tracing(Box::new((sample, run)), typed)))
        };
        self.stage = match (self.stage.take(), script) {
            (_, Err(problem)) => self.add_broken(problem, None),
            (None, Ok(source)) => match (explain::syntax_problem(&source), self.sample_of(&source))
            {
                (Some(problem), _) => self.add_broken(problem, Some(&source)),
                (_, Some(sample)) => tracing(sample)?,
                (_, None) => Some(Stage::Running(Box::new(Rehearsal::start(
                    spawn()?,
                    &source,
                    &self.moves,
                )))),
            },
            (Some(Stage::Running(mut rehearsal)), _) => match rehearsal.advance(environment) {
                true => Some(Stage::Running(rehearsal)),
                false => tracing(rehearsal.sample)?,
            },
            (Some(Stage::Tracing(mut traced, mut typed)), _) => {
                match traced.1.advance(environment, || typed.pop_front()) {
                    true => Some(Stage::Tracing(traced, typed)),
                    false => testing(traced.0, trace_part(&traced.1, self.lang))?,
                }
            }
            (Some(Stage::Testing(mut testing, mut results)), Ok(source)) => {
                let (sample, table, run) = &mut *testing;
                for output in run.tick(environment) {
                    if let Output::Tested(result) = output {
                        results.push(result);
                    }
                }
                if run.is_running() {
                    Some(Stage::Testing(testing, results))
                } else {
                    let section = self.section(&source, sample, table.clone(), &results)?;
                    self.sections.push(section);
                    None
                }
            }
        };
        Ok(true)
    }

    /// A run of an earlier text is no sample of this one.
    fn sample_of(&self, source: &Source) -> Option<Sample> {
        let is_same = |sample: &&Sample| {
            sample.source.name == source.name
                && translation::in_language(&sample.source, self.lang).text == source.text
        };
        self.samples
            .iter()
            .filter(|sample| sample.frame.is_some())
            .find(is_same)
            .cloned()
    }

    fn add_broken(&mut self, problem: Problem, source: Option<&Source>) -> Option<Stage> {
        let title = source
            .map(Source::stem)
            .or(problem.file.as_deref())
            .unwrap_or_default();
        let parts = [
            (
                CHECK,
                parts::findings(std::slice::from_ref(&problem), self.lang),
            ),
            (SOURCE, source.map(parts::listing).unwrap_or_default()),
        ];
        self.sections
            .push(parts::section(title, "", &parts, self.lang));
        self.problems.push(problem);
        None
    }

    fn translation(&mut self, source: &Source, target: Target) -> (Text, Markup) {
        let part = match translating::translated(source, &self.home, target, self.lang) {
            Ok(text) => html! { pre { (text.trim_end()) } },
            Err(problem) => {
                let part = parts::findings(std::slice::from_ref(&problem), self.lang);
                self.problems.push(problem);
                part
            }
        };
        (target.title(), part)
    }

    fn section(
        &mut self,
        source: &Source,
        sample: &Sample,
        table: Markup,
        results: &[TestResult],
    ) -> Result<Markup, Problem> {
        let lang = self.lang;
        let mut problems = script::check(source, &self.home);
        for problem in &sample.problems {
            let is_same = |known: &Problem| {
                (known.place, &known.message) == (problem.place, &problem.message)
            };
            if !problems.iter().any(is_same) {
                problems.push(problem.clone());
            }
        }
        // A script that is only too large to chart still gets the rest of its page.
        let charts = parts::figures(source, lang)
            .unwrap_or_else(|problem| parts::paragraph(problem.message.get(lang)));
        let mut parts = vec![
            (
                Text("Sample run", "Örnek çalıştırma"),
                parts::dialogue(sample),
            ),
            (Text("Screen", "Ekran"), parts::screenshot(sample)?),
            (Text("Tests", "Testler"), parts::test_table(results, lang)),
            (CHECK, parts::findings(&problems, lang)),
            (SOURCE, parts::listing(source)),
            (Text("Flow charts", "Akış şemaları"), charts),
            (Text("Trace table", "İzleme tablosu"), table),
        ];
        for target in self.targets.clone() {
            parts.push(self.translation(source, target));
        }
        Ok(parts::section(
            source.stem(),
            &lang::parse(source).description(),
            &parts,
            lang,
        ))
    }

    pub fn titles(&self) -> Vec<&str> {
        self.scripts.iter().flatten().map(Source::stem).collect()
    }

    pub fn page(&self, cover: &Cover) -> Result<String, Problem> {
        let answer = |source: &Source| Answer {
            name: source.stem().into(),
            names_task: false,
            text: source.text.to_string(),
        };
        let answers = self.scripts.iter().flatten().map(answer).collect();
        let title = self.titles().join(", ");
        let body = html! {
            (parts::cover(cover, &title, self.lang))
            @for section in &self.sections { (section) }
            (HandIn::new(cover, answers).element()?)
        };
        Ok(document(&title, &body, self.lang))
    }
}

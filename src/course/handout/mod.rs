//! Tasks for students: without solutions and hidden tests, and able to check pictures all the same.

mod blank_chart;
mod cutting;
mod receiving;

pub use receiving::{add_to_course, tasks_in};

use super::{Marking, Part, Task, drawings};
use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        source::Source,
        text,
    },
    lang::{self, tree::Tree},
    script::{Errand, Exam, WantedPicture},
    storage::{memory_home, zips},
};

/// Runs a task's tests to their end.
pub type Examine<'a> = &'a dyn Fn(Exam, Lang) -> Result<Marking, Problem>;

/// What only the teacher's copy has. A chart comes back with its boxes and without its code.
const PRIVATE_PARTS: [Part; 5] = [
    Part::Solution,
    Part::Other,
    Part::Wrong,
    Part::Chart,
    Part::Handout,
];
const NEED_SOLUTION: [&str; 3] = ["try_inputs", "try_calls", "expect_picture"];

fn reaches(tree: &Tree, test: &str, functions: &[&str]) -> bool {
    let reached = tree.reached_from(tree.functions_named(test));
    let mut nodes = tree
        .ids()
        .filter(|&node| reached.contains(&tree.owner(node)));
    nodes.any(|node| {
        tree.named_by(node)
            .is_some_and(|name| functions.contains(&name))
    })
}

/// What the solution draws for the tests, and for the lesson's page.
fn pictures(task: &Task, lang: Lang, examine: Examine) -> Result<Vec<WantedPicture>, Problem> {
    let Some(solution) = task.program(Part::Solution, lang) else {
        return Ok(Vec::new());
    };
    let mut exam = task.exam(solution, lang);
    exam.errand = Errand::KeepPictures;
    if let Some(lines) = task.picture_lines(lang) {
        let own = &task.source.text;
        exam.task.text = format!("{own}\nfn test_ʬ() {{ expect_picture({lines:?}); }}").into();
    }
    let tree = lang::parse(&exam.task);
    if !tree
        .tests()
        .any(|test| reaches(&tree, &test.name, &["expect_picture"]))
    {
        return Ok(Vec::new());
    }
    let marking = examine(exam, lang)?;
    let mut pictures = marking.fault.map_or(Ok(marking.pictures), Err)?;
    pictures.sort_by(|a, b| a.lines.cmp(&b.lines));
    pictures.dedup_by(|a, b| a.lines == b.lines);
    Ok(pictures)
}

/// One part for both languages, or one for each where they differ.
fn in_both_languages(
    part: &str,
    texts: impl Fn(Lang) -> Result<Vec<String>, Problem>,
) -> Result<String, Problem> {
    let [en, tr] = [texts(Lang::En)?, texts(Lang::Tr)?];
    let written = |code: &str, texts: &[String]| -> String {
        let one = |text: &String| format!("--- {part}{code}\n{text}");
        texts.iter().map(one).collect()
    };
    Ok(match en == tr {
        true => written("", &en),
        false => written(" en", &en) + &written(" tr", &tr),
    })
}

fn handed_out(task: &Task, name: &str, examine: Examine) -> Result<Source, Problem> {
    let hidden = task.tests.iter().filter(|test| test.is_hidden());
    let open = cutting::without_tests(&task.source, hidden.map(|test| test.name.clone()).collect());
    let open = Task::parse(open)?;
    let drawings = in_both_languages("drawing", |lang| {
        pictures(&open, lang, examine)?
            .iter()
            .map(drawings::write)
            .collect()
    })?;
    let charts = in_both_languages("chart", |lang| {
        let chart = open.program(Part::Chart, lang);
        chart
            .iter()
            .map(|chart| blank_chart::program(chart, lang))
            .collect()
    })?;
    let added = format!("--- handout {name}\n{charts}{drawings}");
    let public = Task::parse(cutting::with_parts(&open, &PRIVATE_PARTS, &added))?;

    // A test that needs the solution for all that it does would now pass anything.
    let tree = lang::parse(&public.source);
    let blank = Source::new("blank.rhai", "");
    let results = examine(public.exam(blank, Lang::En), Lang::En)?.results;
    let idle = results
        .into_iter()
        .filter(|result| result.failure.is_none() && reaches(&tree, &result.name, &NEED_SOLUTION));
    let source = cutting::without_tests(&public.source, idle.map(|result| result.name).collect());
    if lang::parse(&source).tests().next().is_none() {
        let why = message!(
            "a handout needs one test that is not hidden, and that needs no solution",
            "dağıtılacak görevde, gizli olmayan ve çözüme dayanmayan en az bir test olmalı"
        );
        return Err(Problem::in_file(why, &task.source.name));
    }
    Ok(source)
}

/// The zip's bytes. Students see the tasks as a chapter with this name.
pub fn make(tasks: &[Task], name: &str, examine: Examine) -> Result<Vec<u8>, Problem> {
    let name = text::cell(name).replace("*/", "").replace("/*", "");
    let mut contents = zips::Contents::new();
    for task in tasks {
        let file = format!("{}.rhai", task.given_name());
        let source = handed_out(task, &name, examine)?;
        if contents
            .insert(file, source.text.as_bytes().into())
            .is_some()
        {
            let why = message!("two tasks have this name", "bu adda iki görev var");
            return Err(Problem::in_file(why, task.given_name()));
        }
        // The zip has nothing but the tasks, so each must work without the teacher's other files.
        Task::parse(Source {
            path: None,
            ..source
        })?
        .check(&memory_home())?;
    }
    Ok(zips::pack(&contents)?)
}

//! Finding tasks: the stock ones, and a teacher's in the home folder's `course/`.

use super::task::{Part, Task};
use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        text,
    },
    lang,
    storage::{Home, files, scripts::stock},
};
use std::{collections::BTreeMap, path::Path};

pub(super) const FOLDER: &str = "course";

#[derive(Clone)]
pub struct Chapter {
    /// `None` for a handout, and for the tasks that name no place.
    pub number: Option<u32>,
    pub tasks: Vec<Task>,
}

impl Chapter {
    pub fn title(&self, lang: Lang) -> &str {
        let named = self
            .tasks
            .iter()
            .find_map(|task| task.handout().or(task.text(Part::Chapter, lang)));
        named.unwrap_or(lang.pick("Other tasks", "Diğer görevler"))
    }
}

fn stock_names() -> impl Iterator<Item = &'static str> {
    stock::paths().filter_map(|path| path.strip_prefix("course/")?.strip_suffix(".rhai"))
}

pub(super) fn names(home: &Home) -> Vec<String> {
    let own = home.files.list(&home.path(FOLDER), "rhai");
    let mut names: Vec<String> = own
        .iter()
        .map(|path| files::stem(path))
        .chain(stock_names().map(Into::into))
        .collect();
    names.sort();
    names.dedup();
    names
}

pub fn has_task(home: &Home, name: &str) -> bool {
    names(home)
        .iter()
        .any(|known| text::folded(known) == text::folded(name))
}

fn in_order(mut tasks: Vec<Task>) -> Vec<Task> {
    tasks.sort_by_key(|task| (task.place.is_none(), task.place));
    tasks
}

/// In the course's order.
pub fn stock_tasks() -> Result<Vec<Task>, Problem> {
    let sources = stock_names().filter_map(|name| stock::source(&format!("{FOLDER}/{name}.rhai")));
    sources
        .map(Task::parse)
        .collect::<Result<_, _>>()
        .map(in_order)
}

pub(super) fn listed(home: &Home, name: &str) -> Result<Option<Task>, Problem> {
    home.source(&format!("{FOLDER}/{name}.rhai"))?
        .map(Task::parse)
        .transpose()
}

/// A task that cannot be read is left out, and its problem is given.
pub fn chapters(home: &Home) -> (Vec<Chapter>, Vec<Problem>) {
    let mut tasks = Vec::new();
    let mut problems = Vec::new();
    for name in names(home) {
        match listed(home, &name) {
            Ok(task) => tasks.extend(task),
            Err(problem) => problems.push(problem),
        }
    }
    let number = |task: &Task| {
        let place = task.place.filter(|_| task.handout().is_none());
        place.map(|(chapter, _)| chapter)
    };
    let is_own = |task: &Task| !stock_names().any(|name| name == task.name());
    // A teacher's chapter that has a name stands apart from the stock one of its number.
    let is_named = |task: &&Task| is_own(task) && task.text(Part::Chapter, Lang::En).is_some();
    let own_chapters: Vec<Option<u32>> = tasks.iter().filter(is_named).map(number).collect();
    let mut grouped: BTreeMap<_, Vec<Task>> = BTreeMap::new();
    for task in in_order(tasks) {
        let is_apart =
            number(&task).is_none() || is_own(&task) && own_chapters.contains(&number(&task));
        let handout = task.handout().map(String::from);
        let key = (is_apart, number(&task).is_none(), number(&task), handout);
        grouped.entry(key).or_default().push(task);
    }
    let chapters = grouped
        .into_iter()
        .map(|((_, _, number, _), tasks)| Chapter { number, tasks });
    (chapters.collect(), problems)
}

/// A task that was opened by its path is in no chapter, and makes one alone.
pub fn chapter_with(home: &Home, task: &Task) -> Chapter {
    let has_it = |chapter: &Chapter| chapter.tasks.iter().any(|one| one.name() == task.name());
    chapters(home)
        .0
        .into_iter()
        .find(has_it)
        .unwrap_or_else(|| Chapter {
            number: None,
            tasks: vec![task.clone()],
        })
}

/// For a handout's copy, the task that it was made from, if the course has that. Marks need its
/// hidden tests.
pub fn whole_task(home: &Home, task: Task) -> Task {
    let is_original = |whole: &Task| {
        whole.handout().is_none() && whole.statement(Lang::En) == task.statement(Lang::En)
    };
    let listed = task
        .handout()
        .and_then(|_| listed(home, task.given_name()).ok()?);
    listed.filter(is_original).unwrap_or(task)
}

/// One task, or those of a folder in the order of their file names.
pub fn find_tasks(home: &Home, asked: &str) -> Result<Vec<Task>, Problem> {
    let folder = Path::new(asked);
    let mut tasks = Vec::new();
    for path in home.files.list(folder, "rhai") {
        let source = home.files.read_source(&path, &path.display().to_string())?;
        // A task may import a helper that lies beside it. A broken task must not pass for one.
        let has_tests = lang::parse(&source).tests().next().is_some();
        if has_tests || source.text.lines().any(|line| line.starts_with("--- ")) {
            tasks.push(Task::parse(source)?);
        }
    }
    // A stock task's name may well be that of the folder of its answers.
    let is_task = |task: &Task| Task::recognised(&task.source).is_some();
    match find_task(home, asked) {
        Ok(task) if !tasks.iter().any(is_task) => Ok(vec![task]),
        _ if !tasks.is_empty() => tasks
            .into_iter()
            .map(|task| task.check(home).map(|()| task))
            .collect(),
        _ if home.files.info(folder).is_some_and(|info| !info.is_file) => Err(Problem::in_file(
            message!("the folder has no tasks", "klasörde görev yok"),
            asked,
        )),
        found => found.map(|task| vec![task]),
    }
}

/// By its name or its path. An exercise is found by its Turkish name too.
pub fn find_task(home: &Home, asked: &str) -> Result<Task, Problem> {
    let read = |path: &str| {
        home.files
            .is_file(Path::new(path))
            .then(|| Task::parse(home.files.read_source(Path::new(path), path)?))
    };
    let by_name = || {
        let wanted = text::folded(asked.trim_end_matches(".rhai"));
        let exercise = stock::EXERCISES
            .iter()
            .find(|exercise| text::folded(exercise.turkish_name) == wanted);
        let wanted = exercise.map_or(wanted, |exercise| exercise.name.into());
        let name = names(home)
            .into_iter()
            .find(|name| text::folded(name) == wanted)?;
        listed(home, &name).transpose()
    };
    let found = asked
        .contains(['/', '\\', '.'])
        .then(|| read(asked))
        .flatten()
        .or_else(by_name)
        .or_else(|| read(&format!("{asked}.rhai")));
    let task = found.unwrap_or_else(|| {
        let problem = Problem::in_file(message!("no such task", "böyle bir görev yok"), asked);
        Err(problem.with_hint(text::did_you_mean(asked, names(home))))
    })?;
    task.check(home)?;
    Ok(task)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stock_task_is_whole_and_fits_its_list() {
        let tasks = stock_tasks().unwrap();
        assert!(tasks.len() >= 80);
        assert!(tasks.windows(2).all(|pair| pair[0].place < pair[1].place));
        for (task, lang) in tasks
            .iter()
            .flat_map(|task| [(task, Lang::En), (task, Lang::Tr)])
        {
            let name = task.name();
            assert_eq!(task.check(&crate::storage::memory_home()), Ok(()));
            for part in [Part::Title, Part::Lesson, Part::Task, Part::Hint] {
                assert_ne!(
                    task.text(part, lang),
                    task.text(part, lang.other()),
                    "{name}: {part:?}"
                );
            }
            assert!(task.all(Part::Hint, lang).len() >= 2, "{name}");
            assert!(
                task.text(Part::Solution, lang).is_some() && task.text(Part::Wrong, lang).is_some(),
                "{name}"
            );
            assert!(text::length(task.title(lang)) <= 27, "{name}");
            assert!(
                text::length(task.text(Part::Chapter, lang).unwrap_or_default()) <= 16,
                "{name}"
            );
        }
        for exercise in stock::EXERCISES {
            let project = tasks
                .iter()
                .find(|task| task.name() == exercise.name)
                .unwrap();
            assert!(
                project.text(Part::Other, Lang::En).is_some(),
                "{}",
                exercise.name
            );
        }
    }
}

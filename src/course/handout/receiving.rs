//! Adding a task that has come from outside to the course.

use super::cutting;
use crate::{
    base::{encoding, message::Lang, problem::Problem, source::Source, text},
    course::{
        Part, Task,
        catalogue::{self, FOLDER},
    },
    lang,
    storage::{Home, files, scripts::stock, zips},
};

const LARGEST_HANDOUT_MEGABYTES: u64 = 32;

/// The tasks of a zip whose scripts are all tasks. `None` for any other zip.
pub fn tasks_in(zip: &[u8]) -> Option<Result<Vec<Task>, Problem>> {
    let contents = zips::unpack(zip, LARGEST_HANDOUT_MEGABYTES).ok()?;
    let is_script = |path: &&String| files::ending(path.as_ref()) == "rhai";
    // A home folder may have nothing of its own but a teacher's tasks and the settings.
    let is_home = contents
        .keys()
        .any(|path| files::ending(path.as_ref()) == "ron");
    let task = |path: &String| {
        let words = text::cleaned(&encoding::decode(&contents[path]));
        Task::recognised(&Source::new(path, &words))
    };
    let tasks: Option<Vec<_>> = contents.keys().filter(is_script).map(task).collect();
    let tasks = tasks.filter(|tasks| !tasks.is_empty() && !is_home)?;
    Some(tasks.into_iter().collect())
}

/// Whether the new task is the old one again, perhaps corrected. Next week's `soru1` is not, and
/// must not get this week's answer and tick.
fn is_same_task(old: &Task, new: &Task) -> bool {
    let code = |task: &Task| {
        let tree = lang::parse(&task.source);
        let tokens = &tree.files[0].tokens;
        tokens.text(0..tokens.count())
    };
    let statement = new.statement(Lang::En);
    let is_worded_alike = !statement.is_empty() && old.statement(Lang::En) == statement;
    // A teacher who tries the handout keeps the whole task.
    old.given_name() == new.given_name()
        && old.handout().is_some() == new.handout().is_some()
        && (is_worded_alike || code(old) == code(new))
}

/// Gives the task as the course now has it. Its name is another if that one was taken.
pub fn add_to_course(task: &Task, home: &Home) -> Result<Task, Problem> {
    task.check(home)?;
    let given = files::checked_name(task.given_name())?;
    let path_of = |name: &str| format!("{FOLDER}/{name}.rhai");
    home.exclusively(path_of(given).as_ref(), || {
        let known = catalogue::names(home);
        let others = (2..).map(|number| format!("{given}-{number}"));
        for name in std::iter::once(given.to_owned()).chain(others) {
            let taken = known
                .iter()
                .find(|one| text::folded(one) == text::folded(&name));
            let old = taken.and_then(|name| catalogue::listed(home, name).ok().flatten());
            let source = match name == given {
                true => task.source.clone(),
                false => cutting::with_parts(task, &[Part::Name], &format!("--- name {given}\n")),
            };
            let path = home.path(&path_of(taken.unwrap_or(&name)));
            match old {
                Some(old) if old.source.text == source.text => return Ok(old),
                Some(old)
                    if is_same_task(&old, task) && stock::source(&old.source.name).is_none() =>
                {
                    home.files.keep_backup(&path, old.source.text.as_bytes())?;
                }
                _ if taken.is_some() => continue,
                _ => {}
            }
            home.files.write(&path, source.text.as_bytes())?;
            return Task::parse(home.files.read_source(&path, &home.shown(&path))?);
        }
        Err(Problem::default())
    })
}

//! Picks out of the files that were dropped together what belongs to the course: tasks and handouts
//! for a student, and a class's list and answers for a teacher.

use crate::{
    base::{encoding, message::message, problem::Problem, source::Source, text},
    course::{
        Task,
        class::{Pile, Roster},
        handout, whole_task,
    },
    storage::{Arrival, files},
    ui::{Command, Context, Destination},
};

fn ending(arrival: &Arrival) -> String {
    files::ending(arrival.name.as_ref())
}

/// The tasks that a file is, or that a zip holds.
pub fn tasks_in(arrival: &Arrival) -> Option<Result<Vec<Task>, Problem>> {
    let bytes = &arrival.file.bytes;
    match ending(arrival).as_str() {
        "zip" => handout::tasks_in(bytes),
        "rhai" if bytes.len() as u64 <= files::LARGEST_TEXT => {
            let source = Source::new(&arrival.name, &text::cleaned(&encoding::decode(bytes)));
            Some(Task::recognised(&source)?.map(|task| vec![task]))
        }
        _ => None,
    }
}

/// Adds the tasks to the course, and gives the screen that opens the first.
pub fn add_to_course(tasks: &[Task], cx: &mut Context) -> Result<Destination, Problem> {
    let added = tasks
        .iter()
        .map(|task| handout::add_to_course(task, &cx.home));
    let added: Vec<Task> = added.collect::<Result<_, _>>()?;
    let count = added.len();
    let news = message!(
        "Tasks added to the course: {count}",
        "Derslere eklenen görev sayısı: {count}"
    );
    cx.commands.extend([
        Command::Print(format!("{}\n", news.get(cx.lang))),
        Command::Notice(news),
    ]);
    let first = added
        .iter()
        .min_by_key(|task| (task.place.is_none(), task.place));
    Ok(Destination::Course {
        task: first.map(|task| task.name().into()),
    })
}

fn pile_of(arrivals: &[Arrival], cx: &Context) -> Result<Pile, Problem> {
    let mut pile = Pile {
        utc_offset_seconds: cx.clock.stamp.utc_offset_seconds,
        ..Pile::default()
    };
    for Arrival { name, file } in arrivals {
        pile.add(name, name, Ok(file.clone()))?;
    }
    Ok(pile)
}

fn is_in_folder(arrival: &Arrival) -> bool {
    arrival.name.contains('/')
}

/// Whether these are a class's answers, and not the user's own scripts or a game.
fn is_class_work(rest: &[Arrival], cx: &Context) -> bool {
    let class = &cx.class_files;
    let is_expected = class.roster.is_some() && !class.tasks.is_empty();
    let has_bundle = rest
        .iter()
        .any(|one| is_in_folder(one) || ending(one) == "zip");
    let is_users_own = |pile: &Pile| {
        pile.files
            .iter()
            .any(|file| files::ending(file.file_name().as_ref()) == "ron")
    };
    let looks_so =
        |pile: Pile| !is_users_own(&pile) && (pile.looks_like_class() || is_expected && has_bundle);
    class.is_in_use
        || rest.iter().any(is_in_folder)
        || pile_of(rest, cx).map_or(is_expected, looks_so)
}

/// Gives back the files that are none of the course's business. A name has its folders in it, if a
/// folder was dropped.
pub fn sort_out(arrivals: Vec<Arrival>, cx: &mut Context) -> Vec<Arrival> {
    let (mut tasks, mut lists, mut rest) = (Vec::new(), Vec::new(), Vec::new());
    for arrival in arrivals {
        // Deeper in a folder lies what students have sent back, tasks and tables too.
        let is_teachers = arrival.name.matches('/').count() <= 1;
        match tasks_in(&arrival).filter(|_| is_teachers) {
            Some(found) => tasks.extend(cx.checked(found).unwrap_or_default()),
            None if is_teachers && ["csv", "xlsx", "xls"].contains(&&*ending(&arrival)) => {
                lists.push(arrival)
            }
            None => rest.push(arrival),
        }
    }
    for task in &tasks {
        // A handout's copy never takes the place of the teacher's own file.
        let class = &cx.class_files;
        let is_own = |own: &Task| own.given_name() == task.given_name() && own.handout().is_none();
        let is_wanted =
            task.handout().is_none() || class.is_in_use && !class.tasks.iter().any(is_own);
        if is_wanted && task.check(&cx.home).is_ok() {
            cx.class_files.add_task(whole_task(&cx.home, task.clone()));
        }
    }
    let mut failures = Vec::new();
    let mut has_roster = false;
    for list in &lists {
        match Roster::read(&list.file.bytes) {
            Ok(roster) => (cx.class_files.roster, has_roster) = (Some(roster), true),
            Err(why) => failures.push(Problem::in_file(why, &list.name)),
        }
    }
    let has_answers = !rest.is_empty() && is_class_work(&rest, cx);
    let class = &cx.class_files;
    // Alone, a table is as likely to be a script's data.
    if !(class.is_in_use || has_answers || has_roster && !class.tasks.is_empty()) {
        if !tasks.is_empty() {
            let opened = add_to_course(&tasks, cx);
            let opened = cx.checked(opened);
            cx.commands.extend(opened.map(Command::Open));
        }
        return lists.into_iter().chain(rest).collect();
    }
    failures.extend(tasks.iter().filter_map(|task| task.check(&cx.home).err()));
    if has_answers {
        match pile_of(&std::mem::take(&mut rest), cx) {
            Ok(pile) => cx.class_files.add_answers(pile),
            Err(problem) => failures.push(problem),
        }
    }
    // Marks are not made from half of what was meant.
    cx.class_files.has_news = failures.is_empty();
    if !cx.class_files.is_in_use {
        cx.open(Destination::Desk);
    }
    cx.commands
        .extend(failures.into_iter().map(Command::Problem));
    rest
}

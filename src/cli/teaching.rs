//! `bomba handout` and `bomba similar`.

use super::{invocation::Invocation, mark};
use crate::{
    base::{message::Lang, problem::Problem, source::Source},
    course::{
        self, Marking,
        class::{Content, Handed, copies::Comparison},
        handout,
    },
    platform::streams,
    script::Exam,
    storage::files,
};
use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

pub fn hand_out(asked: &[String], output: &Path, invocation: &Invocation) -> Result<(), Problem> {
    let mut tasks = Vec::new();
    for word in asked {
        tasks.extend(course::find_tasks(&invocation.home, word)?);
    }
    let fonts = invocation.fonts();
    let examine = |exam: Exam, lang: Lang| {
        let marking = Marking::of(exam, invocation.spawn(&fonts)?);
        invocation.mark_until(marking, lang, |_| false)
    };
    let zip = handout::make(&tasks, &files::stem(output), &examine)?;
    invocation.home.files.write_output(output, &zip)?;
    for task in &tasks {
        streams::print(&format!(
            "{}\t{}\n",
            task.given_name(),
            task.title(invocation.lang)
        ));
    }
    Ok(())
}

pub fn list_similar(
    asked: &str,
    paths: &[PathBuf],
    invocation: &Invocation,
) -> Result<(), Problem> {
    let task = course::find_task(&invocation.home, asked)?;
    let pile = mark::pile(paths, task.source.path.as_slice(), invocation)?;
    let mut files = mark::answers_to(&task, pile, invocation);
    // Beside a student's answer to this task lie their answers to the others.
    let is_named = |file: &Handed| file.named_task(std::slice::from_ref(&task)).is_some();
    let folder = |file: &Handed| {
        Some(file.parts[..file.parts.len() - 1].to_vec()).filter(|parts| parts.len() > 1)
    };
    let answered: HashSet<Vec<String>> = files
        .iter()
        .filter(|file| is_named(file))
        .filter_map(folder)
        .collect();
    files.retain(|file| is_named(file) || folder(file).is_none_or(|own| !answered.contains(&own)));
    let scripts = files.iter().filter_map(|file| match &file.content {
        Content::Script(source) => Some((file, source)),
        Content::Unreadable(why) | Content::Other(why) => {
            invocation.warn(&Problem::in_file(why.clone(), &file.shown).into_warning());
            None
        }
    });
    let (files, sources): (Vec<&Handed>, Vec<&Source>) = scripts.unzip();
    let may_pair = |a: usize, b: usize| !files[a].is_from_same_student(files[b]);
    for pair in Comparison::new(&task, &sources, may_pair).pairs {
        let [first, second] = pair.answers.map(|at| &files[at].shown);
        streams::print(&format!("{first}\t{second}\t{}\n", pair.percent));
    }
    Ok(())
}

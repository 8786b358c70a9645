//! The course's solutions, on the inputs that their tasks try.

use super::{LANGUAGES, assert_same, translated};
use crate::{
    base::{message::Lang, source::Source},
    course::{Marking, Part, Task, stock_tasks},
    lang::{self, translate::Target, tree::Kind},
    script::{Environment, OptionalRewrites},
    testing::{memory_home, new_process},
};
use rayon::prelude::*;

/// The other languages have other random numbers, so both sides get these.
const DICE: &str = "let dice = 7;
fn random(n) { dice = (dice * 1103 + 12345) % 65537; dice % n }
fn random(low, high) { low + random(high - low + 1) }
random(0, 1);
";

/// The program that the student writes, or for some tasks, reads.
pub fn program_of(task: &Task, lang: Lang) -> Source {
    let part = if task.is_foretelling() {
        Part::Foretell
    } else {
        Part::Solution
    };
    task.program(part, lang).unwrap()
}

fn calls(source: &Source, names: &[&str]) -> bool {
    let tree = lang::parse(source);
    tree.ids()
        .filter_map(|node| tree.call(node))
        .any(|call| names.contains(&call.name.as_str()))
}

pub fn draws(source: &Source) -> bool {
    calls(
        source,
        &["line", "circle", "bar", "rectangle", "fill_ellipse"],
    )
}

fn only_reads_and_prints(task: &Task) -> bool {
    let source = program_of(task, Lang::En);
    task.plays.is_none()
        && !draws(&source)
        && !calls(&source, &["read_csv", "append_text", "get_time"])
}

/// What each test last typed or called, and the entries that are written out in the tests.
fn trials(task: &Task, lang: Lang) -> Vec<String> {
    let process = new_process(&memory_home(), OptionalRewrites::All);
    let mut marking = Marking::start(
        task,
        task.program(Part::Solution, lang).unwrap(),
        lang,
        process,
    );
    while marking.tick(Environment {
        lang,
        ..Environment::default()
    }) {}
    let mut trials: Vec<String> = marking
        .results
        .into_iter()
        .filter_map(|result| result.feedback.input)
        .collect();
    let tree = lang::parse(&task.source);
    for node in tree.ids() {
        let types = tree.call(node).is_some_and(|call| {
            matches!(
                call.name.as_str(),
                "expect_numbers" | "expect_words" | "expect_lines"
            )
        });
        if types && *tree.kind(tree.child(node, 0)) == Kind::Array {
            let entry = |&item: &usize| {
                tree.literal(item)
                    .map(|_| tree.text(item).trim_matches('"').to_owned())
            };
            let entries: Option<Vec<String>> = tree
                .children(tree.child(node, 0))
                .iter()
                .map(entry)
                .collect();
            trials.extend(entries.map(|entries| entries.join("\n")));
        }
    }
    trials
}

#[test]
#[ignore = "needs the compilers"]
fn every_solution_within_the_subset_prints_what_bomba_does() {
    let tasks = stock_tasks().unwrap();
    let cases = tasks
        .iter()
        .filter(|task| only_reads_and_prints(task))
        .flat_map(|task| [(task, Lang::En), (task, Lang::Tr)]);
    let count_tried = |(task, lang): (&Task, Lang)| {
        let source = program_of(task, lang);
        if translated(&source.text, Target::Python, lang).is_err() {
            return 0;
        }
        let tree = lang::parse(&source);
        let is_call = |trial: &String| {
            trial
                .split_once('(')
                .is_some_and(|(name, _)| tree.defines(0, name))
        };
        let (own_calls, typed): (Vec<String>, Vec<String>) =
            trials(task, lang).into_iter().partition(is_call);
        // A long argument is shown cut short.
        let own_calls: Vec<&String> = own_calls
            .iter()
            .filter(|call| !call.contains('…'))
            .collect();
        let dice = if calls(&source, &["random"]) {
            DICE
        } else {
            ""
        };
        let mut script = format!("{dice}{}\n", source.text);
        let mut count = typed.len();
        for call in own_calls {
            // A test may call the function with another type than the program does.
            let longer = format!("{script}print({call});\n");
            if translated(&longer, Target::Python, lang).is_ok() {
                (script, count) = (longer, count + 1);
            }
        }
        let inputs: Vec<String> = typed
            .into_iter()
            .chain(["7\n7\n3\n0".into()])
            .map(|input| input + "\n")
            .collect();
        let is_accepted = |input: &String| super::in_bomba(&script, input, lang).is_ok();
        let inputs: Vec<String> = inputs.into_iter().filter(is_accepted).collect();
        assert!(!inputs.is_empty(), "{}", task.name());
        assert_same(&script, &inputs, &LANGUAGES, lang);
        count
    };
    let tried: usize = Vec::from_iter(cases).into_par_iter().map(count_tried).sum();
    assert!(tried > 500, "{tried}");
}

#[test]
fn nine_tenths_of_the_solutions_are_within_the_subset_and_the_manual_lists_the_rest() {
    let manual = include_str!("../../../docs/translating.md");
    let tasks: Vec<Task> = stock_tasks()
        .unwrap()
        .into_iter()
        .filter(only_reads_and_prints)
        .collect();
    let is_within = |task: &Task| {
        let takes = |lang: Lang| {
            LANGUAGES
                .iter()
                .all(|&target| translated(&program_of(task, lang).text, target, lang).is_ok())
        };
        takes(Lang::En) && takes(Lang::Tr)
    };
    let (within, outside): (Vec<&Task>, Vec<&Task>) =
        tasks.par_iter().partition(|task| is_within(task));
    assert!(10 * within.len() >= 9 * tasks.len());
    let sentence = format!("{} of the course's {} programs", within.len(), tasks.len());
    assert!(manual.contains(&sentence), "{sentence}");
    for task in outside {
        assert!(
            manual.contains(&format!("`{}`", task.name())),
            "{}",
            task.name()
        );
    }
}

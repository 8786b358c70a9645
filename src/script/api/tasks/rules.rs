//! Tests of the rules that a task states, on the answer's tree or on its run.

use super::{
    calls::{answers_name, asked_call},
    trials::{self, for_answer, miss, texts},
};
use crate::{
    base::message::{Text, message},
    lang::{
        self,
        tree::{Form, NodeId, Tree},
    },
    script::{
        api::{arguments::Arguments, failure::Failure, function::examination},
        devices::{
            exam::Call,
            host::Host,
            protocol::{Ending, Feedback},
        },
    },
};

/// `WaitFrame` is `wait_frame`, and `a in b` is `b.contains(a)`.
fn is_same_feature(a: &str, b: &str) -> bool {
    let bare = |name: &str| match name {
        "in" | "!in" => "contains".into(),
        name => name.replace('_', "").to_lowercase(),
    };
    bare(a) == bare(b)
}

/// The first of the features that the function uses, itself or through others, with its line. With
/// no function named, it is what the program or the tests run that counts.
fn first_use(host: &mut Host, args: Arguments) -> Result<Option<(String, usize)>, Failure> {
    let features = texts(args, 0);
    let name = answers_name(host, &texts(args, 1))?;
    let examination = for_answer(host)?;
    examination.test.feedback = Feedback::default();
    let tree: &Tree = &examination.answer_tree;
    let reached = match tree.functions_named(&name) {
        _ if !args.has(1) => {
            let task = lang::parse(&examination.exam.task);
            let by_alias = task.qualified_calls().map(|(.., name)| name);
            let tested = task
                .mentioned
                .iter()
                .map(|name| name.as_str())
                .chain(by_alias);
            let starts = tested.flat_map(|name| tree.functions_named(name)).collect();
            &tree.reached_by_running() | &tree.reached_from(starts)
        }
        none if none.is_empty() => {
            return miss(
                host,
                message!("a function {name}", "{name} adlı bir fonksiyon"),
            );
        }
        named => tree.reached_from(named),
    };
    let as_use = |node: NodeId| {
        let own = tree.feature(node)?;
        let is_meant = features.iter().any(|feature| is_same_feature(feature, own));
        is_meant.then(|| (own.to_owned(), tree.places[node].line))
    };
    let mut nodes = tree
        .ids()
        .filter(|&node| reached.contains(&tree.owner(node)));
    Ok(nodes.find_map(as_use))
}

pub fn expect_uses(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    if first_use(host, args)?.is_some() {
        return Ok(());
    }
    let features = texts(args, 0);
    let [en, tr] = [" or ", " ya da "].map(|or| match features.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{}{or}{last}", others.join(", ")),
        _ => features.concat(),
    });
    miss(
        host,
        message!("an answer that uses {en}", "{tr} kullanan bir yanıt"),
    )
}

pub fn expect_avoids(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    match first_use(host, args)? {
        None => Ok(()),
        Some((feature, line)) => miss(
            host,
            message!(
                "an answer without the {feature} of line {line}",
                "{feature} kullanmayan bir yanıt ({line}. satırda kullanılmış)"
            ),
        ),
    }
}

/// Calls can nest deeper than there are functions only if one of them has called itself.
pub fn expect_recursion(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let call = asked_call(host, args)?;
    let _ = trials::call(host, call.clone())?;
    let examination = examination(host)?;
    let tree = &examination.answer_tree;
    let reached = tree.reached_from(tree.functions_named(&call.name));
    // A closure is called through functions of Rhai's, which take levels too.
    let levels = |&id: &usize| match tree.functions[id].form {
        Form::Closure => 4,
        _ => 1,
    };
    let deepest = Some(1 + reached.iter().map(levels).sum::<usize>());
    let has_circle = tree.has_circle(&reached);
    let answer = examination.exam.answer.clone();
    let (_, shallow) = examination.call_aside(&answer, Call { deepest, ..call });
    if has_circle && matches!(shallow.ending, Ending::Failed(problem) if problem.is_limit()) {
        return Ok(());
    }
    examination.test.feedback.came = None;
    miss(
        host,
        Text(
            "a function that calls itself",
            "kendini çağıran bir fonksiyon",
        ),
    )
}

pub fn expect_silent(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let call = asked_call(host, args)?;
    let printed = trials::call(host, call)?.1.replies.concat();
    if printed.trim().is_empty() {
        return Ok(());
    }
    examination(host)?.test.feedback.came = Some(printed);
    miss(
        host,
        Text(
            "a function that prints nothing",
            "hiçbir şey yazdırmayan bir fonksiyon",
        ),
    )
}

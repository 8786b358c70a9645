//! Tests that call a function of the answer.

use super::{
    solution::{defined_name, is_same_value},
    trials::{self, LONGEST_SHOWN, for_answer, miss, texts},
};
use crate::{
    base::message::{Message, Text, message},
    script::{
        api::{arguments::Arguments, failure::Failure, function::examination},
        devices::{exam::Call, host::Host},
        shared::Collection,
        values,
    },
};
use rhai::Dynamic;

/// A function may be named in both languages: the English name first, and the Turkish one last.
pub fn answers_name(host: &mut Host, names: &[String]) -> Result<String, Failure> {
    let asked = host.environment.lang.pick(names.first(), names.last());
    let defined = defined_name(&for_answer(host)?.answer_tree, names);
    Ok(defined.or(asked.cloned()).unwrap_or_default())
}

pub fn list(args: Arguments, index: usize) -> Result<Vec<Dynamic>, Failure> {
    let items = args.values[index].items().map(|items| items.to_vec());
    items.ok_or_else(|| args.wrong(index, Text("an array", "bir dizi")))
}

pub fn next_call(
    host: &mut Host,
    names: &[String],
    arguments: Vec<Dynamic>,
) -> Result<Call, Failure> {
    let name = answers_name(host, names)?;
    let test = &mut examination(host)?.test;
    test.calls += 1;
    Ok(Call {
        name,
        arguments,
        seed: test.calls - 1,
        deepest: None,
    })
}

/// The call that a test's first two arguments ask for.
pub fn asked_call(host: &mut Host, args: Arguments) -> Result<Call, Failure> {
    next_call(host, &texts(args, 0), list(args, 1)?)
}

pub fn expect_value(host: &mut Host, call: Call, wanted: &Dynamic) -> Result<(), Failure> {
    let (came, _) = trials::call(host, call)?;
    let shown = values::quoted(wanted, LONGEST_SHOWN);
    match came {
        came if is_same_value(&came, wanted) => Ok(()),
        came if came.is_unit() => miss(
            host,
            message!(
                "{shown}, given back with return",
                "return ile döndürülen {shown}"
            ),
        ),
        _ => miss(host, Message::verbatim(shown)),
    }
}

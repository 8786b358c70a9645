//! Watches, while a script runs, the places that the checker suspects.
//!
//! Rhai's operators cannot be listened to, so a suspected one is read as an operator of ours, which
//! looks at its operands and then does the same. Nothing else is slowed.

use crate::{
    base::{
        problem::Problem,
        source::{Place, Source},
        text,
    },
    script::{
        api::RhaiError,
        check::Evidence,
        devices::{host::SharedHost, protocol::Output},
        syntax::place,
        values::as_real,
    },
};
use rhai::{Dynamic, Engine, ImmutableString, NativeCallContext, Position, Token};
use std::{cell::RefCell, collections::HashSet, rc::Rc};

/// Rhai's sign, the name of ours, and the precedence of both.
const OPERATORS: [(&str, &str, u8); 7] = [
    ("==", "ʬequal", 90),
    ("!=", "ʬunequal", 90),
    ("<", "ʬless", 130),
    ("<=", "ʬat_most", 130),
    (">", "ʬgreater", 130),
    (">=", "ʬat_least", 130),
    ("+", "ʬplus", 150),
];

/// Rhai's sign for one of our operators.
pub fn watched_sign(name: &str) -> Option<&'static str> {
    OPERATORS
        .iter()
        .find(|(_, ours, _)| *ours == name)
        .map(|(sign, ..)| *sign)
}

pub struct Watches {
    host: SharedHost,
    /// Each is taken out when it is told.
    suspicions: RefCell<Vec<(Evidence, Problem)>>,
    /// The operators to replace in the script that is being parsed.
    marked: RefCell<HashSet<Place>>,
}

fn shows(evidence: Evidence, sign: &str, left: &Dynamic, right: &Dynamic) -> bool {
    let is_digits = |value: &Dynamic| {
        value
            .as_immutable_string_ref()
            .is_ok_and(|text| text.len() < 30 && text::parse_number(&text).is_some())
    };
    match (as_real(left), as_real(right)) {
        (Some(x), Some(y)) => evidence.shows_in(sign, x, y),
        _ if evidence != Evidence::DigitsAsText => false,
        (Some(_), None) => is_digits(right),
        (None, Some(_)) => is_digits(left),
        (None, None) => sign == "+" && is_digits(left) && is_digits(right),
    }
}

impl Watches {
    pub fn install(engine: &mut Engine, host: &SharedHost) -> Rc<Self> {
        let watches = Rc::new(Self {
            host: host.clone(),
            suspicions: RefCell::default(),
            marked: RefCell::default(),
        });
        for (sign, name, precedence) in OPERATORS {
            let own = watches.clone();
            // It fails only for a name that Rhai uses itself.
            let _ = engine.register_custom_operator(name, precedence);
            let operate = move |context: NativeCallContext,
                                mut left: Dynamic,
                                mut right: Dynamic|
                  -> Result<Dynamic, RhaiError> {
                own.tell(&context, |evidence, at, here| {
                    at == here && shows(evidence, sign, &left, &right)
                });
                context.call_native_fn_raw(sign, false, &mut [&mut left, &mut right])
            };
            engine.register_fn(name, operate);
        }
        // These do what Rhai's own do with `()`.
        let own = watches.clone();
        let keep = move |context: NativeCallContext, text: ImmutableString| {
            own.tell(&context, |evidence, at, here| {
                evidence == Evidence::Nothing && at.line == here.line
            });
            text
        };
        for name in ["print", "to_string"] {
            let keep = keep.clone();
            engine.register_fn(name, move |context: NativeCallContext, (): ()| {
                keep(context, "".into())
            });
        }
        let keep_left = keep.clone();
        engine.register_fn(
            "+",
            move |context: NativeCallContext, text: ImmutableString, (): ()| {
                keep_left(context, text)
            },
        );
        engine.register_fn(
            "+",
            move |context: NativeCallContext, (): (), text: ImmutableString| keep(context, text),
        );
        watches
    }

    pub fn add(&self, suspicions: Vec<(Evidence, Problem)>) {
        self.suspicions.borrow_mut().extend(suspicions);
    }

    /// The console numbers its entries' lines again and again, so older suspicions would mislead.
    pub fn forget_from(&self, source: &Source, first_line: usize) {
        let is_stale = |problem: &Problem| {
            problem.file.as_ref() == Some(&source.name)
                && problem.place.is_some_and(|at| at.line >= first_line)
        };
        self.suspicions
            .borrow_mut()
            .retain(|(_, problem)| !is_stale(problem));
    }

    /// Marks the suspected operators of a script for the next parse. Tells whether it has any.
    pub fn mark(&self, source: &Source) -> bool {
        let suspicions = self.suspicions.borrow();
        let operators = suspicions.iter().filter(|(evidence, problem)| {
            !matches!(evidence, Evidence::Nothing | Evidence::Copying)
                && problem.file.as_ref() == Some(&source.name)
        });
        self.marked
            .replace(operators.filter_map(|(_, problem)| problem.place).collect());
        !self.marked.borrow().is_empty()
    }

    /// The warnings to give if a script's variables turn out to be copied too much.
    pub fn copy_warnings(&self, source: &Source) -> Vec<Problem> {
        let suspicions = self.suspicions.borrow();
        let copies = suspicions.iter().filter(|(evidence, problem)| {
            *evidence == Evidence::Copying && problem.file.as_ref() == Some(&source.name)
        });
        copies.map(|(_, problem)| problem.clone()).collect()
    }

    pub fn unmark(&self) {
        self.marked.take();
    }

    pub fn replace(&self, token: Token, position: Position) -> Token {
        let marked = self.marked.borrow();
        if marked.is_empty()
            || !token.is_standard_symbol()
            || !place(position).is_some_and(|at| marked.contains(&at))
        {
            return token;
        }
        match OPERATORS
            .iter()
            .find(|(sign, ..)| *sign == token.literal_syntax())
        {
            Some((_, ours, _)) => Token::Custom(Box::new((*ours).into())),
            None => token,
        }
    }

    /// Warns of the suspicion, if any, that `is_proved`, given its place and that of the call.
    fn tell(
        &self,
        context: &NativeCallContext,
        is_proved: impl Fn(Evidence, Place, Place) -> bool,
    ) {
        let Some(here) = place(context.call_position()) else {
            return;
        };
        let is_here = |(evidence, problem): &(Evidence, Problem)| {
            problem
                .place
                .is_some_and(|at| is_proved(*evidence, at, here))
                && context
                    .call_source()
                    .is_none_or(|file| problem.file.as_deref() == Some(file))
        };
        let found = self.suspicions.borrow().iter().position(is_here);
        if let Some(index) = found {
            let (_, warning) = self.suspicions.borrow_mut().remove(index);
            self.suspicions
                .borrow_mut()
                .retain(|(_, other)| (&other.file, other.place) != (&warning.file, warning.place));
            self.host.borrow_mut().link.send(Output::Warning(warning));
        }
    }
}

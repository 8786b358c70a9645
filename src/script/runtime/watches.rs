//! Watches, while a script runs, the places that the checker suspects.
//!
//! Rhai's operators cannot be listened to, so the pass turns a suspected one into a helper, which
//! looks at its operands and then does the same. Nothing else is slowed.

use crate::{
    base::{
        problem::Problem,
        source::{Place, Source},
        text,
    },
    lang::{check::Evidence, rewrite::helpers::WATCHED, syntax::place},
    script::{
        api::RhaiError,
        devices::{host::SharedHost, protocol::Output},
        values::as_real,
    },
};
use rhai::{Dynamic, Engine, ImmutableString, NativeCallContext};
use std::{cell::RefCell, collections::HashSet, rc::Rc};

pub struct Watches {
    host: SharedHost,
    /// Each is taken out when it is reported.
    suspicions: RefCell<Vec<(Evidence, Problem)>>,
}

/// Whether digits that are still a text meet a number, or are added to more digits.
fn has_digits_as_text(sign: &str, left: &Dynamic, right: &Dynamic) -> bool {
    let is_digits = |value: &Dynamic| {
        value
            .as_immutable_string_ref()
            .is_ok_and(|text| text.len() < 30 && text::parse_number(&text).is_some())
    };
    match (as_real(left), as_real(right)) {
        (Some(_), Some(_)) => false,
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
        });
        for (sign, name) in WATCHED {
            let own = watches.clone();

            let operate = move |context: NativeCallContext,
                                mut left: Dynamic,
                                mut right: Dynamic|
                  -> Result<Dynamic, RhaiError> {
                own.tell(&context, |evidence, at, here| {
                    at == here
                        && evidence == Evidence::DigitsAsText
                        && has_digits_as_text(sign, &left, &right)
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

    /// Takes the suspicions about a script that is about to run. The console numbers its entries'
    /// lines again and again, so older suspicions about the same lines would mislead.
    pub fn renew(&self, source: &Source, suspicions: Vec<(Evidence, Problem)>) {
        let empty_lines = source
            .text
            .lines()
            .take_while(|line| line.is_empty())
            .count();
        let is_stale = |problem: &Problem| {
            problem.file.as_ref() == Some(&source.name)
                && problem.place.is_some_and(|at| at.line > empty_lines)
        };
        let mut all = self.suspicions.borrow_mut();
        all.retain(|(_, problem)| !is_stale(problem));
        all.extend(suspicions);
    }

    /// The warnings that this evidence would prove in a script.
    fn warnings(&self, source: &Source, wanted: Evidence) -> Vec<Problem> {
        let suspicions = self.suspicions.borrow();
        let fitting = suspicions.iter().filter(|(evidence, problem)| {
            *evidence == wanted && problem.file.as_ref() == Some(&source.name)
        });
        fitting.map(|(_, problem)| problem.clone()).collect()
    }

    pub fn operators_in(&self, source: &Source) -> HashSet<Place> {
        let warnings = self.warnings(source, Evidence::DigitsAsText);
        warnings
            .iter()
            .filter_map(|warning| warning.place)
            .collect()
    }

    pub fn copy_warnings(&self, source: &Source) -> Vec<Problem> {
        self.warnings(source, Evidence::Copying)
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

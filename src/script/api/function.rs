//! One row of the table, and what its bindings share.

use super::{
    arguments::{Arguments, Returned},
    failure::{Failure, RhaiError, halted},
};
use crate::{
    base::{
        message::{Text, message},
        problem::Problem,
    },
    gfx::Canvas,
    lang::library::{Gives, Signature},
    script::devices::{
        duty::Workspace,
        exam::Examination,
        host::{Host, SharedHost},
        protocol::Output,
    },
};
use rhai::Dynamic;
use std::rc::Weak;

pub struct Function {
    pub signature: Signature,
    pub help: Text,
    /// A whole script that runs.
    pub example: &'static str,
    pub gives: fn() -> Gives,
    pub(super) run: fn(&mut Host, Arguments) -> Result<Dynamic, Failure>,
}

/// What a binding's Rust type tells of its result. The binding is not run.
pub fn gives_of<T: Returned>(_: fn(&mut Host, Arguments) -> Result<T, Failure>) -> Gives {
    T::GIVES
}

/// One row of the table: the signature, the help in English and Turkish, an example, the binding.
macro_rules! function {
    (
        $signature:literal,
        $english:literal,
        $turkish:literal,
        $example:literal,
        |$host:pat_param, $arguments:pat_param| $body:expr
    ) => {
        $crate::script::api::function::Function {
            signature: $crate::lang::library::Signature($signature),
            help: $crate::base::message::Text($english, $turkish),
            example: $example,
            gives: || {
                $crate::script::api::function::gives_of(|$host, $arguments| {
                    let result = $body;
                    Ok(result)
                })
            },
            run: |$host, $arguments| {
                let result = $body;
                Ok($crate::script::api::arguments::Returned::into_dynamic(
                    result,
                ))
            },
        }
    };
}

pub(super) use function;

impl Function {
    pub fn name(&self) -> &'static str {
        self.signature.name()
    }

    pub fn takes(&self, arguments: usize) -> bool {
        self.signature.takes(arguments)
    }

    pub fn call(&self, host: &SharedHost, values: &[&mut Dynamic]) -> Result<Dynamic, RhaiError> {
        self.call_with(&mut host.borrow_mut(), values)
    }

    /// For a function that may wait, and which is so many calls deep.
    pub fn call_waiting(
        &self,
        host: &SharedHost,
        level: usize,
        values: &[&mut Dynamic],
    ) -> Result<Dynamic, RhaiError> {
        let attendant = host.borrow().attendant.as_ref().and_then(Weak::upgrade);
        let Some(attendant) = attendant else {
            return self.call(host, values);
        };
        let mut result = Ok(Dynamic::UNIT);
        attendant.lend(level, &mut |host| result = self.call_with(host, values));
        result
    }

    #[inline]
    fn call_with(&self, host: &mut Host, values: &[&mut Dynamic]) -> Result<Dynamic, RhaiError> {
        let arguments = Arguments {
            signature: self.signature,
            level: host.duty.level(),
            values,
        };
        let _timer = host
            .profiler
            .as_ref()
            .and_then(|profiler| profiler.enter(profiler.number_of(self.name(), "")));
        (self.run)(host, arguments).map_err(|failure| match failure {
            Failure::Halted(halt) => halted(host.meter.raise(halt)),
            Failure::Catchable(why) => why.get(host.environment.lang).into(),
        })
    }
}

/// The canvas, once the drawing has been counted as `cost` operations.
pub fn charged_canvas(host: &mut Host, cost: usize) -> &mut Canvas {
    host.meter.spend(cost);
    &mut host.screen.canvas
}

fn no_files() -> Failure {
    message!("there are no files here", "burada dosya kullanılamaz").into()
}

pub fn workspace(host: &Host) -> Result<&Workspace, Failure> {
    host.duty.workspace().ok_or_else(no_files)
}

pub fn workspace_mut(host: &mut Host) -> Result<&mut Workspace, Failure> {
    host.duty.workspace_mut().ok_or_else(no_files)
}

/// Writes one of the script's files. The app hears whether that worked, so that it can ask before
/// it closes on work that is not saved. `what` tells one file or piece from another.
pub fn saving<T>(
    host: &mut Host,
    what: String,
    save: impl FnOnce(&mut Workspace) -> Result<T, Problem>,
) -> Result<T, Failure> {
    let saved = save(workspace_mut(host)?);
    // A refusal of the script's own arguments names no file.
    let failure = saved
        .as_ref()
        .err()
        .filter(|problem| problem.file.is_some());
    host.link.send(Output::Saved(what, failure.cloned()));
    Ok(saved?)
}

pub fn examination(host: &mut Host) -> Result<&mut Examination, Failure> {
    let outside = || {
        message!(
            "this is for a task's tests; try them with bomba mark",
            "bu, bir görevin testleri içindir; onları bomba mark ile deneyin"
        )
    };
    Ok(host.duty.examination().ok_or_else(outside)?)
}

//! Measures the copying of the variables that the checker suspects, and warns of one that takes
//! most of a run's time.
//!
//! Such a variable's name is read as a word of ours, which makes the copy that Rhai would make.

use crate::base::sizes;
use crate::{
    base::{problem::Problem, source::Source},
    script::{
        api::RhaiError,
        devices::{host::SharedHost, memory, protocol::Output},
        syntax::{self, place},
    },
};
use rhai::{Dynamic, Engine, EvalAltResult, EvalContext, ImmutableString, Position, Token};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

/// No script can spell a name with this sign.
const MEASURED_VARIABLE: &str = "§variable";
/// Copying this many bytes takes at least as long as any other operation does.
const BYTES_PER_OPERATION: u64 = 600;
/// Less than this is over before anyone notices.
const LEAST_BYTES: u64 = 100 << 20;

struct Site {
    name: ImmutableString,
    is_global: bool,
    position: Position,
    bytes: u64,
    /// `None` once it has been told.
    warning: Option<Problem>,
}

#[derive(Default)]
pub struct Copies {
    sites: RefCell<Vec<Site>>,
    /// The sites of the script that is being parsed.
    marked: RefCell<HashMap<crate::base::source::Place, usize>>,
    /// The site that the parser will meet next.
    next_site: Cell<usize>,
}

impl Copies {
    pub fn install(engine: &mut Engine, host: &SharedHost) -> Rc<Self> {
        let copies = Rc::new(Self::default());
        let parsing = copies.clone();
        let running = copies.clone();
        let host = host.clone();
        engine.register_custom_syntax_with_state_raw(
            MEASURED_VARIABLE,
            move |symbols, _, number| {
                if symbols.len() == 1 {
                    *number = (parsing.next_site.get() as i64).into();
                }
                // After `global` come `::` and the name.
                let is_global =
                    parsing.sites.borrow()[sizes::count(number.as_int().unwrap_or(0))].is_global;
                Ok(["::", "$ident$"]
                    .get(symbols.len() - 1)
                    .filter(|_| is_global)
                    .map(|&next| next.into()))
            },
            false,
            move |context, _, number| running.copy(sizes::count(number.as_int()?), context, &host),
        );
        copies
    }

    /// Marks a script's suspected variables for the next parses. Tells whether it has any.
    pub fn mark(&self, source: &Source, warnings: Vec<Problem>) -> bool {
        let mut sites = self.sites.borrow_mut();
        let mut marked = self.marked.borrow_mut();
        marked.clear();
        if warnings.is_empty() {
            return false;
        }
        let map = syntax::SourceMap::new(source);
        for warning in warnings {
            let Some(at) = warning.place else { continue };
            let mut token = map.token_at(at);
            // A name inside a backtick text is no word of its own here.
            if map.span(&(token..token + 1)).start != at {
                continue;
            }
            token += 2 * usize::from(map.word(token) == "global");
            let is_global =
                token >= 2 && map.word(token - 1) == "::" && map.word(token - 2) == "global";
            let first = if is_global { token - 2 } else { token };
            // A constant of an import is left alone.
            if first > 0 && map.word(first - 1) == "::" || map.word(token + 1) == "::" {
                continue;
            }
            marked.insert(map.span(&(first..first + 1)).start, sites.len());
            sites.push(Site {
                name: map.word(token).into(),
                is_global,
                position: Position::new(at.line as u16, at.column as u16),
                bytes: 0,
                warning: Some(warning),
            });
        }
        !marked.is_empty()
    }

    pub fn unmark(&self) {
        self.marked.take();
    }

    pub fn replace(&self, token: Token, position: Position) -> Token {
        let marked = self.marked.borrow();
        match place(position)
            .filter(|_| !marked.is_empty())
            .and_then(|at| marked.get(&at))
        {
            Some(&site) => {
                self.next_site.set(site);
                Token::Identifier(Box::new(MEASURED_VARIABLE.into()))
            }
            None => token,
        }
    }

    fn copy(
        &self,
        number: usize,
        context: &EvalContext,
        host: &SharedHost,
    ) -> Result<Dynamic, RhaiError> {
        let site = &mut self.sites.borrow_mut()[number];
        let churn = || memory::counts(|counts| counts.churn.get());
        let before = churn();
        let copy = if site.is_global {
            let constants = context.global_runtime_state().constants.as_ref();
            constants.and_then(|all| all.borrow().get(&site.name).cloned())
        } else {
            context.scope().get(&site.name).map(Dynamic::flatten_clone)
        };
        site.bytes += churn().wrapping_sub(before);
        if site.bytes >= LEAST_BYTES
            && site.bytes / BYTES_PER_OPERATION > host.borrow().meter.operations()
            && let Some(warning) = site.warning.take()
        {
            host.borrow_mut().link.send(Output::Warning(warning));
        }
        copy.ok_or_else(|| {
            let prefix = if site.is_global { "global::" } else { "" };
            EvalAltResult::ErrorVariableNotFound(format!("{prefix}{}", site.name), site.position)
                .into()
        })
    }
}

//! Measures the copying of the variables that the checker suspects, and warns of one that takes
//! most of a run's time.

use crate::{
    base::{problem::Problem, sizes, source::Place},
    lang::rewrite::helpers::{AFTER_COPY, BEFORE_COPY},
    script::devices::{host::SharedHost, memory, protocol::Output},
};
use rhai::{Dynamic, Engine};
use std::{cell::RefCell, collections::HashMap, rc::Rc};

/// Copying this many bytes takes at least as long as any other operation does.
const BYTES_PER_OPERATION: u64 = 600;
/// Less than this is over before anyone notices.
const LEAST_BYTES: u64 = 100 << 20;

struct Site {
    bytes: u64,
    /// `None` once it has been given.
    warning: Option<Problem>,
}

#[derive(Default)]
pub struct Copies {
    sites: RefCell<Vec<Site>>,
}

/// All the bytes that the script has asked for.
fn churn() -> u64 {
    memory::counts(|counts| counts.churn.get())
}

impl Copies {
    pub fn install(engine: &mut Engine, host: &SharedHost) -> Rc<Self> {
        let copies = Rc::new(Self::default());
        let (own, host) = (copies.clone(), host.clone());
        engine.register_fn(BEFORE_COPY, || churn().cast_signed());
        engine.register_fn(AFTER_COPY, move |site: i64, before: i64, copy: Dynamic| {
            own.count(
                sizes::count(site),
                churn().wrapping_sub(before.cast_unsigned()),
                &host,
            );
            copy
        });
        copies
    }

    /// Gives the place of each variable that a warning is about, with the number of its site.
    pub fn add_sites(&self, warnings: Vec<Problem>) -> HashMap<Place, usize> {
        let mut sites = self.sites.borrow_mut();
        let mut numbers = HashMap::new();
        for warning in warnings {
            numbers.extend(warning.place.map(|place| (place, sites.len())));
            let warning = Some(warning);
            sites.push(Site { bytes: 0, warning });
        }
        numbers
    }

    fn count(&self, number: usize, bytes: u64, host: &SharedHost) {
        let mut sites = self.sites.borrow_mut();
        let Some(site) = sites.get_mut(number) else {
            return;
        };
        site.bytes += bytes;
        if site.bytes >= LEAST_BYTES
            && site.bytes / BYTES_PER_OPERATION > host.borrow().meter.operations()
            && let Some(warning) = site.warning.take()
        {
            host.borrow_mut().link.send(Output::Warning(warning));
        }
    }
}

//! Keeps the plans of a run's loops, and runs one where the rewritten script asks for it.

use super::{plan::Plan, run};
use crate::{
    base::sizes,
    lang::rewrite::{
        Functions, PlanLoop, PlannedLoop,
        helpers::{PLANNED_LOOP, RETURNED},
    },
    script::{api::RhaiError, devices::host::SharedHost},
};
use rhai::{Dynamic, Engine, EvalContext, Stmt};
use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, HashSet},
    hash::BuildHasher,
    rc::Rc,
};

/// In one script. Each plan's number is a constant, and `grain` searches its constants one by one
/// as it compiles.
pub(super) const MOST_PLANS: usize = 1000;

/// The plans of every script that one engine has compiled.
#[derive(Default)]
pub struct LoopPlans {
    pub(super) plans: RefCell<Vec<Rc<Plan>>>,
    /// By the hash of its loop. The console compiles its functions again for each entry.
    numbers: RefCell<HashMap<u64, usize>>,
    returned: Cell<Dynamic>,
}

impl LoopPlans {
    pub fn install(engine: &mut Engine, host: &SharedHost) -> Rc<Self> {
        let plans = Rc::new(Self::default());
        let (running, returning, host) = (plans.clone(), plans.clone(), host.clone());
        engine.register_custom_syntax_with_state_raw(
            PLANNED_LOOP,
            |_, _, _| Ok(None),
            false,
            move |context, _, number| running.run(number, context, &host),
        );
        engine.register_fn(RETURNED, move || returning.returned.take());
        plans
    }

    /// Makes the plans of one script, which can call `own_functions`.
    pub fn planner<'a>(&'a self, own_functions: &'a Functions) -> PlanLoop<'a> {
        let names: HashSet<&str> = own_functions.iter().map(|(name, _)| &**name).collect();
        let mut room = MOST_PLANS;
        Box::new(move |statement: &Stmt| {
            let room_after = room.checked_sub(1)?;
            let plan = Plan::of(statement, &names)?;
            room = room_after;
            let can_return = plan.can_return;
            let mut numbers = self.numbers.borrow_mut();
            let hash = numbers.hasher().hash_one(statement);
            let number = *numbers.entry(hash).or_insert_with(|| {
                let mut plans = self.plans.borrow_mut();
                plans.push(Rc::new(plan));
                plans.len() - 1
            });
            Some(PlannedLoop { number, can_return })
        })
    }

    /// For a loop that can return, gives whether it did.
    fn run(
        &self,
        number: &Dynamic,
        context: &mut EvalContext,
        host: &SharedHost,
    ) -> Result<Dynamic, RhaiError> {
        let plan = self.plans.borrow()[sizes::count(number.as_int()?)].clone();
        match run::run(&plan, context, host)? {
            Some(value) => {
                self.returned.set(value);
                Ok(Dynamic::TRUE)
            }
            None if plan.can_return => Ok(Dynamic::FALSE),
            None => Ok(Dynamic::UNIT),
        }
    }
}

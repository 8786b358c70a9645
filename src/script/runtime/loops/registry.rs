//! Keeps the plans of a run's loops, and runs one where the rewritten script asks for it.

use super::{number, plan::Plan, run};
use crate::{
    base::sizes,
    lang::rewrite::{
        Functions, PlanLoop, PlannedLoop,
        helpers::{PLANNED_LOOP, RETURNED},
    },
    script::{
        api::{self, RhaiError},
        devices::host::SharedHost,
    },
};
use rhai::{Dynamic, Engine, EvalContext, Stmt};
use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
    rc::Rc,
};

/// In one script. Each plan's number is a constant, and `grain` searches its constants one by one
/// as it compiles.
pub(super) const MOST_PLANS: usize = 1000;

/// The plans of every script that one engine has compiled.
#[derive(Default)]
pub struct LoopPlans {
    pub(super) plans: RefCell<Vec<Rc<Plan>>>,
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

    /// Whether a plan may call a function of this name, so that a script's own would outdate it.
    pub fn may_call(name: &str) -> bool {
        api::find(name).is_some()
            || number::unary(name).is_some()
            || number::binary(name).is_some()
            || matches!(name, "len" | "PI")
    }

    /// Makes the plans of one script, which can call `own_functions`.
    pub fn planner<'a>(&'a self, own_functions: &'a Functions) -> PlanLoop<'a> {
        let names: HashSet<&str> = own_functions.iter().map(|(name, _)| &**name).collect();
        let first = self.plans.borrow().len();
        Box::new(move |statement: &Stmt| {
            let mut plans = self.plans.borrow_mut();
            let number = Some(plans.len()).filter(|number| number - first < MOST_PLANS)?;
            let plan = Plan::of(statement, &names)?;
            let can_return = plan.can_return;
            plans.push(Rc::new(plan));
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

//! Carries out the sites that the pass puts into a script. `lang/rewrite/sites.rs` says what each does.

mod globals;
mod loans;
mod paths;
mod reentrant;
mod stacks;

pub use globals::Slots;
pub use loans::without_loan;
pub use stacks::call_again;

use crate::{
    base::sizes,
    lang::{
        rewrite::{
            helpers::{PLAIN_VALUE, SITE, TAKE_OPERAND},
            sites::{Numbering, Site},
        },
        tree::Name,
    },
    script::{
        api::RhaiError,
        devices::{host::SharedHost, link::NewStack},
        shared::Heap,
    },
};
use rhai::{Array, Dynamic, Engine, EvalContext};
use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, HashSet},
    rc::Rc,
};

/// The sites of every script that one engine has compiled, and what they share.
pub struct Sites {
    all: RefCell<Vec<Rc<Site>>>,
    numbers: RefCell<HashMap<Rc<Site>, usize>>,
    /// By a global's file and name.
    slot_numbers: RefCell<HashMap<(String, Name), usize>>,
    slots: RefCell<Slots>,
    /// Of all those scripts. A method of such a name may be a closure, which takes no loan.
    field_names: RefCell<HashSet<Name>>,
    /// How many reentrant methods are working on a part of a variable.
    parts_set_apart: Cell<usize>,
    heap: Rc<Heap>,
    new_stack: Option<NewStack>,
    /// How deep the calls were when the present stack was begun.
    stack_start: Cell<usize>,
}

/// Numbers the sites and the globals of one file.
pub struct FileNumbering<'a> {
    pub sites: &'a Sites,
    pub file: &'a str,
}

impl Numbering for FileNumbering<'_> {
    fn site(&self, site: Site) -> usize {
        let mut numbers = self.sites.numbers.borrow_mut();
        *numbers.entry(Rc::new(site)).or_insert_with_key(|site| {
            let mut all = self.sites.all.borrow_mut();
            all.push(site.clone());
            all.len() - 1
        })
    }

    fn slot(&self, global: &Name) -> usize {
        let mut numbers = self.sites.slot_numbers.borrow_mut();
        let next = numbers.len();
        *numbers
            .entry((self.file.into(), global.clone()))
            .or_insert(next)
    }
}

impl Sites {
    pub fn new(host: &SharedHost) -> Rc<Self> {
        let host = host.borrow();
        Rc::new(Self {
            all: RefCell::default(),
            numbers: RefCell::default(),
            slot_numbers: RefCell::default(),
            slots: RefCell::default(),
            field_names: RefCell::default(),
            parts_set_apart: Cell::new(0),
            heap: host.heap.clone(),
            new_stack: host.link.new_stack,
            stack_start: Cell::new(0),
        })
    }

    pub fn install(self: &Rc<Self>, engine: &mut Engine) {
        let own = self.clone();
        engine.register_custom_syntax_with_state_raw(
            SITE,
            |_, _, _| Ok(None),
            false,
            move |context, _, number| {
                let site = own.all.borrow()[sizes::count(number.as_int()?)].clone();
                own.carry_out(&site, context)
            },
        );
        let own = self.clone();
        engine.register_fn(PLAIN_VALUE, move |value: Dynamic| own.without_cells(value));
        engine.register_fn(TAKE_OPERAND, |operands: &mut Array, index: i64| {
            operands[sizes::count(index)].take()
        });
    }

    pub fn switches_stacks(&self) -> bool {
        self.new_stack.is_some()
    }

    pub fn note_fields(&self, names: &HashSet<Name>) {
        self.field_names.borrow_mut().extend(names.iter().cloned());
    }

    fn carry_out(&self, site: &Site, context: &mut EvalContext) -> Result<Dynamic, RhaiError> {
        match site {
            Site::Publish(name, slot) => {
                self.publish(name, *slot, context);
                Ok(Dynamic::UNIT)
            }
            Site::Enter { bound, borrowing } => {
                for (local, root) in bound {
                    self.bind(local, root, context)?;
                }
                Ok(loans::receive(borrowing, context))
            }
            Site::Lend(lending) => Ok(self.lend(lending, context).unwrap_or_default()),
            Site::WouldLock(call) => Ok(self.would_lock(call, context).into()),
            Site::CallUnlocked(call) => self.call_unlocked(call, context),
            Site::IsStackFull => Ok(self.is_stack_full(context).into()),
            Site::CallOnNewStack(name, parameters) => {
                self.call_on_new_stack(name, parameters, context)
            }
        }
    }
}

//! What a script carries from one hook call to the next.

use super::effect::Effect;
use crate::base::{
    Random, seeded,
    value::{Fields, Value},
};
use std::sync::Arc;

/// Stands for one content of `this`, so that an interpreter can keep its own copy between calls.
#[derive(Clone, Debug, Default)]
pub struct Revision(Arc<()>);

impl Revision {
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A script's `this`.
#[derive(Clone, Debug)]
pub struct Memory {
    value: Value,
    /// How much it counts towards the limit on kept values.
    items: usize,
    revision: Revision,
}

impl PartialEq for Memory {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Memory {
    pub fn new(value: Value) -> Self {
        Self {
            items: value.items(),
            value,
            revision: Revision::default(),
        }
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn items(&self) -> usize {
        self.items
    }

    pub fn revision(&self) -> &Revision {
        &self.revision
    }
}

/// A script whose top level has run. With the same random numbers it can be run again to the same
/// constants, as it must be after a load.
#[derive(Clone, Debug, PartialEq)]
pub struct StartedScript {
    /// Of the script's text.
    pub fingerprint: u64,
    /// The generator as the top level found it.
    pub random: Random,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScriptState {
    pub memory: Memory,
    pub random: Random,
    pub started: Vec<StartedScript>,
}

/// What a hook did to `this`.
pub enum MemoryChange {
    Nothing,
    /// Only these fields. `None` is one that does not exist.
    Fields(Vec<(String, Option<Value>)>),
    Whole(Value),
}

/// What a hook did. It counts only once its answer has been accepted.
pub struct StateChange {
    pub memory: MemoryChange,
    /// Stands for `this` after the change.
    pub revision: Revision,
    pub random: Random,
    pub effects: Vec<Effect>,
}

impl ScriptState {
    pub fn new(seed: u64) -> Self {
        Self {
            memory: Memory::new(Fields::new().into()),
            random: seeded(seed),
            started: Vec::new(),
        }
    }

    /// Gives the effects, which are the match's to carry out.
    pub fn apply(&mut self, change: StateChange) -> Vec<Effect> {
        let memory = &mut self.memory;
        match (change.memory, &mut memory.value) {
            (MemoryChange::Fields(changed), Value::Map(fields)) => {
                for (name, new) in changed {
                    if let Some(old) = fields.remove(&name) {
                        memory.items -= old.items_as_field(&name);
                    }
                    if let Some(new) = new {
                        memory.items += new.items_as_field(&name);
                        fields.insert(name, new);
                    }
                }
            }
            (MemoryChange::Whole(value), _) => *memory = Memory::new(value),
            _ => {}
        }
        memory.revision = change.revision;
        self.random = change.random;
        change.effects
    }
}

//! Keeps each `this` in Rhai's form between calls, so that a hook pays only for what it changes.

use crate::{
    artillery::{Memory, MemoryChange, Revision},
    base::{message::Message, value::Value},
    lang::questions::hook_access::Access,
    script::values::{to_dynamic, to_field, to_memory},
};
use rhai::{Dynamic, Map};

/// Enough for the rules, four bots, a look ahead, and hooks that only show.
const COPIES_KEPT: usize = 8;

#[derive(Default)]
pub struct MemoryCache {
    /// The newest first.
    copies: Vec<(Revision, Dynamic)>,
}

impl MemoryCache {
    /// A hook that fails never gives it back, since it may have changed it.
    pub fn take(&mut self, memory: &Memory) -> Dynamic {
        match self
            .copies
            .iter()
            .position(|(revision, _)| revision.is(memory.revision()))
        {
            Some(index) => self.copies.remove(index).1,
            None => to_dynamic(memory.value()),
        }
    }

    /// Takes `this` back after a hook, and tells what has changed in it.
    pub fn give_back(
        &mut self,
        mut this: Dynamic,
        before: &Memory,
        writes: &Access,
    ) -> Result<(MemoryChange, Revision), Message> {
        let change = read_change(&mut this, before, writes)?;
        let revision = match change {
            MemoryChange::Nothing => before.revision().clone(),
            _ => Revision::default(),
        };
        self.copies.truncate(COPIES_KEPT - 1);
        self.copies.insert(0, (revision.clone(), this));
        Ok((change, revision))
    }
}

/// What is read is also put back, so that `this` is just as it would be after a save and a load.
fn read_change(
    this: &mut Dynamic,
    before: &Memory,
    writes: &Access,
) -> Result<MemoryChange, Message> {
    if let Access::Fields(names) = writes {
        if names.is_empty() {
            return Ok(MemoryChange::Nothing);
        }
        if let (Value::Map(old), Some(mut map)) = (before.value(), this.write_lock::<Map>()) {
            let old_items = names
                .iter()
                .filter_map(|name| Some(old.get(name.as_str())?.items_as_field(name)));
            let mut items = before.items() - old_items.sum::<usize>();
            let mut changed = Vec::new();
            for name in names {
                let mut new = None;
                if let Some(field) = map.get_mut(name.as_str()) {
                    *field = to_dynamic(new.insert(to_field(name, field, &mut items)?));
                }
                changed.push((name.to_string(), new));
            }
            return Ok(MemoryChange::Fields(changed));
        }
    }
    let value = to_memory(this)?;
    *this = to_dynamic(&value);
    Ok(MemoryChange::Whole(value))
}

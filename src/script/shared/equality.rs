//! Compares values that may hold shared ones: chains of any length, and rings.

use super::{Collection, Shared};
use rhai::Dynamic;
use std::collections::HashSet;

struct Comparison<'a, E> {
    /// Pairs of shared values wait here, so that a long chain needs no recursion.
    waiting: Vec<(Shared, Shared)>,
    are_same: &'a mut dyn FnMut(&Dynamic, &Dynamic) -> Result<bool, E>,
}

impl<E> Comparison<'_, E> {
    fn parts<'v>(
        &mut self,
        pairs: impl Iterator<Item = (&'v Dynamic, &'v Dynamic)>,
    ) -> Result<bool, E> {
        for (a, b) in pairs {
            if let (Some(a), Some(b)) = (Shared::of(a), Shared::of(b)) {
                self.waiting.push((a, b));
            } else if !self.values(a, b)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn values(&mut self, a: &Dynamic, b: &Dynamic) -> Result<bool, E> {
        match (a.items(), b.items(), a.fields(), b.fields()) {
            (Some(a), Some(b), ..) => Ok(a.len() == b.len() && self.parts(a.iter().zip(b.iter()))?),
            (.., Some(a), Some(b)) => {
                Ok(a.keys().eq(b.keys()) && self.parts(a.values().zip(b.values()))?)
            }
            (None, None, None, None) => (self.are_same)(a, b),
            _ => Ok(false),
        }
    }
}

/// `are_same` compares two values that are neither arrays nor maps.
///
/// Two places in one ring are never equal, however alike, so that `p != head` goes all the way round.
pub fn are_equal<E>(
    a: &Dynamic,
    b: &Dynamic,
    are_same: &mut dyn FnMut(&Dynamic, &Dynamic) -> Result<bool, E>,
) -> Result<bool, E> {
    let mut comparison = Comparison {
        waiting: Vec::new(),
        are_same,
    };
    let [first, second] = [a, b].map(|side| Shared::of(side).map(|shared| shared.identity()));
    if !comparison.parts(std::iter::once((a, b)))? {
        return Ok(false);
    }
    let mut seen = HashSet::new();
    while let Some((a, b)) = comparison.waiting.pop() {
        let pair = (a.identity(), b.identity());
        if pair.0 == pair.1 || !seen.insert(pair) {
            continue;
        }
        let is_in_other = Some(pair.0) == second || Some(pair.1) == first;
        if is_in_other || !comparison.values(&a.into_dynamic(), &b.into_dynamic())? {
            return Ok(false);
        }
    }
    Ok(true)
}

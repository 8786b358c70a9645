//! A stable sort whose comparer may fail or contradict itself. The standard one would panic.

/// Shorter runs are sorted by insertion. The standard sort does the same, so a comparer sees short
/// arrays in the order that it would there.
const LONGEST_INSERTED_RUN: usize = 20;

/// The indices from 0 to `count`, in order. `precedes(a, b)` tells whether item `a` belongs before
/// item `b`.
pub fn sorted_indices<E>(
    count: usize,
    precedes: &mut impl FnMut(usize, usize) -> Result<bool, E>,
) -> Result<Vec<usize>, E> {
    let mut indices: Vec<usize> = (0..count).collect();
    sort(&mut indices, precedes)?;
    Ok(indices)
}

/// Keeps the items at these indices, in this order.
pub fn rearrange(array: &mut rhai::Array, order: &[usize]) {
    *array = order.iter().map(|&index| array[index].take()).collect();
}

fn sort<E>(
    run: &mut [usize],
    precedes: &mut impl FnMut(usize, usize) -> Result<bool, E>,
) -> Result<(), E> {
    if run.len() <= LONGEST_INSERTED_RUN {
        for next in 1..run.len() {
            let mut at = next;
            while at > 0 && precedes(run[at], run[at - 1])? {
                run.swap(at, at - 1);
                at -= 1;
            }
        }
        return Ok(());
    }
    let middle = run.len() / 2;
    sort(&mut run[..middle], precedes)?;
    sort(&mut run[middle..], precedes)?;
    if !precedes(run[middle], run[middle - 1])? {
        return Ok(());
    }
    // The left half is set aside, and merged back with the right half.
    let left_half = run[..middle].to_vec();
    let mut right = middle;
    let mut filled = 0;
    for left in left_half {
        while right < run.len() && precedes(run[right], left)? {
            run[filled] = run[right];
            filled += 1;
            right += 1;
        }
        run[filled] = left;
        filled += 1;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::sorted_indices;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded_cases(200))]

        #[test]
        fn it_agrees_with_the_standard_stable_sort(keys in prop::collection::vec(0..9, 0..200)) {
            let mut expected: Vec<usize> = (0..keys.len()).collect();
            expected.sort_by_key(|&index| keys[index]);
            let found = sorted_indices::<()>(keys.len(), &mut |a, b| Ok(keys[a] < keys[b]));
            prop_assert_eq!(found, Ok(expected));
        }

        #[test]
        fn a_senseless_comparer_loses_no_item(answers: Vec<bool>, count in 0..200_usize) {
            let mut answers = answers.iter().cycle();
            let mut precedes = |_, _| Ok::<_, ()>(answers.next() == Some(&true));
            let mut found = sorted_indices(count, &mut precedes).unwrap();
            found.sort();
            prop_assert_eq!(found, (0..count).collect::<Vec<_>>());
        }
    }
}

//! From the 64-bit numbers of scripts and files to sizes, which have only 32 bits on the page.
//!
//! A cast would wrap there, and a failed conversion must not pass for zero. So each such step is
//! taken here.

/// A length or a count. A negative one is none, and one too large stays as large as can be.
#[inline]
pub fn count(number: i64) -> usize {
    usize::try_from(number.max(0)).unwrap_or(usize::MAX)
}

/// The same for a number with no sign, such as a file's length.
pub fn length(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

/// A place in a list. `None` for a negative one.
pub fn index(number: i64) -> Option<usize> {
    (number >= 0).then(|| count(number))
}

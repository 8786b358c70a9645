//! A line of a script's translation, or of its numbered steps.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// The script's line that it comes from.
    pub origin: Option<usize>,
}

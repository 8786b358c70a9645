//! What the editor knows of its latest run.

use crate::base::source::Source;

#[derive(Default)]
pub struct RunState {
    /// The script that was started, and its imports.
    pub files: Vec<Source>,
    /// It draws frames, and so can be changed while it runs.
    pub is_game: bool,
    /// The user has gone back to the text, and it gets no ticks.
    pub is_held: bool,
    /// The text has changed since the game last took it up.
    pub is_outdated: bool,
    /// For how long it has run since it last stood still.
    pub ticks: u32,
    /// For so many more ticks, keys are still those of the player whose game has just stopped.
    pub stray_ticks: u32,
    /// The script whose hooks are stepped through in a match.
    pub spied: Option<String>,
    /// That match waits beneath the editor.
    pub is_over_match: bool,
}

//! What other parts of the program ask of a script's tree.

pub mod completion;
pub mod contents;
pub mod editions;
pub mod entries;
pub mod hook_access;
pub mod kind;
pub mod line;
pub mod name_pattern;
pub mod needs;
pub mod old_refusal;
pub mod outline;
pub mod preparation;
pub mod shapes;
pub mod slips;
pub mod statements;
pub mod symbols;
pub mod usage;
pub mod value_flow;

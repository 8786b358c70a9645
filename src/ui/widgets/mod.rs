//! Turbo Vision's parts: windows, dialogs, lists and the line of keys.

mod dialog;
mod form;
mod list;
mod pager;
mod paint;

pub use dialog::{Button, CANCEL, Dialog, NO, OK, YES};
pub use form::{Form, Row, cycled};
pub use list::List;
pub use pager::Pager;
pub use paint::{Skin, entry_field, face_for, key_line, problem_box, progress_box, shade, window};

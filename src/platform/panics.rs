//! Catching panics, so that the user's work is kept and the cause is reported in their terms.

use crate::{app::App, base::problem::Problem};
use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    sync::Mutex,
};

static LAST_PLACE: Mutex<String> = Mutex::new(String::new());

/// Stops Rust's own message, and only notes where each panic was.
pub fn silence() {
    panic::set_hook(Box::new(|panic| {
        if let (Ok(mut place), Some(location)) = (LAST_PLACE.lock(), panic.location()) {
            *place = location.to_string();
        }
    }));
}

pub fn last_place() -> String {
    LAST_PLACE
        .lock()
        .map(|place| place.clone())
        .unwrap_or_default()
}

fn cause(panic: &(dyn Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned
        .or_else(|| panic.downcast_ref::<&str>().copied())
        .unwrap_or("?")
}

/// The work's result, or what its panic said.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| cause(&*panic).to_owned())
}

/// The same, in the form that the script layer takes.
pub fn guard(work: &mut dyn FnMut()) -> Result<(), String> {
    catch(work)
}

/// Runs `drive` on the app. After a panic inside, the work is kept and a report is written.
pub fn drive_guarded<T>(
    app: &mut App,
    drive: impl FnOnce(&mut App) -> Result<T, Problem>,
) -> Result<T, Problem> {
    catch(|| drive(app)).unwrap_or_else(|cause| {
        let place = last_place();
        let is_rescued = catch(|| app.rescue()) == Ok(Ok(()));
        Err(app.report_crash(&cause, &place, is_rescued))
    })
}

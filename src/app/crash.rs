//! What happens after a panic: the work is kept, and a short report is written.

use super::App;
use crate::base::{
    message::message,
    problem::{Problem, panic_text},
};
use std::panic::{self, AssertUnwindSafe};

/// Runs `drive` on the machine. A panic inside becomes a problem that names the report.
pub fn guarded<T>(
    app: &mut App,
    drive: impl FnOnce(&mut App) -> Result<T, Problem>,
    last_place: fn() -> String,
) -> Result<T, Problem> {
    panic::catch_unwind(AssertUnwindSafe(|| drive(app))).unwrap_or_else(|panic| {
        let cause = panic_text(&*panic);
        let is_rescued = matches!(
            panic::catch_unwind(AssertUnwindSafe(|| app.rescue())),
            Ok(Ok(()))
        );
        let version = env!("CARGO_PKG_VERSION");
        let system = std::env::consts::OS;
        let place = last_place();
        let report = format!(
            "Bomba {version} on {system} crashed.\n\
                 Cause: {cause}\n\
                 Place: {place}\n\
                 Work saved: {is_rescued}\n"
        );
        let file = app
            .cx
            .home
            .keep_crash_report(&report, app.cx.clock.stamp)
            .map_or_else(|_| place, |path| path.display().to_string());
        let kept = match is_rescued {
            true => message!(
                "your match and unsaved text are kept for the next start",
                "maçınız ve kaydedilmemiş metniniz sonraki açılış için saklandı"
            ),
            false => message!(
                "not all of your work could be saved",
                "çalışmanızın tamamı kaydedilemedi"
            ),
        };
        Err(Problem::from(message!(
            "Bomba crashed ({cause}); see {file}",
            "Bomba çöktü ({cause}); bakınız: {file}"
        ))
        .with_hint(Some(kept)))
    })
}

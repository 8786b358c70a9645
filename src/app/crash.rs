//! The report of a crash.

use super::App;
use crate::base::{message::message, problem::Problem};

impl App {
    /// Writes a short report into the home folder, and gives the problem that names it.
    pub fn report_crash(&self, cause: &str, place: &str, is_rescued: bool) -> Problem {
        let version = env!("CARGO_PKG_VERSION");
        let system = std::env::consts::OS;
        let report = format!(
            "Bomba {version} on {system} crashed.\n\
             Cause: {cause}\n\
             Place: {place}\n\
             Work saved: {is_rescued}\n"
        );
        let file = match self.cx.home.keep_crash_report(&report, self.cx.clock.stamp) {
            Ok(path) => path.display().to_string(),
            Err(_) => place.into(),
        };
        let kept = if is_rescued {
            message!(
                "your match and unsaved text are kept for the next start",
                "maçınız ve kaydedilmemiş metniniz sonraki açılış için saklandı"
            )
        } else {
            message!(
                "not all of your work could be saved",
                "çalışmanızın tamamı kaydedilemedi"
            )
        };
        let why = message!(
            "Bomba crashed ({cause}); see {file}",
            "Bomba çöktü ({cause}); bakınız: {file}"
        );
        Problem::from(why).with_hint(Some(kept))
    }
}

//! Files that go out to a friend, and files that come in.

use super::App;
use crate::{
    base::{message::message, problem::Problem, source::Source},
    ui::{
        Command,
        hand_over::{self, Parcel},
    },
};
use std::path::PathBuf;

impl App {
    fn write_parcel(&mut self, script: &Source, parcel: Parcel) -> Result<PathBuf, Problem> {
        let home = &self.cx.home;
        let cartridge = hand_over::pack(script, home)?;
        let (ending, bytes) = match parcel {
            Parcel::Cartridge => ("bomba", cartridge.to_bytes()?),
            Parcel::Page => (
                "html",
                hand_over::page(&cartridge, &self.platform.player_page(&home.files)?)?.into_bytes(),
            ),
        };
        home.files
            .write_unique(&home.path("exports"), script.stem(), ending, &bytes)
    }

    pub(super) fn hand_over(&mut self, script: &Source, parcel: Parcel) {
        let written = self.write_parcel(script, parcel);
        if let Some(path) = self.cx.checked(written) {
            let shown = self.cx.home.shown(&path);
            self.cx
                .command(Command::Print(format!("{}\n", path.display())));
            self.cx.command(Command::Notice(message!(
                "Written: {shown}",
                "Yazıldı: {shown}"
            )));
        }
    }

    /// It opens over whatever is on screen, so nothing there is lost.
    pub(super) fn open_file(&mut self, path: &str) {
        let found = hand_over::destination_of(path, &self.cx.home);
        if let Some(destination) = self.cx.checked(found) {
            self.cx.open(destination);
        }
    }
}

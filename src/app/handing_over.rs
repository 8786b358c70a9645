//! Files that go out to a friend, and files that come in.

use super::App;
use crate::{
    base::{message::message, problem::Problem},
    storage::{files, link},
    ui::{
        Command, Destination,
        sharing::{
            class_drops, hand_over,
            parcel::{self, Order, Parcel},
        },
    },
};

impl App {
    fn send_parcel(&mut self, order: Order) -> Result<(), Problem> {
        let home = self.cx.home.clone();
        // The answer decides whether the game's players keep their data.
        if let Some(earlier) = home
            .data()
            .earlier_data(&order.script)
            .filter(|old| !old.is_certain)
        {
            self.cx
                .open(Destination::EarlierData(order.script, earlier));
            return Ok(());
        }
        let packed = parcel::gather(&order.script, &home, &order.wanted)?;
        if !order.has_asked && !packed.guesses.is_empty() {
            let guesses = packed.guesses.into_iter().collect();
            self.cx.open(Destination::GuessedFiles(order, guesses));
            return Ok(());
        }
        let cartridge = parcel::cartridge(packed, &order.script, &home, self.cx.clock.stamp)?;
        let (ending, bytes) = match order.parcel {
            Parcel::Cartridge => ("bomba", cartridge.to_bytes()?),
            Parcel::Page => {
                let player = self.platform.player_page(&home.files)?;
                ("html", parcel::page(&cartridge, &player)?.into_bytes())
            }
            Parcel::Program => (
                if cfg!(windows) { "exe" } else { "run" },
                self.platform
                    .program_with(&cartridge.to_bytes()?, &home.files)?,
            ),
            Parcel::Link => {
                self.platform.offer_link(&link::write(&cartridge)?);
                return Ok(());
            }
        };
        let path =
            home.files
                .write_unique(&home.path("exports"), order.script.stem(), ending, &bytes)?;
        if order.parcel == Parcel::Program {
            self.platform.make_runnable(&path)?;
        }
        let listing: String = cartridge
            .files
            .keys()
            .map(|name| format!("  {name}\n"))
            .collect();
        let shown = home.shown(&path);
        self.cx.commands.extend([
            Command::Print(format!("{}\n{listing}", path.display())),
            Command::Notice(message!("Written: {shown}", "Yazıldı: {shown}")),
            Command::Deliver(path),
        ]);
        Ok(())
    }

    pub(super) fn write_backup(&mut self) -> Result<(), Problem> {
        // What is typed and not yet saved goes along.
        self.rescue()?;
        let home = &self.cx.home;
        let zip = home
            .exchange()
            .zip_everything(self.cx.clock.stamp.utc_offset_seconds)?;
        let path = home
            .files
            .write_unique(&home.path("exports"), "bomba-home", "zip", &zip)?;
        let line = format!("{}\n", path.display());
        self.cx
            .commands
            .extend([Command::Answer(line), Command::Deliver(path)]);
        Ok(())
    }

    pub(super) fn hand_over(&mut self, order: Order) {
        let sent = self.send_parcel(order);
        self.cx.checked(sent);
    }

    /// The files of one drop come as several events, and are taken together at the next tick. What
    /// they open lies over whatever is on screen, so nothing there is lost.
    pub(super) fn open_dropped(&mut self) {
        let cx = &mut self.cx;
        let mut paths = Vec::new();
        let mut arrivals = Vec::new();
        for path in std::mem::take(&mut self.dropped) {
            let read = cx
                .checked(cx.home.exchange().read_dropped(path.as_ref()))
                .unwrap_or_default();
            paths.extend(read.first().map(|first| (first.name.clone(), path)));
            arrivals.extend(read);
        }
        let rest = class_drops::sort_out(arrivals, cx);
        for (name, path) in paths {
            if !rest.iter().any(|arrival| arrival.name == name) {
                continue;
            }
            // The window has no other use for a table than as a class's list.
            if files::ending(name.as_ref()) == "csv" && cx.class_files.roster.is_some() {
                cx.open(Destination::Desk);
                continue;
            }
            let found = hand_over::destinations_of(&path, cx);
            for destination in cx.checked(found).unwrap_or_default() {
                cx.open(destination);
            }
        }
        self.execute_commands();
    }
}

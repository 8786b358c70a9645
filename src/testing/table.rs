//! A host and its guests on wires in memory, with no screens.

use super::wires::Wires;
use crate::{
    artillery::{Game, Interpreter, Mode, Seat, Setup},
    base::{TICKS_PER_SECOND, clock::Moment},
    net::{Guest, Host, Link, Network},
    script::assets::equip,
    storage::memory_home,
};
use std::{cell::OnceCell, rc::Rc, time::Duration};

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

pub struct Table {
    pub wires: Wires,
    pub host: Host,
    pub game: Game,
}

impl Table {
    /// A battle of two, whose first seat is remote. Its turns are controlled.
    pub fn new(interpreter: &dyn Interpreter) -> Self {
        let home = memory_home();
        let rules = home
            .scripts()
            .rules(Mode::Battle, &["timer"])
            .expect("stock scripts");
        let mut setup = Setup {
            mode: Mode::Battle,
            seats: vec![Seat::remote(), Seat::default()],
            ..Setup::new(7, rules)
        };
        equip(&mut setup, &home);
        Self::of(Game::new(setup, interpreter).expect("a stock battle"))
    }

    pub fn of(game: Game) -> Self {
        let wires = Wires::default();
        let host = Host::open(Rc::new(wires.machine()), None, &game, Moment::default())
            .expect("wires always listen");
        Self { wires, host, game }
    }

    pub fn frames(&mut self, count: usize, interpreter: &dyn Interpreter) {
        for _ in 0..count {
            self.wires.pass(FRAME);
            if self.host.follow(&mut self.game, interpreter) {
                self.game.tick(interpreter);
            }
            self.host.tell(&mut self.game, interpreter);
        }
    }

    pub fn connect(&self) -> Box<dyn Link> {
        self.wires.machine().connect("")
    }
}

/// A table's first game, and what its guest says and hears on coming in.
type Opening = (Game, Vec<u8>, Vec<Vec<u8>>);

thread_local! {
    static OPENING: OnceCell<Opening> = const { OnceCell::new() };
}

/// A guest whose host is whoever holds the link that comes with it.
fn guest_of_nobody(table: &Table) -> (Guest, Box<dyn Link>) {
    let network = Rc::new(Wires::default().machine());
    let mut listener = network.listen(None).expect("wires always listen");
    let guest = Guest::knock(network, table.host.invitation.clone(), "");
    (
        guest,
        listener.accept().expect("the guest has knocked").link,
    )
}

fn opening(interpreter: &dyn Interpreter) -> Opening {
    let mut table = Table::new(interpreter);
    let game = table.game.clone();
    let (_guest, mut from_guest) = guest_of_nobody(&table);
    let hello = from_guest.receive().ok().flatten().expect("a hello");
    let mut link = table.connect();
    link.send(hello.clone());
    table.frames(1, interpreter);
    (
        game,
        hello,
        std::iter::from_fn(|| link.receive().ok().flatten()).collect(),
    )
}

/// Gives any bytes to every reader of messages. Each message follows a byte with its length.
pub fn feed(mut bytes: &[u8], interpreter: &dyn Interpreter) {
    let (game, hello, welcome) =
        OPENING.with(|cell| cell.get_or_init(|| opening(interpreter)).clone());
    let mut table = Table::of(game);
    let (mut seated, mut stranger) = (table.connect(), table.connect());
    seated.send(hello);
    table.frames(1, interpreter);
    let (mut guest, mut to_guest) = guest_of_nobody(&table);
    welcome
        .into_iter()
        .for_each(|message| to_guest.send(message));
    let mut guests_game = guest.receive().expect("a welcome");
    while let Some((&length, rest)) = bytes.split_first() {
        let message;
        (message, bytes) = rest.split_at(rest.len().min(length.into()));
        for link in [&mut seated, &mut stranger, &mut to_guest] {
            link.send(message.into());
        }
        table.frames(2, interpreter);
        guests_game = guest.receive().unwrap_or(guests_game);
        guest.follow(&mut guests_game, interpreter);
        guest.tell(&mut guests_game, interpreter);
    }
    assert_eq!(table.game.state().validate(), Ok(()));
}

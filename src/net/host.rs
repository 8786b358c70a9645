//! The side that holds a match: it seats the guests, checks their moves, and tells everyone.

use super::{
    code::{Invitation, new_code},
    door::{Door, Hello, refuse},
    following::{Inbox, Outbox},
    messages::{self, Refusal, Seats, ToGuest, ToHost},
    packing,
    transport::{Link, Network},
};
use crate::{
    artillery::{Game, Interpreter, Side},
    base::{clock::Moment, message::Message},
    storage::{Save, Stored},
};
use std::{rc::Rc, time::Duration};

pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// A side that has said nothing for so long counts as gone.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(8);
/// How long a side waits for a lost link to come back.
pub const LONGEST_ABSENCE: Duration = Duration::from_secs(90);
/// From one guest in one frame, so that a flood holds up nobody else.
const MOST_MESSAGES_AT_ONCE: usize = 256;

/// A seat that is played from elsewhere.
struct Place {
    side: Side,
    link: Option<Box<dyn Link>>,
    /// Of whoever sat here last.
    token: Option<u64>,
    last_heard: Duration,
    /// The player has left on purpose, or has the whole match.
    has_left: bool,
    inbox: Inbox,
}

impl Place {
    fn is_absent(&self, now: Duration) -> bool {
        self.link.is_none() || now > self.last_heard + LONGEST_SILENCE
    }

    fn receive(&mut self, now: Duration) -> Result<(), Refusal> {
        for _ in 0..MOST_MESSAGES_AT_ONCE {
            let bytes = match self.link.as_mut().map(|link| link.receive()) {
                Some(Ok(Some(bytes))) => bytes,
                Some(Err(_)) => {
                    // If the cause was too long a message, the guest is still there to be told.
                    self.link
                        .take()
                        .into_iter()
                        .for_each(|link| refuse(link, Refusal::Unreadable));
                    break;
                }
                _ => break,
            };
            self.last_heard = now;
            match messages::decode(&bytes)? {
                ToHost::Play(play) => self.inbox.take(play)?,
                ToHost::Alive => {}
                ToHost::Goodbye => (self.has_left, self.link) = (true, None),
                ToHost::Hello { .. } => return Err(Refusal::Unreadable),
            }
        }
        Ok(())
    }
}

pub struct Host {
    network: Rc<dyn Network>,
    door: Door,
    pub invitation: Invitation,
    pub serves_page: bool,
    /// Every side's replay bears this time.
    pub began_at: Moment,
    places: Vec<Place>,
    pub seats: Seats,
    outbox: Outbox,
    checksums_told: usize,
    last_heartbeat: Duration,
    /// The guests that were dropped since the user was last told, each with the cause.
    pub dropped: Vec<(Side, Message)>,
}

impl Host {
    pub fn open(
        network: Rc<dyn Network>,
        address: Option<&str>,
        game: &Game,
        began_at: Moment,
    ) -> Result<Self, Message> {
        let listener = network.listen(address)?;
        let invitation = Invitation {
            address: listener.address(),
            code: new_code(network.secret()),
        };
        let place = |side: Side| Place {
            side,
            link: None,
            token: None,
            last_heard: Duration::ZERO,
            has_left: false,
            inbox: Inbox::default(),
        };
        let remote = game
            .state()
            .sides()
            .filter(|side| game.seats[side.index()].is_remote);
        Ok(Self {
            network,
            serves_page: listener.serves_page(),
            door: Door::new(listener, invitation.code.clone()),
            invitation,
            began_at,
            places: remote.map(place).collect(),
            seats: Seats {
                names: game.record.names.clone(),
                absent: game.seats.iter().map(|seat| seat.is_remote).collect(),
                has_begun: false,
            },
            outbox: Outbox::after(game),
            checksums_told: game.record.checksums.len(),
            last_heartbeat: Duration::ZERO,
            dropped: Vec::new(),
        })
    }

    /// Takes in what the guests have done. Tells whether this frame's tick may follow.
    pub fn follow(&mut self, game: &mut Game, interpreter: &dyn Interpreter) -> bool {
        let now = self.network.now();

        for place in &mut self.places {
            let side = place.side;
            let is_own = |game: &Game| game.state().turn == side;
            let followed =
                place
                    .receive(now)
                    .and_then(|()| match is_own(game) && self.seats.has_begun {
                        true => place.inbox.follow(game, is_own, interpreter).map(drop),
                        false if place.inbox.has_overdue_move(game) => Err(Refusal::OutOfTurn),
                        false => Ok(()),
                    });
            if let Err(refusal) = followed {
                place.inbox = Inbox::default();
                place
                    .link
                    .take()
                    .into_iter()
                    .for_each(|link| refuse(link, refusal));
                self.dropped.push((side, refusal.cause()));
            }
        }
        let mut in_turn = self
            .places
            .iter()
            .filter(|place| place.side == game.state().turn);
        self.seats.has_begun && in_turn.all(|place| place.inbox.allows_tick(game, interpreter))
    }

    /// Tells the guests what is new, and seats those who have come.
    pub fn tell(&mut self, game: &mut Game, interpreter: &dyn Interpreter) {
        let now = self.network.now();
        let mut news = Vec::from_iter(
            self.outbox
                .news(game, true, interpreter)
                .into_iter()
                .map(ToGuest::Play),
        );
        let checksums = game
            .record
            .checksums
            .iter()
            .zip(0..)
            .skip(self.checksums_told);
        news.extend(checksums.map(|(&sum, turn)| ToGuest::Checksum { turn, sum }));
        self.checksums_told = game.record.checksums.len();
        if now >= self.last_heartbeat + HEARTBEAT {
            self.last_heartbeat = now;
            news.push(ToGuest::Alive);
        }
        news.iter().for_each(|message| self.send_to_all(message));

        let before = self.seats.clone();
        let is_known = |token: u64| self.places.iter().any(|place| place.token == Some(token));
        // A welcome holds the match as it stands, which must have nothing that can be taken back.
        let admitted = match self.outbox.has_told_all(game) {
            true => self.door.admit(now, is_known),
            false => Vec::new(),
        };
        let has_newcomer = !admitted.is_empty();
        for (link, hello) in admitted {
            self.seat(link, hello, game, now);
        }
        for place in &self.places {
            self.seats.absent[place.side.index()] = place.is_absent(now);
        }
        self.seats.has_begun |= !self.seats.absent.contains(&true);
        game.rename(&self.seats.names);
        if has_newcomer || self.seats != before {
            self.send_to_all(&ToGuest::Seats(self.seats.clone()));
        }
    }

    fn send_to_all(&mut self, message: &ToGuest) {
        let bytes = messages::encode(message);
        for link in self
            .places
            .iter_mut()
            .filter_map(|place| place.link.as_mut())
        {
            link.send(bytes.clone());
        }
    }

    /// Whoever comes back gets the same seat. Anyone else gets a new one, or one that has been left.
    fn seat(&mut self, mut link: Box<dyn Link>, hello: Hello, game: &Game, now: Duration) {
        let is_returning = |place: &Place| place.token == Some(hello.token);
        let free = self
            .places
            .iter_mut()
            .filter(|place| is_returning(place) || place.is_absent(now));
        let Some(place) = free.min_by_key(|place| {
            (
                !is_returning(place),
                place.token.is_some(),
                place.link.is_some(),
            )
        }) else {
            return refuse(link, Refusal::NoSeat);
        };
        // A match that is too large for a save leaves the guest with an empty one, and that is told there.
        let save = Save::of(game, self.began_at).to_bytes().unwrap_or_default();
        link.send(messages::encode(&ToGuest::Welcome {
            seat: place.side.index() as u8,
            save: packing::pack(&save),
        }));
        if let Some(old) = place.link.replace(link) {
            refuse(old, Refusal::Replaced);
        }
        (place.token, place.last_heard, place.has_left) = (Some(hello.token), now, false);
        place.inbox = Inbox::default();
        // Once the match is over, the others may have stored their replays.
        if hello.name.is_some() && !game.state().scoreboard.is_decided() {
            self.seats.names[place.side.index()] = hello.name;
        }
        self.outbox.repeat();
    }

    /// Whether a guest may still need the end of the match from here.
    pub fn is_needed(&self) -> bool {
        let now = self.network.now();
        self.places
            .iter()
            .any(|place| !place.has_left && now < place.last_heard + LONGEST_ABSENCE)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.send_to_all(&ToGuest::Goodbye);
    }
}

//! A side that plays one seat of another machine's match. After any trouble it connects again, and
//! goes on from the host's match as that then stands.

use super::{
    code::Invitation,
    following::{Inbox, Outbox},
    host::{HEARTBEAT, LONGEST_ABSENCE, LONGEST_SILENCE},
    messages::{self, Play, Refusal, Seats, ToGuest, ToHost, VERSION},
    packing,
    transport::{Link, Network},
};
use crate::{
    artillery::{Game, Interpreter, Side},
    base::{
        clock::Moment,
        message::{Message, message},
    },
    storage::{Save, Stored, formats::ron_text},
};
use std::{collections::VecDeque, rc::Rc, time::Duration};

const PAUSE_BEFORE_RETRY: Duration = Duration::from_millis(500);
/// A welcome may be megabytes long, and the host may be pausing after wrong codes.
const LONGEST_WAIT_FOR_WELCOME: Duration = Duration::from_secs(20);
const MOST_MESSAGES_AT_ONCE: usize = 1024;
/// So many mismatches with no turn between them that agrees are no accident.
const MOST_MISMATCHES: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum GuestState {
    /// It has never been let in.
    Knocking,
    Seated,
    /// The link has been lost since then.
    Returning(Duration),
    /// The host has said goodbye. What came before that is still played.
    Deserted,
    Failed(Message),
}

pub struct Guest {
    network: Rc<dyn Network>,
    invitation: Invitation,
    name: String,
    link: Option<Box<dyn Link>>,
    pub state: GuestState,
    pub side: Side,
    pub began_at: Moment,
    pub seats: Seats,
    inbox: Inbox,
    outbox: Outbox,
    /// The host's checksums for turns that have not been reached here.
    checksums: VecDeque<(usize, u64)>,
    turns_agreed: usize,
    mismatches: u32,
    /// How many actions this side had when it last told one of its own.
    own_actions: usize,
    last_heard: Duration,
    last_heartbeat: Duration,
}

impl Guest {
    pub fn knock(network: Rc<dyn Network>, invitation: Invitation, name: &str) -> Self {
        let mut guest = Self {
            network,
            invitation,
            name: messages::plain_name(name).unwrap_or_default(),
            link: None,
            state: GuestState::Knocking,
            side: Side::LEFT,
            began_at: Moment::default(),
            seats: Seats::default(),
            inbox: Inbox::default(),
            outbox: Outbox::default(),
            checksums: VecDeque::new(),
            turns_agreed: 0,
            mismatches: 0,
            own_actions: 0,
            last_heard: Duration::ZERO,
            last_heartbeat: Duration::ZERO,
        };
        guest.connect();
        guest
    }

    fn connect(&mut self) {
        self.link = Some(self.network.connect(&self.invitation.address));
        self.last_heard = self.network.now();
        self.send(&ToHost::Hello {
            version: VERSION,
            code: self.invitation.code.clone(),
            token: self.network.own_token(),
            name: self.name.clone(),
        });
    }

    fn send(&mut self, message: &ToHost) {
        if let Some(link) = &mut self.link {
            link.send(messages::encode(message));
        }
    }

    fn lose_link(&mut self, why: Message) {
        self.link = None;
        self.last_heard = self.network.now();
        match self.state {
            GuestState::Knocking => self.state = GuestState::Failed(why),
            GuestState::Seated => self.state = GuestState::Returning(self.network.now()),
            _ => {}
        }
    }

    fn fail(&mut self, why: Message) {
        self.link = None;
        self.state = GuestState::Failed(why);
    }

    /// Reads what has come. After each welcome, it gives the match to go on from.
    pub fn receive(&mut self) -> Option<Game> {
        let now = self.network.now();
        if let GuestState::Returning(since) = self.state {
            if now > since + LONGEST_ABSENCE {
                self.fail(message!(
                    "the host cannot be reached any more",
                    "ev sahibine artık ulaşılamıyor"
                ));
            } else if self.link.is_none() && now >= self.last_heard + PAUSE_BEFORE_RETRY {
                self.connect();
            }
        }
        for _ in 0..MOST_MESSAGES_AT_ONCE {
            let patience = if self.state == GuestState::Seated {
                LONGEST_SILENCE
            } else {
                LONGEST_WAIT_FOR_WELCOME
            };
            match self.link.as_mut()?.receive() {
                Ok(Some(bytes)) => {
                    self.last_heard = now;
                    match messages::decode(&bytes).and_then(|message| self.read(message)) {
                        Ok(None) => {}
                        Ok(welcome) => return welcome,
                        Err(refusal) if refusal.is_final() => self.fail(refusal.cause()),
                        Err(refusal) => self.start_over(refusal.cause()),
                    }
                }
                Ok(None) if now > self.last_heard + patience => self.lose_link(message!(
                    "the host does not answer",
                    "ev sahibi yanıt vermiyor"
                )),
                Ok(None) => break,
                Err(why) => self.lose_link(why),
            }
        }
        None
    }

    fn read(&mut self, message: ToGuest) -> Result<Option<Game>, Refusal> {
        match message {
            ToGuest::Refused(refusal) => return Err(refusal),
            ToGuest::Welcome { seat, save } => {
                return Ok(self
                    .sit_down(seat, &save)
                    .map_err(|why| self.fail(why))
                    .ok());
            }
            _ if self.state != GuestState::Seated => return Err(Refusal::Unreadable),
            ToGuest::Seats(seats)
                if [seats.names.len(), seats.absent.len()] == [self.seats.names.len(); 2] =>
            {
                self.seats = Seats {
                    names: messages::plain_names(&seats.names),
                    ..seats
                };
            }
            ToGuest::Seats(_) => return Err(Refusal::Unreadable),
            // The host passes this side's own moves back too.
            ToGuest::Play(Play::Move(one)) if (one.number as usize) < self.own_actions => {}
            ToGuest::Play(play) => self.inbox.take(play)?,
            ToGuest::Checksum { turn, sum }
                if turn as usize == self.turns_agreed + self.checksums.len() =>
            {
                self.checksums.push_back((turn as usize, sum));
            }
            ToGuest::Checksum { .. } => return Err(Refusal::Unreadable),
            ToGuest::Alive => {}
            ToGuest::Goodbye => (self.link, self.state) = (None, GuestState::Deserted),
        }
        Ok(None)
    }

    fn sit_down(&mut self, seat: u8, packed: &[u8]) -> Result<Game, Message> {
        let text = packing::unpack(packed, ron_text::LARGEST)
            .ok_or_else(|| Refusal::Unreadable.cause())?;
        let Save { saved_at, mut game } =
            Save::parse(&text, "").map_err(|problem| problem.message.clone())?;
        self.side = game
            .state()
            .sides()
            .nth(seat.into())
            .ok_or_else(|| Refusal::Unreadable.cause())?;
        if game.correspondence.is_some() || game.record.counts() {
            // Nothing that the host says may reach this user's own saves or records.
            return Err(Refusal::Unreadable.cause());
        }
        game.play_only(self.side);
        self.seats = Seats {
            names: messages::plain_names(&game.record.names),
            absent: vec![false; game.seats.len()],
            has_begun: false,
        };
        game.rename(&self.seats.names);
        (self.state, self.began_at) = (GuestState::Seated, saved_at);
        (self.inbox, self.outbox) = (Inbox::default(), Outbox::after(&game));
        self.checksums.clear();
        (self.turns_agreed, self.own_actions) =
            (game.record.checksums.len(), game.record.actions.len());
        Ok(game)
    }

    /// For when the two sides no longer agree.
    fn start_over(&mut self, why: Message) {
        self.mismatches += 1;
        match self.mismatches > MOST_MISMATCHES {
            true => self.fail(why),
            false => self.lose_link(why),
        }
    }

    /// Whether the match can go on here.
    pub fn is_playing(&self) -> bool {
        matches!(self.state, GuestState::Seated | GuestState::Deserted) && self.seats.has_begun
    }

    /// Takes in what the others have done. Tells whether this frame's tick may follow.
    pub fn follow(&mut self, game: &mut Game, interpreter: &dyn Interpreter) -> bool {
        if self.state == GuestState::Deserted && !self.seats.has_begun {
            self.fail(host_has_left());
        }
        if !self.is_playing() {
            return false;
        }
        let before = game.record.actions.len();
        let followed = self
            .inbox
            .follow(game, |game| game.seat_in_turn().is_remote, interpreter);
        self.outbox.skip(game.record.actions.len() - before);
        let may_tick = followed.unwrap_or_else(|refusal| {
            self.start_over(refusal.cause());
            false
        });
        let is_stuck = !may_tick && self.inbox.is_empty()
            || game.state().is_waiting()
                && (self.inbox.is_empty() || !game.seat_in_turn().is_remote);
        if self.state == GuestState::Deserted && is_stuck && !game.is_finished() {
            self.fail(host_has_left());
        }
        may_tick
    }

    /// Tells the host what is new, and compares the checksums.
    pub fn tell(&mut self, game: &mut Game, interpreter: &dyn Interpreter) {
        game.rename(&self.seats.names);
        if self.state != GuestState::Seated {
            return;
        }
        for play in self.outbox.news(game, false, interpreter) {
            if let Play::Move(own) = &play {
                self.own_actions = own.number as usize + 1;
            }
            self.send(&ToHost::Play(play));
        }
        let now = self.network.now();
        if now >= self.last_heartbeat + HEARTBEAT {
            self.last_heartbeat = now;
            self.send(&ToHost::Alive);
        }
        while let Some((turn, sum)) = self
            .checksums
            .pop_front_if(|(turn, _)| *turn < game.record.checksums.len())
        {
            if game.record.checksums[turn] != sum {
                return self.start_over(message!(
                    "the match keeps coming out differently here and at the host's",
                    "maç burada ve ev sahibinde sürekli farklı sonuçlanıyor"
                ));
            }
            (self.turns_agreed, self.mismatches) = (turn + 1, 0);
        }
    }

    /// Whether the host has confirmed all of this match, or never will.
    pub fn is_confirmed(&self, game: &Game) -> bool {
        self.turns_agreed >= game.record.checksums.len()
            || matches!(self.state, GuestState::Deserted | GuestState::Failed(_))
    }

    pub fn leave(&mut self) {
        self.send(&ToHost::Goodbye);
        (self.link, self.state) = (None, GuestState::Deserted);
    }
}

fn host_has_left() -> Message {
    message!("the host has left", "ev sahibi ayrıldı")
}

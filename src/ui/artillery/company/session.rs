//! The match's place on a network, if it has one.

use crate::{
    artillery::Game,
    base::{
        clock::Moment,
        message::{Lang, Message, message},
    },
    net::{Guest, GuestState, Host, Seats},
    ui::{
        Command, Context,
        artillery::{hud::readings::name_of, match_view::MatchView},
    },
};

pub enum Session {
    Alone,
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Session {
    pub fn is_shared(&self) -> bool {
        !matches!(self, Self::Alone)
    }

    pub fn host(&self) -> Option<&Host> {
        match self {
            Self::Host(host) => Some(host),
            _ => None,
        }
    }

    fn seats(&self) -> Option<&Seats> {
        match self {
            Self::Alone => None,
            Self::Host(host) => Some(&host.seats),
            Self::Guest(guest) => Some(&guest.seats),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.seats().is_none_or(|seats| seats.has_begun)
    }

    /// Whether what is done here would reach the others.
    pub fn lets_act(&self) -> bool {
        match self {
            Self::Guest(guest) => guest.is_playing(),
            _ => self.has_begun(),
        }
    }

    /// Takes in what the others have done. Tells whether this frame's tick may follow.
    pub fn follow(&mut self, view: &mut MatchView, cx: &mut Context) -> bool {
        match self {
            // In a match by link, the friend's time does not run here.
            Self::Alone => !(view.game.state().is_waiting() && view.game.seat_in_turn().is_remote),
            Self::Host(host) => {
                let may_tick = host.follow(&mut view.game, &*cx.sandbox);
                for (side, why) in host.dropped.drain(..) {
                    let name = name_of(&view.game.record.names, side, cx.lang);
                    let dropped = message!("{name} was dropped", "{name} ile bağlantı kesildi");
                    cx.command(Command::Notice(dropped.join(": ", &why)));
                }
                may_tick
            }
            Self::Guest(guest) => {
                if let Some(mut game) = guest.receive() {
                    // This side's bot goes on with what it has learnt.
                    let own = view.game.seats.iter().find(|seat| !seat.is_remote);
                    game.seats[guest.side.index()].bot = own.and_then(|seat| seat.bot.clone());
                    view.replace_game(game, cx);
                }
                guest.follow(&mut view.game, &*cx.sandbox)
            }
        }
    }

    pub fn tell(&mut self, game: &mut Game, cx: &Context) {
        match self {
            Self::Alone => {}
            Self::Host(host) => host.tell(game, &*cx.sandbox),
            Self::Guest(guest) => guest.tell(game, &*cx.sandbox),
        }
    }

    /// Why the match cannot go on here.
    pub fn failure(&self) -> Option<&Message> {
        match self {
            Self::Guest(guest) if let GuestState::Failed(why) = &guest.state => Some(why),
            _ => None,
        }
    }

    /// Whether the match as it stands here is the one that counts.
    pub fn is_confirmed(&self, game: &Game) -> bool {
        !matches!(self, Self::Guest(guest) if !guest.is_confirmed(game))
    }

    /// Every side's replay has the same time in it.
    pub fn replay_time(&self) -> Option<Moment> {
        match self {
            Self::Alone => None,
            Self::Host(host) => Some(host.began_at),
            Self::Guest(guest) => Some(guest.began_at),
        }
    }

    /// A host stays until it is dropped, for guests who still need the match's end.
    pub fn leave(&mut self) {
        if let Self::Guest(guest) = self {
            guest.leave();
        }
    }

    /// What the player should know of the link.
    pub fn status(&self, game: &Game, lang: Lang) -> Option<String> {
        let seats = self.seats()?;
        let absent = game
            .state()
            .sides()
            .find(|side| seats.absent.get(side.index()) == Some(&true));
        let name = |side| name_of(&game.record.names, side, lang);
        let words = match (self, absent.map(name)) {
            (Self::Guest(guest), _) if matches!(guest.state, GuestState::Returning(_)) => {
                message!(
                    "The link is lost; trying again…",
                    "Bağlantı koptu; yeniden deneniyor…"
                )
            }
            _ if !seats.has_begun => message!(
                "You are in. Waiting for the others…",
                "Katıldınız. Diğerleri bekleniyor…"
            ),
            (Self::Host(_), Some(name)) => message!(
                "{name} is away. F2 shows the code",
                "{name} bağlı değil. Kod için F2"
            ),
            (_, Some(name)) => message!("{name} is away", "{name} bağlı değil"),
            _ if game.seat_in_turn().is_remote && game.state().is_shopping() => {
                let name = name(game.state().turn);
                message!("{name} is in the shop", "{name} dükkânda")
            }
            _ if game.seat_in_turn().is_remote && game.state().is_before_throw() => {
                let name = name(game.state().turn);
                message!("{name} is aiming", "{name} nişan alıyor")
            }
            _ => return None,
        };
        Some(words.get(lang).into())
    }
}

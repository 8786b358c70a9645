//! What a host and its guests say to each other. Each message is one value in postcard's encoding.

use crate::{
    artillery::{Action, Aim, Entry, Keys},
    base::{
        SCREEN_WIDTH,
        input::Key,
        message::{Message, message},
        text,
    },
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Raise it with any change to these types, or to how a match is worked out.
pub const VERSION: u32 = 1;
pub const LARGEST_FROM_GUEST: usize = 1024;
/// The welcome holds the match's scripts and pictures.
pub const LARGEST_FROM_HOST: usize = 16 << 20;
const LONGEST_NAME: usize = 12;

/// The actions of a player's own keys. No other can be said.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Deed {
    Throw,
    Forfeit,
    Resign,
    Key(String),
    Walk(i32),
    Jump(i32),
    Hold(u8),
    Choose(String),
    Buy(String),
    Ready,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Move {
    /// Its place among the match's actions.
    pub number: u32,
    pub clock: u64,
    pub angle: i32,
    pub speed: i32,
    pub deed: Deed,
}

/// What either side tells of its own turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Play {
    Move(Move),
    /// Where the thrower is aiming, for the others to watch. It is of the turn with this number.
    Aim {
        turn: u32,
        angle: i32,
        speed: i32,
    },
    /// No move is still to come from before this tick.
    Clock(u64),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToHost {
    /// It is the first variant and `version` its first field in every version.
    Hello {
        version: u32,
        code: String,
        token: u64,
        name: String,
    },
    Play(Play),
    Alive,
    Goodbye,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToGuest {
    /// It is the first variant in every version. The link closes after it.
    Refused(Refusal),
    /// `save` is the match as it stands, as a compressed save.
    Welcome {
        seat: u8,
        save: Vec<u8>,
    },
    Seats(Seats),
    Play(Play),
    Checksum {
        turn: u32,
        sum: u64,
    },
    Alive,
    Goodbye,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    pub names: Vec<Option<String>>,
    /// For each seat, whether its player has not come yet, or has lost the link.
    pub absent: Vec<bool>,
    /// Every seat has been taken once.
    pub has_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It is the first variant in every version.
    OtherVersion,
    WrongCode,
    NoSeat,
    Unreadable,
    Silent,
    OutOfTurn,
    NotAllowed,
    Replaced,
}

impl Refusal {
    /// Whether trying again would be of no use.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::OtherVersion | Self::WrongCode | Self::NoSeat | Self::Replaced
        )
    }

    pub fn cause(self) -> Message {
        match self {
            Self::OtherVersion => message!(
                "the two Bombas are of different versions",
                "iki Bomba'nın sürümleri farklı"
            ),
            Self::WrongCode => message!("the code is wrong", "kod yanlış"),
            Self::NoSeat => message!(
                "every seat of this match is taken",
                "bu maçta boş yer kalmadı"
            ),
            Self::Unreadable => message!(
                "a message was cut short, too long or damaged",
                "bir ileti eksik, çok uzun ya da bozuk geldi"
            ),
            Self::Silent => message!("no code came in time", "kod zamanında gelmedi"),
            Self::OutOfTurn => message!("a move came out of turn", "sırası gelmeden hamle yapıldı"),
            Self::NotAllowed => message!(
                "a move came that the keys do not allow",
                "tuşlarla yapılamayacak bir hamle geldi"
            ),
            Self::Replaced => message!(
                "the seat was taken from another window",
                "bu oyuncu başka bir pencereden bağlandı"
            ),
        }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Refusal::Unreadable),
    }
}

/// The rest of another version's hello may be anything.
pub fn is_hello_of_other_version(bytes: &[u8]) -> bool {
    matches!(postcard::from_bytes::<(u32, u32)>(bytes), Ok((0, version)) if version != VERSION)
}

/// A name from another machine, as short text. `None` leaves the usual one.
pub fn plain_name(name: &str) -> Option<String> {
    let name = text::shortened(text::cell(name).trim(), LONGEST_NAME);
    (!name.is_empty()).then_some(name)
}

pub fn plain_names(names: &[Option<String>]) -> Vec<Option<String>> {
    names
        .iter()
        .map(|name| plain_name(name.as_ref()?))
        .collect()
}

/// Whether the keys can aim so. The match itself checks the speed.
pub fn is_aim_of_keys(aim: Aim) -> bool {
    (0..=180).contains(&aim.angle)
}

impl Move {
    pub fn of(number: usize, entry: &Entry) -> Option<Self> {
        let deed = match entry.action.clone() {
            Action::Throw => Deed::Throw,
            Action::Forfeit => Deed::Forfeit,
            Action::Resign => Deed::Resign,
            Action::Key(name) => Deed::Key(name),
            Action::Walk(pixels) => Deed::Walk(pixels),
            Action::Jump(direction) => Deed::Jump(direction),
            Action::Hold(keys) => Deed::Hold(keys.bits()),
            Action::Choose(weapon) => Deed::Choose(weapon),
            Action::Buy(weapon) => Deed::Buy(weapon),
            Action::Ready => Deed::Ready,
            Action::SetWind(_)
            | Action::Change(_)
            | Action::Reload(_)
            | Action::Restock(_)
            | Action::Give { .. } => return None,
        };
        let Aim { angle, speed } = entry.aim;
        Some(Self {
            number: number as u32,
            clock: entry.clock,
            angle,
            speed,
            deed,
        })
    }

    pub fn into_entry(self) -> Result<Entry, Refusal> {
        let action = match self.deed {
            Deed::Throw => Action::Throw,
            Deed::Forfeit => Action::Forfeit,
            Deed::Resign => Action::Resign,
            Deed::Key(name) if Key::from_name(&name).is_some() => Action::Key(name),
            Deed::Walk(pixels) if (-SCREEN_WIDTH..=SCREEN_WIDTH).contains(&pixels) => {
                Action::Walk(pixels)
            }
            Deed::Jump(direction @ -1..=1) => Action::Jump(direction),
            Deed::Hold(bits) => Action::Hold(Keys::from_bits(bits)),
            Deed::Choose(weapon) => Action::Choose(weapon),
            Deed::Buy(weapon) => Action::Buy(weapon),
            Deed::Ready => Action::Ready,
            Deed::Key(_) | Deed::Walk(_) | Deed::Jump(_) => return Err(Refusal::NotAllowed),
        };
        let aim = Aim {
            angle: self.angle,
            speed: self.speed,
        };
        let entry = Entry {
            clock: self.clock,
            aim,
            action,
        };
        is_aim_of_keys(aim)
            .then_some(entry)
            .ok_or(Refusal::NotAllowed)
    }
}

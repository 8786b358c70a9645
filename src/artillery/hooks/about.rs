//! What weapons, landscapes, opponents and missions tell of themselves through `about()`.

use super::{
    hook::{Hook, HookCall, Interpreter, in_language},
    script_state::ScriptState,
};
use crate::{
    artillery::{
        level::RulesLevel,
        seats::{player::MOST_OWNED, side::Side},
    },
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
        text,
        value::Value,
    },
    gfx::Surface,
    sound::{Note, parse_music},
};

pub const HIGHEST_PRICE: i32 = 100_000;
const USUAL_PRICE: i32 = 100;
const LARGEST_ICON: usize = 11;
const LARGEST_FACE: usize = 24;
const LARGEST_HEAD: usize = 9;

/// What is left out stays as the player's number has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub hair: Option<u8>,
    pub skin: Option<u8>,
    pub shirt: Option<u8>,
    pub trousers: Option<u8>,
    pub head: Option<Surface>,
}

fn sprite(map: &Value, name: &str, longest_side: usize) -> Result<Option<Surface>, Message> {
    let rows = map.field(name).given();
    rows.map(|rows| Surface::from_rows(rows, name, longest_side))
        .transpose()
}

impl Look {
    pub fn from_value(value: &Value) -> Result<Self, Message> {
        let color = |name: &str| {
            Ok::<_, Message>(value.whole_field(name, 0, 254)?.map(|color| color as u8))
        };
        Ok(Self {
            hair: color("hair")?,
            skin: color("skin")?,
            shirt: color("shirt")?,
            trousers: color("trousers")?,
            head: sprite(value, "head", LARGEST_HEAD)?,
        })
    }
}

/// What only a mission tells.
#[derive(Clone, Debug, Default)]
pub struct Mission {
    /// `human`, or a bot's name, for each seat.
    pub players: Vec<String>,
    pub teams: Vec<Side>,
    pub seed: u64,
    /// Its seed is the date.
    pub is_daily: bool,
}

impl Mission {
    fn from_value(answer: &Value) -> Result<Self, Message> {
        let mut players = Vec::new();
        for player in answer.field("players").clone().into_items() {
            let wrong = message!(
                "players must be names, such as [\"human\", \"easy\"]",
                "players adlardan oluşmalı; örneğin [\"human\", \"easy\"]"
            );
            players.push(player.as_text().ok_or(wrong)?.into());
        }
        Ok(Self {
            players,
            teams: Side::teams_from_value(answer.field("teams"))?,
            seed: answer.whole_field("seed", 0, i32::MAX)?.unwrap_or(0) as u64,
            is_daily: *answer.field("daily") == Value::Bool(true),
        })
    }
}

/// Its words are in the interpreter's language of the moment.
#[derive(Clone, Debug, Default)]
pub struct About {
    pub name: String,
    pub text: String,
    // A weapon's.
    pub price: i32,
    pub count: i32,
    pub icon: Option<Surface>,
    pub sound: Option<Vec<Note>>,
    // An opponent's.
    pub rung: Option<i32>,
    pub face: Option<Surface>,
    pub look: Look,
    pub landscape: Option<String>,
    /// The weapons that it starts with.
    pub kit: Vec<(String, i32)>,
    talk: Value,
    pub mission: Mission,
}

impl About {
    pub const FIELDS: &[&str] = &[
        "name",
        "text",
        "price",
        "count",
        "icon",
        "sound",
        "rung",
        "face",
        "look",
        "landscape",
        "kit",
        "talk",
        "players",
        "teams",
        "seed",
        "daily",
    ];

    /// For a script that tells nothing.
    pub fn plain(source: &Source) -> Self {
        Self {
            name: source.stem().into(),
            price: USUAL_PRICE,
            count: 1,
            ..Self::default()
        }
    }

    pub fn of(source: &Source, interpreter: &dyn Interpreter) -> Result<Self, Problem> {
        Self::ask(source, RulesLevel::CURRENT, interpreter)
    }

    fn ask(
        source: &Source,
        level: RulesLevel,
        interpreter: &dyn Interpreter,
    ) -> Result<Self, Problem> {
        let hook = Hook::About;
        if !interpreter.defines(source, hook, level)? {
            return Ok(Self::plain(source));
        }
        let call = HookCall {
            source,
            hook,
            level,
            arguments: &[],
            stage: None,
        };
        let (answer, _) = interpreter.call(call, &ScriptState::new(0))?;
        Self::read(&answer, source).map_err(|why| interpreter.blame(source, hook, &why))
    }

    /// The same for what decides a match, such as a price, which no language may change.
    pub fn terms(
        source: &Source,
        level: RulesLevel,
        interpreter: &dyn Interpreter,
    ) -> Result<Self, Problem> {
        in_language(Lang::En, interpreter, || {
            Self::ask(source, level, interpreter)
        })
        // Asking again puts the failure into the user's words.
        .map_err(|problem| {
            Self::ask(source, level, interpreter)
                .err()
                .unwrap_or(problem)
        })
    }

    fn read(answer: &Value, source: &Source) -> Result<Self, Message> {
        if !matches!(answer, Value::Map(_)) {
            return Err(message!(
                "give a map such as #{{ name: \"Mud\" }}",
                "#{{ name: \"Çamur\" }} gibi bir harita verin"
            ));
        }
        let usual = Self::plain(source);
        let tune = answer.text_field("sound")?.map(parse_music).transpose();
        let mut kit = Vec::new();
        if let Value::Map(counts) = answer.field("kit") {
            for (weapon, count) in counts {
                kit.push((weapon.clone(), count.whole_in(weapon, 0, MOST_OWNED)?));
            }
        }
        Ok(Self {
            name: answer.text_field("name")?.map_or(usual.name, text::cell),
            text: text::cell(answer.text_field("text")?.unwrap_or_default()),
            price: answer
                .whole_field("price", 0, HIGHEST_PRICE)?
                .unwrap_or(usual.price),
            count: answer
                .whole_field("count", 1, MOST_OWNED)?
                .unwrap_or(usual.count),
            icon: sprite(answer, "icon", LARGEST_ICON)?,
            sound: tune
                .map_err(|why| why.about("sound"))?
                .map(|music| music.notes),
            rung: answer.whole_field("rung", 1, 1000)?,
            face: sprite(answer, "face", LARGEST_FACE)?,
            look: Look::from_value(answer.field("look"))?,
            landscape: answer.text_field("landscape")?.map(Into::into),
            kit,
            talk: answer.field("talk").clone(),
            // Any other script may have its own use for these names.
            mission: match source.folder() {
                Some("weapons" | "landscapes" | "opponents") => Mission::default(),
                _ => Mission::from_value(answer)?,
            },
        })
    }

    /// What an opponent says on an occasion: `greet`, `hit`, `hurt`, `win` or `lose`.
    pub fn line(&self, occasion: &str) -> Option<String> {
        self.talk.field(occasion).as_text().map(text::cell)
    }
}

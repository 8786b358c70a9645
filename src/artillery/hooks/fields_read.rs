//! How much of the state has to be made for a hook.

/// The fields of the state that take longer to make than most hooks take to run.
const LARGE_FIELDS: [&str; 6] = [
    "bombs", "heights", "players", "settings", "things", "weapons",
];

/// Which of the large fields a hook may look at. It always gets the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldsRead([bool; LARGE_FIELDS.len()]);

impl FieldsRead {
    pub const ALL: Self = Self([true; LARGE_FIELDS.len()]);

    pub fn of<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Self {
        Self(LARGE_FIELDS.map(|field| names.clone().any(|name| name == field)))
    }

    pub fn has(self, name: &str) -> bool {
        let index = LARGE_FIELDS.iter().position(|&field| field == name);
        index.is_none_or(|index| self.0[index])
    }
}

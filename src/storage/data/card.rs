//! A script's card, by which its data is known again after the script has moved.

use super::{KeptData, likeness, places::DataPlace};
use crate::{
    base::{problem::Problem, source::Source, text},
    storage::formats::{Format, card_v1::Card, ron_text},
};

/// More than any game has.
const MOST_IMPORTS: usize = 200;

impl KeptData<'_> {
    /// Two games may have the same short main script, so its imports are part of what it is. The
    /// stock ones are not, since they change with Bomba.
    pub(super) fn text_with_imports(&self, script: &Source) -> String {
        let mut sources = vec![script.clone()];
        let mut index = 0;
        while let Some(source) = sources.get(index).filter(|_| index < MOST_IMPORTS).cloned() {
            index += 1;
            for rest in source.text.split("import \"").skip(1) {
                let name = rest.split('"').next().unwrap_or_default();
                let imported = self.home.scripts().import(name, Some(&source)).ok();
                let is_own = |found: &Source| {
                    found
                        .path
                        .as_ref()
                        .is_some_and(|path| self.home.files.exists(path))
                };
                sources.extend(imported.filter(|found| is_own(found) && !sources.contains(found)));
            }
        }
        sources.iter().map(|source| &*source.text).collect()
    }
    /// A card that cannot be read tells nothing, and the data beside it is still whole.
    pub(super) fn card(&self, place: &DataPlace) -> Option<Card> {
        ron_text::read(&self.home.files, &place.card()).ok()
    }

    /// Brings the script's card up to date with its text, and applies a change to it. The caller
    /// holds the lock.
    pub(super) fn change_card<T>(
        &self,
        script: &Source,
        change: impl FnOnce(&mut Card) -> T,
    ) -> Result<T, Problem> {
        let place = self.data_place(script);
        let old = self.card(&place);
        let whole = self.text_with_imports(script);
        let mut card = Card {
            version: Card::VERSION,
            script: self.identity(script),
            fingerprint: text::fingerprint(whole.bytes()),
            sketch: likeness::sketch(&whole),
            ..old.clone().unwrap_or_default()
        };
        let result = change(&mut card);
        if old.as_ref() != Some(&card) {
            let path = place.card();
            self.home
                .files
                .write(&path, &ron_text::to_line(&card, &path)?)?;
        }
        Ok(result)
    }

    /// Notes whose data it is, before a run's first write. The console has no file to move.
    pub(super) fn sign_data(&self, script: &Source) -> Result<(), Problem> {
        match script.path {
            Some(_) => self.change_card(script, |_| ()),
            None => Ok(()),
        }
    }
}

//! Finding the data that a script had before it was moved, or before its cartridge had a number.

use super::{KeptData, likeness, places::DataPlace};
use crate::{
    base::{clock::Moment, problem::Problem, source::Source, text},
    storage::{formats::card_v1::Card, home::Home, scripts::stock},
};
use std::path::Path;

/// Data that no script uses any more, and that may be this one's.
#[derive(Clone, Debug)]
pub struct EarlierData {
    /// Where its script was, for the user to judge by.
    pub origin: String,
    /// That script's text was this one's, letter for letter.
    pub is_certain: bool,
    place: DataPlace,
    /// The home folder of the old cartridge that has it. That one may still be run, so it keeps it.
    old_game: Option<Home>,
}

impl KeptData<'_> {
    fn is_script_gone(&self, identity: &str) -> bool {
        // `join` leaves an absolute path as it is.
        identity.ends_with(".rhai")
            && stock::source(identity).is_none()
            && !self.home.files.exists(&self.home.root().join(identity))
    }

    /// `whole` is the script's text with that of its imports.
    fn left_behind(&self, place: DataPlace, script: &Source, whole: &str) -> Option<EarlierData> {
        let has_same_name = place.script_name() == self.data_place(script).script_name();
        let (origin, is_certain) = match self.card(&place) {
            Some(card) => {
                let is_same = card.fingerprint == text::fingerprint(whole.bytes());
                let is_alike = || likeness::are_alike(&card.sketch, &likeness::sketch(whole));
                (is_same || is_alike()).then_some((Some(card.script), is_same))?
            }
            // Release 2 wrote no cards, so only the name can tell.
            None if has_same_name => (
                self.home
                    .data()
                    .home
                    .data()
                    .home
                    .data()
                    .home
                    .data()
                    .owner_of_values(&place),
                false,
            ),
            None => return None,
        };
        if origin.as_ref().is_some_and(|old| !self.is_script_gone(old)) {
            return None;
        }
        Some(EarlierData {
            origin: origin.unwrap_or_else(|| self.home.shown(&place.folder)),
            is_certain,
            place,
            old_game: None,
        })
    }

    /// What an unnumbered cartridge of the same title has kept for a script of this one's name.
    fn in_old_game(&self, old_game: Home, script: &Source) -> Option<EarlierData> {
        let name = script.path.as_ref()?.file_name();
        let mut scripts = self.home.files.walk(&old_game.path("scripts")).into_iter();
        let path = scripts.find(|path| path.file_name() == name)?;
        let old_script = self.home.files.read_source(&path, &script.name).ok()?;
        let place = old_game.data().data_place(&old_script);
        let old = old_game.data().text_with_imports(&old_script);
        let new = self
            .home
            .exchange()
            .home_of(script)
            .data()
            .text_with_imports(script);
        let is_wanted = likeness::are_alike(&likeness::sketch(&old), &likeness::sketch(&new))
            && !self.data_files(&place).is_empty();
        is_wanted.then(|| EarlierData {
            origin: self.home.shown(old_game.root()),
            is_certain: old == new,
            place,
            old_game: Some(old_game),
        })
    }

    /// `None` once the script has data of its own, or the user has answered.
    pub fn earlier_data(&self, script: &Source) -> Option<EarlierData> {
        script.path.as_ref()?;
        let home = self.home.exchange().home_of(script);
        let own = home.data().data_place(script);
        let is_settled = match home.data().card(&own) {
            Some(card) => !card.is_undecided,
            None => !home.data().data_files(&own).is_empty(),
        };
        if is_settled {
            return None;
        }
        let others = home
            .data()
            .data_places()
            .into_iter()
            .filter(|place| *place != own);
        let whole = home.data().text_with_imports(script);
        let left = others.filter_map(|place| home.data().left_behind(place, script, &whole));
        let old_games = self
            .home
            .exchange()
            .unnumbered_versions_of(&home)
            .into_iter();
        let in_games = old_games.filter_map(|old| self.in_old_game(old, script));
        left.chain(in_games).max_by_key(|found| {
            let written = self.data_files(&found.place).into_iter();
            let newest = written
                .filter_map(|path| self.home.files.modified(&path))
                .max();
            (found.is_certain, newest)
        })
    }

    /// Makes the data the script's own.
    pub fn take_earlier_data(&self, earlier: &EarlierData, script: &Source) -> Result<(), Problem> {
        let home = self.home.exchange().home_of(script);
        let own = home.data().data_place(script);
        home.exclusively(&own.values(), || {
            home.data().copy_data(&earlier.place, &own)?;
            let game = home.data().card(&earlier.place).and_then(|card| card.game);
            home.data().change_card(script, |card| {
                card.game = game.or(card.game);
                card.is_undecided = false;
            })?;
            match &earlier.old_game {
                Some(old_game) => home.data().copy_drawings_from(old_game),
                None => home.data().remove_data(&earlier.place),
            }
        })
    }

    fn remove_data(&self, place: &DataPlace) -> Result<(), Problem> {
        let mut paths = self.data_files(place).into_iter().chain([place.card()]);
        paths.try_for_each(|path| self.home.files.remove(&path))
    }

    /// The maps and pictures that the player made in the old cartridge.
    fn copy_drawings_from(&self, old_game: &Home) -> Result<(), Problem> {
        for folder in ["art", "pictures"] {
            for path in self.home.files.walk(&old_game.path(folder)) {
                let own = self.home.path(&old_game.shown(&path));
                if !self.home.files.exists(&own) {
                    self.home.files.copy_keeping_old(&path, &own)?;
                }
            }
        }
        Ok(())
    }

    /// Notes that the user wants none of it, or with `is_undecided` that nobody could be asked.
    pub fn leave_earlier_data(&self, script: &Source, is_undecided: bool) -> Result<(), Problem> {
        let home = self.home.exchange().home_of(script);
        home.exclusively(Path::new(&script.name), || {
            home.data()
                .change_card(script, |card| card.is_undecided = is_undecided)
        })
    }

    /// The number that all cartridges of this script carry, so that a player's data passes from one
    /// version to the next. It is made at the first packing, and follows the script when it moves.
    pub fn game_number(&self, script: &Source, stamp: Moment) -> Result<u64, Problem> {
        let home = self.home.exchange().home_of(script);
        let earlier = self.earlier_data(script);
        // One that is only alike may be a new game that began as a copy.
        let certain = earlier.as_ref().filter(|old| old.is_certain);
        let inherited = certain.and_then(|old| home.data().card(&old.place)?.game);
        let fresh = |card: &Card| {
            let parts = [card.fingerprint, stamp.unix_millis.cast_unsigned()];
            let bytes = parts.into_iter().flat_map(u64::to_le_bytes);
            text::fingerprint(bytes.chain(card.script.bytes()))
        };
        home.exclusively(Path::new(&script.name), || {
            home.data().change_card(script, |card| {
                card.is_undecided = earlier.is_some();
                let number = card.game.or(inherited).unwrap_or_else(|| fresh(card));
                *card.game.insert(number)
            })
        })
    }

    /// Hands a game's data over to the script that is its main one from now on.
    pub(in crate::storage) fn move_data(&self, from: &Source, to: &Source) -> Result<(), Problem> {
        let old = self.data_place(from);
        self.copy_data(&old, &self.data_place(to))?;
        self.remove_data(&old)
    }
}

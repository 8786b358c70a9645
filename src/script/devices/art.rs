//! The sprites, maps, sounds and colours that a script has loaded. They follow their files while it runs.

use super::screen::Screen;
use crate::{
    base::{grid::Grid, problem::Problem, source::Source},
    gfx::{Surface, palette::Rgb},
    script::values::{GridHandle, Image},
    storage::{Art, Home, Watch},
};
use rhai::ImmutableString;
use std::{
    cell::RefCell,
    collections::BTreeMap,
    rc::{Rc, Weak},
};

/// An editor that saves all day makes a version each time.
const MOST_SOUND_VERSIONS: usize = 5000;

struct ArtFile {
    name: String,
    /// As it was when last read.
    art: Art,
    watch: Watch,
    sprites: Vec<(String, Weak<RefCell<Surface>>)>,
    maps: Vec<(String, Weak<RefCell<Grid>>)>,
    /// Each version that the script has been given. It is known again by its address, since two sounds may have one text.
    sounds: Vec<(String, ImmutableString)>,
    /// The script has loaded its sprites, and so needs its colours.
    is_shown: bool,
    /// What the screen's palette has yet to be told.
    new_colors: BTreeMap<u8, Option<Rgb>>,
}

#[derive(Default)]
pub struct LoadedArt(Vec<ArtFile>);

/// Only the cells that were edited change, so what the game has done to the others stays.
fn update_map(map: &mut Grid, old: &Grid, new: &Grid) {
    if new.bounds() != old.bounds() || map.bounds() != old.bounds() {
        return map.clone_from(new);
    }
    for ((cell, old), new) in map.cells_mut().iter_mut().zip(old.cells()).zip(new.cells()) {
        if old != new {
            *cell = *new;
        }
    }
}

impl ArtFile {
    fn take(&mut self, new: Art) {
        self.sprites.retain(|(_, sprite)| sprite.strong_count() > 0);
        self.maps.retain(|(_, map)| map.strong_count() > 0);
        for (name, sprite) in &self.sprites {
            if let (Some(sprite), Some(new)) = (sprite.upgrade(), new.sprites.get(name)) {
                sprite.replace(new.clone());
            }
        }
        for (name, map) in &self.maps {
            if let (Some(map), Some(old), Some(new)) =
                (map.upgrade(), self.art.maps.get(name), new.maps.get(name))
                && old != new
            {
                update_map(&mut map.borrow_mut(), old, new);
            }
        }
        if self.is_shown {
            let (old, new) = (self.art.colors(), new.colors());
            let changed = old
                .keys()
                .chain(new.keys())
                .filter(|entry| old.get(entry) != new.get(entry));
            self.new_colors
                .extend(changed.map(|entry| (*entry, new.get(entry).copied())));
        }
        self.art = new;
    }
}

impl LoadedArt {
    fn read(&mut self, name: &str, home: &Home, script: &Source) -> Result<&mut ArtFile, Problem> {
        let art = home.media().art(name, script)?;
        let index = self
            .0
            .iter()
            .position(|file| file.name == name)
            .unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push(ArtFile {
                name: name.into(),
                art: Art::default(),
                watch: Watch::over(&home.files, &home.media().art_paths(name, script)?),
                sprites: Vec::new(),
                maps: Vec::new(),
                sounds: Vec::new(),
                is_shown: false,
                new_colors: BTreeMap::new(),
            });
        }
        self.0[index].take(art);
        Ok(&mut self.0[index])
    }

    pub fn sprites(
        &mut self,
        name: &str,
        home: &Home,
        script: &Source,
    ) -> Result<Vec<(String, Image)>, Problem> {
        let file = self.read(name, home, script)?;
        let sprites = file.art.sprites.iter();
        let sprites: Vec<_> = sprites
            .map(|(name, sprite)| (name.clone(), Image::new(sprite.clone())))
            .collect();
        file.is_shown = true;
        file.new_colors.extend(
            file.art
                .colors()
                .into_iter()
                .map(|(entry, color)| (entry, Some(color))),
        );
        file.sprites.extend(
            sprites
                .iter()
                .map(|(name, image)| (name.clone(), Rc::downgrade(&image.0))),
        );
        Ok(sprites)
    }

    pub fn maps(
        &mut self,
        name: &str,
        home: &Home,
        script: &Source,
    ) -> Result<Vec<(String, GridHandle)>, Problem> {
        let file = self.read(name, home, script)?;
        let maps = file.art.maps.iter();
        let maps: Vec<_> = maps
            .map(|(name, map)| (name.clone(), GridHandle::new(map.clone())))
            .collect();
        file.maps.extend(
            maps.iter()
                .map(|(name, map)| (name.clone(), Rc::downgrade(&map.0))),
        );
        Ok(maps)
    }

    pub fn sounds(
        &mut self,
        name: &str,
        home: &Home,
        script: &Source,
    ) -> Result<Vec<(String, ImmutableString)>, Problem> {
        let file = self.read(name, home, script)?;
        file.sounds
            .drain(..file.sounds.len().saturating_sub(MOST_SOUND_VERSIONS));
        let mut sounds = Vec::new();
        for (name, tune) in &file.art.sounds {
            let known = file
                .sounds
                .iter()
                .rfind(|(own, version)| own == name && version == tune)
                .cloned();
            sounds.push(known.unwrap_or_else(|| {
                let new = (name.clone(), ImmutableString::from(tune));
                file.sounds.push(new.clone());
                new
            }));
        }
        Ok(sounds)
    }

    /// What the file now has in the place of a loaded sound.
    pub fn current_sound(&self, loaded: &ImmutableString) -> Option<&str> {
        self.0.iter().find_map(|file| {
            let (name, _) = file
                .sounds
                .iter()
                .rfind(|(_, version)| version.ptr_eq(loaded))?;
            file.art.sounds.get(name).map(String::as_str)
        })
    }

    pub fn shows(&self, name: &str) -> bool {
        self.0.iter().any(|file| file.name == name && file.is_shown)
    }

    pub fn install_colors(&mut self, screen: &mut Screen) {
        for (entry, color) in self
            .0
            .iter_mut()
            .flat_map(|file| std::mem::take(&mut file.new_colors))
        {
            screen.set_art_color(entry, color);
        }
    }

    /// Call it at each frame. A file that has become unreadable is reported, and the old art stays.
    pub fn follow_files(&mut self, home: &Home, script: &Source) -> Vec<Problem> {
        let mut problems = Vec::new();
        for file in &mut self.0 {
            if file.watch.has_changed() {
                match home.media().art(&file.name, script) {
                    Ok(art) => file.take(art),
                    Err(problem) => problems.push(problem.into_warning()),
                }
            }
        }
        problems
    }
}

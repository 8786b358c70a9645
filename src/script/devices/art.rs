//! The sprites and maps that a script has loaded. They follow their files while it runs.

use crate::{
    base::{grid::Grid, problem::Problem, source::Source},
    gfx::Surface,
    script::values::{GridHandle, Image},
    storage::{Art, Home, Watch},
};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

struct ArtFile {
    name: String,
    /// As it was when last read.
    art: Art,
    watch: Watch,
    sprites: Vec<(String, Weak<RefCell<Surface>>)>,
    maps: Vec<(String, Weak<RefCell<Grid>>)>,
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

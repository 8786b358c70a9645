//! The groups of functions, and looking a name up in them.

use super::{
    basics::{lists, numbers, system},
    drawing::{images, modes, shading, shapes, styles},
    function::Function,
    games::{art, channels, collisions, grids, input, sprites},
    matches::{field, game_modes, playing},
    tasks::trying_answers,
    text::{crt, text_files, words},
};
use crate::{artillery::RulesLevel, base::message::Text, lang::library::Purpose};
use std::{collections::HashMap, sync::LazyLock};

/// Who may call a group's functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Rules and bots too.
    Everywhere,
    Programs,
    /// A program that calls one is told so.
    Hooks,
}

/// These are a program's, but a hook has a form of its own.
const ALSO_IN_HOOKS: [&str; 2] = ["load_image", "play"];

/// The scripts of an old match do not have these.
const SINCE_CORRECTED_LANGUAGE: [&str; 2] = ["share", "copy"];

pub struct Group {
    /// What `help` takes to list the group.
    pub keyword: Text,
    pub title: Text,
    pub reach: Reach,
    pub purpose: Purpose,
    pub functions: &'static [Function],
    /// Those that are found only with a grid before their dot.
    pub methods: &'static [Function],
}

const fn group(
    keyword: Text,
    title: Text,
    reach: Reach,
    purpose: Purpose,
    functions: &'static [Function],
) -> Group {
    Group {
        keyword,
        title,
        reach,
        purpose,
        functions,
        methods: &[],
    }
}

use Purpose::*;
use Reach::*;
pub static GROUPS: [Group; 25] = [
    group(
        Text("shapes", "şekiller"),
        Text("Shapes", "Şekiller"),
        Everywhere,
        Drawing,
        shapes::FUNCTIONS,
    ),
    group(
        Text("styles", "stiller"),
        Text(
            "Colours, styles and the viewport",
            "Renkler, stiller ve görüş alanı",
        ),
        Everywhere,
        Drawing,
        styles::FUNCTIONS,
    ),
    group(
        Text("shading", "tonlama"),
        Text("Shading", "Tonlama"),
        Everywhere,
        Drawing,
        shading::FUNCTIONS,
    ),
    group(
        Text("lettering", "yazı"),
        Text("Text on the picture", "Resim üstüne yazı"),
        Everywhere,
        Drawing,
        styles::LETTERING,
    ),
    group(
        Text("images", "resimler"),
        Text("Images", "Resimler"),
        Everywhere,
        Drawing,
        images::FUNCTIONS,
    ),
    group(
        Text("sprites", "spritelar"),
        Text("Sprites and tile maps", "Sprite'lar ve karo haritaları"),
        Everywhere,
        Drawing,
        sprites::FUNCTIONS,
    ),
    group(
        Text("collision", "çarpışma"),
        Text("Collision", "Çarpışma"),
        Everywhere,
        Other,
        collisions::FUNCTIONS,
    ),
    Group {
        methods: grids::METHODS,
        ..group(
            Text("grids", "ızgaralar"),
            Text("Grids", "Izgaralar"),
            Everywhere,
            Other,
            grids::FUNCTIONS,
        )
    },
    group(
        Text("art", "çizimler"),
        Text(
            "Files of sprites, maps and sounds",
            "Sprite, harita ve ses dosyaları",
        ),
        Programs,
        Other,
        art::FUNCTIONS,
    ),
    group(
        Text("channels", "kanallar"),
        Text("Channels of sound", "Ses kanalları"),
        Programs,
        Other,
        channels::FUNCTIONS,
    ),
    group(
        Text("screen", "ekran"),
        Text(
            "Palette, pages and PNG files",
            "Palet, sayfalar ve PNG dosyaları",
        ),
        Programs,
        Drawing,
        images::SCREEN,
    ),
    group(
        Text("modes", "kipler"),
        Text(
            "Drivers and modes, for textbook programs",
            "Ders kitabı programları için sürücüler ve kipler",
        ),
        Programs,
        Drawing,
        modes::FUNCTIONS,
    ),
    group(
        Text("crt", "crt"),
        Text("The text window", "Metin penceresi"),
        Programs,
        Drawing,
        crt::WINDOW,
    ),
    group(
        Text("dialogue", "diyalog"),
        Text("Reading and writing", "Okuma ve yazma"),
        Programs,
        InOut,
        crt::DIALOGUE,
    ),
    group(
        Text("files", "dosyalar"),
        Text("Text files and tables", "Metin dosyaları ve tablolar"),
        Programs,
        InOut,
        text_files::FUNCTIONS,
    ),
    group(
        Text("input", "giriş"),
        Text(
            "Keys, the mouse and gamepads",
            "Tuşlar, fare ve oyun kolları",
        ),
        Programs,
        Other,
        input::FUNCTIONS,
    ),
    group(
        Text("system", "sistem"),
        Text("Time, sound and data", "Zaman, ses ve veri"),
        Programs,
        Other,
        system::FUNCTIONS,
    ),
    group(
        Text("numbers", "sayılar"),
        Text("Numbers", "Sayılar"),
        Everywhere,
        Other,
        numbers::FUNCTIONS,
    ),
    group(
        Text("words", "sözcükler"),
        Text("Text and languages", "Metin ve diller"),
        Everywhere,
        Other,
        words::FUNCTIONS,
    ),
    group(
        Text("lists", "listeler"),
        Text("Arrays", "Diziler"),
        Everywhere,
        Other,
        lists::FUNCTIONS,
    ),
    group(
        Text("tests", "testler"),
        Text("Tests", "Testler"),
        Everywhere,
        Other,
        words::TESTS,
    ),
    group(
        Text("tasks", "görevler"),
        Text("Trying an answer, in a task", "Görevde yanıtı sınamak"),
        Programs,
        Other,
        trying_answers::FUNCTIONS,
    ),
    group(
        Text("matches", "maçlar"),
        Text("Matches", "Maçlar"),
        Programs,
        Other,
        playing::FUNCTIONS,
    ),
    group(
        Text("field", "alan"),
        Text("The field, from a hook", "Kancadan oyun alanı"),
        Hooks,
        Other,
        field::FUNCTIONS,
    ),
    group(
        Text("rules", "kurallar"),
        Text("Game modes, from a hook", "Kancadan oyun kipleri"),
        Hooks,
        Other,
        game_modes::FUNCTIONS,
    ),
];

pub fn functions() -> impl Iterator<Item = &'static Function> {
    GROUPS.iter().flat_map(|group| group.functions)
}

static BY_SPELLING: LazyLock<HashMap<String, (&Group, &Function)>> = LazyLock::new(|| {
    let mut index = HashMap::new();
    for group in &GROUPS {
        for function in group.functions {
            for spelling in function.signature.spellings() {
                index.insert(spelling, (group, function));
            }
        }
    }
    index
});

static BY_LOWER_CASE: LazyLock<HashMap<String, (&Group, &Function)>> = LazyLock::new(|| {
    let lowered = |(spelling, &found): (&String, _)| (spelling.to_ascii_lowercase(), found);
    BY_SPELLING.iter().map(lowered).collect()
});

/// What a name means that is none of the listed spellings, and differs from one only in case.
pub fn in_other_case(name: &str) -> Option<(&'static Group, &'static Function)> {
    if BY_SPELLING.contains_key(name) {
        return None;
    }
    BY_LOWER_CASE.get(&name.to_ascii_lowercase()).copied()
}

fn look_up(name: &str) -> Option<(&'static Group, &'static Function)> {
    BY_SPELLING
        .get(name)
        .copied()
        .or_else(|| in_other_case(name))
}

/// The function with this name, in any of its spellings.
pub fn find(name: &str) -> Option<&'static Function> {
    look_up(name).map(|(_, function)| function)
}

pub fn grid_method(name: &str) -> Option<&'static Function> {
    grids::METHODS.iter().find(|method| method.name() == name)
}

fn purpose(name: &str) -> Purpose {
    look_up(name).map_or(Other, |(group, _)| group.purpose)
}

impl Group {
    pub fn is_for_hooks(&self, function: &Function, level: RulesLevel) -> bool {
        let is_new = self.reach == Hooks || ALSO_IN_HOOKS.contains(&function.name());
        let exists =
            level.has_corrected_language() || !SINCE_CORRECTED_LANGUAGE.contains(&function.name());
        let is_for_modes = game_modes::FUNCTIONS
            .iter()
            .any(|one| one.signature == function.signature);
        let exists = exists && (level.has_game_modes() || !is_for_modes);
        exists && (self.reach == Everywhere || is_new && level.has_field_hooks())
    }
}

pub fn is_mathematics(function: &Function) -> bool {
    numbers::FUNCTIONS
        .iter()
        .any(|number| number.signature == function.signature)
}

/// Whether it is mathematics or a look at the picture, and so can be called twice with no harm.
pub fn has_no_effect(function: &Function) -> bool {
    let name = function.name();
    let is_look = purpose(name) == Drawing && (name.starts_with("get_") || name == "rgb");
    is_look || (is_mathematics(function) && !name.starts_with("random"))
}

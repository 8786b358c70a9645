//! What the stock bots and mods are called on screen.

use crate::base::{
    message::{Lang, Text},
    text,
};

/// The table starts with this many bots.
const BOTS: usize = 3;

/// The stock bots and mods: their names on screen, and what they do.
const STOCK: [(&str, Text, Text); 12] = [
    (
        "easy",
        Text("easy", "kolay"),
        Text(
            "Corrects as a beginner does, and forgets the wind.",
            "Acemi gibi düzeltir, rüzgârı unutur.",
        ),
    ),
    (
        "normal",
        Text("normal", "orta"),
        Text(
            "Judges the distance well and the wind roughly.",
            "Uzaklığı iyi, rüzgârı kabaca kestirir.",
        ),
    ),
    (
        "hard",
        Text("hard", "zor"),
        Text(
            "Works the wind out. Only its hand can fail it.",
            "Rüzgârı hesaplar. Yalnızca eli titreyebilir.",
        ),
    ),
    (
        "moon",
        Text("moon", "ay"),
        Text(
            "A sixth of the gravity, no air, and huge craters.",
            "Altıda bir yerçekimi, hava yok, dev kraterler.",
        ),
    ),
    (
        "storm",
        Text("storm", "fırtına"),
        Text(
            "The wind shifts while the bomb flies.",
            "Bomba uçarken rüzgâr değişir.",
        ),
    ),
    (
        "cluster",
        Text("cluster", "misket"),
        Text(
            "The bomb splits in five at the top of its path.",
            "Bomba tepe noktasında beşe ayrılır.",
        ),
    ),
    (
        "bounce",
        Text("bounce", "seken"),
        Text(
            "Bombs bounce twice before they go off.",
            "Bombalar patlamadan önce iki kez seker.",
        ),
    ),
    (
        "arsenal",
        Text("arsenal", "cephane"),
        Text(
            "Tab chooses among three weapons.",
            "Tab ile üç silahtan biri seçilir.",
        ),
    ),
    (
        "crates",
        Text("crates", "sandıklar"),
        Text(
            "Crates with weapons and health drop from the sky.",
            "Gökten silah ve can dolu sandıklar yağar.",
        ),
    ),
    (
        "timer",
        Text("timer", "süre"),
        Text(
            "Throw within 15 seconds, or the turn is lost.",
            "15 saniyede atamayanın sırası yanar.",
        ),
    ),
    (
        "flood",
        Text("flood", "sel"),
        Text("The water rises at each turn.", "Su her tur yükselir."),
    ),
    (
        "king",
        Text("king", "kral"),
        Text(
            "King of the hill: end four turns by the flag.",
            "Tepenin kralı: dört turu bayrağın yanında bitirin.",
        ),
    ),
];

/// A stock script's name on screen and its note. Any other goes by its own name.
pub fn described(name: &str, lang: Lang) -> (&str, &str) {
    let stock = STOCK.iter().find(|(stock, ..)| *stock == name);
    stock.map_or((name, ""), |(_, shown, note)| {
        (shown.get(lang), note.get(lang))
    })
}

/// A stock bot's name in this language, from its name in either. Any other name stays.
pub fn bot_name(name: &str, lang: Lang) -> &str {
    let bot = STOCK[..BOTS]
        .iter()
        .find(|(_, shown, _)| shown.0 == name || shown.1 == name);
    bot.map_or(name, |(_, shown, _)| shown.get(lang))
}

/// The file's name of the stock bot or mod that has this Turkish name.
pub fn from_turkish(name: &str) -> Option<&'static str> {
    let is_meant = |shown: &Text| text::folded(shown.1) == text::folded(name);
    STOCK
        .iter()
        .find(|(_, shown, _)| is_meant(shown))
        .map(|(file, ..)| *file)
}

/// For sorting: the stock scripts in their own order, then all others.
pub fn rank(name: &str) -> usize {
    STOCK
        .iter()
        .position(|(stock, ..)| *stock == name)
        .unwrap_or(STOCK.len())
}

//! The scripts and fonts that are built into the program.

use crate::{
    base::{message::Text, source::Source, text},
    gfx::{Face, Fonts, font::Font},
};
use std::sync::Arc;

macro_rules! built_in {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../", $path)))),*]
    };
}

/// Each file's path below the home folder, and its text.
pub const FILES: &[(&str, &str)] = built_in![
    "art/rooftops.art",
    "course/bad-seat.rhai",
    "course/big-dipper.rhai",
    "course/calculator.rhai",
    "course/canteen-bill.rhai",
    "course/changing-score.rhai",
    "course/chessboard.rhai",
    "course/cinema-tickets.rhai",
    "course/class-marks.rhai",
    "course/clock-minutes.rhai",
    "course/count-votes.rhai",
    "course/count-vowels.rhai",
    "course/day-name.rhai",
    "course/digit-sum.rhai",
    "course/diving-bomb.rhai",
    "course/doubling-cells.rhai",
    "course/draw-lots.rhai",
    "course/envelope.rhai",
    "course/even-or-odd.rhai",
    "course/exam-average.rhai",
    "course/first-bot.rhai",
    "course/first-weapon.rhai",
    "course/flying-bomb.rhai",
    "course/forest.rhai",
    "course/fussy-quiz.rhai",
    "course/greet-me.rhai",
    "course/guess.rhai",
    "course/guest-book.rhai",
    "course/harmony.rhai",
    "course/hello.rhai",
    "course/knight.rhai",
    "course/larger-one.rhai",
    "course/medals.rhai",
    "course/museum-ticket.rhai",
    "course/only-a-copy.rhai",
    "course/only-if.rhai",
    "course/poker.rhai",
    "course/queue.rhai",
    "course/ripples.rhai",
    "course/roll-a-six.rhai",
    "course/rolling-ball.rhai",
    "course/running-total.rhai",
    "course/shop-till.rhai",
    "course/shutdown.rhai",
    "course/slot.rhai",
    "course/soldiers.rhai",
    "course/song-length.rhai",
    "course/square-garden.rhai",
    "course/sum-or-text.rhai",
    "course/sum-up-to.rhai",
    "course/swap-cups.rhai",
    "course/taxi-fare.rhai",
    "course/three-slips.rhai",
    "course/times-table.rhai",
    "course/traffic-light.rhai",
    "course/valid-time.rhai",
    "course/warmest-day.rhai",
    "course/week-minutes.rhai",
    "course/wind-bot.rhai",
    "fonts/narrow.font",
    "fonts/tall.font",
    "fonts/wide.font",
    "scripts/battle.rhai",
    "scripts/bots/easy.rhai",
    "scripts/bots/hard.rhai",
    "scripts/bots/normal.rhai",
    "scripts/calculator.rhai",
    "scripts/demos/bricks.rhai",
    "scripts/demos/fire.rhai",
    "scripts/demos/fractal.rhai",
    "scripts/demos/life.rhai",
    "scripts/demos/paint.rhai",
    "scripts/demos/rooftops.rhai",
    "scripts/demos/tour.rhai",
    "scripts/demos/tunnel.rhai",
    "scripts/duel.rhai",
    "scripts/guess.rhai",
    "scripts/harmony.rhai",
    "scripts/kit.rhai",
    "scripts/knight.rhai",
    "scripts/landscapes/cave.rhai",
    "scripts/landscapes/city.rhai",
    "scripts/landscapes/desert.rhai",
    "scripts/landscapes/hills.rhai",
    "scripts/landscapes/islands.rhai",
    "scripts/landscapes/moon.rhai",
    "scripts/mods/arsenal.rhai",
    "scripts/mods/bounce.rhai",
    "scripts/mods/cluster.rhai",
    "scripts/mods/moon.rhai",
    "scripts/mods/storm.rhai",
    "scripts/opponents/bidik.rhai",
    "scripts/opponents/feza.rhai",
    "scripts/opponents/haydar.rhai",
    "scripts/opponents/kazim.rhai",
    "scripts/opponents/pakize.rhai",
    "scripts/opponents/poyraz.rhai",
    "scripts/opponents/rifki.rhai",
    "scripts/opponents/tekir.rhai",
    "scripts/poker.rhai",
    "scripts/rooftops/cat.rhai",
    "scripts/rooftops/enemies.rhai",
    "scripts/rooftops/lettering.rhai",
    "scripts/rooftops/music.rhai",
    "scripts/rooftops/places.rhai",
    "scripts/rooftops/rules.rhai",
    "scripts/rooftops/scenery.rhai",
    "scripts/rooftops/screens.rhai",
    "scripts/rooftops/sparks.rhai",
    "scripts/rooftops/tiles.rhai",
    "scripts/rooftops/view.rhai",
    "scripts/shutdown.rhai",
    "scripts/slot.rhai",
    "scripts/soldiers.rhai",
    "scripts/tools/maps.rhai",
    "scripts/tools/sprites.rhai",
    "scripts/weapons/airstrike.rhai",
    "scripts/weapons/bomb.rhai",
    "scripts/weapons/bouncer.rhai",
    "scripts/weapons/cluster.rhai",
    "scripts/weapons/digger.rhai",
    "scripts/weapons/dirt.rhai",
    "scripts/weapons/fire.rhai",
    "scripts/weapons/heavy.rhai",
    "scripts/weapons/homing.rhai",
    "scripts/weapons/laser.rhai",
    "scripts/weapons/medkit.rhai",
    "scripts/weapons/mine.rhai",
    "scripts/weapons/parachute.rhai",
    "scripts/weapons/poison.rhai",
    "scripts/weapons/quake.rhai",
    "scripts/weapons/roller.rhai",
    "scripts/weapons/shield.rhai",
    "scripts/weapons/spring.rhai",
    "scripts/weapons/teleport.rhai",
    "scripts/weapons/wall.rhai",
    "scripts/workshop/desk.rhai",
    "scripts/workshop/dialogs.rhai",
    "scripts/workshop/files.rhai",
    "scripts/workshop/frame.rhai",
    "scripts/workshop/history.rhai",
    "scripts/workshop/look.rhai",
    "scripts/workshop/pen.rhai",
    "scripts/workshop/pieces.rhai",
    "scripts/workshop/store.rhai",
    "scripts/workshop/strokes.rhai",
    "scripts/workshop/tiles.rhai",
    "scripts/workshop/view.rhai",
];

/// Whether a script's place came after release 1. Its name must not hide a script that a command
/// line of that time found.
pub fn is_latecomer(file: &str) -> bool {
    let places = [
        "scripts/battle.rhai",
        "scripts/weapons/",
        "scripts/landscapes/",
        "scripts/opponents/",
        "scripts/tools/",
        "scripts/rooftops/",
        "scripts/workshop/",
        "scripts/demos/fire.rhai",
        "scripts/demos/life.rhai",
        "scripts/demos/rooftops.rhai",
    ];
    places.iter().any(|place| file.starts_with(place))
}

pub struct Exercise {
    pub name: &'static str,
    pub turkish_name: &'static str,
    pub title: Text,
}

const fn exercise(
    name: &'static str,
    turkish_name: &'static str,
    english: &'static str,
    turkish: &'static str,
) -> Exercise {
    Exercise {
        name,
        turkish_name,
        title: Text(english, turkish),
    }
}

pub const EXERCISES: [Exercise; 8] = [
    exercise("guess", "tahmin", "Guess the number", "Sayı tahmini"),
    exercise("poker", "poker", "Poker hands", "Poker elleri"),
    exercise(
        "soldiers",
        "asker",
        "Soldiers and regions",
        "Asker dağıtımı",
    ),
    exercise("knight", "at", "The knight's moves", "Atın hamleleri"),
    exercise("shutdown", "kapat", "Shutdown timer", "Bilgisayarı kapat"),
    exercise("harmony", "ünlü", "Vowel harmony", "Büyük ünlü uyumu"),
    exercise("slot", "slot", "Slot machine", "Slot makinesi"),
    exercise("calculator", "hesap", "Calculator", "Hesap makinesi"),
];

/// A checkout on Windows may have given the files its own line ends.
pub fn source(path: &str) -> Option<Source> {
    FILES
        .iter()
        .find(|(known, _)| *known == path)
        .map(|(_, words)| Source::new(path, &text::unix_line_ends(words)))
}

/// What `init` writes. The course stays inside, with its solutions.
pub fn files_to_copy() -> impl Iterator<Item = Source> {
    let paths = FILES
        .iter()
        .map(|(path, _)| *path)
        .filter(|path| !path.starts_with("course/"));
    paths.filter_map(source)
}

/// A line for each text that a stock file has had in any release, in either language.
const FINGERPRINTS: &str = include_str!("stock_fingerprints.txt");

fn fingerprint_line(path: &str, words: &str) -> String {
    let fingerprint = text::fingerprint(text::unix_line_ends(words).bytes());
    format!("{path} {fingerprint:016x}")
}

pub fn is_untouched(path: &str, words: &str) -> bool {
    let line = fingerprint_line(path, words);
    FINGERPRINTS.lines().any(|known| known == line)
}

pub fn font_file(face: Face) -> &'static str {
    match face {
        Face::Wide => "fonts/wide.font",
        Face::Narrow => "fonts/narrow.font",
        Face::Tall => "fonts/tall.font",
    }
}

pub fn font(face: Face) -> Font {
    source(font_file(face))
        .and_then(|source| Font::parse(&source, face).ok())
        .expect("the stock fonts are sound, as every test shows")
}

pub fn fonts() -> Arc<Fonts> {
    Arc::new(Fonts::new(font))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{base::message::Lang, storage::translation::in_language};

    #[test]
    fn every_stock_text_has_its_fingerprint_kept() {
        let mut lines: std::collections::BTreeSet<String> =
            FINGERPRINTS.lines().map(Into::into).collect();
        for source in files_to_copy() {
            lines.extend(
                [Lang::En, Lang::Tr]
                    .map(|lang| fingerprint_line(&source.name, &in_language(&source, lang).text)),
            );
        }
        let file: String = lines.iter().map(|line| format!("{line}\n")).collect();
        crate::testing::assert_current("src/storage/stock_fingerprints.txt", file.as_bytes());
    }
}

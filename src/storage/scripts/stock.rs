//! The scripts and fonts that are built into the program.

use crate::{
    base::{message::Text, source::Source, text},
    gfx::{Face, Fonts, font::Font},
};
use include_dir::{Dir, include_dir};
use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

/// Each folder that is built in, by its name in the home folder.
static FOLDERS: [(&str, Dir); 4] = [
    ("art", include_dir!("$CARGO_MANIFEST_DIR/art")),
    ("course", include_dir!("$CARGO_MANIFEST_DIR/course")),
    ("fonts", include_dir!("$CARGO_MANIFEST_DIR/fonts")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
];

/// Each file's text, by its path below the home folder.
static FILES: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
    let mut files = BTreeMap::new();
    for (name, top) in &FOLDERS {
        let mut folders = vec![top];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            let texts = folder
                .files()
                .filter_map(|file| Some((file.path(), file.contents_utf8()?)));
            files.extend(texts.map(|(path, text)| (format!("{name}/{}", path.display()), text)));
        }
    }
    files
});

/// The path of each stock file below the home folder, in the order of the alphabet.
pub fn paths() -> impl Iterator<Item = &'static str> {
    FILES.keys().map(String::as_str)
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
        .get(path)
        .map(|words| Source::new(path, &text::unix_line_ends(words)))
}

/// What `init` writes. The course stays inside, with its solutions.
pub fn files_to_copy() -> impl Iterator<Item = Source> {
    paths()
        .filter(|path| !path.starts_with("course/"))
        .filter_map(source)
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
    use crate::{base::message::Lang, storage::scripts::translation::in_language};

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
        crate::testing::assert_current(
            "src/storage/scripts/stock_fingerprints.txt",
            file.as_bytes(),
        );
    }
}

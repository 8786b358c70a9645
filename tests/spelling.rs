//! The Turkish texts against hunspell's dictionary. `.ci/run` installs that, and runs this.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const TURKISH_LETTERS: [char; 12] = ['ç', 'ğ', 'ı', 'ö', 'ş', 'ü', 'Ç', 'Ğ', 'İ', 'Ö', 'Ş', 'Ü'];

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_in(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.into()],
    }
}

fn texts(place: &str, ending: &str) -> Vec<String> {
    let files = files_in(&Path::new(ROOT).join(place));
    let wanted = files
        .iter()
        .filter(|path| path.to_string_lossy().ends_with(ending));
    wanted
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// Names from code are no words, and nor is a suffix after an apostrophe.
fn words(text: &str) -> Vec<String> {
    let text = text.replace("\\n", " ");
    let is_part = |letter: char| letter.is_alphanumeric() || "_'’{}/\\".contains(letter);
    let stems = text
        .split(|letter| !is_part(letter))
        .filter_map(|word| word.trim_start_matches('\'').split(['\'', '’']).next());
    let is_word = |word: &&str| word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
    stems.filter(is_word).map(Into::into).collect()
}

/// The second text of each pair, which is the Turkish one, less the words that the first has too.
fn second_of_pairs(code: &str) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = code
        .replace("\\\\", " ")
        .replace("\\\"", " ")
        .replace("'\"'", " ");
    let parts: Vec<&str> = code.split('"').collect();
    let mut found = Vec::new();
    for four in parts.windows(4).step_by(2) {
        let [before, english, between, turkish] = four else {
            unreachable!()
        };
        let starts_pair = ["Text(", "message!(", "pick(", "say("]
            .iter()
            .any(|call| before.trim_end().ends_with(call));
        if between.trim() == "," && (starts_pair || turkish.contains(TURKISH_LETTERS)) {
            let shared = words(english);
            found.extend(
                words(turkish)
                    .into_iter()
                    .filter(|word| !shared.contains(word)),
            );
        }
    }
    found
}

fn outside_code(page: &str) -> String {
    page.split('`').step_by(2).collect::<Vec<&str>>().join(" ")
}

fn lessons(task: &str) -> String {
    let is_prose = |part: &&str| {
        ["title", "chapter", "lesson", "task", "hint"]
            .iter()
            .any(|name| part.starts_with(&format!("{name} tr")))
    };
    let lines = task.split("\n--- ").filter(is_prose).flat_map(str::lines);
    outside_code(
        &lines
            .filter(|line| !line.starts_with(' '))
            .collect::<Vec<&str>>()
            .join(" "),
    )
}

#[test]
#[ignore = "needs hunspell and its Turkish dictionary"]
fn the_turkish_is_spelt_right() {
    let mut all = BTreeSet::new();
    for code in [
        texts("src", ".rs"),
        texts("scripts", ".rhai"),
        texts("course", ".rhai"),
    ]
    .concat()
    {
        all.extend(second_of_pairs(&code));
    }
    for task in texts("course", ".rhai") {
        all.extend(words(&lessons(&task)));
    }
    for page in [
        texts("docs/tr", ".md"),
        texts("docs/hizli-baslangic.md", ""),
    ]
    .concat()
    {
        all.extend(words(&outside_code(&page)));
    }
    for table in [texts("src", ".txt"), texts("translations", ".txt")].concat() {
        all.extend(
            table
                .lines()
                .filter(|line| {
                    line.starts_with("tr:")
                        || line.contains(TURKISH_LETTERS) && !line.starts_with("en:")
                })
                .flat_map(words),
        );
    }
    assert!(all.len() > 5000, "only {} words were found", all.len());

    // What the English manual says is a name or an English word.
    let is_english = |page: &&String| {
        !page.lines().next().unwrap().contains(TURKISH_LETTERS) && page.contains(" the ")
    };
    let english = texts("docs", ".md")
        .iter()
        .filter(is_english)
        .flat_map(|page| words(page))
        .filter(|word| word.is_ascii())
        .collect::<BTreeSet<String>>();
    let accepted = texts("tests/data/turkish-words.txt", "").concat();
    let accepted: BTreeSet<&str> = accepted.split_whitespace().collect();
    all.retain(|word| !english.contains(word) && !accepted.contains(word.as_str()));

    let list = tempfile::NamedTempFile::new().unwrap();
    fs::write(&list, Vec::from_iter(all).join("\n")).unwrap();
    let ran = Command::new("hunspell")
        .args(["-l", "-i", "utf-8", "-d", "tr_TR"])
        .arg(list.path())
        .env("LC_ALL", "C.UTF-8")
        .output()
        .unwrap();
    assert!(ran.status.success(), "{ran:?}");
    let unknown = String::from_utf8_lossy(&ran.stdout).replace('\n', " ");
    assert!(
        unknown.is_empty(),
        "mend these, or add them to tests/data/turkish-words.txt: {unknown}"
    );
}

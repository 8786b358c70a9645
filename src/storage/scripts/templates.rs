//! The small games that a new one can start from.

use super::{Scripts, folders::ScriptFolder, stock, translation::in_language};
use crate::{
    base::{
        message::{Lang, Text, message},
        problem::Problem,
        source::Source,
        text,
    },
    storage::files,
};

pub const TEMPLATES: [(&str, Text); 3] = [
    (
        "scripts/templates/platforms.rhai",
        Text("Platforms", "Platform"),
    ),
    (
        "scripts/templates/shooter.rhai",
        Text("Shooter", "Uzay savaşı"),
    ),
    ("scripts/templates/quiz.rhai", Text("Quiz", "Bilgi oyunu")),
];
/// The art file that they share, and that each copy gets its own of.
const ART: &str = "game-template";

impl Scripts<'_> {
    /// Writes the new game's script and its art, and gives the script. It takes no file's place.
    pub fn start_from(&self, template: &Source, name: &str, lang: Lang) -> Result<Source, Problem> {
        let name = text::composed(name.trim().trim_end_matches(".rhai")).replace(' ', "-");
        if name.is_empty()
            || !name
                .chars()
                .all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
        {
            return Err(message!(
                "write a name of letters and digits",
                "harf ve rakamlardan oluşan bir ad yazın"
            )
            .into());
        }
        let script = ScriptFolder::Programs.file(files::checked_name(&name)?);
        let mut taken = self
            .all_script_names(&ScriptFolder::ALL)
            .into_iter()
            .chain(self.home.media().art_names());
        if taken.any(|other| text::is_same_name(&other, &name)) {
            return Err(message!(
                "there is already something called {name}",
                "bu ad zaten kullanılıyor: {name}"
            )
            .into());
        }
        let art = stock::source(&format!("art/{ART}.art"))
            .map(|art| (format!("art/{name}.art"), art.text.to_string()));
        let code = in_language(template, lang)
            .text
            .replace(&format!("\"{ART}\""), &format!("\"{name}\""));
        for (file, words) in art.into_iter().chain([(script.clone(), code)]) {
            self.home
                .files
                .write_new(&self.home.path(&file), words.as_bytes())?;
        }
        self.required(&script)
    }
}

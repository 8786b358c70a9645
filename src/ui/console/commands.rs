//! The console's DOS-style commands: their table, and telling them from Rhai.

use super::{
    Console,
    deeds::{
        Call, chart, check, clear, dir, duel, edit, help, load, reset, run, save, screenshot, set,
        show,
    },
};
use crate::{
    base::{
        message::{Lang, Text, message},
        problem::Problem,
        text,
    },
    duel::Game,
    edit::syntax::{self, is_name_letter},
    script::api::manual,
    storage::Shelf,
    ui::{Command, Context},
};

const RUNNABLE: [Shelf; 2] = [Shelf::Programs, Shelf::Demos];

pub struct Verb {
    name: Text,
    arguments: Text,
    pub meaning: Text,
    obey: fn(&mut Call) -> Result<(), Problem>,
}

const fn verb(
    name: Text,
    arguments: Text,
    meaning: Text,
    obey: fn(&mut Call) -> Result<(), Problem>,
) -> Verb {
    Verb {
        name,
        arguments,
        meaning,
        obey,
    }
}

const NONE: Text = Text("", "");
const SCRIPT: Text = Text("SCRIPT", "BETİK");
const MAYBE_NAME: Text = Text("[NAME]", "[AD]");

const VERBS: [Verb; 16] = [
    verb(
        Text("help", "yardım"),
        MAYBE_NAME,
        Text(
            "explain a function or a topic",
            "fonksiyonu ya da konuyu anlat",
        ),
        help,
    ),
    verb(
        Text("dir", "liste"),
        NONE,
        Text(
            "list scripts and saved games",
            "betikleri, kayıtları listele",
        ),
        dir,
    ),
    verb(
        Text("run", "çalıştır"),
        SCRIPT,
        Text(
            "run it; its name alone does too",
            "çalıştır; yalnız adı da yeter",
        ),
        run,
    ),
    verb(
        Text("type", "göster"),
        SCRIPT,
        Text("show its source", "kaynağını göster"),
        show,
    ),
    verb(
        Text("edit", "düzenle"),
        Text("[SCRIPT]", "[BETİK]"),
        Text("open the editor", "düzenleyiciyi aç"),
        edit,
    ),
    verb(
        Text("check", "denetle"),
        SCRIPT,
        Text("look for mistakes", "hatalarını ara"),
        check,
    ),
    verb(
        Text("chart", "şema"),
        Text("SCRIPT [FUNCTION] [FILE]", "BETİK [FONKSİYON] [DOSYA]"),
        Text("show or export its flow chart", "akış şemasını göster, yaz"),
        chart,
    ),
    verb(
        Text("reset", "sıfırla"),
        SCRIPT,
        Text("back to stock, with a backup", "yedekleyip aslına döndür"),
        reset,
    ),
    verb(
        Text("duel", "düello"),
        Text("[MOD] [WHO] [WHO]", "[MOD] [KİM] [KİM]"),
        Text("start a match", "maç başlat"),
        duel,
    ),
    verb(
        Text("save", "kaydet"),
        MAYBE_NAME,
        Text("save the match on screen", "ekrandaki maçı kaydet"),
        save,
    ),
    verb(
        Text("load", "yükle"),
        MAYBE_NAME,
        Text("go on with a saved game", "kayıtlı oyuna devam et"),
        load,
    ),
    verb(
        Text("set", "ayarla"),
        Text("[NAME VALUE]", "[AD DEĞER]"),
        Text("list or change settings", "ayarları göster, değiştir"),
        set,
    ),
    verb(
        Text("screenshot", "görüntü"),
        MAYBE_NAME,
        Text("save the picture as a PNG", "resmi PNG olarak kaydet"),
        screenshot,
    ),
    verb(
        Text("cls", "temizle"),
        NONE,
        Text("clear the text and the picture", "yazıyı ve resmi sil"),
        clear,
    ),
    verb(
        Text("exit", "çıkış"),
        NONE,
        Text("close the console", "konsolu kapat"),
        |call| call.command(Command::Close),
    ),
    verb(
        Text("quit", "bitir"),
        NONE,
        Text("leave Bomba", "Bomba'dan çık"),
        |call| call.command(Command::Quit),
    ),
];

pub fn find(word: &str) -> Option<&'static Verb> {
    let word = text::folded(word);
    let word = [
        ("cik", "exit"),
        ("sil", "cls"),
        ("dizin", "dir"),
        ("ayar", "set"),
    ]
    .iter()
    .find(|(short, _)| *short == word)
    .map_or(word.as_str(), |(_, full)| full);
    VERBS
        .iter()
        .find(|verb| verb.name.0 == word || text::folded(verb.name.1) == word)
}

/// Everything that can start a line, but for the user's own names.
pub fn names(cx: &Context) -> Vec<String> {
    let verbs = VERBS
        .iter()
        .flat_map(|verb| [verb.name.0, verb.name.1])
        .map(String::from);
    verbs
        .chain(cx.home.all_script_names(&Shelf::ALL))
        .chain(manual::names())
        .collect()
}

pub fn listing(lang: Lang) -> String {
    let line = |verb: &Verb| format!("{:<11}{}", verb.name.get(lang), verb.meaning.get(lang));
    VERBS.iter().map(line).collect::<Vec<String>>().join("\n")
}

/// Splits at spaces, but not within double quotes.
pub fn words(rest: &str) -> Vec<String> {
    let parts = text::plain(rest)
        .split('"')
        .enumerate()
        .map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().map(String::from).collect(),
            _ => vec![part.to_owned()],
        })
        .collect::<Vec<Vec<String>>>();
    parts.concat()
}

/// Carries out a command or a script's name. `None` if the line is for Rhai.
pub fn obey(
    console: &mut Console,
    line: &str,
    game: Option<&Game>,
    cx: &mut Context,
) -> Option<Result<(), Problem>> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    // `help(circle)` is what some will try first.
    let in_brackets = line
        .strip_suffix(')')
        .and_then(|line| line.split_once('('))
        .filter(|(name, _)| find(name).is_some_and(|verb| verb.name.0 == "help"));
    let (first, rest) = in_brackets.unwrap_or((first, rest));
    let is_assignment = rest
        .trim_start()
        .trim_start_matches(['+', '-', '*', '/', ':'])
        .starts_with('=');
    let is_own =
        console.names.iter().any(|name| name == first) && !rest.starts_with(is_name_letter);
    let bare = first.strip_suffix(".rhai").unwrap_or(first);
    let is_word = bare.starts_with(char::is_alphabetic)
        && bare
            .chars()
            .all(|letter| is_name_letter(letter) || "-/".contains(letter));
    if line.is_empty() {
        return Some(Ok(()));
    } else if !is_word || is_assignment || is_own || syntax::KEYWORDS.contains(&first) {
        return None;
    }
    let mut call = Call {
        console,
        words: words(rest),
        game,
        cx,
    };
    if let Some(verb) = find(first) {
        let required = verb
            .arguments
            .0
            .split(' ')
            .take_while(|word| !word.is_empty() && !word.starts_with('['))
            .count();
        let en = usage(verb, Lang::En);
        let tr = usage(verb, Lang::Tr);
        return Some(if call.words.len() < required {
            Err(message!("write: {en}", "şöyle yazın: {tr}").into())
        } else {
            (verb.obey)(&mut call)
        });
    }
    if !matches!(call.cx.home.script_by_name(first, &RUNNABLE), Ok(None)) {
        call.words.insert(0, first.into());
        return Some(run(&mut call));
    }
    if !line
        .chars()
        .all(|letter| is_name_letter(letter) || letter == ' ')
        || manual::is_known(first)
    {
        return None;
    }
    let hint = text::did_you_mean(first, names(call.cx).iter().chain(&call.console.names));
    let unknown = message!(
        "'{first}' is no command, script or variable",
        "'{first}' diye bir komut, betik ya da değişken yok"
    );
    // With nothing close, a lone word is taken for a slip and anything longer is left to Rhai's own
    // message.
    (hint.is_some() || rest.is_empty()).then(|| Err(Problem::from(unknown).with_hint(hint)))
}

pub fn usage(verb: &Verb, lang: Lang) -> String {
    format!("{} {}", verb.name.get(lang), verb.arguments.get(lang))
}

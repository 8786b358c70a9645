//! The console's DOS-style commands: their table, and telling them from Rhai.

use super::handlers::{
    Call, backup, battle, chart, check, clear, dir, edit, learn, load, report, reset, run, save,
    screenshot, self_test, set, show, state, words,
};
use crate::{
    artillery::Game,
    base::{
        message::{Lang, Text, message},
        problem::Problem,
        text::{self, is_name_letter},
    },
    lang::{self, explain::pages, syntax},
    script::{manual, search},
    storage::ScriptFolder,
    ui::{Command, Context, Destination},
};

const RUNNABLE: [ScriptFolder; 3] = [
    ScriptFolder::Programs,
    ScriptFolder::Demos,
    ScriptFolder::Tools,
];

pub struct ConsoleCommand {
    name: Text,
    arguments: Text,
    pub meaning: Text,
    execute: fn(&mut Call) -> Result<(), Problem>,
}

const fn command(
    name: Text,
    arguments: Text,
    meaning: Text,
    execute: fn(&mut Call) -> Result<(), Problem>,
) -> ConsoleCommand {
    ConsoleCommand {
        name,
        arguments,
        meaning,
        execute,
    }
}

const NONE: Text = Text("", "");
const SCRIPT: Text = Text("SCRIPT", "BETİK");
const MAYBE_NAME: Text = Text("[NAME]", "[AD]");

const COMMANDS: [ConsoleCommand; 23] = [
    command(
        Text("help", "yardım"),
        MAYBE_NAME,
        Text(
            "explain a function or a topic",
            "fonksiyonu ya da konuyu anlat",
        ),
        help,
    ),
    command(
        Text("dir", "liste"),
        NONE,
        Text(
            "list scripts and saved games",
            "betikleri, kayıtları listele",
        ),
        dir,
    ),
    command(
        Text("run", "çalıştır"),
        SCRIPT,
        Text(
            "run it; its name alone does too",
            "çalıştır; yalnız adı da yeter",
        ),
        run,
    ),
    command(
        Text("type", "göster"),
        SCRIPT,
        Text("show its source", "kaynağını göster"),
        show,
    ),
    command(
        Text("edit", "düzenle"),
        Text("[SCRIPT]", "[BETİK]"),
        Text("open the editor", "düzenleyiciyi aç"),
        edit,
    ),
    command(
        Text("check", "denetle"),
        SCRIPT,
        Text("look for mistakes", "hatalarını ara"),
        check,
    ),
    command(
        Text("backup", "yedekle"),
        NONE,
        Text("zip all your files", "tüm dosyalarınızı zip'e koy"),
        backup,
    ),
    command(
        Text("mission", "harekât"),
        MAYBE_NAME,
        Text("play a mission", "savaş görevi oyna"),
        |call| {
            let name = call.words.first().cloned();
            call.command(Command::Open(Destination::Missions { name }))
        },
    ),
    command(
        Text("selftest", "özsınama"),
        NONE,
        Text(
            "try all of Bomba on this device",
            "Bomba'yı bu cihazda sına",
        ),
        self_test,
    ),
    command(
        Text("chart", "şema"),
        Text("SCRIPT [FUNCTION] [FILE]", "BETİK [FONKSİYON] [DOSYA]"),
        Text("show or export its flow chart", "akış şemasını göster, yaz"),
        chart,
    ),
    command(
        Text("report", "rapor"),
        Text("SCRIPT... [FILE.html]", "BETİK... [DOSYA.html]"),
        Text(
            "make a page to hand in",
            "teslim edilecek bir sayfa hazırla",
        ),
        report,
    ),
    command(
        Text("learn", "öğren"),
        Text("[TASK]", "[GÖREV]"),
        Text("open the course", "dersleri aç"),
        learn,
    ),
    command(
        Text("reset", "sıfırla"),
        SCRIPT,
        Text("back to stock, with a backup", "yedekleyip aslına döndür"),
        reset,
    ),
    command(
        Text("duel", "düello"),
        Text("[MOD...] [WHO] [WHO]", "[MOD...] [KİM] [KİM]"),
        Text("start a match", "maç başlat"),
        state,
    ),
    command(
        Text("battle", "savaş"),
        Text("[LANDSCAPE] [MOD...] [WHO...]", "[ARAZİ] [MOD...] [KİM...]"),
        Text("start a battle", "savaş başlat"),
        battle,
    ),
    command(
        Text("ladder", "merdiven"),
        NONE,
        Text("open the ladder", "merdiveni aç"),
        |call| call.command(Command::Open(Destination::Ladder { fights: false })),
    ),
    command(
        Text("save", "kaydet"),
        MAYBE_NAME,
        Text("save the match on screen", "ekrandaki maçı kaydet"),
        save,
    ),
    command(
        Text("load", "yükle"),
        MAYBE_NAME,
        Text("go on with a saved game", "kayıtlı oyuna devam et"),
        load,
    ),
    command(
        Text("set", "ayarla"),
        Text("[NAME VALUE]", "[AD DEĞER]"),
        Text("list or change settings", "ayarları göster, değiştir"),
        set,
    ),
    command(
        Text("screenshot", "görüntü"),
        MAYBE_NAME,
        Text("save the picture as a PNG", "resmi PNG olarak kaydet"),
        screenshot,
    ),
    command(
        Text("cls", "temizle"),
        NONE,
        Text("clear the text and the picture", "yazıyı ve resmi sil"),
        clear,
    ),
    command(
        Text("exit", "çıkış"),
        NONE,
        Text("close the console", "konsolu kapat"),
        |call| call.command(Command::Close),
    ),
    command(
        Text("quit", "bitir"),
        NONE,
        Text("leave Bomba", "Bomba'dan çık"),
        |call| call.command(Command::Quit),
    ),
];

pub fn find(word: &str) -> Option<&'static ConsoleCommand> {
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
    COMMANDS
        .iter()
        .find(|command| command.name.0 == word || text::folded(command.name.1) == word)
}

/// Everything that can start a line, but for the user's own names.
pub fn names(cx: &Context) -> Vec<String> {
    let commands = COMMANDS
        .iter()
        .flat_map(|command| [command.name.0, command.name.1])
        .map(String::from);
    commands
        .chain(cx.home.scripts().all_script_names(&ScriptFolder::ALL))
        .chain(manual::names())
        .collect()
}

pub fn listing(lang: Lang) -> String {
    let line = |command: &ConsoleCommand| {
        format!(
            "{:<11}{}",
            command.name.get(lang),
            command.meaning.get(lang)
        )
    };
    COMMANDS
        .iter()
        .map(line)
        .collect::<Vec<String>>()
        .join("\n")
}

/// Carries out a command or a script's name. `None` if the line is for Rhai.
pub fn execute(
    line: &str,
    own_names: &[String],
    game: Option<&Game>,
    cx: &mut Context,
) -> Option<Result<(), Problem>> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    // `help(circle)` is what some will try first.
    let in_brackets = line
        .strip_suffix(')')
        .and_then(|line| line.split_once('('))
        .filter(|(name, _)| find(name).is_some_and(|command| command.name.0 == "help"));
    let (first, rest) = in_brackets.unwrap_or((first, rest));
    let is_assignment = rest
        .trim_start()
        .trim_start_matches(['+', '-', '*', '/', ':'])
        .starts_with('=');
    let is_own = own_names.iter().any(|name| name == first) && !rest.starts_with(is_name_letter);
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
        words: words(rest),
        game,
        cx,
    };
    if let Some(command) = find(first) {
        let required = command
            .arguments
            .0
            .split(' ')
            .take_while(|word| !word.is_empty() && !word.starts_with('['))
            .count();
        let en = usage(command, Lang::En);
        let tr = usage(command, Lang::Tr);
        return Some(if call.words.len() < required {
            Err(message!("write: {en}", "şöyle yazın: {tr}").into())
        } else {
            (command.execute)(&mut call)
        });
    }
    if !matches!(
        call.cx.home.scripts().script_by_name(first, &RUNNABLE),
        Ok(None)
    ) {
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
    let hint = text::did_you_mean(first, names(call.cx).iter().chain(own_names));
    let unknown = message!(
        "'{first}' is no command, script or variable",
        "'{first}' diye bir komut, betik ya da değişken yok"
    );
    // With nothing close, a lone word is taken for a slip and anything longer is left to Rhai's own
    // message.
    (hint.is_some() || rest.is_empty()).then(|| Err(Problem::from(unknown).with_hint(hint)))
}

pub fn usage(command: &ConsoleCommand, lang: Lang) -> String {
    format!("{} {}", command.name.get(lang), command.arguments.get(lang))
}

fn help(call: &mut Call) -> Result<(), Problem> {
    let lang = call.cx.lang;
    let Some(name) = call.words.first().map(|name| {
        name.trim_end_matches(['(', ')'])
            .trim_start_matches("m.")
            .to_owned()
    }) else {
        call.print(&listing(lang))?;
        call.heading(&format!(
            "{} {}",
            lang.pick("Topics:", "Konular:"),
            manual::topics(lang).join(" ")
        ));
        return Ok(());
    };
    if call.words.len() > 1 && list_by_meaning(call)? {
        return Ok(());
    }
    if let Some(command) = find(&name) {
        call.heading(&usage(command, lang));
        call.print(command.meaning.get(lang))?;
    }
    if let Some(entry) = manual::look_up(&name, lang) {
        call.heading(&entry.heading);
        call.print(&entry.body)?;
        call.cx.commands.extend(
            entry
                .example
                .map(|example| Command::Listing(format!("{example}\n"))),
        );
    } else if let Some(page) = pages::find(&name) {
        call.heading(page.title.get(lang));
        call.print(page.body.get(lang))?;
        call.command(Command::Listing(format!("{}\n", page.right)))?;
        let functions = manual::functions_on(page.names.split(' ').next().unwrap_or_default());
        if !functions.is_empty() {
            call.print(&functions.join(", "))?;
        }
    } else if find(&name).is_none() {
        let scripts = call.cx.home.scripts();
        if let Some(script) = scripts
            .script_by_name(&name, &ScriptFolder::ALL)
            .ok()
            .flatten()
        {
            call.print(&lang::parse(&script).description())?;
        } else if !list_by_meaning(call)? {
            let unknown = message!("there is no help on '{name}'", "'{name}' için yardım yok");
            return Err(Problem::from(unknown).with_hint(text::did_you_mean(&name, names(call.cx))));
        }
    }
    Ok(())
}

/// Lists what does the thing that the words ask for. Tells whether anything does.
fn list_by_meaning(call: &mut Call) -> Result<bool, Problem> {
    let found = search::search(&call.words.join(" "), call.cx.lang);
    for one in &found {
        call.heading(&one.usage);
        call.print(one.summary)?;
    }
    Ok(!found.is_empty())
}

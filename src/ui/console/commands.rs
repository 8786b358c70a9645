//! The console's DOS-style commands.

use super::{Console, scrollback::Scrollback};
use crate::{
    base::{
        message::{Lang, Message, Text, message},
        problem::Problem,
        text,
        value::{Value, fields},
    },
    duel::{Action, Game, Setup},
    edit::syntax::{self, is_name_letter},
    script::{self, api::manual},
    storage::{Save, Shelf, files},
    ui::{Command, Context, charting, duel::DuelScreen, editor::Editor, runner::Runner, settings::SETTINGS},
};

const RUNNABLE: [Shelf; 2] = [Shelf::Programs, Shelf::Demos];

struct Call<'a> {
    console: &'a mut Console,
    words: Vec<String>,
    game: Option<&'a Game>,
    cx: &'a mut Context,
}

struct Verb {
    name: Text,
    arguments: Text,
    meaning: Text,
    obey: fn(&mut Call) -> Result<(), Problem>,
}

const fn verb(name: Text, arguments: Text, meaning: Text, obey: fn(&mut Call) -> Result<(), Problem>) -> Verb {
    Verb { name, arguments, meaning, obey }
}

const NONE: Text = Text("", "");
const SCRIPT: Text = Text("SCRIPT", "BETİK");
const MAYBE_NAME: Text = Text("[NAME]", "[AD]");

#[rustfmt::skip]
const VERBS: [Verb; 16] = [
    verb(Text("help", "yardım"), MAYBE_NAME, Text("explain a function or a topic", "fonksiyonu ya da konuyu anlat"), help),
    verb(Text("dir", "liste"), NONE, Text("list scripts and saved games", "betikleri, kayıtları listele"), dir),
    verb(Text("run", "çalıştır"), SCRIPT, Text("run it; its name alone does too", "çalıştır; yalnız adı da yeter"), run),
    verb(Text("type", "göster"), SCRIPT, Text("show its source", "kaynağını göster"), show),
    verb(Text("edit", "düzenle"), Text("[SCRIPT]", "[BETİK]"), Text("open the editor", "düzenleyiciyi aç"), edit),
    verb(Text("check", "denetle"), SCRIPT, Text("look for mistakes", "hatalarını ara"), check),
    verb(Text("chart", "şema"), Text("SCRIPT [FILE]", "BETİK [DOSYA]"), Text("show or export its flow chart", "akış şemasını göster, yaz"), chart),
    verb(Text("reset", "sıfırla"), SCRIPT, Text("back to stock, with a backup", "yedekleyip aslına döndür"), reset),
    verb(Text("duel", "düello"), Text("[MOD] [BOT]", "[MOD] [BOT]"), Text("start a match", "maç başlat"), duel),
    verb(Text("save", "kaydet"), MAYBE_NAME, Text("save the match on screen", "ekrandaki maçı kaydet"), save),
    verb(Text("load", "yükle"), MAYBE_NAME, Text("go on with a saved game", "kayıtlı oyuna devam et"), load),
    verb(Text("set", "ayarla"), Text("[NAME VALUE]", "[AD DEĞER]"), Text("list or change settings", "ayarları göster, değiştir"), set),
    verb(Text("screenshot", "görüntü"), MAYBE_NAME, Text("save the picture as a PNG", "resmi PNG olarak kaydet"), screenshot),
    verb(Text("cls", "temizle"), NONE, Text("clear the text and the picture", "yazıyı ve resmi sil"), clear),
    verb(Text("exit", "çıkış"), NONE, Text("close the console", "konsolu kapat"), |call| call.command(Command::Close)),
    verb(Text("quit", "bitir"), NONE, Text("leave Bomba", "Bomba'dan çık"), |call| call.command(Command::Quit)),
];

fn find(word: &str) -> Option<&'static Verb> {
    let word = text::folded(word);
    let word = [("cik", "exit"), ("sil", "cls"), ("dizin", "dir"), ("ayar", "set")]
        .iter()
        .find(|(short, _)| *short == word)
        .map_or(word.as_str(), |(_, full)| full);
    VERBS.iter().find(|verb| verb.name.0 == word || text::folded(verb.name.1) == word)
}

/// Everything that can start a line, but for the user's own names.
pub fn names(cx: &Context) -> Vec<String> {
    let verbs = VERBS.iter().flat_map(|verb| [verb.name.0, verb.name.1]).map(String::from);
    verbs.chain(cx.home.all_script_names(&Shelf::ALL)).chain(manual::names()).collect()
}

pub fn listing(lang: Lang) -> String {
    let line = |verb: &Verb| format!("{:<11}{}", verb.name.get(lang), verb.meaning.get(lang));
    VERBS.iter().map(line).collect::<Vec<String>>().join("\n")
}

/// Splits at spaces, but not within double quotes.
fn words(rest: &str) -> Vec<String> {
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
pub fn obey(console: &mut Console, line: &str, game: Option<&Game>, cx: &mut Context) -> Option<Result<(), Problem>> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    // `help(circle)` is what some will try first.
    let in_brackets = line
        .strip_suffix(')')
        .and_then(|line| line.split_once('('))
        .filter(|(name, _)| find(name).is_some_and(|verb| verb.name.0 == "help"));
    let (first, rest) = in_brackets.unwrap_or((first, rest));
    let is_assignment = rest.trim_start().trim_start_matches(['+', '-', '*', '/', ':']).starts_with('=');
    let is_own = console.names.iter().any(|name| name == first) && !rest.starts_with(is_name_letter);
    let bare = first.strip_suffix(".rhai").unwrap_or(first);
    let is_word = bare.starts_with(char::is_alphabetic)
        && bare.chars().all(|letter| is_name_letter(letter) || "-/".contains(letter));
    if line.is_empty() {
        return Some(Ok(()));
    } else if !is_word || is_assignment || is_own || syntax::KEYWORDS.contains(&first) {
        return None;
    }
    let mut call = Call { console, words: words(rest), game, cx };
    if let Some(verb) = find(first) {
        let required =
            verb.arguments.0.split(' ').take_while(|word| !word.is_empty() && !word.starts_with('[')).count();
        let (en, tr) = (usage(verb, Lang::En), usage(verb, Lang::Tr));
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
    if !line.chars().all(|letter| is_name_letter(letter) || letter == ' ') || manual::is_known(first) {
        return None;
    }
    let hint = text::did_you_mean(first, names(call.cx).iter().chain(&call.console.names));
    let unknown =
        message!("'{first}' is no command, script or variable", "'{first}' diye bir komut, betik ya da değişken yok");
    // With nothing close, a lone word is taken for a slip and anything longer is left to Rhai's own message.
    (hint.is_some() || rest.is_empty()).then(|| Err(Problem::from(unknown).with_hint(hint)))
}

fn usage(verb: &Verb, lang: Lang) -> String {
    format!("{} {}", verb.name.get(lang), verb.arguments.get(lang))
}

impl Call<'_> {
    fn command(&mut self, command: Command) -> Result<(), Problem> {
        self.cx.command(command);
        Ok(())
    }

    fn print(&mut self, words: &str) -> Result<(), Problem> {
        self.command(Command::Print(format!("{words}\n")))
    }

    fn heading(&mut self, words: &str) {
        self.cx.command(Command::Answer(format!("{words}\n")));
    }

    fn tell(&mut self, message: &Message) -> Result<(), Problem> {
        self.print(message.get(self.cx.lang))
    }

    fn script(&self) -> Result<crate::base::source::Source, Problem> {
        self.cx.home.script(&self.words[0], &Shelf::ALL)
    }

    fn game(&self) -> Result<&Game, Problem> {
        self.game
            .ok_or_else(|| message!("there is no match on screen; type duel", "ekranda maç yok; düello yazın").into())
    }
}

fn help(call: &mut Call) -> Result<(), Problem> {
    let lang = call.cx.lang;
    let Some(name) =
        call.words.first().map(|name| name.trim_end_matches(['(', ')']).trim_start_matches("m.").to_owned())
    else {
        call.print(&listing(lang))?;
        call.heading(&format!("{} {}", lang.pick("Topics:", "Konular:"), manual::topics(lang).join(" ")));
        return Ok(());
    };
    if let Some(verb) = find(&name) {
        call.heading(&usage(verb, lang));
        call.print(verb.meaning.get(lang))?;
    }
    if let Some(entry) = manual::look_up(&name, lang) {
        call.heading(&entry.heading);
        call.print(&entry.body)?;
        call.cx.commands.extend(entry.example.map(|example| Command::Listing(format!("{example}\n"))));
    } else if find(&name).is_none() {
        let hint = text::did_you_mean(&name, names(call.cx));
        let unknown =
            Problem::from(message!("there is no help on '{name}'", "'{name}' için yardım yok")).with_hint(hint);
        call.print(&call.cx.home.script_by_name(&name, &Shelf::ALL)?.ok_or(unknown)?.description())?;
    }
    Ok(())
}

fn dir(call: &mut Call) -> Result<(), Problem> {
    let home = call.cx.home.clone();
    let saves = files::list(&home.path("saves"), "ron").iter().map(|path| files::stem(path)).collect();
    for (folder, names) in
        Shelf::ALL.map(|shelf| (shelf.folder(), home.script_names(shelf))).into_iter().chain([("saves", saves)])
    {
        call.heading(&format!("{folder}/"));
        call.print(&names.join("  "))?;
    }
    Ok(())
}

fn run(call: &mut Call) -> Result<(), Problem> {
    let runner = Runner::new(call.script()?, call.words[1..].to_vec(), call.cx)?;
    call.command(Command::Open(Box::new(runner)))
}

fn show(call: &mut Call) -> Result<(), Problem> {
    call.command(Command::Listing(format!("{}\n", call.script()?.text.trim_end())))
}

fn edit(call: &mut Call) -> Result<(), Problem> {
    let editor =
        call.words.first().map_or_else(|| Ok(Editor::with_picker(call.cx)), |name| Editor::named(name, call.cx))?;
    call.command(Command::Open(Box::new(editor)))
}

fn check(call: &mut Call) -> Result<(), Problem> {
    let problems = script::check(&call.script()?, &call.cx.home, call.cx.fonts.clone());
    if problems.is_empty() {
        call.tell(&message!("No mistakes found.", "Hata bulunmadı."))?;
    }
    problems.into_iter().try_for_each(|problem| call.command(Command::Log(problem)))
}

fn chart(call: &mut Call) -> Result<(), Problem> {
    let source = call.script()?;
    let (files, functions): (Vec<&String>, _) =
        call.words[1..].iter().filter(|word| !word.starts_with('-')).partition(|word| word.contains('.'));
    let Some(file) = files.first() else {
        return call.command(Command::Open(Box::new(Editor::on_chart(&source, call.cx)?)));
    };
    let path = call.cx.home.export_path(file);
    charting::write(
        &charting::charts(&source, functions.first().map(|name| name.as_str()), call.cx.lang)?,
        &path,
        &call.cx.fonts,
    )?;
    call.print(&path.display().to_string())
}

fn reset(call: &mut Call) -> Result<(), Problem> {
    let home = &call.cx.home;
    // By name first, since the copy may be past reading.
    let stock = Shelf::ALL
        .iter()
        .map(|shelf| shelf.file(&call.words[0]))
        .find(|file| crate::storage::stock::source(file).is_some());
    let file = stock.map_or_else(|| call.script().map(|source| source.name), Ok)?;
    let done = match home.reset(&file)?.map(|backup| home.shown(&backup)) {
        Some(backup) => message!(
            "{file} is stock again. Yours is kept as {backup}",
            "{file} aslına döndü. Sizinki {backup} olarak saklandı"
        ),
        None => message!("{file} is already the stock script", "{file} zaten asıl haliyle duruyor"),
    };
    call.tell(&done)
}

fn duel(call: &mut Call) -> Result<(), Problem> {
    let home = call.cx.home.clone();
    let (bots, mods): (Vec<&String>, _) =
        call.words.iter().partition(|word| matches!(home.script_by_name(word, &[Shelf::Bots]), Ok(Some(_))));
    let mut setup = Setup::new(call.cx.next_match_seed(), home.rules(mods.first().map(|name| name.as_str()))?);
    for (seat, bot) in setup.seats.iter_mut().rev().zip(bots.iter().rev()) {
        *seat = home.seat(bot)?;
    }
    call.command(Command::Open(Box::new(DuelScreen::start(setup, call.cx)?)))
}

fn save(call: &mut Call) -> Result<(), Problem> {
    let (game, Context { home, clock, .. }) = (call.game()?, &*call.cx);
    let path = if call.words.is_empty() {
        home.store_new::<Save>(game, clock.stamp)
    } else {
        home.save_as(&call.words.join(" "), game, clock.stamp)
    };
    let name = files::stem(&path?);
    call.tell(&message!("Saved as {name}", "{name} adıyla kaydedildi"))
}

fn load(call: &mut Call) -> Result<(), Problem> {
    let newest =
        || call.cx.home.list::<Save>().into_iter().find(|listed| listed.content.is_ok()).map(|listed| listed.name);
    let name = if call.words.is_empty() { newest() } else { Some(call.words.join(" ")) };
    let name = name.ok_or_else(|| message!("there are no saved games", "kayıtlı oyun yok"))?;
    call.command(Command::Open(Box::new(DuelScreen::load(&name, [None, None], call.cx)?)))
}

fn list_settings(call: &mut Call, wanted: Option<&str>) -> Result<(), Problem> {
    let own = SETTINGS.iter().map(|setting| (setting.name.to_owned(), setting.shown(call.cx).to_owned()));
    let of_match = call
        .game
        .into_iter()
        .flat_map(|game| game.duel.settings.to_fields().into_iter().chain(fields([("wind", game.duel.wind.into())])));
    let all = own.chain(of_match.map(|(name, value)| (name, value.brief())));
    let lines: Vec<String> = all
        .filter(|(name, _)| wanted.is_none_or(|wanted| wanted == name))
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    match wanted {
        Some(name) if lines.is_empty() => {
            Err(message!("there is no setting '{name}'", "'{name}' diye bir ayar yok").into())
        }
        _ => call.print(&lines.join("\n")),
    }
}

fn set(call: &mut Call) -> Result<(), Problem> {
    let words = words(&call.words.join(" ").replace('=', " "));
    let [name, value, ..] = &words[..] else { return list_settings(call, words.first().map(String::as_str)) };
    let name = name.to_lowercase();
    if let Some(setting) = SETTINGS.iter().find(|setting| setting.name == name) {
        let wanted = text::folded(Lang::from_code(value).map_or(value, |lang| lang.pick("English", "Türkçe")));
        let choice = setting
            .choices
            .iter()
            .position(|choice| text::folded(choice.0) == wanted || text::folded(choice.1) == wanted);
        let choices = setting.choices.iter().map(|choice| call.cx.say(*choice)).collect::<Vec<&str>>().join(", ");
        (setting.set)(
            call.cx,
            choice.ok_or_else(|| message!("{name} can be: {choices}", "{name} şunlar olabilir: {choices}"))?,
        );
        return list_settings(call, Some(&name));
    }
    let mut game = call
        .game()
        .map_err(|problem| problem.with_hint(text::did_you_mean(&name, SETTINGS.iter().map(|setting| setting.name))))?
        .clone();
    let number = text::parse_number(value).map_or_else(|| value.as_str().into(), Value::Float);
    let action = match name.as_str() {
        "wind" | "rüzgar" | "rüzgâr" => Action::SetWind(number.whole_in("wind", -100, 100)?),
        _ => Action::Change(fields([(&name, number)])),
    };
    game.act(action, &*call.cx.sandbox)?;
    call.print(&format!("{name} = {value}"))?;
    call.command(Command::ReplaceGame(Box::new(game)))
}

fn screenshot(call: &mut Call) -> Result<(), Problem> {
    call.command(Command::Screenshot(Some(call.words.join(" "))))
}

fn clear(call: &mut Call) -> Result<(), Problem> {
    call.console.scrollback = Scrollback::default();
    if let Some(process) = &mut call.console.process {
        process.start(script::Job::Line { text: "init_graph();".into(), game: call.game.cloned().map(Box::new) });
    }
    Ok(())
}

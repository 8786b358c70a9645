//! What each of the console's commands does.

use crate::{
    artillery::{Action, Game, Mode},
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
        text,
        value::{Value, fields},
    },
    script,
    storage::{
        MatchRequest, Save, ScriptFolder, Stored, files,
        scripts::{stock, translation},
    },
    ui::{Command, Context, Destination, menus::setting_table, sharing::charting},
};

pub struct Call<'a> {
    pub words: Vec<String>,
    pub game: Option<&'a Game>,
    pub cx: &'a mut Context,
}

impl Call<'_> {
    pub fn command(&mut self, command: Command) -> Result<(), Problem> {
        self.cx.command(command);
        Ok(())
    }

    pub fn print(&mut self, words: &str) -> Result<(), Problem> {
        self.command(Command::Print(format!("{words}\n")))
    }

    pub fn heading(&mut self, words: &str) {
        self.cx.command(Command::Answer(format!("{words}\n")));
    }

    fn report(&mut self, message: &Message) -> Result<(), Problem> {
        self.print(message.get(self.cx.lang))
    }

    fn script(&self) -> Result<Source, Problem> {
        self.cx
            .home
            .scripts()
            .script(&self.words[0], &ScriptFolder::ALL)
    }

    /// For a command that takes nothing else.
    fn lone_script(&self) -> Result<Source, Problem> {
        at_most_one(&self.words).and_then(|_| self.script())
    }

    fn game(&self) -> Result<&Game, Problem> {
        self.game.ok_or_else(|| {
            message!(
                "there is no match on screen; type duel",
                "ekranda maç yok; düello yazın"
            )
            .into()
        })
    }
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

fn one_too_many(word: &str) -> Problem {
    message!("'{word}' is one word too many", "'{word}' sözcüğü fazla").into()
}

fn at_most_one(words: &[impl AsRef<str>]) -> Result<Option<&str>, Problem> {
    words
        .get(1)
        .map_or(Ok(words.first().map(AsRef::as_ref)), |extra| {
            Err(one_too_many(extra.as_ref()))
        })
}

pub fn dir(call: &mut Call) -> Result<(), Problem> {
    let (home, lang) = (call.cx.home.clone(), call.cx.lang);
    let saves = home
        .files
        .list(&home.path("saves"), "ron")
        .iter()
        .map(|path| files::stem(path))
        .collect();
    let names_in = |folder: ScriptFolder| {
        let mut names = home.scripts().script_names(folder);
        for name in names
            .iter_mut()
            .filter(|name| home.scripts().replaces_stock(&folder.file(name)))
        {
            name.push_str(lang.pick("(yours)", "(sizin)"));
        }
        if folder == ScriptFolder::Programs {
            let others = home.scripts().scripts_in_own_folders();
            names.extend(others.iter().map(|file| ScriptFolder::short_name(file)));
        }
        (folder.folder(), names)
    };
    for (folder, names) in ScriptFolder::ALL
        .map(names_in)
        .into_iter()
        .chain([("saves", saves)])
    {
        call.heading(&format!("{folder}/"));
        call.print(&text::cell(&names.join("  ")))?;
    }
    Ok(())
}

pub fn backup(call: &mut Call) -> Result<(), Problem> {
    call.command(Command::Backup)
}

pub fn self_test(call: &mut Call) -> Result<(), Problem> {
    call.command(Command::Open(Destination::SelfTest))
}

pub fn run(call: &mut Call) -> Result<(), Problem> {
    call.command(Command::Open(Destination::Run {
        source: call.script()?,
        arguments: call.words[1..].to_vec(),
    }))
}

pub fn show(call: &mut Call) -> Result<(), Problem> {
    call.command(Command::Listing(format!(
        "{}\n",
        translation::in_language(&call.lone_script()?, call.cx.lang)
            .text
            .trim_end()
    )))
}

pub fn edit(call: &mut Call) -> Result<(), Problem> {
    let destination = match at_most_one(&call.words)? {
        Some(name) => Destination::EditNamed(name.into()),
        None => Destination::ScriptPicker,
    };
    call.command(Command::Open(destination))
}

pub fn check(call: &mut Call) -> Result<(), Problem> {
    let problems = script::check(&call.lone_script()?, &call.cx.home);
    if problems.is_empty() {
        call.report(&message!("No mistakes found.", "Hata bulunmadı."))?;
    }
    problems
        .into_iter()
        .try_for_each(|problem| call.command(Command::Log(problem)))
}

pub fn chart(call: &mut Call) -> Result<(), Problem> {
    let source = call.script()?;
    let (files, functions): (Vec<&String>, _) = call.words[1..]
        .iter()
        .filter(|word| !word.starts_with('-'))
        .partition(|word| word.contains('.'));
    let file = at_most_one(&files)?;
    let function = at_most_one(&functions)?;
    let Some(file) = file else {
        return call.command(Command::Open(Destination::Chart {
            source,
            function: function.map(Into::into),
        }));
    };
    let path = call.cx.home.media().export_path(file);
    charting::write(
        &call.cx.home.files,
        &charting::charts(&source, function, call.cx.lang)?,
        &path,
        &call.cx.fonts,
    )?;
    call.command(Command::Deliver(path.clone()))?;
    call.print(&path.display().to_string())
}

pub fn report(call: &mut Call) -> Result<(), Problem> {
    let (files, scripts): (Vec<&String>, Vec<&String>) =
        call.words.iter().partition(|word| word.ends_with(".html"));
    let home = &call.cx.home;
    let scripts = scripts
        .iter()
        .filter(|word| **word != "-o")
        .map(|asked| home.scripts().script(asked, &ScriptFolder::ALL))
        .collect();
    let file = at_most_one(&files)?.map(Into::into);
    call.command(Command::Open(Destination::Report { scripts, file }))
}

pub fn learn(call: &mut Call) -> Result<(), Problem> {
    let task = at_most_one(&call.words)?.map(Into::into);
    call.command(Command::Open(Destination::Course { task }))
}

pub fn reset(call: &mut Call) -> Result<(), Problem> {
    at_most_one(&call.words)?;
    let home = &call.cx.home;
    // By name first, since the copy may be past reading.
    let stock = ScriptFolder::ALL
        .iter()
        .map(|folder| folder.file(&call.words[0]))
        .find(|file| stock::source(file).is_some());
    let file = stock.map_or_else(|| call.script().map(|source| source.name), Ok)?;
    let done = match home.reset(&file)?.map(|backup| home.shown(&backup)) {
        Some(backup) => message!(
            "{file} is stock again. Yours is kept as {backup}",
            "{file} aslına döndü. Sizinki {backup} olarak saklandı"
        ),
        None => message!(
            "{file} is already the stock script",
            "{file} zaten asıl haliyle duruyor"
        ),
    };
    call.report(&done)
}

pub fn state(call: &mut Call) -> Result<(), Problem> {
    start_match(Mode::Duel, call)
}

pub fn battle(call: &mut Call) -> Result<(), Problem> {
    start_match(Mode::Battle, call)
}

/// Each word is a player, a battle's landscape, or else a mod.
fn start_match(mode: Mode, call: &mut Call) -> Result<(), Problem> {
    let home = call.cx.home.clone();
    let is_in = |word: &str, folder: ScriptFolder| {
        matches!(home.scripts().script_by_name(word, &[folder]), Ok(Some(_)))
    };
    let mut request = MatchRequest {
        mode,
        ..MatchRequest::default()
    };
    for word in &call.words {
        // A mod of the user's goes before an opponent of the same name.
        let is_mod = !is_in(word, ScriptFolder::Bots) && is_in(word, ScriptFolder::Mods);
        if home.scripts().is_player(word) && !is_mod {
            if mode == Mode::Duel && request.players.len() == 2 {
                return Err(one_too_many(word));
            }
            request.players.push(word.clone());
        } else if mode == Mode::Battle
            && request.landscape.is_none()
            && is_in(word, ScriptFolder::Landscapes)
        {
            request.landscape = Some(word.clone());
        } else {
            request.mods.push(word.clone());
        }
    }
    let setup = home.scripts().setup(&request, call.cx.next_match_seed())?;
    call.command(Command::Open(Destination::Duel(Box::new(setup))))
}

pub fn save(call: &mut Call) -> Result<(), Problem> {
    let game = call.game()?;
    let Context { home, clock, .. } = &*call.cx;
    let path = if call.words.is_empty() {
        home.matches().store_new::<Save>(game, clock.stamp)
    } else {
        home.matches()
            .save_as(&call.words.join(" "), game, clock.stamp)
    };
    let name = files::stem(&path?);
    call.report(&message!("Saved as {name}", "{name} adıyla kaydedildi"))
}

pub fn load(call: &mut Call) -> Result<(), Problem> {
    let mut name = call.words.join(" ");
    if name.is_empty() {
        let home = &call.cx.home;
        let mut saves = home.matches().list_to_offer::<Save>(&[]).into_iter();
        let newest = saves.find(|listed| Save::read(&home.files, &listed.path).is_ok());
        name = newest
            .ok_or_else(|| message!("there are no saved games", "kayıtlı oyun yok"))?
            .name;
    }
    call.command(Command::Open(Destination::saved_game(name)))
}

fn list_settings(call: &mut Call, wanted: Option<&str>) -> Result<(), Problem> {
    let own = setting_table::all()
        .map(|setting| (setting.name.to_owned(), setting.shown(call.cx).to_owned()));
    let of_match = call.game.into_iter().flat_map(|game| {
        game.state()
            .settings
            .to_fields()
            .into_iter()
            .chain(fields([("wind", game.state().field.wind.into())]))
    });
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

pub fn set(call: &mut Call) -> Result<(), Problem> {
    let words = words(&call.words.join(" ").replace('=', " "));
    let [name, rest @ ..] = &words[..] else {
        return list_settings(call, None);
    };
    let Some(value) = at_most_one(rest)? else {
        return list_settings(call, Some(name));
    };
    let name = name.to_lowercase();
    if let Some(setting) = setting_table::all().find(|setting| setting.name == name) {
        let wanted = text::folded(
            Lang::from_code(value).map_or(value, |lang| lang.pick("English", "Türkçe")),
        );
        let choice = setting.choices.iter().position(|choice| {
            text::folded(choice.0) == wanted || text::folded(choice.1) == wanted
        });
        let choices = setting
            .choices
            .iter()
            .map(|choice| call.cx.say(*choice))
            .collect::<Vec<&str>>()
            .join(", ");
        (setting.set)(
            call.cx,
            choice.ok_or_else(|| {
                message!(
                    "{name} can be: {choices}",
                    "{name} şunlar olabilir: {choices}"
                )
            })?,
        );
        return list_settings(call, Some(&name));
    }
    let mut game = call
        .game()
        .map_err(|problem| {
            problem.with_hint(text::did_you_mean(
                &name,
                setting_table::all().map(|setting| setting.name),
            ))
        })?
        .clone();
    let number = text::parse_number(value).map_or_else(|| value.into(), Value::Float);
    let action = match name.as_str() {
        "wind" | "rüzgar" | "rüzgâr" => Action::SetWind(number.whole_in("wind", -100, 100)?),
        _ => Action::Change(fields([(&name, number)])),
    };
    game.act(action, &*call.cx.sandbox)?;
    call.print(&format!("{name} = {value}"))?;
    call.command(Command::ReplaceGame(Box::new(game)))
}

pub fn screenshot(call: &mut Call) -> Result<(), Problem> {
    call.command(Command::Screenshot(Some(call.words.join(" "))))
}

pub fn clear(call: &mut Call) -> Result<(), Problem> {
    call.command(Command::ClearConsole)
}

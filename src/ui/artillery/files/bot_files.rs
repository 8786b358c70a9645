//! Brings a bot's changed file into a match that is being played.

use super::{
    rule_files::{find_again, import_paths, reread},
    rule_warnings,
};
use crate::{
    artillery::{Game, Hook, Interpreter, RulesLevel},
    base::{message::message, problem::Problem, source::Source},
    storage::Watch,
    ui::{Command, Context},
};

pub struct BotFiles {
    /// Each bot once, with a watch of its own, so that a saved match keeps the other bots' versions.
    bots: Vec<(Source, Watch)>,
}

/// The bot as it is on the disk, if it compiles.
fn read_sound(known: &Source, cx: &Context) -> Result<Source, Problem> {
    let source = reread(known, &cx.home)?;
    cx.sandbox
        .defines(&source, Hook::Aim, RulesLevel::CURRENT)?;
    Ok(source)
}

fn watch_over(source: &Source, cx: &Context) -> Watch {
    let imports = import_paths(source, &cx.home);
    Watch::over(&cx.home.files, source.path.iter().chain(&imports))
}

impl BotFiles {
    pub fn of(game: &Game, cx: &Context) -> Self {
        let mut bots: Vec<(Source, Watch)> = Vec::new();
        for bot in game.bots() {
            let mut source = bot.source.clone();
            if source.path.is_none() {
                find_again(&mut source, &cx.home);
            }
            if bots.iter().all(|(known, _)| known.name != source.name) {
                let watch = watch_over(&source, cx);
                bots.push((source, watch));
            }
        }
        Self { bots }
    }

    /// A broken save is reported at once, and the bot plays on as it was.
    pub fn tick(&mut self, game: &mut Game, cx: &mut Context) {
        for (known, watch) in &mut self.bots {
            if !watch.has_changed() {
                continue;
            }
            let read = read_sound(known, cx);
            let Some(source) = cx.checked(read) else {
                continue;
            };
            *watch = watch_over(&source, cx);
            let name = source.stem();
            cx.command(Command::Notice(message!(
                "The bot was read again: {name}",
                "Bot yeniden okundu: {name}"
            )));
            let warnings = rule_warnings::of_scripts(std::iter::once(&source), true);
            cx.commands
                .extend(warnings.into_iter().map(Command::Problem));
            game.renew_bot(&source);
        }
    }
}

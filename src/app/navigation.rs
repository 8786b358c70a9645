//! Makes the screen that a destination names. This is the one place that knows them all.

use crate::{
    base::problem::Problem,
    course::{chapter_with, find_task},
    storage::ScriptFolder,
    ui::{
        Context, Destination, Screen,
        artillery::{BotMatch, Demo, LetterScreen, MatchScreen, ReplayScreen},
        desk::Desk,
        editor::Editor,
        menus::{
            boot::Boot, course::Course, join::Join, ladder::Ladder, missions::Missions,
            new_game::NewGame, programs::Programs, replays::Replays, settings::SettingsScreen,
            shelf::Shelf, start::Start,
        },
        questions::{arrival, earlier_data, guessed_files, keeping, recovery},
        running::{missions, runner::Runner},
        self_test::SelfTest,
        sharing::{handing_in::HandingIn, reporting::Reporting},
    },
};

pub fn build(destination: Destination, cx: &mut Context) -> Result<Box<dyn Screen>, Problem> {
    Ok(match destination {
        Destination::Start => Box::new(Start::new(cx)),
        Destination::Boot => Box::new(Boot::default()),
        Destination::NewGame(mode) => Box::new(NewGame::new(mode, cx)),
        Destination::Ladder { fights } => {
            let ladder = Ladder::new(cx);
            if fights {
                ladder.fight(cx);
            }
            Box::new(ladder)
        }
        Destination::Missions { name } => {
            if let Some(name) = &name {
                let setup = missions::setup(
                    cx.home.scripts().script(name, &[ScriptFolder::Missions])?,
                    cx,
                )?;
                cx.open(Destination::Duel(Box::new(setup)));
            }
            Box::new(Missions::new(name.as_deref(), cx))
        }
        Destination::Join { invitation, seat } => Box::new(Join::new(invitation, seat, cx)),
        Destination::Programs => Box::new(Programs::new(cx)),
        Destination::Shelf => Box::new(Shelf::of_games(cx)),
        Destination::Templates => Box::new(Shelf::of_templates(cx)),
        Destination::Replays => Box::new(Replays::new(cx)),
        Destination::Settings => Box::new(SettingsScreen::default()),
        Destination::Demo => Box::new(Demo(BotMatch::new(cx)?)),
        Destination::Duel(setup) => Box::new(MatchScreen::start(*setup, cx)?),
        Destination::Hosting(setup, address) => {
            Box::new(MatchScreen::host(*setup, address.as_deref(), cx)?)
        }
        Destination::ByLink(setup) => Box::new(MatchScreen::by_link(*setup, cx)?),
        Destination::Joined(joined) => Box::new(MatchScreen::joined(joined.0, joined.1, cx)),
        Destination::Letter(words) => Box::new(LetterScreen::open(&words, cx)?),
        Destination::Answering(game) => Box::new(MatchScreen::answering(*game, cx)),
        Destination::SavedGame { save, seats, mods } => {
            let mut screen = MatchScreen::load(&save, *seats, cx)?;
            if !mods.is_empty() {
                screen.follow(&mods, cx)?;
            }
            Box::new(screen)
        }
        Destination::Replay(replay) => Box::new(ReplayScreen::load(&replay, cx)?),
        Destination::Run { source, arguments } => match earlier_data::settle(&source, cx) {
            Some(earlier) => earlier_data::screen(source, earlier, Some(arguments)),
            None => Box::new(Runner::new(source, arguments, cx)?),
        },
        Destination::EarlierData(script, earlier) => earlier_data::screen(script, earlier, None),
        Destination::GuessedFiles(order, guesses) => guessed_files::screen(order, guesses),
        Destination::Keeping(script, folder) => keeping::screen(script, folder, cx),
        Destination::Arrival(file, opens) => arrival::screen(file, opens, cx),
        Destination::SelfTest => Box::new(SelfTest::new(cx)?),
        Destination::ScriptPicker => Box::new(Editor::with_picker(cx)),
        Destination::EditNamed(name) => Box::new(Editor::named(&name, cx)?),
        Destination::Edit { source, problem } => {
            let mut editor = Editor::open(&source, cx)?;
            if let Some(problem) = problem {
                editor.show_problem_in_its_file(problem, cx);
            }
            Box::new(editor)
        }
        Destination::Chart { source, function } => {
            Box::new(Editor::on_chart(&source, function.as_deref(), cx)?)
        }
        Destination::Course { task } => {
            let task = task.map(|asked| find_task(&cx.home, &asked)).transpose()?;
            let course = Course::new(task.as_ref(), cx);
            if let Some(task) = task {
                cx.open(Destination::Task(Box::new(task)));
            }
            Box::new(course)
        }
        Destination::Task(task) => Box::new(Editor::on_task(*task, cx)?),
        Destination::HandIn(task) => Box::new(HandingIn::new(chapter_with(&cx.home, &task), cx)?),
        Destination::Desk => Box::new(Desk::new(cx)),
        Destination::Report { scripts, file } => Box::new(Reporting::new(scripts, file, cx)?),
        Destination::RecoveryPrompt {
            found,
            others,
            wanted,
        } => recovery::screen(found, others, wanted),
        Destination::EditRecovered(found) => Box::new(Editor::recovered(found, cx)),
    })
}

//! Putting the machine together, with its first screen.

use super::{App, Outside, Stage, display::Display, reel::Reel};
use crate::{
    base::{clock::Clock, message::Lang, problem::Problem},
    duel::Setup,
    script::{Pace, Sandbox},
    storage::{Home, Preferences, Shelf},
    ui::{
        Command, Context,
        boot::Boot,
        console::Console,
        duel::{DuelScreen, ReplayScreen},
        editor::{Editor, RecoveryOffer},
        runner::Runner,
        start::Start,
    },
};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum Opening {
    Start {
        boots: bool,
    },
    Duel {
        modification: Option<String>,
        players: [Option<String>; 2],
    },
    Load {
        save: String,
        modification: Option<String>,
        players: [Option<String>; 2],
    },
    Console,
    Run {
        script: String,
        arguments: Vec<String>,
    },
    Edit(String),
    Replay(String),
}

#[derive(Clone, Debug)]
pub struct Launch {
    pub opening: Opening,
    pub home: Home,
    pub preferences: Preferences,
    /// What went wrong before there was a machine to tell.
    pub troubles: Vec<Problem>,
    pub lang: Lang,
    pub seed: u64,
    pub pace: Pace,
    pub is_dialogue: bool,
    /// Whether to keep the last ten seconds.
    pub keeps_reel: bool,
}

fn open(opening: Opening, cx: &mut Context) -> Result<(), Problem> {
    let offers_recovery =
        matches!(opening, Opening::Start { .. } | Opening::Edit(_)) && !cx.is_dialogue;
    let boots = matches!(opening, Opening::Start { boots: true });
    let seat = |who: &Option<String>| who.as_ref().map(|who| cx.home.seat(who)).transpose();
    match opening {
        Opening::Start { .. } => cx.open(Start::new(cx)),
        Opening::Duel {
            modification,
            players,
        } => {
            let seats = [seat(&players[0])?, seat(&players[1])?].map(Option::unwrap_or_default);
            let setup = Setup {
                seats,
                ..Setup::new(
                    cx.next_match_seed(),
                    cx.home.rules(modification.as_deref())?,
                )
            };
            cx.open(DuelScreen::start(setup, cx)?);
        }
        Opening::Load {
            save,
            modification,
            players,
        } => {
            let seats = [seat(&players[0])?, seat(&players[1])?];
            let mut screen = DuelScreen::load(&save, seats, cx)?;
            if modification.is_some() {
                screen.follow(cx.home.rules(modification.as_deref())?, cx);
            }
            cx.open(screen);
        }
        Opening::Console => cx.command(Command::ShowConsole(true)),
        Opening::Run { script, arguments } => {
            let runner = Runner::new(cx.home.script(&script, &Shelf::ALL)?, arguments, cx)?;
            cx.open(runner);
        }
        Opening::Edit(script) => cx.open(Editor::named(&script, cx)?),
        Opening::Replay(replay) => cx.open(ReplayScreen::load(&replay, cx)?),
    }
    if offers_recovery && let Some(offer) = RecoveryOffer::find(cx) {
        cx.open(offer);
    }
    if boots {
        cx.open(Boot::default());
    }
    Ok(())
}

impl App {
    pub fn new(launch: Launch, clock: Clock, outside: Box<dyn Outside>) -> Result<Self, Problem> {
        let Launch {
            opening,
            home,
            preferences,
            troubles,
            lang,
            seed,
            pace,
            is_dialogue,
            keeps_reel,
        } = launch;
        let (fonts, font_troubles) = home.fonts();
        let sandbox = Rc::new(Sandbox::new(fonts.clone()));
        sandbox.set_lang(lang);
        let display = Display::new(&fonts);
        let commands = troubles
            .into_iter()
            .chain(font_troubles)
            .map(Command::Trouble)
            .collect();
        let mut cx = Context {
            home,
            fonts,
            sandbox,
            preferences,
            lang,
            clock,
            ticks: 0,
            pace,
            is_dialogue,
            shutdown_at: None,
            match_seed: seed,
            script_seed: seed,
            commands,
        };
        open(opening, &mut cx)?;
        let mut app = Self {
            console: Console::new(&cx),
            cx,
            outside,
            stack: Vec::new(),
            is_console_open: false,
            modal: None,
            display,
            reel: keeps_reel.then(Reel::default),
            stage: Stage::Running,
            has_failed: false,
            volume: None,
            is_line_open: false,
        };
        app.carry_out();
        app.tick(clock);
        Ok(app)
    }
}

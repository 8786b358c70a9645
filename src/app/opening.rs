//! Putting the app together, with its first screen.

use super::{App, Platform, RunState, display::Display, gif_recorder::GifRecorder, navigation};
use crate::{
    artillery::{Interpreter, Seat, Setup},
    base::{
        clock::Clock,
        message::{Lang, message},
        problem::Problem,
    },
    net::Invitation,
    script::{Launcher, Pace, Profile, Sandbox},
    storage::{Home, MatchRequest, Preferences, ScriptFolder},
    ui::{Command, Context, Destination, console::Console, sharing::hand_over},
};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum Opening {
    Start {
        boots: bool,
    },
    Match(MatchRequest),
    /// With the address to listen at.
    Host(MatchRequest, Option<String>),
    Join {
        address: String,
        code: String,
        player: Option<String>,
    },
    Mission(Option<String>),
    Ladder,
    Load {
        save: String,
        mods: Vec<String>,
        players: [Option<String>; 2],
    },
    Console,
    Run {
        script: String,
        arguments: Vec<String>,
    },
    Edit(String),
    Learn(Option<String>),
    Replay(String),
    /// Whatever it turns out to be.
    File(String),
    /// The main script of an exported page or program.
    OnlyGame(String),
}

#[derive(Clone, Debug)]
pub struct Launch {
    pub opening: Opening,
    pub home: Home,
    pub preferences: Preferences,
    /// What went wrong before there was an app to tell.
    pub problems: Vec<Problem>,
    pub lang: Lang,
    pub seed: u64,
    pub pace: Pace,
    pub is_dialogue: bool,
    /// Whether to keep the last ten seconds.
    pub records_gif: bool,
    pub profile: Option<Profile>,
}

fn seats(players: [Option<String>; 2], home: &Home) -> Result<[Option<Seat>; 2], Problem> {
    let [left, right] = players.map(|who| who.map(|who| home.scripts().seat(&who)).transpose());
    Ok([left?, right?])
}

fn setup(request: &MatchRequest, cx: &mut Context) -> Result<Box<Setup>, Problem> {
    let seed = cx.next_match_seed();
    Ok(Box::new(cx.home.scripts().setup(request, seed)?))
}

/// The last lies on top. The console has no screen beneath it.
fn first_destinations(opening: Opening, cx: &mut Context) -> Result<Vec<Destination>, Problem> {
    Ok(vec![match opening {
        Opening::Start { .. } => Destination::Start,
        Opening::Match(request) => {
            let setup = setup(&request, cx)?;
            if setup.seats.iter().any(|seat| seat.is_remote) {
                return Err(message!(
                    "a remote player needs bomba host",
                    "uzaktaki bir oyuncu için bomba host komutunu kullanın"
                )
                .into());
            }
            Destination::Duel(setup)
        }
        Opening::Host(request, address) => Destination::Hosting(setup(&request, cx)?, address),
        Opening::Join {
            address,
            code,
            player,
        } => Destination::Join {
            invitation: Invitation::typed(&address, &code)?,
            seat: Some(
                cx.home
                    .scripts()
                    .seat(player.as_deref().unwrap_or("human"))?,
            ),
        },
        Opening::Mission(name) => Destination::Missions { name },
        Opening::Ladder => Destination::Ladder { fights: true },
        Opening::Load {
            save,
            mods,
            players,
        } => Destination::SavedGame {
            save,
            seats: Box::new(seats(players, &cx.home)?),
            mods,
        },
        Opening::Console => return Ok(Vec::new()),
        Opening::Run { script, arguments } => {
            let source = cx.home.scripts().script(&script, &ScriptFolder::ALL)?;
            if cx.home.exchange().is_received(&source) {
                return hand_over::starting(source, arguments, cx);
            }
            Destination::Run { source, arguments }
        }
        Opening::File(path) | Opening::OnlyGame(path) => {
            match hand_over::destinations_of(&path, cx)? {
                none if none.is_empty() => Destination::Start,
                destinations => return Ok(destinations),
            }
        }
        Opening::Edit(script) => Destination::EditNamed(script),
        Opening::Learn(task) => Destination::Course { task },
        Opening::Replay(replay) => Destination::Replay(replay),
    }])
}

impl App {
    pub fn new(
        launch: Launch,
        clock: Clock,
        platform: Box<dyn Platform>,
        launcher: Rc<dyn Launcher>,
    ) -> Result<Self, Problem> {
        let Launch {
            opening,
            home,
            preferences,
            problems,
            lang,
            seed,
            pace,
            is_dialogue,
            records_gif,
            profile,
        } = launch;
        let (fonts, font_problems) = home.fonts();
        let sandbox = Rc::new(Sandbox::new(fonts.clone(), launcher.panic_guard()));
        sandbox.set_lang(lang);
        let display = Display::new(&fonts);
        let commands = problems
            .into_iter()
            .chain(font_problems)
            .map(Command::Problem)
            .collect();
        let cx = Context {
            launcher,
            network: platform.network(),
            home,
            fonts,
            sandbox,
            preferences,
            lang,
            clock,
            ticks: 0,
            pace,
            is_dialogue,
            plays_one_game: matches!(opening, Opening::OnlyGame(_)),
            shutdown_at: None,
            match_seed: seed,
            script_seed: seed,
            commands,
            next_picture_tick: 0,
            profile,
            samples: Default::default(),
            class_files: Default::default(),
        };

        let mut app = Self {
            console: Console::new(&cx),
            cx,
            platform,
            stack: Vec::new(),
            is_console_open: false,
            modal: None,
            dropped: Vec::new(),
            display,
            gif_recorder: records_gif.then(GifRecorder::default),
            clip: None,
            run_state: RunState::Running,
            has_failed: false,
            volume: None,
            is_line_open: false,
            frame_times: None,
            finger: Default::default(),
            pads: Default::default(),
            clicked_key: None,
        };
        app.open_first_screens(opening)?;
        app.execute_commands();
        app.tick(clock);
        Ok(app)
    }

    fn open_first_screens(&mut self, opening: Opening) -> Result<(), Problem> {
        let offers_recovery = matches!(
            opening,
            Opening::Start { .. } | Opening::Edit(_) | Opening::Learn(None)
        );
        let boots = matches!(opening, Opening::Start { boots: true });
        let destinations = first_destinations(opening, &mut self.cx)?;
        if destinations.is_empty() {
            self.cx.command(Command::ShowConsole(true));
        }
        for destination in destinations {
            let screen = navigation::build(destination, &mut self.cx)?;
            self.push(screen);
        }
        if !self.cx.is_dialogue {
            let (mut others, problems) = self.cx.home.scripts().recoveries();
            self.console.take_draft(&mut others, self.cx.pace);
            if offers_recovery {
                self.cx
                    .commands
                    .extend(problems.into_iter().map(Command::Problem));
            }
            if let Some(found) = others.pop().filter(|_| offers_recovery) {
                let wanted = Vec::new();
                self.cx.open(Destination::RecoveryPrompt {
                    found,
                    others,
                    wanted,
                });
            }
        }
        if boots {
            self.cx.open(Destination::Boot);
        }
        Ok(())
    }
}

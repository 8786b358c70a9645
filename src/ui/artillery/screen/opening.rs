//! The ways in which a match comes on screen.

use super::{MatchScreen, Scene, players_work};
use crate::{
    artillery::{About, Game, Seat, Setup, Side},
    base::{message::message, problem::Problem},
    net::{Guest, Host},
    script::assets::{self, Prefer},
    storage::{Autosave, Save},
    ui::{
        Command, Context,
        artillery::{
            company::{sending, session::Session},
            files::{reloading::Reloading, rule_files::RuleFiles, rule_warnings, storing::Storing},
            match_view::MatchView,
        },
    },
};

impl MatchScreen {
    fn new(game: Game, autosave: Autosave, cx: &Context) -> Self {
        // A file that cannot be read is reported by the screens that need it.
        let progress = cx.home.profile().progress();
        let mission = game
            .record
            .rules
            .last()
            .and_then(|rules| rules.mods.first());
        let mission = mission.filter(|_| game.record.mission.is_some());
        Self {
            is_first_time: progress
                .is_ok_and(|mut progress| !progress.choices(game.state().mode).knows_keys),
            briefing: mission
                .and_then(|source| Some((About::of(source, &*cx.sandbox).ok()?, true))),
            stored: players_work(&game),
            actions_at_start: game.record.actions.len(),
            match_view: MatchView::new(game, cx),
            scene: Scene::Playing,
            session: Session::Alone,
            is_held_up: false,
            thrower: Default::default(),
            held_keys: Default::default(),
            shop: Default::default(),
            sound_effects: Default::default(),
            storing: Storing::new(autosave, cx),
            reloading: None,
            news: None,
            remembered: None,
        }
    }

    pub fn start(mut setup: Setup, cx: &mut Context) -> Result<Self, Problem> {
        let mut problems = assets::equip(&mut setup, &cx.home);
        problems.extend(rule_warnings::of_match(&setup, &cx.home));
        cx.commands
            .extend(problems.into_iter().map(Command::Problem));
        let mut remembered = cx.home.profile().progress().unwrap_or_default().remembered;
        remembered.retain(|name, _| {
            setup
                .rules
                .sources()
                .chain(setup.assets.scripts())
                .any(|source| source.name == *name)
        });
        setup.remembered = remembered.clone();
        let files = RuleFiles::new(setup.mode, setup.rules.clone(), &setup.assets, &cx.home);
        let game = Game::new(setup, &*cx.sandbox)?;
        Ok(Self {
            reloading: Some(Reloading::new(files, &game, cx)),
            remembered: Some(remembered.into()),
            ..Self::new(game, Autosave::default(), cx)
        })
    }

    /// Goes on from a save, by name or path, under the rules that it holds. `seats` may change who
    /// plays.
    pub fn load(asked: &str, mut seats: [Option<Seat>; 2], cx: &Context) -> Result<Self, Problem> {
        assets::equip_seats(seats.iter_mut().flatten(), &cx.home);
        let (Save { mut game, .. }, path) = cx.home.matches().load::<Save>(asked)?;
        if game.correspondence.is_some() {
            let mut screen = Self::new(game, Autosave::default(), cx);
            if screen.match_view.game.is_finished() {
                // Its replay has been written, and only its last link may still be wanted.
                screen.show_result();
            }
            return Ok(screen);
        }
        game.reseat(seats);
        Ok(Self {
            reloading: Some(Reloading::of_saved(&game, cx)),
            remembered: Some(game.state().remembered.clone()),
            ..Self::new(game, Autosave::continuing(&cx.home, &path), cx)
        })
    }

    pub fn host(setup: Setup, address: Option<&str>, cx: &mut Context) -> Result<Self, Problem> {
        if !setup.seats.iter().any(|seat| seat.is_remote) {
            return Err(message!(
                "there is no seat for a guest; add --player remote",
                "konuk için yer yok; --player remote ekleyin"
            )
            .into());
        }
        let earlier_commands = cx.commands.len();
        let screen = Self::start(setup, cx)?;
        let host = Host::open(
            cx.network.clone(),
            address,
            &screen.match_view.game,
            cx.clock.stamp,
        )?;
        let line = format!("{}\t{}\n", host.invitation.address, host.invitation.code);
        cx.commands.insert(earlier_commands, Command::Print(line));
        Ok(Self {
            session: Session::Host(Box::new(host)),
            scene: Scene::Inviting,
            reloading: None,
            ..screen
        })
    }

    pub fn joined(guest: Guest, game: Game, cx: &Context) -> Self {
        Self {
            session: Session::Guest(Box::new(guest)),
            ..Self::new(game, Autosave::default(), cx)
        }
    }

    pub fn by_link(setup: Setup, cx: &mut Context) -> Result<Self, Problem> {
        let own_seat = setup.seats.iter().position(|seat| !seat.is_remote);
        let mut screen = Self::start(setup, cx)?;
        screen.correspond(Side::nth(own_seat.unwrap_or(0)), cx)?;
        Ok(screen)
    }

    /// From now on, the other sides' turns come as links.
    pub(super) fn correspond(&mut self, own_side: Side, cx: &Context) -> Result<(), Problem> {
        sending::begin(&mut self.match_view.game, own_side, cx)?;
        (self.reloading, self.remembered) = (None, None);
        Ok(())
    }

    /// For the match of a link that has just been opened.
    pub fn answering(game: Game, cx: &mut Context) -> Self {
        let mut screen = Self::new(game, Autosave::default(), cx);
        screen.write_autosave(cx);
        screen
    }

    /// Changes to other mods, from the next turn.
    pub fn follow(&mut self, mods: &[String], cx: &mut Context) -> Result<(), Problem> {
        let game = &mut self.match_view.game;
        let mode = game.state().mode;
        let reloading = self
            .reloading
            .as_mut()
            .ok_or_else(Self::refusal_of_changes)?;
        reloading.files = RuleFiles::new(
            mode,
            cx.home.scripts().rules(mode, mods)?,
            &game.state().assets,
            &cx.home,
        );
        reloading.reload(game, cx);
        Ok(())
    }

    pub(super) fn refusal_of_changes() -> Problem {
        message!(
            "a match with players on other machines cannot be changed",
            "başka makinelerdeki oyuncularla oynanan maç değiştirilemez"
        )
        .into()
    }

    pub(super) fn rematch(&mut self, cx: &mut Context) {
        self.storing.wait(cx);
        let Some(Reloading { files, .. }) = &mut self.reloading else {
            return;
        };
        let game = &self.match_view.game;
        let (assets, _) = files.restock(&game.state().assets, Prefer::Disk, &cx.home);
        let started = files.reread(&cx.home).and_then(|rules| {
            let record = game.record.clone();
            // A mission's field is always the same.
            let seed = if record.mission.is_some() {
                record.seed
            } else {
                cx.next_match_seed()
            };
            let setup = Setup {
                mode: record.mode,
                assets,
                changes: record.changes,
                seats: game.seats.iter().map(Seat::afresh).collect(),
                opponent: record.opponent,
                mission: record.mission,
                teams: record.teams,
                ..Setup::new(seed, rules)
            };
            Self::start(setup, cx)
        });
        if let Some(screen) = cx.checked(started) {
            *self = screen;
        }
    }
}

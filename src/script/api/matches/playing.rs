//! Playing and studying matches from a script.

use crate::{
    artillery::{
        Action, Aim, Game, Interpreter, Keys, MOST_OWNED, MOST_PLAYERS, Mode, Seat, Setup, Side,
    },
    base::{
        message::{Message, Text, message},
        problem::Problem,
        source::Source,
        value::{Fields, Value},
    },
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function, workspace},
            tasks::trials,
        },
        devices::{host::Host, protocol::Output},
        values::MatchHandle,
    },
    storage::{Save, ScriptFolder, files},
};
use rhai::Dynamic;
use std::{cell::RefCell, rc::Rc};

const THROW_COST: usize = 500;
const TICK_COST: usize = 5;
const LONGEST_HOLD: i32 = 3600;

fn handle(game: Game) -> Dynamic {
    Dynamic::from(MatchHandle::new(game))
}

fn game(arguments: Arguments) -> Result<Rc<RefCell<Game>>, Failure> {
    Ok(arguments
        .custom::<MatchHandle>(0, Text("a match", "bir maç"))?
        .0)
}

fn interpreter(host: &Host) -> Result<Rc<dyn Interpreter>, Failure> {
    let interpreter = workspace(host)?.matches.interpreter.clone();
    interpreter.set_lang(host.environment.lang);
    Ok(interpreter)
}

/// Passes on what the rules printed and how they failed.
fn relay(host: &mut Host, game: &mut Game) -> Result<(), Failure> {
    host.meter.spend(THROW_COST);
    let printed = interpreter(host)?.take_printed();
    if !printed.is_empty() {
        host.write(&printed);
    }
    game.take_problems()
        .into_iter()
        .try_for_each(|problem| tell(host, problem))
}

/// A match goes on without a script that fails. A test does not, if that script is the answer.
fn tell(host: &mut Host, problem: Problem) -> Result<(), Failure> {
    match host.duty.examination() {
        Some(examination)
            if !problem.is_warning
                && problem.file.as_ref() == Some(&examination.exam.answer.name) =>
        {
            examination.test.is_spoilt = true;
            examination.test.feedback.problem = Some(problem.clone());
            Err(problem.into())
        }
        _ => {
            host.link.send(Output::Warning(problem));
            Ok(())
        }
    }
}

fn play<T>(
    host: &mut Host,
    arguments: Arguments,
    act: impl FnOnce(&mut Game, &dyn Interpreter) -> Result<T, Message>,
) -> Result<T, Failure> {
    let game = game(arguments)?;
    let interpreter = interpreter(host)?;
    game.borrow_mut().note_outside_help(&*interpreter);
    let result = act(&mut game.borrow_mut(), &*interpreter);
    relay(host, &mut game.borrow_mut())?;
    Ok(result.map_err(|why| why.about(arguments.signature.name()))?)
}

fn aim(arguments: Arguments) -> Result<Aim, Failure> {
    Ok(Aim {
        angle: arguments.within(1, -360, 360)?.rem_euclid(360),
        speed: arguments.coordinate(2)?,
    })
}

fn changes(arguments: Arguments, index: usize) -> Result<Fields, Failure> {
    match arguments
        .has(index)
        .then(|| arguments.value(index))
        .transpose()?
    {
        None => Ok(Fields::new()),
        Some(Value::Map(changes)) => Ok(changes),
        Some(_) => Err(arguments.wrong(
            index,
            Text(
                "a map such as #{ gravity: 50 }",
                "#{ gravity: 50 } gibi bir harita",
            ),
        )),
    }
}

/// A script found by name alone, as a script may.
fn named_script(host: &Host, name: &str, folder: ScriptFolder) -> Result<Option<Source>, Failure> {
    Ok(workspace(host)?
        .home
        .scripts()
        .script_by_name(files::checked_name(name)?, &[folder])?)
}

/// The third argument: a mod's name, or an array of them.
fn mods(host: &Host, arguments: Arguments) -> Result<Vec<Source>, Failure> {
    if !arguments.has(2) {
        return Ok(Vec::new());
    }
    let wrong = || arguments.wrong(2, Text("a mod's name", "bir modun adı"));
    let names = match arguments.value(2) {
        Ok(Value::List(names)) => names,
        _ => vec![Value::Text(arguments.text(2))],
    };
    let find = |name: &Value| {
        named_script(host, name.as_text().ok_or_else(wrong)?, ScriptFolder::Mods)?.ok_or_else(wrong)
    };
    names.iter().map(find).collect()
}

/// Takes `players`, `teams` and `landscape` out of a battle's options. The rest are settings.
fn read_battle_options(host: &Host, setup: &mut Setup) -> Result<(), Failure> {
    if let Some(teams) = setup.changes.remove("teams") {
        setup.teams = Side::teams_from_value(&teams)?;
        setup.seats.resize(setup.teams.len(), Seat::default());
    }
    if let Some(players) = setup.changes.remove("players") {
        let count = players.whole_in("players", 1, MOST_PLAYERS as i32)?;
        setup.seats.resize(count as usize, Seat::default());
    }
    if let Some(landscape) = setup.changes.remove("landscape") {
        let name = landscape
            .as_text()
            .map_or_else(|| landscape.brief(), String::from);
        let folder = ScriptFolder::Landscapes;
        let Some(source) = named_script(host, &name, folder)? else {
            let known = workspace(host)?
                .home
                .scripts()
                .script_names(folder)
                .join(", ");
            return Err(message!(
                "there is no landscape '{name}'; there are: {known}",
                "'{name}' diye bir arazi yok; olanlar: {known}"
            )
            .into());
        };
        setup.choose_landscape(source);
    }
    Ok(())
}

fn new_game(
    mode: Mode,
    host: &mut Host,
    arguments: Arguments,
    weapon: Option<Source>,
) -> Result<Dynamic, Failure> {
    let home = workspace(host)?.home.clone();
    let mut setup = Setup {
        mode,
        changes: changes(arguments, 1)?,
        ..Setup::new(
            arguments.whole(0)? as u64,
            home.scripts().rules_with(mode, mods(host, arguments)?)?,
        )
    };
    if mode == Mode::Battle {
        read_battle_options(host, &mut setup)?;
    }
    weapon
        .into_iter()
        .for_each(|weapon| setup.try_weapon(weapon));
    let equip = workspace(host)?.matches.equip;
    for problem in equip(&mut setup, &home) {
        host.link.send(Output::Warning(problem));
    }
    let started = Game::new(setup, &*interpreter(host)?);
    let mut game = started.map_err(|why| why.about(arguments.signature.name()))?;
    // A mod may have left something to fall before the first throw.
    game.finish_turn(&*interpreter(host)?);
    relay(host, &mut game)?;
    Ok(handle(game))
}

/// With no path, it finds no picture beside it.
fn answer(host: &mut Host) -> Result<Source, Failure> {
    Ok(Source {
        path: None,
        ..trials::for_answer(host)?.exam.answer.clone()
    })
}

pub fn answer_battle(host: &mut Host, arguments: Arguments) -> Result<Dynamic, Failure> {
    let weapon = answer(host)?;
    new_game(Mode::Battle, host, arguments, Some(weapon))
}

/// The sides change from match to match.
pub fn answer_wins(host: &mut Host, arguments: Arguments) -> Result<i32, Failure> {
    let other = named_script(host, &arguments.text(0), ScriptFolder::Bots)?;
    let other = other.ok_or_else(|| arguments.wrong(0, Text("a bot's name", "bir botun adı")))?;
    let rules = workspace(host)?
        .home
        .scripts()
        .rules_with(Mode::Duel, Vec::new())?;
    let mut wins = 0;
    for number in 0..arguments.within(1, 1, 1000)? as usize {
        let mut seats = vec![Seat::bot(answer(host)?), Seat::bot(other.clone())];
        seats.rotate_left(number % 2);
        let mut setup = Setup {
            seats,
            ..Setup::new(number as u64 / 2, rules.clone())
        };
        let own = workspace(host)?;
        (own.matches.equip)(&mut setup, &own.home);
        let interpreter = interpreter(host)?;
        let mut game = Game::new(setup, &*interpreter)?;
        while game.step_unattended(&*interpreter) {
            game.take_problems()
                .into_iter()
                .try_for_each(|problem| tell(host, problem))?;
            if host.meter.is_stopped() {
                return Ok(wins);
            }
        }
        interpreter.take_printed();
        wins += i32::from(game.state().scoreboard.winner() == Some(Side::nth(number % 2)));
    }
    Ok(wins)
}

/// Does an action once the field is at rest, and plays on until it is again.
fn act(host: &mut Host, arguments: Arguments, action: Action) -> Result<(), Failure> {
    play(host, arguments, |game, interpreter| {
        game.finish_turn(interpreter);
        game.act(action, interpreter)?;
        game.finish_turn(interpreter);
        Ok(())
    })
}

/// Gives the pixels that the action has taken the thrower to the right.
fn go(host: &mut Host, arguments: Arguments, action: Action) -> Result<i32, Failure> {
    let game = game(arguments)?;
    let walker = game.borrow().state().turn;
    let x = || game.borrow().state().player(walker).at.x;
    let start = x();
    act(host, arguments, action)?;
    Ok(x() - start)
}

/// It stops early if the turn passes.
fn hold(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let Value::Map(keys) = arguments.value(1)? else {
        return Err(arguments.wrong(
            1,
            Text(
                "a map such as #{ up: true }",
                "#{ up: true } gibi bir harita",
            ),
        ));
    };
    let ticks = arguments.within(2, 0, LONGEST_HOLD)?;
    host.meter.spend(ticks as usize * TICK_COST);
    play(host, arguments, |game, interpreter| {
        game.act(Action::Hold(Keys::from_fields(&keys)?), interpreter)?;
        let turns = game.state().scoreboard.turns();
        for _ in 0..ticks {
            if game.state().is_in_turn() && game.state().scoreboard.turns() == turns {
                game.tick(interpreter);
            }
        }
        if !game.state().is_in_turn() {
            game.finish_turn(interpreter);
        }
        Ok(())
    })
}

fn trace(game: &mut Game, aim: Aim, interpreter: &dyn Interpreter) -> Result<Value, Message> {
    if game.state().is_aiming() {
        return Ok(game.state().trace(aim, interpreter)?.to_value());
    }
    Ok(game.clone().fire(aim, interpreter)?.to_value())
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "new_match(seed, [settings], [mods])",
        "Starts a match with no screen. The same seed gives the same match. mods is a name, or an \
         array of them.",
        "Ekransız bir maç başlatır. Aynı tohum aynı maçı verir. mods bir ad ya da adlardan oluşan \
         bir dizidir.",
        "let m = new_match(7, #{ crater_diameter: 30 });",
        |host, args| new_game(Mode::Duel, host, args, None)?
    ),
    function!(
        "new_battle(seed, [options], [mods])",
        "Starts a battle with no screen. options may have players (1 to 4), teams, landscape, and any \
         setting.",
        "Ekransız bir savaş başlatır. options içinde players (1-4), teams, landscape ve herhangi bir \
         ayar olabilir.",
        "let m = new_battle(7, #{ players: 4, landscape: \"hills\" });",
        |host, args| new_game(Mode::Battle, host, args, None)?
    ),
    function!(
        "current_match()",
        "In the console, gives the match on screen.",
        "Konsolda, ekrandaki maçı verir.",
        "try { current_match().set_wind(0); } catch (why) { print(why); }",
        |host, _| {
            let none = || {
                message!(
                    "there is no match on screen; type duel in the console",
                    "ekranda maç yok; konsola düello yazın"
                )
            };
            Dynamic::from(workspace(host)?.match_on_screen.clone().ok_or_else(none)?)
        }
    ),
    function!(
        "load_match(name)",
        "Opens a saved game.",
        "Kayıtlı bir oyunu açar.",
        "new_match(7).save(\"trial\"); let m = load_match(\"trial\");",
        |host, args| handle(
            workspace(host)?
                .home
                .matches()
                .load_named::<Save>(&args.text(0))?
                .game
        )
    ),
    function!(
        "save(m, name)",
        "Saves the match under a name.",
        "Maçı bir adla kaydeder.",
        "new_match(7).save(\"trial\");",
        |host, args| {
            host.meter.spend(20_000);
            workspace(host)?
                .home
                .matches()
                .save_as(
                    &args.text(1),
                    &game(args)?.borrow(),
                    host.environment.clock.stamp,
                )
                .map(drop)?
        }
    ),
    function!(
        "state(m)",
        "Gives #{ turn, set, score, winner, wind, heights, settings, players, turns, \
         flight_ticks, clock, phase, weapons, landscape, water, steps, things, bombs, winners, stars, \
         turn_ticks, is_aiming }. phase is \
         \"aim\", \"shop\" or \"over\". A player is #{ x, y, width, height, angle, speed, \
         health, money, weapon, weapons, dealt, is_buried, team, throws, vx, vy, is_standing }.",
        "#{ turn, set, score, winner, wind, heights, settings, players, turns, flight_ticks, \
         clock, phase, weapons, landscape, water, steps, things, bombs, winners, stars, \
         turn_ticks, is_aiming } verir. phase \"aim\", \
         \"shop\" ya da \"over\" olur. Oyuncu: #{ x, y, width, height, angle, speed, health, \
         money, weapon, weapons, dealt, is_buried, team, throws, vx, vy, is_standing }.",
        "print(new_match(7).state().wind);",
        |_, args| Value::from(game(args)?.borrow().state().to_fields())
    ),
    function!(
        "solid(m, x, y)",
        "Tells whether a pixel is part of a building or of the ground.",
        "Bir pikselin binaya ya da zemine ait olup olmadığını söyler.",
        "print(new_match(7).solid(10, 199));",
        |_, args| game(args)?
            .borrow()
            .state()
            .field
            .terrain
            .is_solid(args.point(1)?)
    ),
    function!(
        "set_wind(m, wind)",
        "Changes the wind until the turn passes. A positive wind blows to the right.",
        "Sıra geçene kadar rüzgârı değiştirir. Artı rüzgâr sağa eser.",
        "new_match(7).set_wind(-5);",
        |host, args| {
            let wind = args.coordinate(1)?;
            play(host, args, |game, interpreter| {
                game.act(Action::SetWind(wind), interpreter)
            })?
        }
    ),
    function!(
        "change(m, settings)",
        "Changes settings for the rest of the match.",
        "Maçın kalanı için ayarları değiştirir.",
        "new_match(7).change(#{ gravity: 50 });",
        |host, args| {
            let changes = changes(args, 1)?;
            play(host, args, |game, interpreter| {
                game.act(Action::Change(changes), interpreter)
            })?
        }
    ),
    function!(
        "trace(m, angle, speed)",
        "Tells what a throw would do, and changes nothing: #{ result, x, y, hit, both, path, \
         angle, speed, wind }. result is \"player\", \"building\", \"ground\" or \"lost\".",
        "Bir atışın ne yapacağını söyler, hiçbir şeyi değiştirmez: #{ result, x, y, hit, both, \
         path, angle, speed, wind }. result: \"player\", \"building\", \"ground\" ya da \"lost\".",
        "print(new_match(7).trace(45, 60).result);",
        |host, args| {
            let aim = aim(args)?;
            play(host, args, |game, interpreter| {
                trace(game, aim, interpreter)
            })?
        }
    ),
    function!(
        "fire(m, angle, speed)",
        "Throws, plays through to the next turn, and gives what trace gives.",
        "Atar, sonraki sıraya kadar oynatır ve trace ile aynı sonucu verir.",
        "let m = new_match(7); m.fire(45, 60); print(m.state().turn);",
        |host, args| {
            let aim = aim(args)?;
            play(host, args, |game, interpreter| game.fire(aim, interpreter))?.to_value()
        }
    ),
    function!(
        "give(m, player, weapon, count)",
        "Gives a player of a battle some weapons.",
        "Savaştaki bir oyuncuya silah verir.",
        "new_battle(7).give(0, \"dirt\", 2);",
        |host, args| {
            let side = Side::nth(args.within(1, 0, MOST_PLAYERS as i32 - 1)? as usize);
            let weapon = args.text(2);
            let count = args.within(3, -MOST_OWNED, MOST_OWNED)?;
            act(
                host,
                args,
                Action::Give {
                    side,
                    weapon,
                    count,
                },
            )?
        }
    ),
    function!(
        "choose(m, weapon)",
        "Puts one of the thrower's weapons in their hand.",
        "Sırası gelen oyuncunun eline silahlarından birini verir.",
        "let m = new_battle(7); m.give(0, \"dirt\", 1); m.choose(\"dirt\");",
        |host, args| act(host, args, Action::Choose(args.text(1)))?
    ),
    function!(
        "walk(m, pixels)",
        "Walks the thrower to the right, or with a negative number to the left, as far as the \
         rules allow. Gives the pixels walked.",
        "Sırası gelen oyuncuyu kuralların izin verdiği kadar sağa, eksi sayıyla sola yürütür. \
         Yürünen pikseli verir.",
        "print(new_battle(7).walk(-5));",
        |host, args| go(host, args, Action::Walk(args.coordinate(1)?))?
    ),
    function!(
        "jump(m, direction)",
        "The thrower of a battle jumps to the right (1), to the left (-1) or straight up (0), for 12 steps. Gives the pixels gone.",
        "Savaşta sırası gelen oyuncu 12 adım karşılığında sağa (1), sola (-1) ya da yukarı (0) zıplar. Gidilen pikseli verir.",
        "print(new_battle(7).jump(1));",
        |host, args| go(host, args, Action::Jump(args.within(1, -1, 1)?))?
    ),
    function!(
        "throw_bomb(m, angle, speed)",
        "Throws, but lets no time pass, so that hold can steer.",
        "Atar ama zamanı ilerletmez; böylece atış hold ile yönlendirilebilir.",
        "let m = new_battle(7); m.throw_bomb(45, 60); m.hold(#{}, 30); print(m.state().bombs);",
        |host, args| {
            let aim = aim(args)?;
            play(host, args, |game, interpreter| {
                game.finish_turn(interpreter);
                game.act_with(aim, Action::Throw, interpreter)
            })?
        }
    ),
    function!(
        "hold(m, keys, ticks)",
        "Holds the thrower's keys down for the control hook, and lets so many ticks of the turn pass. keys may have left, right, up, down and fire.",
        "Sırası gelen oyuncunun tuşlarını control kancası için basılı tutar ve turu o kadar tik ilerletir. keys içinde left, right, up, down ve fire olabilir.",
        "new_battle(7, #{}, \"timer\").hold(#{ up: true }, 60);",
        |host, args| hold(host, args)?
    ),
    function!(
        "buy(m, weapon)",
        "In the shop, buys for the player whose turn it is.",
        "Dükkânda, sırası gelen oyuncu için satın alır.",
        "let m = new_battle(7); if m.state().phase == \"shop\" { m.buy(\"roller\"); }",
        |host, args| act(host, args, Action::Buy(args.text(1)))?
    ),
    function!(
        "ready(m)",
        "Ends a player's turn in the shop. After the last one's, the next round starts.",
        "Oyuncunun dükkândaki sırasını bitirir. Son oyuncudan sonra yeni raunt başlar.",
        "let m = new_battle(7); while m.state().phase == \"shop\" { m.ready(); }",
        |host, args| act(host, args, Action::Ready)?
    ),
];

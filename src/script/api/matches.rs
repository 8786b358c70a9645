//! Playing and studying matches from a script.

use super::{
    arguments::Arguments,
    failure::Failure,
    function::{Function, function, workspace},
};
use crate::{
    base::{
        message::{Message, Text, message},
        value::{Fields, Value},
    },
    duel::{Action, Aim, Game, Interpreter, Setup},
    script::{
        devices::{host::Host, protocol::Output},
        values::MatchHandle,
    },
    storage::{Save, ScriptFolder, files},
};
use rhai::Dynamic;
use std::{cell::RefCell, rc::Rc};

const THROW_COST: usize = 500;

fn handle(game: Game) -> Dynamic {
    Dynamic::from(MatchHandle::new(game))
}

fn game(arguments: Arguments) -> Result<Rc<RefCell<Game>>, Failure> {
    Ok(arguments
        .custom::<MatchHandle>(0, Text("a match", "bir maç"))?
        .0)
}

fn interpreter(host: &Host) -> Result<Rc<dyn Interpreter>, Failure> {
    let interpreter = workspace(host)?.interpreter.clone();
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
    for problem in game.take_problems() {
        host.link.send(Output::Warning(problem));
    }
    Ok(())
}

fn play<T>(
    host: &mut Host,
    arguments: Arguments,
    act: impl FnOnce(&mut Game, &dyn Interpreter) -> Result<T, Message>,
) -> Result<T, Failure> {
    let game = game(arguments)?;
    let result = act(&mut game.borrow_mut(), &*interpreter(host)?);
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

fn new_match(host: &mut Host, arguments: Arguments) -> Result<Dynamic, Failure> {
    let mut rules = workspace(host)?.home.rules(None)?;
    if arguments.has(2) {
        let name = arguments.text(2);
        let found = workspace(host)?
            .home
            .script_by_name(files::checked_name(&name)?, &[ScriptFolder::Mods])?;
        rules.modification =
            Some(found.ok_or_else(|| arguments.wrong(2, Text("a mod's name", "bir modun adı")))?);
    }
    let setup = Setup {
        changes: changes(arguments, 1)?,
        ..Setup::new(arguments.whole(0)? as u64, rules)
    };
    let mut game = Game::new(setup, &*interpreter(host)?).map_err(|why| why.about("new_match"))?;
    relay(host, &mut game)?;
    Ok(handle(game))
}

fn trace(game: &mut Game, aim: Aim, interpreter: &dyn Interpreter) -> Result<Value, Message> {
    if game.duel.is_aiming() {
        return Ok(game.duel.trace(aim, interpreter)?.to_value());
    }
    Ok(game.clone().fire(aim, interpreter)?.to_value())
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "new_match(seed, [settings], [mod])",
        "Starts a match with no screen. The same seed gives the same match.",
        "Ekransız bir maç başlatır. Aynı tohum aynı maçı verir.",
        "let m = new_match(7, #{ crater_diameter: 30 });",
        |host, args| new_match(host, args)?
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
         flight_ticks }. A player is #{ x, y, width, height, angle, speed }.",
        "#{ turn, set, score, winner, wind, heights, settings, players, turns, flight_ticks } \
         verir. Oyuncu: #{ x, y, width, height, angle, speed }.",
        "print(new_match(7).state().wind);",
        |_, args| Value::from(game(args)?.borrow().duel.state())
    ),
    function!(
        "solid(m, x, y)",
        "Tells whether a pixel is part of a building.",
        "Bir pikselin binaya ait olup olmadığını söyler.",
        "print(new_match(7).solid(10, 199));",
        |_, args| game(args)?.borrow().duel.terrain.is_solid(args.point(1)?)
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
];

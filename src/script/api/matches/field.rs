//! What hooks call to read the field and to change it.

use crate::{
    artillery::{
        Assets, Crater, Effect, FIELD, MOST_EFFECTS, MOST_HEALTH, MOST_MONEY, MOST_OWNED, Side,
        Sights, Stage, Thing, WIDEST_CRATER, distance,
    },
    base::{
        SCREEN_WIDTH,
        geometry::{Point, Rect},
        message::message,
        text,
        value::Value,
    },
    gfx::{
        Surface,
        palette::{FIRST_SPARE, STANDARD},
    },
    script::{
        api::{
            arguments::Arguments,
            drawing::styles::rgb,
            failure::Failure,
            function::{Function, function},
        },
        devices::{duty::Duty, host::Host},
    },
};

/// Working a throw out, as operations.
const THROW_COST: usize = 400;
/// So many pixels of changed ground count as one operation.
const PIXELS_PER_OPERATION: i32 = 64;
const LONGEST_ANNOUNCEMENT: usize = 38;

pub(super) fn stage<'a>(host: &'a Host, arguments: Arguments) -> Result<&'a Stage, Failure> {
    let why = || {
        message!(
            "it works only in the hooks of a match, and not in settings or about",
            "yalnızca bir maçın kancalarında çalışır; settings ve about içinde çalışmaz"
        )
    };
    let scene = match &host.duty {
        Duty::Hook(scene) => Some(scene),
        _ => None,
    };
    scene
        .and_then(|scene| scene.stage.as_ref())
        .ok_or_else(|| why().about(arguments.signature.name()).into())
}

/// The name of the script whose hook is running.
pub(super) fn hooks_script(host: &Host) -> &str {
    match &host.duty {
        Duty::Hook(scene) => &scene.script,
        _ => "",
    }
}

pub fn request(host: &mut Host, arguments: Arguments, effect: Effect) -> Result<(), Failure> {
    stage(host, arguments)?;
    let Some(scene) = host.duty.scene() else {
        return Ok(());
    };
    if scene.effects.len() >= MOST_EFFECTS {
        let why = message!(
            "one call of a hook may make at most {MOST_EFFECTS} changes",
            "bir kanca tek çağrıda en çok {MOST_EFFECTS} değişiklik yapabilir"
        );
        return Err(why.about(arguments.signature.name()).into());
    }
    let area = match &effect {
        Effect::Blast(disc) | Effect::Dig(disc) | Effect::Dirt(disc, _) => disc.bounds(),
        Effect::Wall(area, _) => *area,
        _ => Rect::default(),
    };
    let pixels = area.width().max(0) * area.height().max(0);
    host.meter.spend((pixels / PIXELS_PER_OPERATION) as usize);
    scene.effects.push(effect);
    Ok(())
}

pub fn picture(host: &Host, arguments: Arguments) -> Result<Surface, Failure> {
    let name = arguments.text(0);
    let key = Assets::picture_key(hooks_script(host), &name);
    let missing = || {
        message!(
            "load_image: there is no picture '{name}' beside the script; in a hook, its name must \
             be written out in quotes",
            "load_image: betiğin yanında '{name}' resmi yok; kancada resmin adı tırnak içinde \
             açıkça yazılmalı"
        )
    };
    Ok(stage(host, arguments)?
        .assets
        .pictures
        .get(&key)
        .ok_or_else(missing)?
        .clone())
}

/// The pixel that a fraction lies in, as for a bomb. Anything far off the field is brought nearer.
fn pixel(arguments: Arguments, index: usize) -> Result<Point, Failure> {
    let floor = |index: usize| Ok::<_, Failure>(arguments.number(index)?.floor() as i32);
    let at = Point {
        x: floor(index)?,
        y: floor(index + 1)?,
    };
    Ok(FIELD.inset(-WIDEST_CRATER, -WIDEST_CRATER).nearest(at))
}

fn disc(arguments: Arguments) -> Result<Crater, Failure> {
    Ok(Crater {
        centre: pixel(arguments, 0)?,
        diameter: arguments.within(2, 1, WIDEST_CRATER)?,
    })
}

fn color_if_given(arguments: Arguments, index: usize) -> Result<Option<u8>, Failure> {
    arguments
        .has(index)
        .then(|| arguments.color(index))
        .transpose()
}

pub(super) fn player(host: &Host, arguments: Arguments) -> Result<Side, Failure> {
    let last = stage(host, arguments)?.players as i32 - 1;
    Ok(Side::nth(arguments.within(0, 0, last)? as usize))
}

fn players_near(host: &Host, arguments: Arguments) -> Result<Value, Failure> {
    let at = pixel(arguments, 0)?;
    let reach = arguments.number(2)?;
    let people = stage(host, arguments)?.people.into_iter().enumerate();
    let near =
        people.filter(|(_, body)| body.is_some_and(|body| distance(at, body.nearest(at)) <= reach));
    Ok(Value::list(near.map(|(player, _)| player)))
}

fn add_thing(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let Stage { actor, players, .. } = *stage(host, arguments)?;
    let thing = Thing::from_value(arguments.value(0)?, hooks_script(host), actor, players);
    let thing = thing.map_err(|why| why.about("add_thing"))?;
    request(host, arguments, Effect::AddThing(Box::new(thing)))
}

fn sights<'a>(host: &'a Host, arguments: Arguments) -> Result<&'a Sights, Failure> {
    host.meter.spend(THROW_COST);
    let why = || {
        message!(
            "only a bot in a battle can use it",
            "yalnızca savaştaki bir bot kullanabilir"
        )
    };
    let sights = stage(host, arguments)?.sights.as_deref();
    sights.ok_or_else(|| why().about(arguments.signature.name()).into())
}

fn bounded(arguments: Arguments, index: usize) -> Result<f64, Failure> {
    Ok(arguments.number(index)?.clamp(-1000.0, 1000.0))
}

fn landing_of(host: &Host, arguments: Arguments) -> Result<Value, Failure> {
    let angle = bounded(arguments, 0)?;
    let speed = bounded(arguments, 1)?;
    let wind = bounded(arguments, 2)?;
    let at = sights(host, arguments)?.landing(angle, speed, wind, stage(host, arguments)?);
    Ok(Value::map([("x", at.x.into()), ("y", at.y.into())]))
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "is_solid(x, y)",
        "Tells whether a pixel of the field is solid.",
        "Alandaki bir pikselin dolu olup olmadığını söyler.",
        "fn key(game, name) { print(is_solid(160, 190)); }",
        |host, args| stage(host, args)?.terrain.is_solid(pixel(args, 0)?)
    ),
    function!(
        "ground_color(x, y)",
        "Gives the ground's colour at a pixel: 0 for air, and for a duel's building.",
        "Bir pikseldeki zeminin rengini verir: hava ve düellodaki binalar için 0.",
        "fn key(game, name) { print(ground_color(160, 190)); }",
        |host, args| stage(host, args)?.terrain.color(pixel(args, 0)?)
    ),
    function!(
        "ground_at(x, y)",
        "Gives the y of the first solid pixel from there down, or 200.",
        "Oradan aşağıya doğru ilk dolu pikselin y değerini, yoksa 200 verir.",
        "fn key(game, name) { print(ground_at(160, 0)); }",
        |host, args| stage(host, args)?.terrain.ground_below(pixel(args, 0)?)
    ),
    function!(
        "players_near(x, y, distance)",
        "Gives the numbers of the living people that close to a point.",
        "Bir noktaya o kadar yakın olan sağ oyuncuların numaralarını verir.",
        "fn impact(game, bomb, hit) { print(players_near(hit.x, hit.y, 30)); #{} }",
        |host, args| players_near(host, args)?
    ),
    function!(
        "blast(x, y, diameter)",
        "Sets off an explosion, which digs and hurts.",
        "Kazan ve can yakan bir patlama yapar.",
        "fn impact(game, bomb, hit) { blast(hit.x, hit.y + 20, 24); #{} }",
        |host, args| request(host, args, Effect::Blast(disc(args)?))?
    ),
    function!(
        "dig(x, y, diameter)",
        "Makes a hole that hurts nobody.",
        "Kimseye zarar vermeyen bir çukur açar.",
        "fn impact(game, bomb, hit) { dig(hit.x, hit.y, 30); #{} }",
        |host, args| request(host, args, Effect::Dig(disc(args)?))?
    ),
    function!(
        "add_dirt(x, y, diameter, [color])",
        "Fills the air in a disc with ground.",
        "Bir dairenin içindeki havayı toprakla doldurur.",
        "fn impact(game, bomb, hit) { add_dirt(hit.x, hit.y, 30, WHITE); #{} }",
        |host, args| request(
            host,
            args,
            Effect::Dirt(disc(args)?, color_if_given(args, 3)?)
        )?
    ),
    function!(
        "add_wall(x1, y1, x2, y2, [color])",
        "Fills the air in a box with ground.",
        "Bir dikdörtgenin içindeki havayı toprakla doldurur.",
        "fn impact(game, bomb, hit) { add_wall(hit.x, hit.y - 40, hit.x + 3, hit.y); #{} }",
        |host, args| {
            let area = Rect::between(pixel(args, 0)?, pixel(args, 2)?).intersect(FIELD);
            request(host, args, Effect::Wall(area, color_if_given(args, 4)?))?
        }
    ),
    function!(
        "hurt(player, amount)",
        "Takes health from a person, through the damage and guard hooks.",
        "Bir oyuncunun canını azaltır; damage ve guard kancalarından geçer.",
        "fn key(game, name) { hurt(game.turn, 5); }",
        |host, args| {
            let amount = args.radius(1)?.min(MOST_HEALTH);
            request(host, args, Effect::Hurt(player(host, args)?, amount))?
        }
    ),
    function!(
        "set_health(player, health)",
        "Sets a person's health, which is held between 0 and 999.",
        "Bir oyuncunun canını ayarlar; can 0 ile 999 arasında tutulur.",
        "fn key(game, name) { set_health(game.turn, 100); }",
        |host, args| request(
            host,
            args,
            Effect::SetHealth(player(host, args)?, args.coordinate(1)?)
        )?
    ),
    function!(
        "move_player(player, x, y)",
        "Puts a person's top left there. The person then falls.",
        "Oyuncunun sol üst köşesini oraya koyar. Oyuncu sonra düşer.",
        "fn impact(game, bomb, hit) { move_player(game.turn, hit.x - 4, hit.y - 15); #{} }",
        |host, args| request(
            host,
            args,
            Effect::Move(player(host, args)?, pixel(args, 1)?)
        )?
    ),
    function!(
        "give_money(player, amount)",
        "Pays a player. A negative amount takes money away.",
        "Oyuncuya para verir. Eksi tutar parasını azaltır.",
        "fn key(game, name) { give_money(game.turn, 50); }",
        |host, args| {
            let amount = args.within(1, -MOST_MONEY, MOST_MONEY)?;
            request(host, args, Effect::GiveMoney(player(host, args)?, amount))?
        }
    ),
    function!(
        "give_weapon(player, name, count)",
        "Gives a player weapons, if the battle has that one. A negative count takes them away.",
        "Savaşta o silah varsa oyuncuya verir. Eksi sayı geri alır.",
        "fn key(game, name) { give_weapon(game.turn, \"roller\", 1); }",
        |host, args| {
            let count = args.within(2, -MOST_OWNED, MOST_OWNED)?;
            request(
                host,
                args,
                Effect::GiveWeapon(player(host, args)?, args.text(1), count),
            )?
        }
    ),
    function!(
        "allow_steps(pixels)",
        "Sets how far the thrower of a battle may still walk in this turn.",
        "Savaşta sırası gelen oyuncunun bu turda daha ne kadar yürüyebileceğini belirler.",
        "fn key(game, name) { allow_steps(40); }",
        |host, args| request(
            host,
            args,
            Effect::AllowSteps(args.within(0, 0, SCREEN_WIDTH)?)
        )?
    ),
    function!(
        "add_thing(thing)",
        "Leaves something on the field: #{ x, y }, with any of owner, busy, falls, on, turns and \
         fields of your own. The tick hook moves it.",
        "Alana bir nesne bırakır: #{ x, y }; ayrıca owner, busy, falls, on, turns ve kendi \
         alanlarınız olabilir. Onu tick kancası hareket ettirir.",
        "fn impact(game, bomb, hit) { add_thing(#{ x: hit.x, y: hit.y - 1, turns: 4 }); #{} }",
        |host, args| add_thing(host, args)?
    ),
    function!(
        "announce(text)",
        "Writes a few words across the sky for a moment.",
        "Gökyüzüne kısa bir süre için birkaç sözcük yazar.",
        "fn impact(game, bomb, hit) { announce(\"Boom!\"); #{} }",
        |host, args| {
            let words = text::cell(&text::shortened(&args.text(0), LONGEST_ANNOUNCEMENT));
            request(host, args, Effect::Announce(words))?
        }
    ),
    function!(
        "mix_color(red, green, blue)",
        "Gives an exact colour to a landscape, which has 32 of them. Elsewhere it gives the \
         nearest, as rgb does.",
        "Araziye tam istenen rengi verir; böyle 32 renk olabilir. Başka yerde, rgb gibi, en yakın \
         rengi verir.",
        "set_color(mix_color(120, 80, 40));",
        |host, args| {
            host.meter.spend(10);
            let color = rgb(args, 0)?;
            match host.duty.scene().and_then(|scene| scene.colors.as_mut()) {
                Some(colors) => colors.mix(color),
                None => STANDARD.nearest(color, FIRST_SPARE.into()),
            }
        }
    ),
    function!(
        "speed_for(angle, x, y, wind)",
        "For a bot in a battle: the speed that takes a plain bomb to a point, as if no ground \
         were in the way, or () if none does.",
        "Savaştaki bot için: arada zemin yokmuş gibi, düz bombayı bir noktaya ulaştıran hızı \
         verir; öyle bir hız yoksa () verir.",
        "fn aim(view) { #{ angle: 60, speed: speed_for(60, 250, 150, view.wind) ?? 99 } }",
        |host, args| {
            let sights = sights(host, args)?;
            Value::from(sights.speed_for(bounded(args, 0)?, pixel(args, 1)?, bounded(args, 3)?))
        }
    ),
    function!(
        "landing_of(angle, speed, wind)",
        "For a bot in a battle: #{ x, y }, where a plain bomb would come down.",
        "Savaştaki bot için: düz bombanın düşeceği yeri #{ x, y } olarak verir.",
        "fn aim(view) { print(landing_of(60, 50, view.wind)); #{ angle: 60, speed: 50 } }",
        |host, args| landing_of(host, args)?
    ),
];

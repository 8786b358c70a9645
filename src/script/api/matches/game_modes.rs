//! What hooks call to make a whole game mode: pushes, water, turns, endings and lasting records.

use super::field::{hooks_script, player, request, stage};
use crate::{
    artillery::{Effect, Leap, Verdict},
    base::{
        SCREEN_HEIGHT,
        message::message,
        value::{Fields, Value},
    },
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function},
        },
        devices::host::Host,
    },
};

/// For each script. All of it goes into every replay that the script takes part in.
const MOST_REMEMBERED_ITEMS: usize = 100;

fn push_player(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let speed = |index: usize| {
        arguments
            .number(index)
            .map(|speed| speed.clamp(-Leap::FASTEST, Leap::FASTEST))
    };
    let push = Effect::Push(player(host, arguments)?, speed(1)?, speed(2)?);
    request(host, arguments, push)
}

fn finish(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let verdict = Verdict::from_value(&arguments.value(0)?, stage(host, arguments)?.players);
    request(
        host,
        arguments,
        Effect::Finish(verdict.map_err(|why| why.about("finish"))?),
    )
}

fn below(host: &Host, arguments: Arguments) -> Result<Value, Failure> {
    let why = || {
        message!(
            "below: it works in wind, impact, outcome, spots, skyline and places, above the game's own rules",
            "below: oyunun kendi kurallarının üstündeki wind, impact, outcome, spots, skyline ve places kancalarında çalışır"
        )
    };
    let below = stage(host, arguments)?.below.as_ref();
    Ok(below.and_then(|below| below.ask()).ok_or_else(why)?)
}

/// With what this call of the hook has changed so far.
fn remembered(host: &mut Host, arguments: Arguments) -> Result<Fields, Failure> {
    let before = stage(host, arguments)?
        .remembered
        .get(hooks_script(host))
        .cloned();
    let mut effects = host
        .duty
        .scene()
        .into_iter()
        .flat_map(|scene| &scene.effects);
    let newest = effects.rfind(|effect| matches!(effect, Effect::Remember { .. }));
    Ok(match (newest, before) {
        (Some(Effect::Remember { values, .. }), _) => values.clone(),
        (_, Some(Value::Map(values))) => values,
        _ => Fields::new(),
    })
}

fn remember(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let mut values = remembered(host, arguments)?;
    match arguments.value(1)? {
        Value::Unit => values.remove(&arguments.text(0)),
        value => values.insert(arguments.text(0), value),
    };
    let items = values
        .iter()
        .map(|(name, value)| value.items_as_field(name));
    if items.sum::<usize>() > MOST_REMEMBERED_ITEMS {
        return Err(message!(
            "remember: a script keeps at most {MOST_REMEMBERED_ITEMS} items",
            "remember: bir betik en çok {MOST_REMEMBERED_ITEMS} öğe saklayabilir"
        )
        .into());
    }
    let script = hooks_script(host).into();
    request(host, arguments, Effect::Remember { script, values })
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "push_player(player, vx, vy)",
        "Adds to a person's velocity, in pixels a second. A negative vy is upwards. A hard landing hurts.",
        "Oyuncunun hızına piksel/saniye olarak ekler. Eksi vy yukarıya doğrudur. Sert iniş can yakar.",
        "fn key(game, name) { push_player(game.turn, 40, -90); }",
        |host, args| push_player(host, args)?
    ),
    function!(
        "set_water(y)",
        "Moves the water's surface. At 200 there is none. Whoever stands in it up to the middle drowns.",
        "Suyun yüzeyini taşır. 200'de su kalmaz. Beline kadar suya giren boğulur.",
        "fn start_turn(game) { set_water(game.water - 2); }",
        |host, args| request(
            host,
            args,
            Effect::SetWater(args.coordinate(0)?.clamp(0, SCREEN_HEIGHT))
        )?
    ),
    function!(
        "end_turn()",
        "Ends the turn. Bombs in the air vanish, and the turn passes once the field is at rest.",
        "Turu bitirir. Havadaki bombalar yok olur; alan durulunca sıra geçer.",
        "fn control(game, keys) { if game.turn_ticks == 600 { end_turn(); } }",
        |host, args| request(host, args, Effect::EndTurn)?
    ),
    function!(
        "finish(ending)",
        "Ends the match: #{ winners, text, stars }, each optional. winners is an array of players' numbers, and stars is 0 to 3.",
        "Maçı bitirir: #{ winners, text, stars }; hiçbiri zorunlu değildir. winners oyuncu numaralarının dizisi, stars 0 ile 3 arasında bir sayıdır.",
        "fn key(game, name) { finish(#{ winners: [game.turn], text: \"Well done!\", stars: 3 }); }",
        |host, args| finish(host, args)?
    ),
    function!(
        "below()",
        "Lets the script below decide, as if this one had no such hook, and gives its answer.",
        "Bu betikte o kanca yokmuş gibi kararı alttaki betiğe sorar ve onun yanıtını verir.",
        "fn impact(game, bomb, hit) { below() + #{ dirt: 10 } }",
        |host, args| below(host, args)?
    ),
    function!(
        "remember(name, value)",
        "Keeps a small value for this script's later matches. () forgets it.",
        "Küçük bir değeri, bu betiğin sonraki maçları için saklar. () verilirse unutur.",
        "fn start_round(game) { remember(\"rounds\", (recall(\"rounds\") ?? 0) + 1); }",
        |host, args| remember(host, args)?
    ),
    function!(
        "recall(name)",
        "Gives what this script has remembered under a name, or ().",
        "Bu betiğin o adla sakladığı değeri, yoksa () verir.",
        "fn start_round(game) { print(recall(\"rounds\") ?? 0); }",
        |host, args| remembered(host, args)?
            .remove(&args.text(0))
            .unwrap_or_default()
    ),
];

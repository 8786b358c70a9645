//! The four channels of sound.

use crate::{
    base::message::{Message, message},
    script::{
        api::{
            arguments::{Arguments, flag_option, number_option},
            basics::system::sound,
            failure::Failure,
            function::{Function, function},
        },
        devices::host::Host,
        values,
    },
    sound::{CHANNELS, Sound, Track, Wave, parse_music},
};
use rhai::Dynamic;

fn channel(args: Arguments, index: usize) -> Result<usize, Failure> {
    Ok(args.within(index, 0, CHANNELS as i32 - 1)? as usize)
}

fn wave(value: &Dynamic) -> Result<Wave, Message> {
    match values::shown(value, 20).as_str() {
        "square" => Ok(Wave::Square),
        "triangle" => Ok(Wave::Triangle),
        "noise" => Ok(Wave::Noise),
        found => Err(message!(
            "wave must be \"square\", \"triangle\" or \"noise\", not \"{found}\"",
            "wave \"square\", \"triangle\" ya da \"noise\" olmalı; \"{found}\" olamaz"
        )),
    }
}

fn play_on(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let channel = channel(args, 0)?;
    let music = parse_music(&args.text(1)).map_err(|why| why.about("play_on"))?;
    let mut track = Track {
        notes: music.notes.into(),
        wave: Wave::Square,
        volume: 1.0,
        repeats: false,
        fades: false,
    };
    args.options(2, &["wave", "volume", "repeat", "fade"], |name, value| {
        match name {
            "wave" => track.wave = wave(value)?,
            "volume" => track.volume = number_option(name, value, 0.0, 10.0)? as f32 / 10.0,
            "repeat" => track.repeats = flag_option(name, value)?,
            _ => track.fades = flag_option(name, value)?,
        }
        Ok(())
    })?;
    sound(host, Sound::Channels(vec![(channel, Some(track))]));
    Ok(())
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "play_on(channel, music, [options])",
        "Starts a tune, written as for play, at once on channel 0 to 3, in place of what played \
         there. It never waits. Options: wave (\"square\", \"triangle\" or \"noise\"), volume (0 \
         to 10), repeat, and fade (each note dies away).",
        "play için yazılmış bir ezgiyi 0-3 numaralı kanalda hemen başlatır; o kanalda çalanı \
         keser, beklemez. Seçenekler: wave (\"square\", \"triangle\" ya da \"noise\"), volume \
         (0-10), repeat ve fade (her nota söner).",
        "play_on(0, \"T140 O1 L8 C G E G\", #{ wave: \"triangle\", repeat: true }); delay(2000);",
        |host, args| play_on(host, args)?
    ),
    function!(
        "stop_sound([channel])",
        "Stops one channel, or all four.",
        "Bir kanalı ya da dördünü birden susturur.",
        "stop_sound();",
        |host, args| {
            let channels = args
                .optional(0, channel)?
                .map_or(0..CHANNELS, |one| one..one + 1);
            sound(
                host,
                Sound::Channels(channels.map(|channel| (channel, None)).collect()),
            )
        }
    ),
];

//! The channels of sound, and the tunes that they play.

use crate::{
    base::{
        message::{Message, Text, message},
        value::{Value, fields},
    },
    script::{
        api::{
            arguments::{Arguments, flag_option, number_option},
            basics::system::sound,
            failure::Failure,
            function::{Function, function},
        },
        devices::{
            host::Host,
            jukebox::{Manner, Playing},
        },
        values,
    },
    sound::{ALL_CHANNELS, CHANNELS, Part, Sound, Track, Wave, parse_music, parse_parts},
};
use rhai::{Dynamic, ImmutableString};

fn channel(args: Arguments, index: usize) -> Result<usize, Failure> {
    Ok(args.within(index, 0, CHANNELS as i32 - 1)? as usize)
}

fn wave(value: &Dynamic) -> Result<Wave, Message> {
    let found = values::shown(value, 20);
    Wave::ALL
        .into_iter()
        .find(|wave| wave.name() == found)
        .ok_or_else(|| {
            message!(
                "wave must be \"square\", \"triangle\", \"saw\" or \"noise\", not \"{found}\"",
                "wave \"square\", \"triangle\", \"saw\" ya da \"noise\" olmalı; \"{found}\" olamaz"
            )
        })
}

fn play_on(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let channel = channel(args, 0)?;
    let music = parse_music(&args.text(1)).map_err(|why| why.about("play_on"))?;
    host.meter.spend(music.notes.len());
    let mut track = Track::once(music.notes);
    args.options(2, &["wave", "volume", "repeat", "fade"], |name, value| {
        match name {
            "wave" => track.wave = wave(value)?,
            "volume" => track.volume = number_option(name, value, 0.0, 10.0)? as f32 / 10.0,
            "repeat" => track.repeats = flag_option(name, value)?,
            _ => track.fades = flag_option(name, value)?,
        }
        Ok(())
    })?;
    host.jukebox.music.take_if(|_| track.repeats);
    sound(host, Sound::Channels(vec![(channel, Some(track))]));
    Ok(())
}

fn play_sound(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let wanted = Text(
        "a sound from load_sounds, or a tune's text",
        "load_sounds'tan gelen bir ses ya da bir ezgi metni",
    );
    let asked: ImmutableString = args.custom(0, wanted)?;
    let mut manner = Manner {
        volume: 1.0,
        repeats: false,
        from_second: 0.0,
    };
    args.options(1, &["volume", "repeat", "from"], |name, value| {
        match name {
            "volume" => manner.volume = number_option(name, value, 0.0, 10.0)? as f32 / 10.0,
            "repeat" => manner.repeats = flag_option(name, value)?,
            _ => manner.from_second = number_option(name, value, 0.0, 1e6)? as f32,
        }
        Ok(())
    })?;
    let saved = host
        .duty
        .workspace()
        .and_then(|own| own.art.current_sound(&asked));
    let text = saved.unwrap_or(&asked).into();
    let (started, notes) = host
        .jukebox
        .start(Playing {
            asked,
            text,
            manner,
        })
        .map_err(|why| why.about("play_sound"))?;
    host.meter.spend(notes);
    sound(host, started);
    Ok(())
}

/// The part as a piano roll sees it, in steps of a sixteenth note.
fn roll_of(part: &Part) -> Value {
    let style = part.written.first().map_or(part.style, |note| note.style);
    let voice = style.voice;
    let mut notes = Vec::new();
    let mut start = 0;
    let mut is_exact = true;
    for note in &part.written {
        let steps = note.seconds * f32::from(style.tempo) / 15.0;
        let length = (steps.round() as i32).max(1);
        is_exact &= (steps - length as f32).abs() < 0.01
            && (note.style.voice, note.style.sounding) == (voice, style.sounding);
        notes.extend(note.semitone.map(|semitone| {
            Value::from(fields([
                ("start", start.into()),
                ("length", length.into()),
                ("pitch", i32::from(semitone).into()),
            ]))
        }));
        start = i32::saturating_add(start, length);
    }
    let numbers = [
        ("tempo", style.tempo),
        ("gap", ((1.0 - style.sounding) * 8.0).round() as i16),
        ("volume", voice.volume),
        ("duty", voice.duty),
        ("attack", voice.attack),
        ("decay", voice.decay),
        ("sustain", voice.sustain),
        ("release", voice.release),
        ("slide", voice.slide),
        ("vibrato", voice.vibrato),
        ("vibrato_speed", voice.vibrato_speed),
        ("arpeggio_1", voice.arpeggio[0]),
        ("arpeggio_2", voice.arpeggio[1]),
    ];
    let mut roll = fields(numbers.map(|(name, number)| (name, i32::from(number).into())));
    roll.extend(fields([
        ("wave", voice.wave.unwrap_or_default().name().into()),
        ("notes", Value::list(notes)),
        ("steps", start.into()),
        ("is_exact", is_exact.into()),
    ]));
    roll.into()
}

fn tune_parts(host: &Host, args: Arguments) -> Result<Value, Failure> {
    let parts = parse_parts(&args.text(0)).map_err(|why| why.about("tune_parts"))?;
    let notes: usize = parts.iter().map(|part| part.written.len()).sum();
    host.meter.spend(100 + 10 * notes);
    Ok(Value::list(parts.iter().map(roll_of)))
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "play_on(channel, music, [options])",
        "Starts a tune, written as for play, at once on channel 0 to 3, in place of what played \
         there. It never waits. Options: wave (\"square\", \"triangle\", \"saw\" or \"noise\"), volume (0 \
         to 10), repeat, and fade (each note dies away).",
        "play için yazılmış bir ezgiyi 0-3 numaralı kanalda hemen başlatır; o kanalda çalanı \
         keser, beklemez. Seçenekler: wave (\"square\", \"triangle\", \"saw\" ya da \"noise\"), volume \
         (0-10), repeat ve fade (her nota söner).",
        "play_on(0, \"T140 O1 L8 C G E G\", #{ wave: \"triangle\", repeat: true }); delay(2000);",
        |host, args| play_on(host, args)?
    ),
    function!(
        "play_sound(sound, [options])",
        "Starts a sound of load_sounds, or a tune's text, and never waits. One part is an effect, \
         which plays over the rest. Several parts, or one that repeats, are the music on channels 0 \
         to 3. Options: repeat, volume (0 to 10), and from (seconds).",
        "load_sounds'tan gelen bir sesi ya da bir ezgi metnini başlatır; beklemez. Tek sesli olan \
         bir efekttir, çalanların üstüne çalar. Çok sesli ya da yinelenen ezgi, 0-3 numaralı \
         kanallardaki müziğin yerini alır. Seçenekler: repeat, volume (0-10) ve from (saniye).",
        "play_sound(\"@NOISE @ENV 0,400,0 @SLIDE -24 O2 C\"); delay(500);",
        |host, args| play_sound(host, args)?
    ),
    function!(
        "tune_parts(tune)",
        "Gives each part of a tune as a map, with its settings, and its notes in steps of a \
         sixteenth. is_exact is false if those do not tell everything about it.",
        "Ezginin her sesini bir harita olarak verir: ayarları ve onaltılık adımlarla notaları. Bunlar \
         o sesi tam anlatmıyorsa is_exact false olur.",
        "print(tune_parts(\"O2 C8 E\")[0].notes);",
        |host, args| tune_parts(host, args)?
    ),
    function!(
        "stop_sound([channel])",
        "Stops one channel, or all four and the effects.",
        "Bir kanalı ya da efektlerle birlikte dördünü birden susturur.",
        "stop_sound();",
        |host, args| {
            let channels = args
                .optional(0, channel)?
                .map_or(0..ALL_CHANNELS, |one| one..one + 1);
            host.jukebox.music = None;
            sound(
                host,
                Sound::Channels(channels.map(|channel| (channel, None)).collect()),
            )
        }
    ),
];

//! Time, sound, kept data, and the request for a shutdown.

use super::{
    Function,
    arguments::{Arguments, Failure},
};
use crate::{
    base::{TICKS_PER_SECOND, message::message, value::Value},
    script::{host::Host, limits::Halt, link::Output},
    sound::{Sound, parse_music},
    storage::Home,
};

const SECONDS_IN_A_YEAR: i32 = 366 * 24 * 3600;

pub fn home(host: &Host) -> Result<&Home, Failure> {
    host.home.as_ref().ok_or_else(|| message!("there are no files here", "burada dosya kullanılamaz").into())
}

/// Data belongs to the script that was started, whichever import stores it.
fn data_owner(host: &Host) -> &str {
    host.meter.spend(5000);
    host.sources.first().map_or("console", |source| source.stem())
}

fn sound(host: &mut Host, sound: Sound) {
    host.meter.spend(100);
    host.outputs.push(Output::Sound(sound));
}

fn play(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let music = parse_music(&arguments.text(0)).map_err(|why| why.about("play"))?;
    let seconds = if music.in_background { 0.0 } else { music.seconds() };
    sound(host, Sound::Tune(music.notes));
    Ok(host.sleep_seconds(seconds)?)
}

/// The machine asks the user, and gives no tick until that is answered.
fn request_shutdown(host: &mut Host, arguments: Arguments) -> Result<bool, Failure> {
    let at = host.surroundings.clock.now.plus_millis(i64::from(arguments.within(0, 0, SECONDS_IN_A_YEAR)?) * 1000);
    host.outputs.push(Output::Shutdown(Some(at)));
    host.sleep_ticks(2)?;
    Ok(host.surroundings.shutdown_at == Some(at))
}

fn numbers<const N: usize>(pairs: [(&str, i32); N]) -> Value {
    Value::map(pairs.map(|(name, number)| (name, number.into())))
}

pub const FUNCTIONS: &[Function] = functions! {
    "delay(milliseconds)", "Waits.", "Bekler.",
        "delay(500);" => |h, a| h.sleep_seconds(a.number(0)? / 1000.0)?;
    "sleep(seconds)", "Waits, in seconds.", "Saniye cinsinden bekler.",
        "sleep(0.5);" => |h, a| h.sleep_seconds(a.number(0)?)?;
    "millis()", "Gives the milliseconds since the script started.", "Betik başladığından beri geçen milisaniyeyi verir.",
        "let start = millis(); delay(100); print(millis() - start);" => |h, _| (h.tick * 1000 / u64::from(TICKS_PER_SECOND)) as i64;
    "get_time()", "Gives #{ hour, minute, second }.", "#{ hour, minute, second } verir.",
        "print(get_time().hour);" => |h, _| {
            let now = h.surroundings.clock.now.local();
            numbers([("hour", now.hour().into()), ("minute", now.minute().into()), ("second", now.second().into())])
        };
    "get_date()", "Gives #{ year, month, day, weekday }. Sunday is 0.", "#{ year, month, day, weekday } verir. Pazar 0'dır.",
        "print(get_date().year);" => |h, _| {
            let now = h.surroundings.clock.now.local();
            let weekday = now.weekday().to_sunday_zero_offset().into();
            numbers([("year", now.year().into()), ("month", now.month().into()), ("day", now.day().into()), ("weekday", weekday)])
        };
    "sound(hertz)", "Starts a tone, which goes on until no_sound.", "no_sound çağrılana kadar süren bir ses başlatır.",
        "sound(440); delay(200); no_sound();" => |h, a| sound(h, Sound::Hold(a.within(0, 0, 32_767)? as f32));
    "no_sound()", "Ends the tone.", "Sesi keser.",
        "no_sound();" => |h, _| sound(h, Sound::Hold(0.0));
    "play(music)", "Plays a QBasic tune: A-G with #, - and dots; O octave, < and >; L length; T tempo; P pause; N note; MN, ML, MS. After MB the script does not wait.",
        "QBasic ezgisi çalar: #, - ve noktalarla A-G; O oktav, < ve >; L süre; T tempo; P es; N nota; MN, ML, MS. MB'den sonra betik beklemez.",
        "play(\"T180 O2 L8 C E G > C4\");" => |h, a| play(h, a)?;
    "args()", "Gives the words that followed the script's name.", "Betiğin adından sonra yazılan sözcükleri verir.",
        "for word in args() { print(word); }" => |h, _| Value::list(h.arguments.iter().map(String::as_str));
    "save_data(name, value)", "Keeps a value for this script's later runs.", "Bir değeri bu betiğin sonraki çalışmaları için saklar.",
        "save_data(\"best\", 120);" => |h, a| {
            let mut values = home(h)?.script_data(data_owner(h))?;
            values.insert(a.text(0), a.value(1)?);
            home(h)?.keep_script_data(data_owner(h), values)?
        };
    "load_data(name, [default])", "Gives a kept value, or the default if there is none.", "Saklanan değeri, yoksa varsayılanı verir.",
        "print(load_data(\"best\", 0));" => |h, a| {
            let default = if a.has(1) { a.value(1)? } else { Value::Unit };
            home(h)?.script_data(data_owner(h))?.remove(&a.text(0)).unwrap_or(default)
        };
    "halt()", "Ends the script and leaves its screen.", "Betiği bitirir ve ekranından çıkar.",
        "if key_pressed() { halt(); }" => |_, _| Err::<(), Halt>(Halt::Left)?;
    "request_shutdown(seconds)", "Asks the user to have the computer shut down after this long. Tells whether they agreed.",
        "Kullanıcıdan bilgisayarın bu süre sonunda kapatılması için onay ister. Onay verilip verilmediğini söyler.",
        "if request_shutdown(3600) { cancel_shutdown(); }" => |h, a| request_shutdown(h, a)?;
    "cancel_shutdown()", "Takes the shutdown timer back.", "Kapatma zamanlayıcısını iptal eder.",
        "cancel_shutdown();" => |h, _| {
            h.outputs.push(Output::Shutdown(None));
            h.surroundings.shutdown_at = None
        };
    "shutdown_seconds()", "Gives the seconds left on the shutdown timer, or () if none is set.", "Kapatma zamanlayıcısında kalan saniyeyi, kurulu değilse () verir.",
        "print(shutdown_seconds() ?? \"none\");" => |h, _| {
            h.surroundings.shutdown_at.map_or(Value::Unit, |at| Value::Int(h.surroundings.clock.now.seconds_until(at)))
        };
};

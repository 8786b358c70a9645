//! Time, sound, kept data, and the request for a shutdown.

use crate::{
    artillery::Effect,
    base::{
        message::{Message, message},
        value::Value,
    },
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function, saving, workspace, workspace_mut},
            matches::field,
        },
        devices::{host::Host, meter::Halt, protocol::Output},
        values,
    },
    sound::{Sound, continue_music},
};

/// What reading or writing a file costs, counted as operations.
const FILE_COST: usize = 5000;
const SECONDS_IN_A_YEAR: i32 = 366 * 24 * 3600;

/// Data belongs to the script that was started, whichever import stores it.
fn save_data(host: &mut Host, name: String, value: Value) -> Result<(), Failure> {
    host.meter.spend(2 * FILE_COST);
    saving(host, format!("value {name}"), |own| {
        own.kept_values.set(&own.home, &own.script, &name, value)
    })
}

fn kept(arguments: Arguments, index: usize) -> Result<Value, Failure> {
    Ok(values::to_data(arguments.values[index])
        .map_err(|why| why.about(arguments.signature.name()))?)
}

fn load_data(host: &mut Host, name: &str) -> Result<Option<Value>, Failure> {
    host.meter.spend(FILE_COST);
    let own = workspace_mut(host)?;
    Ok(own.kept_values.get(&own.home, &own.script, name)?)
}

pub fn sound(host: &mut Host, sound: Sound) {
    host.meter.spend(100);
    host.link.send(Output::Sound(sound));
}

fn play(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let music = continue_music(&arguments.text(0), &mut host.tune_style)
        .map_err(|why| why.about("play"))?;
    if host.duty.workspace().is_none() {
        return field::request(host, arguments, Effect::Play(music.notes));
    }
    host.meter.spend(music.notes.len());
    let seconds = if music.in_background {
        0.0
    } else {
        music.seconds()
    };
    sound(host, Sound::Tune(music.notes));
    Ok(host.sleep_seconds(seconds)?)
}

/// The app asks the user, and gives no tick until that is answered.
fn request_shutdown(host: &mut Host, arguments: Arguments) -> Result<bool, Failure> {
    let at = host
        .environment
        .clock
        .now
        .plus_millis(i64::from(arguments.within(0, 0, SECONDS_IN_A_YEAR)?) * 1000);
    host.link.send(Output::Shutdown(Some(at)));
    host.sleep_ticks(2)?;
    Ok(host.environment.shutdown_at == Some(at))
}

fn numbers<const N: usize>(pairs: [(&str, i32); N]) -> Value {
    Value::map(pairs.map(|(name, number)| (name, number.into())))
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "delay(milliseconds)",
        "Waits.",
        "Bekler.",
        "delay(500);",
        |host, args| host.sleep_seconds(args.number(0)? / 1000.0)?
    ),
    function!(
        "sleep(seconds)",
        "Waits, in seconds.",
        "Saniye cinsinden bekler.",
        "sleep(0.5);",
        |host, args| host.sleep_seconds(args.number(0)?)?
    ),
    function!(
        "millis()",
        "Gives the milliseconds since the script started.",
        "Betik başladığından beri geçen milisaniyeyi verir.",
        "let start = millis(); delay(100); print(millis() - start);",
        |host, _| host.clock.millis() as i64
    ),
    function!(
        "get_time()",
        "Gives #{ hour, minute, second }.",
        "#{ hour, minute, second } verir.",
        "print(get_time().hour);",
        |host, _| {
            let now = host.environment.clock.now.local();
            numbers([
                ("hour", now.hour().into()),
                ("minute", now.minute().into()),
                ("second", now.second().into()),
            ])
        }
    ),
    function!(
        "get_date()",
        "Gives #{ year, month, day, weekday }. Sunday is 0.",
        "#{ year, month, day, weekday } verir. Pazar 0'dır.",
        "print(get_date().year);",
        |host, _| {
            let now = host.environment.clock.now.local();
            let weekday = now.weekday().to_sunday_zero_offset().into();
            numbers([
                ("year", now.year().into()),
                ("month", now.month().into()),
                ("day", now.day().into()),
                ("weekday", weekday),
            ])
        }
    ),
    function!(
        "sound(hertz)",
        "Starts a tone, which goes on until no_sound.",
        "no_sound çağrılana kadar süren bir ses başlatır.",
        "sound(440); delay(200); no_sound();",
        |host, args| sound(host, Sound::Hold(args.within(0, 0, 32_767)? as f32))
    ),
    function!(
        "no_sound()",
        "Ends the tone.",
        "Sesi keser.",
        "no_sound();",
        |host, _| sound(host, Sound::Hold(0.0))
    ),
    function!(
        "play(music)",
        "Plays a QBasic tune: A-G with #, - and dots; O octave, < and >; L length; T tempo; P \
         pause; N note; MN, ML, MS; V volume; & tie; [ ] repeat; @ effects. After MB the script \
         does not wait, and a hook never does. Each setting lasts into the next play.",
        "QBasic ezgisi çalar: #, - ve noktalarla A-G; O oktav, < ve >; L süre; T tempo; P es; N \
         nota; MN, ML, MS; V ses düzeyi, & bağ, [ ] yineleme, @ efekt. MB'den sonra betik beklemez; kancalar hiç beklemez. Her ayar \
         sonraki play için de geçerlidir.",
        "play(\"T180 O2 L8 C E G > C4\");",
        |host, args| play(host, args)?
    ),
    function!(
        "args()",
        "Gives the words that followed the script's name.",
        "Betiğin adından sonra yazılan sözcükleri verir.",
        "for word in args() { print(word); }",
        |host, _| Value::list(workspace(host)?.arguments.iter().map(String::as_str))
    ),
    function!(
        "save_data(name, value)",
        "Keeps a value for this script's later runs.",
        "Bir değeri bu betiğin sonraki çalışmaları için saklar.",
        "save_data(\"best\", 120);",
        |host, args| save_data(host, args.text(0), kept(args, 1)?)?
    ),
    function!(
        "load_data(name, [default])",
        "Gives a kept value, or the default if there is none.",
        "Saklanan değeri, yoksa varsayılanı verir.",
        "print(load_data(\"best\", 0));",
        |host, args| {
            let default = if args.has(1) {
                kept(args, 1)?
            } else {
                Value::Unit
            };
            load_data(host, &args.text(0))?.unwrap_or(default)
        }
    ),
    function!(
        "todo(words)",
        "Stands for code that is not written yet. A run stops here, and shows the words.",
        "Henüz yazılmamış kodun yerini tutar. Program burada durur ve açıklamayı gösterir.",
        "if false { todo(\"work out the average\"); }",
        |_, args| {
            let words = args.text(0);
            Err::<rhai::Dynamic, Message>(message!(
                "this step is only a plan; write its code: {words}",
                "bu adım henüz taslak; kodunu yazın: {words}"
            ))?
        }
    ),
    function!(
        "halt([code])",
        "Ends the script and leaves its screen. A code other than 0 makes the exit status 1.",
        "Betiği bitirir ve ekranından çıkar. 0'dan farklı bir kod, çıkış durumunu 1 yapar.",
        "if key_pressed() { halt(); }",
        |host, args| {
            if args
                .optional(0, Arguments::whole)?
                .is_some_and(|code| code != 0)
            {
                host.link.send(Output::GaveUp);
            }
            Err::<(), Halt>(Halt::Left)?
        }
    ),
    function!(
        "request_shutdown(seconds)",
        "Asks the user to have the computer shut down after this long. Tells whether they agreed.",
        "Kullanıcıdan bilgisayarın bu süre sonunda kapatılması için onay ister. Onay verilip \
         verilmediğini söyler.",
        "if request_shutdown(3600) { cancel_shutdown(); }",
        |host, args| request_shutdown(host, args)?
    ),
    function!(
        "cancel_shutdown()",
        "Takes the shutdown timer back.",
        "Kapatma zamanlayıcısını iptal eder.",
        "cancel_shutdown();",
        |host, _| {
            host.link.send(Output::Shutdown(None));
            host.environment.shutdown_at = None
        }
    ),
    function!(
        "shutdown_seconds()",
        "Gives the seconds left on the shutdown timer, or () if none is set.",
        "Kapatma zamanlayıcısında kalan saniyeyi, kurulu değilse () verir.",
        "print(shutdown_seconds() ?? \"none\");",
        |host, _| {
            host.environment.shutdown_at.map_or(Value::Unit, |at| {
                Value::Int(host.environment.clock.now.seconds_until(at))
            })
        }
    ),
];

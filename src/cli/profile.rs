//! The table that `run --profile` ends with.

use crate::{base::message::Lang, script::Profile};
use std::time::Duration;

pub fn table(profile: &Profile, lang: Lang) -> String {
    let functions = profile.functions();
    let millis = |time: Duration| time.as_secs_f64() * 1e3;
    let whole: f64 = functions.iter().map(|function| millis(function.own)).sum();
    let [own, share, total, calls, name] = lang.pick(
        ["own ms", "share", "total ms", "calls", "function"],
        ["kendi ms", "pay", "toplam ms", "çağrı", "fonksiyon"],
    );
    let mut lines = vec![format!(
        "{own:>10} {share:>6} {total:>10} {calls:>10}  {name}"
    )];
    for function in functions {
        let own = millis(function.own);
        let share = 100.0 * own / whole.max(f64::MIN_POSITIVE);
        let total = millis(function.total);
        let name = match function.name.as_str() {
            "" => lang.pick("(top level)", "(en dış düzey)"),
            name => name,
        };
        let line = format!(
            "{own:>10.1} {share:>5.1}% {total:>10.1} {:>10}  {name} {}",
            function.calls, function.place
        );
        lines.push(line.trim_end().into());
    }
    lines.join("\n")
}

//! Rhai's `timestamp()`, on the page's clock. A browser has no clock that Rhai's own could read.

use crate::script::devices::host::SharedHost;
use rhai::Engine;

/// In seconds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Timestamp(f64);

pub fn register(engine: &mut Engine, host: &SharedHost) {
    let host = host.clone();
    let now = move || Timestamp(host.borrow().link.work_clock.real_time().as_secs_f64());
    engine.register_type_with_name::<Timestamp>("timestamp");
    engine.register_fn("timestamp", now.clone());
    let elapsed = move |then: &mut Timestamp| now().0 - then.0;
    engine.register_fn("elapsed", elapsed.clone());
    engine.register_get("elapsed", elapsed);
    engine.register_fn("-", |a: Timestamp, b: Timestamp| a.0 - b.0);
    for (sign, way) in [("+", 1.0), ("-", -1.0)] {
        engine.register_fn(sign, move |a: Timestamp, seconds: f64| {
            Timestamp(a.0 + way * seconds)
        });
        engine.register_fn(sign, move |a: Timestamp, seconds: i64| {
            Timestamp(a.0 + way * seconds as f64)
        });
    }
    engine.register_fn("==", |a: Timestamp, b: Timestamp| a == b);
    engine.register_fn("!=", |a: Timestamp, b: Timestamp| a != b);
    engine.register_fn("<", |a: Timestamp, b: Timestamp| a < b);
    engine.register_fn("<=", |a: Timestamp, b: Timestamp| a <= b);
    engine.register_fn(">", |a: Timestamp, b: Timestamp| a > b);
    engine.register_fn(">=", |a: Timestamp, b: Timestamp| a >= b);
}

//! `**` on fractions through libm, so that its last digit is the same on every system.

use crate::{
    lang::rewrite::helpers::{EXPONENT, POWER},
    script::{api::failure::RhaiError, devices::meter::Meter, values::as_real},
};
use rhai::{Dynamic, Engine, NativeCallContext};
use std::{any::TypeId, rc::Rc};

/// The right side of a `**=`.
#[derive(Clone)]
struct Exponent(Dynamic);

fn power(
    context: &NativeCallContext,
    mut x: Dynamic,
    mut y: Dynamic,
) -> Result<Dynamic, RhaiError> {
    match (as_real(&x), as_real(&y)) {
        (Some(base), Some(exponent)) if x.is_float() || y.is_float() => {
            Ok(libm::pow(base, exponent).into())
        }
        _ => context.call_native_fn_raw("**", false, &mut [&mut x, &mut y]),
    }
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>) {
    let meter = meter.clone();
    engine.register_fn(
        POWER,
        move |context: NativeCallContext, x: Dynamic, y: Dynamic| {
            meter.refund(1);
            power(&context, x, y)
        },
    );
    engine.register_fn(EXPONENT, Exponent);
    let types = [TypeId::of::<Dynamic>(), TypeId::of::<Exponent>()];
    engine.register_raw_fn("**=", types, |context, values| {
        let exponent = values[1].take().try_cast::<Exponent>();
        let exponent = exponent.map(|Exponent(value)| value).unwrap_or_default();
        *values[0] = power(&context, values[0].clone(), exponent)?;
        Ok(())
    });
}

/// How level 2 does it: Rhai looks every operator up as a function, at one more operation each.
pub fn use_slow_operators(engine: &mut Engine) {
    engine.set_fast_operators(false);
    engine.register_fn("**", |x: f64, y: f64| libm::pow(x, y));
    engine.register_fn("**", |x: f64, y: i64| libm::pow(x, y as f64));
    engine.register_fn("**", |x: i64, y: f64| libm::pow(x as f64, y));
    engine.register_fn("**=", |x: &mut f64, y: f64| *x = libm::pow(*x, y));
    engine.register_fn("**=", |x: &mut f64, y: i64| *x = libm::pow(*x, y as f64));
}

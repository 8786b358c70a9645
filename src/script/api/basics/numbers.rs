//! Random numbers, and mathematics that takes whole numbers too and is the same on every platform.

use crate::{
    base::{
        Random,
        message::{Text, message},
        random_below, seeded,
    },
    script::api::{
        arguments::Arguments,
        failure::Failure,
        function::{Function, function},
    },
};
use rand::Rng;
use rhai::Dynamic;

const MOST_DECIMALS: i32 = 100;

/// The first argument with as many decimals as the second asks for.
pub(in crate::script::api) fn with_decimals(args: Arguments) -> Result<String, Failure> {
    let number = args.real(0)?;
    let decimals = args.within(1, 0, MOST_DECIMALS)? as usize;
    // The shortest text is what the user wrote: 2.675, though the float is a little less.
    let shortest = match args.values[0].as_int() {
        Ok(whole) => whole.unsigned_abs().to_string(),
        Err(_) if number.is_finite() => number.abs().to_string(),
        Err(_) => return Ok(number.to_string()),
    };
    let rounded = rounded_text(&shortest, decimals);
    let is_zero = rounded.bytes().all(|sign| matches!(sign, b'0' | b'.'));
    let sign = if number < 0.0 && !is_zero { "-" } else { "" };
    Ok(format!("{sign}{rounded}"))
}

/// Rounds the digits of a number that has no sign, as on paper.
fn rounded_text(number: &str, decimals: usize) -> String {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let kept = fraction.bytes().chain(std::iter::repeat(b'0'));
    let mut digits: Vec<u8> = whole.bytes().chain(kept.take(decimals)).collect();
    let first_dropped = fraction.as_bytes().get(decimals);
    if first_dropped.is_some_and(|&digit| digit >= b'5') {
        match digits.iter().rposition(|&digit| digit != b'9') {
            Some(last) => {
                digits[last] += 1;
                digits[last + 1..].fill(b'0');
            }
            None => {
                digits.fill(b'0');
                digits.insert(0, b'1');
            }
        }
    }
    if decimals > 0 {
        digits.insert(digits.len() - decimals, b'.');
    }
    digits.into_iter().map(char::from).collect()
}

fn round(args: Arguments) -> Result<Dynamic, Failure> {
    if !args.has(1) {
        return args.rounded(f64::round);
    }
    let rounded = with_decimals(args)?;
    Ok(match args.values[0].as_int() {
        Ok(whole) => Dynamic::from_int(whole),
        Err(_) => Dynamic::from_float(rounded.parse().unwrap_or(f64::NAN)),
    })
}

/// The failure of an upper end that lies below the lower one, which is the argument before it.
fn too_low(args: Arguments, index: usize) -> Failure {
    let low = args.text(index - 1);
    args.wrong(index, message!("{low} or more", "{low} ya da daha büyük"))
}

fn clamp(args: Arguments) -> Result<Dynamic, Failure> {
    let whole = |index: usize| args.values[index].as_int().ok();
    if let (Some(x), Some(low), Some(high)) = (whole(0), whole(1), whole(2)) {
        if low > high {
            return Err(too_low(args, 2));
        }
        return Ok(Dynamic::from_int(x.clamp(low, high)));
    }
    let x = args.real(0)?;
    let low = args.number(1)?;
    let high = args.number(2)?;
    if low > high {
        return Err(too_low(args, 2));
    }
    Ok(Dynamic::from_float(x.clamp(low, high)))
}

/// Cutting a fraction off an end would give numbers outside the range.
fn whole_end(args: Arguments, index: usize) -> Result<i64, Failure> {
    if args.number(index)?.fract() != 0.0 {
        return Err(args.wrong(index, Text("a whole number", "bir tam sayı")));
    }
    args.whole(index)
}

fn random_between(random: &mut Random, args: Arguments) -> Result<i64, Failure> {
    let low = whole_end(args, 0)?;
    let high = whole_end(args, 1)?;
    if low > high {
        return Err(too_low(args, 1));
    }
    let step = match high.abs_diff(low).checked_add(1) {
        Some(count) => random_below(random, count),
        None => random.next_u64(),
    };
    Ok(low.wrapping_add_unsigned(step))
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "random([n], [high])",
        "Gives a whole number from 0 to n-1. With two numbers, one from n to high, both included. \
         With none, a fraction from 0 up to 1.",
        "0 ile n-1 arasında bir tam sayı verir. İki sayıyla, ikisi de dahil n ile high arasında \
         bir tam sayı. Sayı yoksa 0 ile 1 arasında bir kesir.",
        "print(random(6) + 1); print(random(1, 6));",
        |host, args| match args.values.len() {
            0 => Dynamic::from_float((host.random.next_u64() >> 11) as f64 / (1_u64 << 53) as f64),
            1 => {
                let count = u64::try_from(args.whole(0)?)
                    .map_err(|_| args.wrong(0, Text("0 or more", "0 ya da daha büyük")))?;
                Dynamic::from_int(random_below(&mut host.random, count) as i64)
            }
            _ => Dynamic::from_int(random_between(&mut host.random, args)?),
        }
    ),
    function!(
        "randomize([seed])",
        "With a seed, restarts the random numbers from it. Without one it does nothing: they \
         start shuffled.",
        "Tohum verilirse rastgele sayıları ondan başlatır. Verilmezse bir şey yapmaz: zaten \
         karışık başlarlar.",
        "randomize(7); print(random(100));",
        |host, args| if args.has(0) {
            host.random = seeded(args.whole(0)? as u64)
        }
    ),
    function!(
        "sqrt(x)",
        "Gives the square root.",
        "Karekökü verir.",
        "print(sqrt(2));",
        |_, args| args.real(0)?.sqrt()
    ),
    function!(
        "sqr(x)",
        "Gives the square.",
        "Karesini verir.",
        "print(sqr(1.5));",
        |_, args| {
            let whole = args.values[0]
                .as_int()
                .ok()
                .and_then(|whole| whole.checked_mul(whole));
            whole.map_or(
                Dynamic::from_float(args.real(0)? * args.real(0)?),
                Dynamic::from_int,
            )
        }
    ),
    function!(
        "pow(x, y)",
        "Gives x to the power y.",
        "x üzeri y'yi verir.",
        "print(pow(2, 0.5));",
        |_, args| libm::pow(args.real(0)?, args.real(1)?)
    ),
    function!(
        "exp(x)",
        "Gives e to the power x.",
        "e üzeri x'i verir.",
        "print(exp(1));",
        |_, args| libm::exp(args.real(0)?)
    ),
    function!(
        "ln(x)",
        "Gives the natural logarithm.",
        "Doğal logaritmayı verir.",
        "print(ln(10));",
        |_, args| libm::log(args.real(0)?)
    ),
    function!(
        "log(x, [base])",
        "Gives the logarithm to base 10, or to the given base.",
        "10 tabanında ya da verilen tabanda logaritmayı verir.",
        "print(log(1000));",
        |_, args| if args.has(1) {
            libm::log(args.real(0)?) / libm::log(args.real(1)?)
        } else {
            libm::log10(args.real(0)?)
        }
    ),
    function!(
        "sin(x)",
        "Gives the sine of an angle in radians.",
        "Radyan cinsinden açının sinüsünü verir.",
        "print(sin(PI() / 2));",
        |_, args| libm::sin(args.real(0)?)
    ),
    function!(
        "cos(x)",
        "Gives the cosine of an angle in radians.",
        "Radyan cinsinden açının kosinüsünü verir.",
        "print(cos(0));",
        |_, args| libm::cos(args.real(0)?)
    ),
    function!(
        "tan(x)",
        "Gives the tangent of an angle in radians.",
        "Radyan cinsinden açının tanjantını verir.",
        "print(tan(1));",
        |_, args| libm::tan(args.real(0)?)
    ),
    function!(
        "asin(x)",
        "Gives the angle with this sine.",
        "Sinüsü bu olan açıyı verir.",
        "print(asin(1));",
        |_, args| libm::asin(args.real(0)?)
    ),
    function!(
        "acos(x)",
        "Gives the angle with this cosine.",
        "Kosinüsü bu olan açıyı verir.",
        "print(acos(0));",
        |_, args| libm::acos(args.real(0)?)
    ),
    function!(
        "atan|arctan|ArcTan|atan2(x, [across])",
        "Gives the angle with this tangent. With two numbers, the angle of a rise x over a \
         distance across.",
        "Tanjantı bu olan açıyı verir. İki sayıyla, across uzaklığında x yükselişin açısını.",
        "print(atan(1, 1));",
        |_, args| if args.has(1) {
            libm::atan2(args.real(0)?, args.real(1)?)
        } else {
            libm::atan(args.real(0)?)
        }
    ),
    function!(
        "hypot(x, y)",
        "Gives the length of a step of x and y.",
        "x ve y kadarlık adımın uzunluğunu verir.",
        "print(hypot(3, 4));",
        |_, args| libm::hypot(args.real(0)?, args.real(1)?)
    ),
    function!(
        "to_radians(x)",
        "Turns degrees into radians.",
        "Dereceyi radyana çevirir.",
        "print(sin(to_radians(30)));",
        |_, args| args.real(0)?.to_radians()
    ),
    function!(
        "to_degrees(x)",
        "Turns radians into degrees.",
        "Radyanı dereceye çevirir.",
        "print(to_degrees(PI()));",
        |_, args| args.real(0)?.to_degrees()
    ),
    function!(
        "round(x, [digits])",
        "Gives the nearest whole value, as a float; to_int makes it an integer. With digits, it \
         keeps that many decimals. Halves go away from zero.",
        "En yakın tam değeri ondalık olarak verir; to_int onu tam sayı yapar. digits verilirse \
         o kadar ondalık basamak bırakır. Yarımlar sıfırdan uzağa yuvarlanır.",
        "print(round(2.6).to_int()); print(round(3.14159, 2));",
        |_, args| round(args)?
    ),
    function!(
        "clamp(x, low, high)",
        "Gives x, or the nearer end if x is not between low and high.",
        "x değerini verir; low ile high arasında değilse yakın olan ucu.",
        "print(clamp(120, 0, 100));",
        |_, args| clamp(args)?
    ),
    function!(
        "floor(x)",
        "Rounds down.",
        "Aşağı yuvarlar.",
        "print(floor(2.6));",
        |_, args| args.rounded(f64::floor)?
    ),
    function!(
        "ceiling|ceil(x)",
        "Rounds up.",
        "Yukarı yuvarlar.",
        "print(ceiling(2.1));",
        |_, args| args.rounded(f64::ceil)?
    ),
    function!(
        "trunc(x)",
        "Gives the whole part, as an integer.",
        "Tam kısmı tam sayı olarak verir.",
        "print(trunc(2.6));",
        |_, args| args.whole(0)?
    ),
    function!(
        "frac(x)",
        "Gives the part after the decimal mark.",
        "Sayının ondalık kısmını verir.",
        "print(frac(2.25));",
        |_, args| args.real(0)?.fract()
    ),
    function!(
        "odd(x)",
        "Tells whether a whole number is odd.",
        "Tam sayının tek olup olmadığını söyler.",
        "print(odd(3));",
        |_, args| args.whole(0)? % 2 != 0
    ),
];

//! Random numbers, and mathematics that takes whole numbers too and is the same on every platform.

use super::function::{Function, function};
use crate::base::{message::Text, random_below, seeded};
use rand::Rng;
use rhai::Dynamic;

pub const FUNCTIONS: &[Function] = &[
    function!(
        "random([n])",
        "Gives a whole number from 0 to n-1. With no n, a fraction from 0 up to 1.",
        "0 ile n-1 arasında bir tam sayı verir. n yoksa 0 ile 1 arasında bir kesir.",
        "print(random(6) + 1);",
        |host, args| match args.has(0) {
            false =>
                Dynamic::from_float((host.random.next_u64() >> 11) as f64 / (1_u64 << 53) as f64),
            true => {
                let count = u64::try_from(args.whole(0)?)
                    .map_err(|_| args.wrong(0, Text("0 or more", "0 ya da daha büyük")))?;
                Dynamic::from_int(random_below(&mut host.random, count) as i64)
            }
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
        "round(x)",
        "Gives the nearest whole value, as a float. to_int makes it an integer.",
        "En yakın tam değeri ondalık olarak verir. to_int onu tam sayı yapar.",
        "print(round(2.6).to_int());",
        |_, args| args.rounded(f64::round)?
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
        "odd(x)",
        "Tells whether a whole number is odd.",
        "Tam sayının tek olup olmadığını söyler.",
        "print(odd(3));",
        |_, args| args.whole(0)? % 2 != 0
    ),
];

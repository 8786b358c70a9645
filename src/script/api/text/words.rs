//! Turkish-aware text, the two languages, and assertions.

use crate::{
    base::{
        message::{Message, Text, message},
        numerals, sizes, text,
    },
    script::{
        api::{
            arguments::Arguments,
            basics::numbers,
            failure::Failure,
            function::{Function, function},
        },
        devices::meter::Meter,
        shared::are_equal,
        values::{self, quoted},
    },
};
use rhai::{Dynamic, ImmutableString};
use std::convert::Infallible;

/// What a line takes beyond its letters.
const LINE_BYTES: usize = 100;

const LONGEST_SHOWN: usize = 300;

/// Equality as `==` has it: 2 equals 2.0, and "a" equals 'a'.
fn same(a: &Dynamic, b: &Dynamic) -> bool {
    are_equal::<Infallible>(a, b, &mut |a, b| Ok(same_leaves(a, b))) == Ok(true)
}

pub fn same_leaves(a: &Dynamic, b: &Dynamic) -> bool {
    let words = |value: &Dynamic| {
        value
            .read_lock::<ImmutableString>()
            .map(|text| text.to_string())
            .or_else(|| value.as_char().ok().map(Into::into))
    };
    if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int()) {
        a == b
    } else if let (Some(a), Some(b)) = (values::as_real(a), values::as_real(b)) {
        // Beside infinity the allowance would be infinite too.
        let gap = (a - b).abs();
        a == b || gap.is_finite() && gap <= f64::EPSILON * a.abs().max(b.abs())
    } else if let (Some(a), Some(b)) = (words(a), words(b)) {
        a == b
    } else {
        a.type_id() == b.type_id() && quoted(a, 1 << 20) == quoted(b, 1 << 20)
    }
}

/// The first argument as text, and the spaces that fill it out to the width.
fn text_and_padding(meter: &Meter, args: Arguments) -> Result<(String, String), Failure> {
    let words = args.text(0);
    let width = sizes::count(args.whole(1)?);
    let missing = width.saturating_sub(text::composed(&words).chars().count());
    let bytes = missing.saturating_add(words.len());
    meter.afford(bytes.saturating_mul(2))?;
    meter.spend(bytes / 64);
    Ok((words, " ".repeat(missing)))
}

fn to_number(args: Arguments) -> Result<Dynamic, Failure> {
    if let Ok(number) = args.values[0].as_float() {
        return Ok(Dynamic::from_float(number));
    }
    let mut words = text::plain(&args.text(0));
    if args.level.reads_text_freely() {
        words = numerals::ungrouped(&words).into();
    }
    if let Ok(whole) = words.trim().parse::<i64>() {
        return Ok(Dynamic::from_int(whole));
    }
    let wanted = Text(
        "a number such as 12, 3.5 or 3,5",
        "12, 3.5 ya da 3,5 gibi bir sayı",
    );
    let number = text::parse_number(&words).ok_or_else(|| args.wrong(0, wanted))?;
    Ok(Dynamic::from_float(number))
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "format(number, digits)",
        "Gives the number as text, with exactly this many decimals.",
        "Sayıyı tam bu kadar ondalık basamakla, metin olarak verir.",
        "print(format(3.14159, 2));",
        |_, args| numbers::with_decimals(args)?
    ),
    function!(
        "pad_left(value, width)",
        "Gives the value as text, with spaces before it up to the width.",
        "Değeri metin olarak verir; genişliğe ulaşana kadar soluna boşluk ekler.",
        "print(pad_left(42, 6));",
        |host, args| {
            let (words, padding) = text_and_padding(&host.meter, args)?;
            [padding, words].concat()
        }
    ),
    function!(
        "pad_right(value, width)",
        "Gives the value as text, with spaces after it up to the width.",
        "Değeri metin olarak verir; genişliğe ulaşana kadar sağına boşluk ekler.",
        "print(pad_right(\"Ayşe\", 8) + 90);",
        |host, args| {
            let (words, padding) = text_and_padding(&host.meter, args)?;
            [words, padding].concat()
        }
    ),
    function!(
        "to_number(text)",
        "Gives the number that the text holds: 12 is whole, and 3.5 and 3,5 are both fractions. \
         2.750,50 and 2,750.50 are read too.",
        "Metindeki sayıyı verir: 12 tam sayı olur; 3,5 de 3.5 de ondalık sayı. 2.750,50 ve \
         2,750.50 de okunur.",
        "print(to_number(\"3,5\") * 2);",
        |_, args| to_number(args)?
    ),
    function!(
        "lang()",
        "Gives the language: \"tr\" or \"en\".",
        "Dili verir: \"tr\" ya da \"en\".",
        "print(lang());",
        |host, _| host.environment.lang.code().to_owned()
    ),
    function!(
        "by_lang(english, turkish)",
        "Gives one of two values, by the language.",
        "Dile göre iki değerden birini verir.",
        "print(by_lang(\"Hello\", \"Merhaba\"));",
        |host, args| args.values[host.environment.lang.pick(0, 1)].clone()
    ),
    function!(
        "to_upper_tr(text)",
        "Gives capitals by Turkish rules: i becomes İ, and ı becomes I.",
        "Türkçe kurallarla büyük harfe çevirir: i İ, ı I olur.",
        "print(to_upper_tr(\"ışık için\"));",
        |_, args| text::upper_turkish(&args.text(0))
    ),
    function!(
        "to_lower_tr(text)",
        "Gives small letters by Turkish rules: İ becomes i, and I becomes ı.",
        "Türkçe kurallarla küçük harfe çevirir: İ i, I ı olur.",
        "print(to_lower_tr(\"IŞIK\"));",
        |_, args| text::lower_turkish(&args.text(0))
    ),
    function!(
        "tidy(text)",
        "Gives the text without spaces at its ends, with accents joined to their letters and \
         quotes made straight.",
        "Metni uçlarındaki boşluklar atılmış, imleri harfleriyle birleşmiş, tırnakları düzelmiş \
         olarak verir.",
        "print(tidy(\"  Ali’nin \"));",
        |_, args| text::plain(&args.text(0)).trim().to_owned()
    ),
    function!(
        "is_letter(letter)",
        "Tells whether this is a letter of any alphabet.",
        "Herhangi bir alfabenin harfi olup olmadığını söyler.",
        "print(is_letter('ğ'));",
        |_, args| args.text(0).parse::<char>().is_ok_and(char::is_alphabetic)
    ),
    function!(
        "ord(letter)",
        "Gives a letter's number.",
        "Bir harfin numarasını verir.",
        "print(ord(\"A\"));",
        |_, args| args
            .text(0)
            .chars()
            .next()
            .map_or(0, |letter| i64::from(u32::from(letter)))
    ),
    function!(
        "chr(number)",
        "Gives the letter with this number.",
        "Bu numaralı harfi verir.",
        "print(chr(65));",
        |_, args| String::from(
            char::from_u32(args.within(0, 0, 0x10_FFFF)? as u32)
                .unwrap_or(char::REPLACEMENT_CHARACTER)
        )
    ),
];

pub const TESTS: &[Function] = &[
    function!(
        "assert(condition, [note])",
        "Fails unless the condition is true.",
        "Koşul doğru değilse hata verir.",
        "assert(2 + 2 == 4);",
        |_, args| if args.values[0].as_bool() != Ok(true) {
            let failed = message!("assertion failed", "doğrulama başarısız");
            return Err(if args.has(1) {
                failed.join(": ", &Message::verbatim(args.text(1)))
            } else {
                failed
            }
            .into());
        }
    ),
    function!(
        "assert_eq(actual, expected)",
        "Fails unless the two values are equal, and shows both.",
        "İki değer eşit değilse hata verir ve ikisini de gösterir.",
        "assert_eq(7 / 2, 3);",
        |host, args| if !same(args.values[0], args.values[1]) {
            let actual = quoted(args.values[0], LONGEST_SHOWN);
            let expected = quoted(args.values[1], LONGEST_SHOWN);
            if let Some(examination) = host.duty.examination() {
                examination.test.feedback.wanted = Some(Message::verbatim(&expected));
                examination.test.feedback.came = Some(actual.clone());
            }
            return Err(message!(
                "assert_eq: {actual} is not {expected}",
                "assert_eq: {actual} ile {expected} eşit değil"
            )
            .into());
        }
    ),
    function!(
        "wrap_text(text, columns)",
        "Breaks a text into an array of lines of at most so many letters, at spaces where it can.",
        "Metni, her biri en çok bu kadar harflik satırlardan oluşan bir diziye böler; olabildiğince \
         boşluklardan keser.",
        "for line in wrap_text(\"Three kittens wait for dinner\", 14) { print(line); }",
        |host, args| {
            let (words, columns) = (args.text(0), args.within(1, 1, 10_000)? as usize);
            let most_lines = 2 * words.len() / columns + words.matches('\n').count();
            host.meter.afford(words.len() + most_lines * LINE_BYTES)?;
            host.meter.spend(words.len() / 8 + most_lines);
            text::wrap(&words, columns)
                .into_iter()
                .map(Dynamic::from)
                .collect::<rhai::Array>()
        }
    ),
];

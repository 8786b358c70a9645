//! Turkish-aware text, the two languages, and assertions.

use super::function::{Function, function};
use crate::{
    base::{
        message::{Message, message},
        text,
    },
    script::values::quoted,
};
use rhai::{Array, Dynamic, ImmutableString, Map};

const LONGEST_SHOWN: usize = 300;
const DEEPEST_COMPARED: usize = 200;

/// Equality as `==` has it: 2 equals 2.0, and "a" equals 'a'.
fn same(a: &Dynamic, b: &Dynamic, depth: usize) -> bool {
    let number = |value: &Dynamic| {
        value
            .as_float()
            .or_else(|_| value.as_int().map(|whole| whole as f64))
            .ok()
    };
    let words = |value: &Dynamic| {
        value
            .read_lock::<ImmutableString>()
            .map(|text| text.to_string())
            .or_else(|| value.as_char().ok().map(Into::into))
    };
    if depth > DEEPEST_COMPARED {
        false
    } else if let (Some(a), Some(b)) = (a.read_lock::<Array>(), b.read_lock::<Array>()) {
        a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| same(a, b, depth + 1))
    } else if let (Some(a), Some(b)) = (a.read_lock::<Map>(), b.read_lock::<Map>()) {
        a.keys().eq(b.keys())
            && a.values()
                .zip(b.values())
                .all(|(a, b)| same(a, b, depth + 1))
    } else if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int()) {
        a == b
    } else if let (Some(a), Some(b)) = (number(a), number(b)) {
        a == b || (a - b).abs() <= f64::EPSILON * a.abs().max(b.abs())
    } else if let (Some(a), Some(b)) = (words(a), words(b)) {
        a == b
    } else {
        a.type_id() == b.type_id() && quoted(a, 1 << 20) == quoted(b, 1 << 20)
    }
}

pub const FUNCTIONS: &[Function] = &[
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
        |_, args| if !same(args.values[0], args.values[1], 0) {
            let actual = quoted(args.values[0], LONGEST_SHOWN);
            let expected = quoted(args.values[1], LONGEST_SHOWN);
            return Err(message!(
                "assert_eq: {actual} is not {expected}",
                "assert_eq: {actual} ile {expected} eşit değil"
            )
            .into());
        }
    ),
];

//! Turns the bytes of a file, as people save it, into text.

use super::{
    message::{Message, message},
    text,
};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use oem_cp::{code_table::DECODING_TABLE_CP857, decode_string_incomplete_table_lossy};

/// DOS editors end a file with it.
const END_MARK: char = '\u{1A}';

/// A byte-order mark overrules the detector's guess.
fn read(bytes: &[u8]) -> (String, &'static Encoding, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(b"tr"), Utf8Detection::Allow);
    let (text, encoding, is_damaged) = guess.decode(bytes);
    (text.into(), encoding, is_damaged)
}

/// The text, without a byte-order mark or DOS's end mark. Line ends are kept.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = read(bytes);
    let text = text.trim_start_matches('\u{FEFF}');
    match text.trim_end().strip_suffix(END_MARK) {
        Some(body) => body.trim_end_matches(END_MARK).into(),
        None => text.into(),
    }
}

/// The same, unless control codes come out. Those show bytes that are not text, or an encoding
/// that was not recognised.
pub fn decode_checked(bytes: &[u8]) -> Result<String, Message> {
    let words = decode(bytes);
    let is_usual = |letter: char| matches!(letter, '\t' | '\n' | '\r' | '\u{C}' | '\u{1B}');
    let mut letters = words.char_indices();
    let Some((offset, letter)) = letters.find(|&(_, one)| one.is_control() && !is_usual(one))
    else {
        return Ok(words);
    };
    let line = text::unix_line_ends(&words[..offset]).matches('\n').count() + 1;
    let code = u32::from(letter);
    Err(message!(
        "this is not text in an encoding that Bomba knows: line {line} has the control code \
         U+{code:04X}; save it as UTF-8",
        "bu, Bomba'nın tanıdığı bir kodlamada metin değil: {line}. satırda U+{code:04X} denetim \
         kodu var; UTF-8 olarak kaydedin"
    ))
}

/// The name of the encoding that `decode` reads the bytes in, unless they are sound UTF-8.
pub fn other_encoding(bytes: &[u8]) -> Option<&'static str> {
    let (_, encoding, is_damaged) = read(bytes);
    (encoding != UTF_8 || is_damaged).then(|| encoding.name())
}

/// Such a text cannot be split into lines before it is decoded.
pub fn is_utf16(start: &[u8]) -> bool {
    Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// A name in a zip. Windows writes those in DOS's code page, and everything else in UTF-8.
pub fn decode_zipped_name(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(name) => text::composed(name),
        Err(_) => decode_string_incomplete_table_lossy(bytes, &DECODING_TABLE_CP857),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::WINDOWS_1254;

    const TEXT: &str = "let sayı = \"ğİş\";\n";

    fn wide(bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        TEXT.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_way_of_saving_decodes_alike() {
        let forms = [
            [b"\xEF\xBB\xBF", TEXT.as_bytes()].concat(),
            [vec![0xFF, 0xFE], wide(u16::to_le_bytes)].concat(),
            [vec![0xFE, 0xFF], wide(u16::to_be_bytes)].concat(),
            WINDOWS_1254.encode(TEXT).0.to_vec(),
            format!("{}\u{1A}", TEXT.replace('\n', "\r\n")).into_bytes(),
            TEXT.replace('\n', "\r")
                .replace(' ', "\u{A0}")
                .replace('ş', "s\u{327}")
                .into_bytes(),
        ];
        for form in forms {
            assert_eq!(text::cleaned(&decode_checked(&form).unwrap()), TEXT);
        }
    }

    #[test]
    fn a_short_turkish_line_is_read_as_windows_wrote_it() {
        for line in [
            "ı",
            "İ",
            "ş",
            "Ğ",
            "ü",
            "ışık",
            "Işıl;85",
            "Çağrı",
            "ÖĞÜŞ",
            "kâğıt",
            "“çay”",
            "print(\"ğ\");",
        ] {
            assert_eq!(decode(&WINDOWS_1254.encode(line).0), line);
        }
    }

    #[test]
    fn control_codes_get_a_message_with_their_line() {
        let why = |bytes: &[u8]| decode_checked(bytes).unwrap_err().en;
        assert!(why(&wide(u16::to_le_bytes)).contains("line 1 has the control code U+0000"));
        assert!(why(b"a\r\nb\r\n\x07").contains("line 3"));
    }
}

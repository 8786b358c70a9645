//! Numbers as people write them, with a dot or a comma for decimals and the other for thousands.

use std::borrow::Cow;

/// Which sign stands before the decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Dot,
    Comma,
}

/// What a number's own digits tell of its signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// It has no sign between its digits.
    Whole,
    /// It is a number only with this decimal mark: `3,5`, `1.200.000` or `2.750,50`.
    Only(DecimalMark),
    /// It is a different number with each: `12.400`.
    Either,
}

impl DecimalMark {
    pub fn sign(self) -> char {
        match self {
            Self::Dot => '.',
            Self::Comma => ',',
        }
    }

    pub fn thousands_sign(self) -> char {
        match self {
            Self::Dot => ',',
            Self::Comma => '.',
        }
    }

    fn reads(self, digits: &str) -> bool {
        let are_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        let (whole, decimals) = digits.split_once(self.sign()).unwrap_or((digits, "0"));
        let is_whole = match whole.split_once(self.thousands_sign()) {
            None => are_digits(whole),
            Some((first, groups)) => {
                let mut groups = groups.split(self.thousands_sign());
                are_digits(first)
                    && first.len() <= 3
                    && !first.starts_with('0')
                    && groups.all(|group| group.len() == 3 && are_digits(group))
            }
        };
        is_whole && are_digits(decimals)
    }
}

/// `None` if the text is no number.
pub fn reading(text: &str) -> Option<Reading> {
    let text = text.trim();
    let digits = text.strip_prefix(['-', '+', '−']).unwrap_or(text);
    match [DecimalMark::Dot, DecimalMark::Comma].map(|mark| mark.reads(digits)) {
        [true, true] if digits.contains(['.', ',']) => Some(Reading::Either),
        [true, true] => Some(Reading::Whole),
        [true, false] => Some(Reading::Only(DecimalMark::Dot)),
        [false, true] => Some(Reading::Only(DecimalMark::Comma)),
        [false, false] => None,
    }
}

/// The text without its signs for thousands, where it is certain that they are such.
pub fn ungrouped(text: &str) -> Cow<'_, str> {
    match reading(text) {
        Some(Reading::Only(mark)) => text.replace(mark.thousands_sign(), "").into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::{DecimalMark::*, Reading::*, *};

    #[test]
    fn a_number_tells_its_decimal_mark_where_it_can() {
        let cases = [
            ("850", Some(Whole)),
            ("3,5", Some(Only(Comma))),
            ("-2.750,50", Some(Only(Comma))),
            ("1.200.000", Some(Only(Comma))),
            ("2,750.50", Some(Only(Dot))),
            ("0.125", Some(Only(Dot))),
            ("1234.567", Some(Only(Dot))),
            ("12.400", Some(Either)),
            ("12.05.2024", None),
            ("1,2,3", None),
            ("", None),
        ];
        for (text, wanted) in cases {
            assert_eq!(reading(text), wanted, "{text}");
        }
    }
}

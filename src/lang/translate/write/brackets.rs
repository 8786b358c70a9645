//! Puts arguments into a phrase, with the brackets that they need there and no others.

/// How tightly a piece of code holds together, the loosest first. One order serves all four
/// languages, since signs on which they differ are always bracketed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Choice,
    Logic,
    Negation,
    Comparison,
    Bits,
    Sum,
    Product,
    Prefix,
    Whole,
}

fn binding_of_sign(sign: &str) -> Option<Binding> {
    Some(match sign {
        "?" | ":" | "if" | "else" => Binding::Choice,
        "&&" | "||" | "and" | "or" | "xor" => Binding::Logic,
        "not" => Binding::Negation,
        "==" | "!=" | "=" | "<>" | "<" | "<=" | ">" | ">=" | "in" | "is" => Binding::Comparison,
        "&" | "|" | "^" | "<<" | ">>" | "shl" => Binding::Bits,
        "+" | "-" => Binding::Sum,
        "*" | "/" | "%" | "//" | "div" | "mod" => Binding::Product,
        "**" => Binding::Prefix,
        _ => return None,
    })
}

#[derive(Clone, Copy)]
pub struct Brackets {
    /// Pascal has no backslash in its texts, and its `and` binds as tightly as `*`.
    pub is_pascal: bool,
}

impl Brackets {
    /// Each letter that is outside all texts, with its place and the number of open brackets.
    pub fn scan(self, code: &str) -> impl Iterator<Item = (usize, char, usize)> {
        let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
        code.char_indices().filter_map(move |(at, letter)| {
            match (quote, letter) {
                (Some(_), _) if std::mem::take(&mut is_escaped) => return None,
                (Some(_), '\\') if !self.is_pascal => is_escaped = true,
                (Some(open), _) if open == letter => quote = None,
                (Some(_), _) => {}
                (None, '"' | '\'') => quote = Some(letter),
                (None, '(' | '[' | '{') => depth += 1,
                (None, ')' | ']' | '}') => depth = depth.saturating_sub(1),
                (None, _) => {}
            }
            quote.is_none().then_some((at, letter, depth))
        })
    }

    /// The parts between the separators that are outside all texts and brackets.
    pub fn split(self, code: &str, separator: char) -> Vec<&str> {
        let cuts = self
            .scan(code)
            .filter(|&(_, letter, depth)| letter == separator && depth == 0);
        let mut start = 0;
        let ends = cuts.map(|(at, ..)| at).chain([code.len()]);
        ends.map(|end| &code[std::mem::replace(&mut start, end + 1)..end])
            .collect()
    }

    /// With its loosest sign.
    fn binding(self, code: &str) -> (Binding, &str) {
        let words = self.split(code, ' ').into_iter();
        let loosest = words
            .filter_map(|word| Some((binding_of_sign(word)?, word)))
            .min();
        let is_cast = ["(int)", "(long", "(double)", "(char)"]
            .iter()
            .any(|cast| code.starts_with(cast));
        loosest.unwrap_or(match code.chars().next() {
            Some('!') => (Binding::Negation, "!"),
            Some('-' | '*' | '&') => (Binding::Prefix, ""),
            _ if is_cast => (Binding::Prefix, ""),
            _ => (Binding::Whole, ""),
        })
    }

    fn may_stand_by(self, code: &str, sign: &str, is_on_left: bool) -> bool {
        let (own, own_sign) = self.binding(code);
        match binding_of_sign(sign) {
            None => true,
            Some(Binding::Choice) => own > Binding::Choice,
            Some(Binding::Logic) if own_sign == sign && is_on_left => true,
            Some(Binding::Logic) if self.is_pascal => {
                own == Binding::Negation || own >= Binding::Prefix
            }
            Some(Binding::Logic) => own > Binding::Logic,
            Some(Binding::Comparison) => own >= Binding::Sum,
            Some(level @ (Binding::Sum | Binding::Product)) => {
                own > level || own == level && is_on_left
            }
            Some(Binding::Bits) => own >= Binding::Prefix,
            Some(_) => own == Binding::Whole,
        }
    }

    /// Adds an argument to the code so far. It gives what is then left of the text after it.
    pub fn put<'a>(self, code: &mut String, argument: &str, after: &'a str) -> &'a str {
        let pointer = argument
            .strip_prefix('*')
            .filter(|rest| self.binding(rest).0 == Binding::Whole);
        // C writes `(*p).x` as `p->x`, and `&*p` as `p`.
        if let (Some(pointer), Some(field)) = (pointer, after.strip_prefix('.')) {
            *code += &format!("{pointer}->");
            return field;
        }
        if let Some(pointer) = pointer.filter(|_| code.ends_with('&')) {
            code.pop();
            *code += pointer;
            return after;
        }
        let is_touched =
            code.ends_with(['-', '!', '*', '&', ')']) || after.starts_with(['.', '[', '^']);
        let left_sign = code
            .strip_suffix(' ')
            .and_then(|code| code.rsplit([' ', '(']).next());
        let right_sign = after
            .strip_prefix(' ')
            .and_then(|after| after.split(' ').next());
        let fits = (!is_touched || self.binding(argument).0 == Binding::Whole)
            && left_sign.is_none_or(|sign| self.may_stand_by(argument, sign, false))
            && right_sign.is_none_or(|sign| self.may_stand_by(argument, sign, true));
        *code += &if fits {
            argument.into()
        } else {
            format!("({argument})")
        };
        after
    }

    /// `argument` is given the index and the marks of each `{0}`, `{0+}` and `{#0}`.
    pub fn fill(self, phrase: &str, mut argument: impl FnMut(usize, &str) -> String) -> String {
        let mut code = String::new();
        let mut rest = phrase;
        while let Some((before, inside)) = rest.split_once('{') {
            code += before;
            let slot = inside.split_once('}').and_then(|(slot, after)| {
                let index = slot.trim_matches(['#', '+', '-']).parse::<usize>().ok()?;
                Some((
                    index,
                    slot.trim_matches(|mark: char| mark.is_ascii_digit()),
                    after,
                ))
            });
            rest = match slot {
                Some((index, marks, after)) => self.put(&mut code, &argument(index, marks), after),
                None => {
                    code.push('{');
                    inside
                }
            };
        }
        code + rest
    }

    /// The same, with arguments that are code already.
    pub fn fill_with(self, phrase: &str, arguments: &[&str]) -> String {
        self.fill(phrase, |index, marks| {
            let argument = arguments.get(index).copied().unwrap_or_default();
            match marks {
                "+" => self.fill_with("{0} + 1", &[argument]),
                "#" => self.fill_with("(int){0}", &[argument]),
                _ => argument.into(),
            }
        })
    }
}

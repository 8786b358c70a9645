//! Turns a phrasebook's phrase into code, and notes the helpers and types that it needs.

use super::{Section, Writer, names::in_camel_case};
use crate::lang::translate::program::{Expression, Type};

/// The words of some code. The flag tells that a bracket follows, and that no dot stands before.
fn words_in(code: &str) -> impl Iterator<Item = (&str, bool, bool)> {
    let is_word_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut at = 0;
    code.split(move |letter| !is_word_letter(letter))
        .filter_map(move |word| {
            let (before, after) = (&code[..at], &code[at + word.len()..]);
            at += word.len() + after.chars().next().map_or(0, char::len_utf8);
            let is_own = !before.ends_with(['.', '>', '%', '\\', '"', '\'']);
            (!word.is_empty()).then_some((word, after.starts_with('('), is_own))
        })
}

fn list_of(item: &Type) -> Type {
    Type::List(item.clone().into())
}

/// What `$F` and the like stand for, in a line that is written for each field.
struct Field {
    name: String,
    key: String,
    of: Type,
    is_first: bool,
}

impl Writer<'_> {
    /// A type as a part of a helper's name: `int_list`.
    fn label(&self, of: &Type) -> String {
        match of {
            Type::Record(record) => self.names.records[*record].to_lowercase(),
            Type::List(item) | Type::Table(item) => format!("{}_{}", self.label(item), of.sort()),
            Type::Shared(inner) => format!("shared_{}", self.label(inner)),
            _ => of.sort().into(),
        }
    }

    pub fn type_name(&mut self, of: &Type) -> String {
        self.phrase_text("type", of)
    }

    fn in_users_language(&self, text: &str) -> String {
        let mut chosen = String::new();
        for (index, part) in text.split(['«', '»']).enumerate() {
            chosen += match part.split_once('|').filter(|_| index % 2 == 1) {
                Some((english, turkish)) => self.lang.pick(english, turkish),
                None => part,
            };
        }
        chosen
    }

    fn with_types(&mut self, text: &str, subject: &Type, field: Option<&Field>) -> String {
        let mut parts = text.split('$');
        let mut code = String::from(parts.next().unwrap_or_default());
        for part in parts {
            let (letter, rest) = part.split_at_checked(1).unwrap_or(("", part));
            let item = field.map(|field| &field.of).or(subject.item());
            let word = match (letter, item, field, subject) {
                ("T", ..) => self.type_name(subject),
                ("E", Some(item), ..) => self.type_name(item),
                ("I", Some(item), ..) => in_camel_case(&self.label(item)),
                ("L", Some(item), ..) => self.type_name(&list_of(item)),
                ("W", ..) => self.type_name(&list_of(&Type::Text)),
                ("t", ..) => self.label(subject),
                ("C", _, _, Type::Record(record)) => self.names.records[*record].clone(),
                ("C", ..) => in_camel_case(&self.label(subject)),
                ("F", _, Some(field), _) => field.name.clone(),
                ("K", _, Some(field), _) => {
                    let comma = if field.is_first { "" } else { ", " };
                    self.expression(&Expression::text(&format!("{comma}{:?}: ", field.key)))
                }
                _ => format!("${letter}"),
            };
            code += &word;
            // C writes `char *name`.
            code += if word.ends_with('*') {
                rest.trim_start_matches(' ')
            } else {
                rest
            };
        }
        code
    }

    /// Replaces each `@name(…)` with that phrase.
    fn with_phrases(&mut self, mut text: &str, subject: &Type, item: &Type) -> String {
        let mut code = String::new();
        // Python's own `@dataclass` has no bracket.
        while let Some((before, call)) = text.split_once('@').filter(|(_, call)| call.contains('('))
        {
            let (name, inside) = call.split_at(call.find('(').unwrap_or(0));
            let closer = self.brackets.scan(inside).find(|&(_, _, depth)| depth == 0);
            let (inside, after) = inside.split_at(closer.map_or(0, |(at, ..)| at + 1));
            let inside = inside
                .strip_prefix('(')
                .and_then(|rest| rest.strip_suffix(')'));
            let arguments = self.with_phrases(inside.unwrap_or_default(), subject, item);
            let arguments = self.brackets.split(&arguments, ',');
            let arguments: Vec<&str> = arguments.into_iter().map(str::trim).collect();
            let own = match name.split_once(':') {
                Some(("item", name)) => self.say(name, item, &arguments),
                Some(("items", name)) => self.say(name, &list_of(item), &arguments),
                Some((_, name)) => self.say(name, &list_of(&Type::Text), &arguments),
                None => self.say(name, subject, &arguments),
            };
            code += before;
            text = self.brackets.put(&mut code, &own, after);
        }
        code + text
    }

    fn expanded(&mut self, text: &str, subject: &Type, field: Option<&Field>) -> String {
        let item = field.map(|field| &field.of).or(subject.item()).cloned();
        let text = self.with_phrases(text, subject, &item.unwrap_or(Type::Letter));
        self.with_types(&text, subject, field)
    }

    fn fields_of(&self, subject: &Type, is_sorted: bool) -> Vec<Field> {
        let Type::Record(record) = *subject else {
            return Vec::new();
        };
        let own = self.program.records[record].fields.iter();
        let mut fields: Vec<_> = own.zip(&self.names.fields[record]).collect();
        if is_sorted {
            fields.sort_by_key(|((key, _), _)| key);
        }
        let field = |(index, ((key, of), name)): (usize, (&(String, Type), &String))| Field {
            name: name.clone(),
            key: key.clone(),
            of: of.clone(),
            is_first: index == 0,
        };
        fields.into_iter().enumerate().map(field).collect()
    }

    /// One line of a helper gives none, one, or one for each field.
    fn helper_lines(&mut self, line: &str, subject: &Type) -> Vec<String> {
        let code = line.trim_start();
        let indent = &line[..line.len() - code.len()];
        if let Some((word, code)) = code
            .strip_prefix("@if ")
            .and_then(|rest| rest.split_once(' '))
        {
            return match self.mentions(word.trim_start_matches('!')) != word.starts_with('!') {
                true => self.helper_lines(&format!("{indent}{code}"), subject),
                false => Vec::new(),
            };
        }
        if let Some((head, rest)) = line.split_once("@each_field(")
            && let Some((each, tail)) = rest.split_once(')')
        {
            let fields = self.fields_of(subject, false);
            let all: Vec<String> = fields
                .iter()
                .map(|field| self.expanded(each, subject, Some(field)))
                .collect();
            let (head, tail) = (
                self.expanded(head, subject, None),
                self.expanded(tail, subject, None),
            );
            return vec![format!("{head}{}{tail}", all.join("; "))];
        }
        let Some(each) = code.strip_prefix("@fields ") else {
            return vec![self.expanded(&self.in_users_language(line), subject, None)];
        };
        // Bomba prints a map's fields in the order of their names.
        let fields = self.fields_of(subject, each.contains("$K"));
        let lines = fields
            .iter()
            .map(|field| self.expanded(each, subject, Some(field)));
        let is_needed = |code: &String| {
            code.split_once(" = ")
                .or(code.split_once(" := "))
                .is_none_or(|(to, from)| to != from.trim_end_matches(';'))
        };
        lines
            .filter(is_needed)
            .map(|code| format!("{indent}{code}"))
            .collect()
    }

    /// Notes the words that code of ours uses. In a helper, only what it calls could meet a user's name.
    pub fn note_words(&mut self, code: &str, is_helper: bool) {
        for (word, is_called, is_own) in words_in(code) {
            self.mentioned.insert(word.into());
            if is_own && (is_called || !is_helper) {
                self.used.insert(word.into());
            }
        }
    }

    /// A phrase for a type, with its `{0}` still in it.
    pub fn phrase_text(&mut self, name: &str, subject: &Type) -> String {
        let book = self.book;
        let is_flat = self
            .program
            .types_in(subject)
            .iter()
            .all(|inner| !inner.has_parts());
        let Some((key, phrase)) = book.find(name, subject, is_flat) else {
            self.missing
                .get_or_insert((name.into(), self.origin.unwrap_or(1)));
            return String::new();
        };
        self.mentioned.extend(phrase.unit.map(String::from));
        if !phrase.helper.is_empty() && self.written.insert((key, subject.clone())) {
            let mut lines: Vec<String> = Vec::new();
            for line in &phrase.helper {
                lines.extend(self.helper_lines(line, subject));
            }
            for line in &lines {
                let code = ["// ", "# "].iter().fold(line.as_str(), |code, sign| {
                    match code.split_once(sign) {
                        Some((before, _)) if before.is_empty() || before.ends_with("  ") => before,
                        _ => code,
                    }
                });
                self.note_words(code, true);
            }
            let section = match key.split('.').next() {
                _ if key == "type.shared" => Section::Pointers,
                Some("type") => Section::Types,
                _ => Section::Helpers,
            };
            let part = (section, lines.join("\n").trim().to_owned());
            if !part.1.is_empty() && !self.parts.contains(&part) {
                self.parts.push(part);
            }
        }
        let text = self.expanded(&self.in_users_language(phrase.text), subject, None);
        self.note_words(&text, false);
        text
    }

    /// A phrase with its arguments, which are code already.
    pub fn say(&mut self, name: &str, subject: &Type, arguments: &[&str]) -> String {
        let phrase = self.phrase_text(name, subject);
        self.brackets.fill_with(&phrase, arguments)
    }
}

//! Indents a text by its brackets. It changes nothing but the spaces at the ends of lines.

use super::tokens::{Kind, Open, nesting, tokens};

const STEP: usize = 4;

/// A line's indent, as it was and as it becomes.
#[derive(Clone, Copy, Default)]
struct Indent {
    old: usize,
    new: usize,
}

impl Indent {
    /// For a line that goes on with what this one began. If its author has lined it up, that stays.
    fn continued(self, old: usize) -> usize {
        self.new + if old > self.old { old - self.old } else { STEP }
    }
}

/// What lies between two brackets, or the whole file.
#[derive(Default)]
struct Level {
    /// Of the line that its closing bracket lines up with.
    outer: Indent,
    inner: usize,
    /// The statement or the item that is under way: its line's indent, and whether it is an `if`,
    /// a `try` or a `do`, whose later parts line up with its first.
    item: Option<(Indent, bool)>,
    is_block: bool,
    /// Its first item stands on the line of its bracket.
    is_hanging: bool,
}

struct Indenter<'a> {
    levels: Vec<Level>,
    previous: &'a str,
    /// Of the line that is being read.
    indent: Indent,
}

impl<'a> Indenter<'a> {
    /// A brace ends its statement, unless this word goes on with it.
    fn end_item_before(&mut self, word: &str) {
        const GOING_ON: [&str; 13] = [
            "else", "catch", "until", ".", "?.", ";", ",", "+", "*", "/", "&&", "||", "??",
        ];
        if let Some(level) = self.levels.last_mut()
            && (matches!(self.previous, ";" | ",")
                || self.previous == "}" && !GOING_ON.contains(&word))
        {
            level.item = None;
        }
    }

    /// For a line that starts with this word, and had this indent.
    fn indent_for(&self, word: &str, old: usize) -> usize {
        let Some(level) = self.levels.last() else {
            return 0;
        };
        match level.item {
            _ if nesting(word) < 0 => level.outer.new,
            _ if level.is_hanging && !level.is_block => level.outer.continued(old),
            None => level.inner,
            Some((start, true)) if matches!(word, "else" | "catch" | "until") => start.new,
            Some((start, _)) if word == "{" => start.new,
            Some((start, _)) if level.is_block || old > start.old => start.continued(old),
            Some(_) => level.inner,
        }
    }

    fn take(&mut self, word: &'a str, starts_line: bool) {
        let follows_bracket = nesting(std::mem::replace(&mut self.previous, word)) > 0;
        let (indent, depth) = (self.indent, self.levels.len());
        let Some(level) = self.levels.last_mut() else {
            return;
        };
        level.is_hanging |= follows_bracket && !starts_line;
        let has_parts = matches!(word, "if" | "try" | "do");
        let (start, _) = *level.item.get_or_insert((indent, has_parts));
        match nesting(word) {
            1 => {
                let outer = if word == "{" { start } else { indent };
                self.levels.push(Level {
                    outer,
                    inner: outer.new + STEP,
                    is_block: word == "{",
                    ..Level::default()
                });
            }
            -1 if depth > 1 => _ = self.levels.pop(),
            _ => {}
        }
    }
}

/// Lines inside a text or a block comment stay as they are.
pub fn indented(text: &str) -> String {
    let top = Level {
        is_block: true,
        ..Level::default()
    };
    let mut indenter = Indenter {
        levels: vec![top],
        previous: "",
        indent: Indent::default(),
    };
    let mut result = String::new();
    let mut end = 0;
    for token in tokens(text, Open::default()) {
        let (gap, word) = (&text[end..token.range.start], &text[token.range.clone()]);
        let is_code = !token.is_inside_text;
        if is_code {
            indenter.end_item_before(if token.kind == Kind::Comment {
                ""
            } else {
                word
            });
        }
        let starts_line = is_code && (end == 0 || gap.contains('\n'));
        if starts_line {
            let spaces = gap.rsplit('\n').next().unwrap_or_default().chars();
            let old = spaces
                .map(|space| if space == '\t' { STEP } else { 1 })
                .sum();
            // Deeper than this no script can run, and a flood of brackets must not fill the memory.
            let new = indenter.indent_for(word, old).min(200 * STEP);
            indenter.indent = Indent { old, new };
            result.extend(gap.chars().filter(|letter| matches!(letter, '\r' | '\n')));
            result += &" ".repeat(new);
        } else {
            result += gap;
        }
        match token.kind {
            Kind::Comment if word.starts_with("//") => result += word.trim_end(),
            Kind::Comment => result += word,
            _ => {
                result += word;
                if is_code {
                    indenter.take(
                        if token.kind == Kind::Text { "\"" } else { word },
                        starts_line,
                    );
                }
            }
        }
        end = token.range.end;
    }
    result.extend(
        text[end..]
            .chars()
            .filter(|letter| matches!(letter, '\r' | '\n')),
    );
    result
}

#[cfg(test)]
mod tests {
    use super::indented;

    const TIDY: &str = "\
// A comment
fn f(a,
    b) {
    if a > 0 &&
        b > 0 {
        let sum = a
            + b;
    } else if a {
        print([
            1,
            #{ x: 2 },
        ]);
    }
    else {
        list
            .map(|x| {
                x
            })
            .len();
    }

    let g = if a { 1 }
        else { 2 };
    switch a {
        1 => { \"{\" }
        _ => 2,
    }
}
";

    #[test]
    fn brackets_and_unfinished_statements_give_the_indent() {
        for start in ["", "\t\t ", "         "] {
            let lines = TIDY
                .lines()
                .map(|line| format!("{start}{}  \n", line.trim()));
            assert_eq!(indented(&lines.collect::<String>()), TIDY);
        }
    }

    #[test]
    fn lined_up_lines_move_with_their_statement() {
        let lined_up = "let a = [1,\n         2];\nif a &&\n        b {\n    c\n}";
        assert_eq!(
            indented(&format!("  {}", lined_up.replace('\n', "\n  "))),
            lined_up
        );
    }

    #[test]
    fn texts_comments_and_line_ends_stay() {
        let text = "{\r\n    print(`a  \r\n  ${ 1 +\r\n 2 } {`);\r\n    /* b\r\n c */\r\n}\r\n";
        assert_eq!(indented(text), text);
        assert_eq!(indented("}}\n  )(\nx"), "}}\n)(\n    x");
    }
}

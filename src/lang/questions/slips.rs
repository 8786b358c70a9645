//! The small mistakes that a student might make in a script: another operator, a bound that is off
//! by one, a lost line. A task's tests should notice each.

use crate::{
    base::{
        message::{Message, message},
        problem::Fix,
        text,
    },
    lang::tree::{Kind, Literal, NodeId, Style, Tree},
};

const OTHER_SIGNS: [(&str, &[&str]); 19] = [
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["*"]),
    ("%", &["/"]),
    ("<", &["<=", ">"]),
    ("<=", &["<", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<="]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("..", &["..="]),
    ("..=", &[".."]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("*=", &["+="]),
    ("/=", &["-="]),
];

pub struct Slip {
    pub change: Fix,
    pub what: Message,
}

impl Tree {
    /// Whether the node compares a random number. No finite run tells 20% from 21%.
    fn sets_odds(&self, node: NodeId) -> bool {
        let is_draw = |side: NodeId| {
            self.call(side)
                .is_some_and(|call| call.name.eq_ignore_ascii_case("random"))
        };
        self.comparison(node)
            .is_some_and(|(_, left, right)| is_draw(left) || is_draw(right))
    }

    fn replacing(&self, node: NodeId, tokens: std::ops::Range<usize>, new: &str) -> Slip {
        let old = self.tokens(node).text(tokens.clone());
        Slip {
            change: Fix {
                span: self.tokens(node).span(&tokens),
                text: new.into(),
            },
            what: message!("{new} in place of {old}", "{old} yerine {new}"),
        }
    }

    fn other_signs(&self, node: NodeId) -> Vec<Slip> {
        let has_sign = match self.kind(node) {
            Kind::Call(call) => call.style == Style::Operator && !self.sets_odds(node),
            Kind::And | Kind::Or | Kind::Assign(Some(_)) => true,
            _ => false,
        };
        let (true, &[left, right]) = (has_sign, self.children(node)) else {
            return Vec::new();
        };
        let between = self.token_range(left).end..self.token_range(right).start;
        let slips = between.flat_map(|token| {
            let sign = self.tokens(node).word(token);
            let others = OTHER_SIGNS.iter().filter(move |(known, _)| *known == sign);
            let others = others.flat_map(|(_, others)| *others);
            others.map(move |other| self.replacing(node, token..token + 1, other))
        });
        slips.collect()
    }

    fn other_numbers(&self, node: NodeId) -> Vec<Slip> {
        let (Some(&Literal::Int(number)), Some(parent)) = (self.literal(node), self.parent(node))
        else {
            return Vec::new();
        };
        let is_first_value = matches!(self.kind(parent), Kind::Let(_));
        if self.bound(node).is_none() && !is_first_value || self.sets_odds(parent) {
            return Vec::new();
        }
        let neighbours = [number.checked_sub(1), number.checked_add(1)];
        let slip = |other: i64| self.replacing(node, self.token_range(node), &other.to_string());
        neighbours.into_iter().flatten().map(slip).collect()
    }

    fn lost_line(&self, node: NodeId) -> Option<Slip> {
        let is_statement = *self.kind(self.parent(node)?) == Kind::Block;
        let can_go = match self.kind(node) {
            Kind::Call(call) => call.style != Style::Operator,
            Kind::Assign(_) | Kind::Break | Kind::Continue | Kind::Return | Kind::Throw => true,
            _ => false,
        };
        let line = text::shortened(&self.text(node), 40);
        (is_statement && can_go).then(|| Slip {
            what: message!("without {line}", "{line} olmadan"),
            ..self.replacing(node, self.token_range(node), "()")
        })
    }

    /// In the order of their lines.
    pub fn slips(&self) -> Vec<Slip> {
        let of_node = |node: NodeId| {
            let changed = [self.other_signs(node), self.other_numbers(node)];
            changed.into_iter().flatten().chain(self.lost_line(node))
        };
        let mut slips: Vec<Slip> = self.ids().flat_map(of_node).collect();
        slips.sort_by_key(|slip| slip.change.span.start);
        slips
    }
}

#[cfg(test)]
mod tests {
    use crate::{base::source::Source, lang::parse};

    #[test]
    fn each_slip_changes_one_thing() {
        let source = Source::new("a.rhai", "if (a) >= 5 { s += a * (b); }");
        let slips = parse(&source).slips();
        let changed = slips
            .iter()
            .map(|slip| slip.change.applied_to(&source).text);
        assert_eq!(
            changed.collect::<Vec<_>>().join("\n"),
            "if (a) > 5 { s += a * (b); }\n\
             if (a) <= 5 { s += a * (b); }\n\
             if (a) >= 4 { s += a * (b); }\n\
             if (a) >= 6 { s += a * (b); }\n\
             if (a) >= 5 { (); }\n\
             if (a) >= 5 { s -= a * (b); }\n\
             if (a) >= 5 { s = a * (b); }\n\
             if (a) >= 5 { s += a + (b); }"
        );
    }
}

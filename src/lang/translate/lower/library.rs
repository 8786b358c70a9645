//! Calls of Bomba's functions: printing, reading, numbers and the screen.

use super::{Destination, Lowered, Lowering, VALUE};
use crate::lang::{
    analysis::types::{NOTHING, of_result},
    translate::{
        program::{Action, Expression, Form, Type},
        refusals::Refusal,
        study::natives::{self, CHANGING, Plain, Takes},
    },
    tree::{Kind, NodeId},
};

impl Lowering<'_> {
    /// Whether the node is a call that is written as statements, and gives no value.
    pub(super) fn is_command(&self, node: NodeId) -> bool {
        self.script.native(node).is_some_and(|name| {
            let gives_nothing = self.types.at(node).kinds == NOTHING;
            matches!(
                name,
                "print" | "write" | "write_line" | "halt" | "exit" | "randomize" | "sleep"
            ) || gives_nothing && (CHANGING.contains(&name) || self.survey.of_step(node).acts)
        })
    }

    pub(super) fn command(&mut self, node: NodeId) -> Lowered<()> {
        let name = self.script.native(node).unwrap_or_default();
        let children = self.tree.children(node);
        let call = match (name, children) {
            ("print" | "write" | "write_line", _) => return self.print(children, name != "write"),
            _ if CHANGING.contains(&name) => return self.change(name, node),
            ("randomize", []) => return Ok(()),
            ("sleep", &[seconds]) => {
                let sides = [
                    (self.value(seconds)?, seconds),
                    (Expression::int(1000), seconds),
                ];
                let time = self.binary("*", sides, node)?;
                let time = self.argument(time, Takes::Coordinate, seconds)?;
                Expression::phrase("delay", vec![time], Type::Nothing)
            }
            ("halt", &[code]) => {
                let value = self.value(code)?;
                let code = self.converted(value, &Type::Int, code)?;
                Expression::phrase("halt", vec![code], Type::Nothing)
            }
            ("halt" | "exit", _) => {
                for &value in children {
                    self.statement(value, &Destination::Dropped)?;
                }
                Expression::phrase("halt", vec![Expression::int(0)], Type::Nothing)
            }
            _ => self.library_call(node)?,
        };
        self.emit(Action::Do(call));
        Ok(())
    }

    fn print(&mut self, nodes: &[NodeId], ends_line: bool) -> Lowered<()> {
        if let Some(call) = nodes.first().and_then(|&first| self.tree.parent(first)) {
            self.check_first_argument(call)?;
        }
        let values = self.operands(nodes)?;
        let mut pieces = self.all_pieces(values.into_iter().zip(nodes.iter().copied()))?;
        // Pascal prints each piece before it works out the next, which may print or ask too.
        let acts = nodes.iter().any(|&node| {
            self.survey.of(node).acts || self.survey.of(node).may_fail && self.has_try()
        });
        if self.book.has("prints_piece_by_piece") && acts {
            for piece in pieces
                .iter_mut()
                .skip(1)
                .filter(|piece| !matches!(piece.form, Form::Literal(_) | Form::Variable(_)))
            {
                *piece = self.keep(piece.clone(), VALUE);
            }
        }
        if ends_line || !pieces.is_empty() {
            self.emit(Action::Print { pieces, ends_line });
        }
        Ok(())
    }

    fn has_try(&self) -> bool {
        self.script
            .nodes()
            .any(|node| *self.tree.kind(node) == Kind::Try)
    }

    pub(super) fn argument(&mut self, value: Expression, takes: Takes, node: NodeId) -> Lowered {
        match (takes, &value.of) {
            (Takes::Shown, _) => self.shown(value, node),
            (Takes::Words, _) => self.converted(value, &Type::Text, node),
            (Takes::Fraction, Type::Int) => Ok(value),
            (Takes::Fraction, _) => self.converted(value, &Type::Real, node),
            (Takes::Coordinate, Type::Real) => {
                let name = self.first_known(["pixel", "trunc"]);
                Ok(Expression::phrase(name, vec![value], Type::Int))
            }
            (Takes::Whole | Takes::Coordinate, _) => self.converted(value, &Type::Int, node),
        }
    }

    /// The arguments of a call, each with its node.
    pub(super) fn arguments(&mut self, node: NodeId) -> Lowered<Vec<(Expression, NodeId)>> {
        self.check_first_argument(node)?;
        let nodes = self.tree.children(node);
        Ok(self
            .operands(nodes)?
            .into_iter()
            .zip(nodes.iter().copied())
            .collect())
    }

    fn plain_call(&mut self, plain: Plain, node: NodeId) -> Lowered {
        let mut values = Vec::new();
        for ((value, node), &takes) in self.arguments(node)?.into_iter().zip(plain.takes) {
            values.push(self.argument(value, takes, node)?);
        }
        let name = match plain.name {
            "read_line" | "read_int" | "read_float" => self.way_to_read(plain.name),
            "delay" if self.bounds.is_at_least(self.tree.child(node, 0), 0) => {
                self.first_known(["delay_natural", "delay"])
            }
            "random_below" if self.bounds.is_at_least(self.tree.child(node, 0), 1) => {
                self.first_known(["random_below_positive", "random_below"])
            }
            name => name,
        };
        Ok(Expression::phrase(name, values, plain.gives))
    }

    /// A program that reads nothing but numbers can read word by word, which is much shorter.
    fn way_to_read(&self, name: &'static str) -> &'static str {
        let reads_lines = self
            .script
            .nodes()
            .any(|node| self.script.native(node) == Some("read_line"));
        match (name, reads_lines) {
            ("read_line", _) => self.way_to_read_line(),
            ("read_int", false) => "read_int_word",
            (_, false) => "read_float_word",
            _ => name,
        }
    }

    /// The language's own call will do, unless a line may be left over from a question for a number,
    /// or the program may go on asking until its input ends.
    fn way_to_read_line(&self) -> &'static str {
        let tree = self.tree;
        let needs_helper = |node: NodeId| match self.script.native(node) {
            Some("read_int" | "read_float") => true,
            Some("read_line") => {
                tree.loops_around(node).next().is_some() || tree.is_in_named_function(node)
            }
            _ => *tree.kind(node) == Kind::Try,
        };
        match self.script.nodes().any(needs_helper) {
            true => "read_line",
            false => self.first_known(["read_only_lines", "read_line"]),
        }
    }

    pub(super) fn library_call(&mut self, node: NodeId) -> Lowered {
        let tree = self.tree;
        let name = self.script.native(node).unwrap_or_default();
        let children = tree.children(node);
        if let Some(plain) = natives::plain(name, children.len()) {
            return self.plain_call(plain, node);
        }
        let ask =
            |name: &'static str, of: Type| Expression::phrase(name, vec![Expression::text("")], of);
        match (name, children) {
            _ if self.script.range(node).is_some() => self.refuse(node, Refusal::Range),
            (_, &[left, right]) if tree.binary(node).is_some() => {
                let [first, second] = <[Expression; 2]>::try_from(self.operands(children)?)
                    .or_else(|_| self.refuse_arguments(node))?;
                self.binary(name, [(first, left), (second, right)], node)
            }
            ("-" | "+" | "!", [_]) => self.unary(name, node),
            ("read_line", []) => Ok(ask(self.way_to_read("read_line"), Type::Text)),
            ("read_int", []) => Ok(ask(self.way_to_read("read_int"), Type::Int)),
            ("read_float", []) => Ok(ask(self.way_to_read("read_float"), Type::Real)),
            ("lang", []) => Ok(Expression::text(self.lang.code())),
            ("by_lang", &[english, turkish]) if self.survey.of(node).is_pure() => {
                let of = self.type_at(node)?;
                self.owned(self.lang.pick(english, turkish), &of)
            }
            ("to_string", &[only]) => {
                let value = self.value(only)?;
                self.shown(value, only)
            }
            _ if self.book.screen_phrase(name, children.len()).is_some() => {
                self.screen_call(name, node)
            }
            (
                "abs" | "sqr" | "min" | "max" | "clamp" | "floor" | "ceiling" | "round" | "int",
                _,
            )
            | ("trunc" | "to_int" | "to_float" | "odd" | "is_odd" | "is_even" | "ord", _) => {
                self.number_call(name, node)
            }
            _ => self.collection_call(name, node),
        }
    }

    fn number_call(&mut self, name: &str, node: NodeId) -> Lowered {
        let of = self.type_at(node)?;
        let arguments = self.arguments(node)?;
        let (mut values, nodes): (Vec<Expression>, Vec<NodeId>) = arguments.into_iter().unzip();
        let types: Vec<Type> = values.iter().map(|value| value.of.clone()).collect();
        let phrase = |name: &'static str, values| Expression::phrase(name, values, of.clone());
        Ok(match (name, &types[..]) {
            ("floor" | "ceiling" | "round" | "int" | "trunc" | "to_int", [Type::Int]) => {
                values.remove(0)
            }
            ("to_float", [_]) => self.converted(values.remove(0), &Type::Real, nodes[0])?,
            ("trunc" | "to_int", [Type::Real]) => phrase("trunc", values),
            ("floor", [Type::Real]) => phrase("floor", values),
            ("ceiling", [Type::Real]) => phrase("ceiling", values),
            ("round", [Type::Real]) => phrase("round", values),
            ("int", [Type::Real]) => phrase("whole_part", values),
            ("round", [Type::Real, Type::Int]) => phrase("round_to", values),
            ("round", [Type::Int, Type::Int]) if !Self::has_call(&values[1]) => values.remove(0),
            ("abs", [Type::Int | Type::Real]) => phrase("abs", values),
            ("ord" | "to_int", [Type::Letter]) | ("ord", [Type::Text]) => phrase("ord", values),
            ("sqr", [Type::Int | Type::Real]) => {
                let side = (self.steady(values.remove(0)), nodes[0]);
                self.binary("*", [side.clone(), side], node)?
            }
            ("odd" | "is_odd" | "is_even", [Type::Int]) => {
                values.push(Expression::int(2));
                let rest =
                    Expression::phrase(self.first_known(["rem_natural", "rem"]), values, Type::Int);
                phrase(
                    if name == "is_even" { "eq" } else { "ne" },
                    vec![rest, Expression::int(0)],
                )
            }
            ("min" | "max", [_, _]) | ("clamp", [_, _, _]) if of.is_number() => {
                let mut numbers = Vec::new();
                for (value, node) in values.into_iter().zip(nodes) {
                    numbers.push(self.converted(value, &of, node)?);
                }
                let high = numbers.split_off(2);
                let first = phrase(if name == "min" { "min" } else { "max" }, numbers);
                high.into_iter()
                    .fold(first, |low, high| phrase("min", vec![low, high]))
            }
            _ => return self.refuse_arguments(node),
        })
    }

    /// One of Graph's or Crt's. The phrasebook has a letter for what each argument must be.
    fn screen_call(&mut self, name: &str, node: NodeId) -> Lowered {
        let arguments = self.arguments(node)?;
        let Some((phrase, letters)) = self.book.screen_phrase(name, arguments.len()) else {
            return self.refuse_arguments(node);
        };
        let mut values = Vec::new();
        for ((value, argument), letter) in arguments.into_iter().zip(letters.chars()) {
            let value = self.contents(value);
            let numbers = Type::List(Type::Int.into());
            values.push(match (letter, &value.of) {
                ('n' | 'c', _) => self.argument(value, Takes::Coordinate, argument)?,
                ('b', Type::Int) => {
                    Expression::phrase("ne", vec![value, Expression::int(0)], Type::Bool)
                }
                ('b', Type::Bool) | ('m', Type::Image) | ('x', _) => value,
                ('l' | 'p', own) if *own == numbers => value,
                ('p', Type::List(pair)) if **pair == numbers => {
                    Expression::phrase("flat_points", vec![value], numbers)
                }
                _ => return self.refuse_arguments(node),
            });
        }
        let described = self.script.facts.library.function(name);
        let gives_nothing = described.is_none_or(|one| of_result(one.gives) == NOTHING);
        let of = if gives_nothing {
            Type::Nothing
        } else {
            self.type_at(node)?
        };
        // Beyond the first sixteen, Bomba's colours are not those of a VGA card.
        let is_standard = |value: &Expression| {
            matches!(value.form, Form::Named(_)) || matches!(value.as_int(), Some(0..16))
        };
        let mut colors = values
            .iter()
            .zip(letters.chars())
            .filter(|(_, letter)| *letter == 'c');
        self.program.has_own_palette |= !colors.all(|(color, _)| is_standard(color));
        Ok(Expression::phrase_about(phrase, Type::Nothing, values, of))
    }
}

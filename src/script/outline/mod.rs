//! Reads a script's functions into flows, from Rhai's own tree.

mod boxes;
mod counting;
mod inner;
mod steps;

use super::{
    explain,
    syntax::{
        self, MOST_LINES_AND_COLUMNS, SourceMap, place,
        tree::{self, is_closure},
    },
};
use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        source::{Place, Source},
    },
    chart::flow::{Flow, Item, Shape, Step},
};
use boxes::Boxes;
use rhai::{ASTFlags, Stmt};
use steps::Reader;

/// Stands for a flow that cannot be read, because Rhai keeps no places beyond a certain column.
fn left_out(near: Place, lang: Lang) -> Vec<Step> {
    let why = message!(
        "Left out: a line has more than {MOST_LINES_AND_COLUMNS} characters",
        "Çizilmedi: bir satır {MOST_LINES_AND_COLUMNS} karakterden uzun"
    );
    vec![Step::Do(Item::structural(
        Shape::Process,
        why.get(lang),
        near,
    ))]
}

/// A flow for the top level, if it has statements, and for each function: `main` first, then in the
/// file's order.
pub fn flows(source: &Source, lang: Lang) -> Result<Vec<Flow>, Problem> {
    let ast = explain::parse(&syntax::parser(), source)?;
    if source.text.lines().count() > MOST_LINES_AND_COLUMNS {
        let why = message!(
            "too large to chart: the limit is {MOST_LINES_AND_COLUMNS} lines",
            "şema için çok büyük: sınır {MOST_LINES_AND_COLUMNS} satır"
        );
        return Err(Problem::in_file(why, &source.name));
    }
    let is_long = |line: &str| line.chars().count() > MOST_LINES_AND_COLUMNS;
    let numbered = source.text.lines().zip(1..);
    let long_lines: Vec<usize> = numbered
        .filter(|(line, _)| is_long(line))
        .map(|(_, number)| number)
        .collect();
    let mut long_lines_outside = long_lines.clone();
    let functions: Vec<_> = ast
        .iter_fn_def()
        .filter(|function| !is_closure(&function.name))
        .collect();
    let own_functions = functions
        .iter()
        .map(|function| function.name.to_string())
        .collect();
    let reader = Reader {
        boxes: Boxes {
            map: SourceMap::new(source),
            own_functions,
        },
        lang,
    };
    let start = lang.pick("Start", "Başla");
    let mut flows: Vec<Flow> = Vec::new();
    for function in functions {
        let body = tree::body_of(function);
        let title = format!("{start}: {}({})", function.name, function.params.join(", "));
        let opening = place(function.body.start_position()).unwrap_or_default();
        let closing = place(function.body.end_position()).unwrap_or(opening);
        let lines = opening.line..=closing.line;
        long_lines_outside.retain(|line| !(opening.line + 1..closing.line).contains(line));
        let steps = if long_lines.iter().any(|line| lines.contains(line)) {
            left_out(opening, lang)
        } else {
            let mut steps = reader.block(&body);
            reader.mark_result(&mut steps, &body);
            steps
        };
        flows.push(Flow {
            name: function.name.to_string(),
            start: Item::structural(Shape::Terminal, &title, opening),
            steps,
            is_preamble: false,
        });
    }
    flows.sort_by_key(|flow| (flow.name != "main", flow.start.span.start));
    if !ast.statements().is_empty() || flows.is_empty() {
        let is_declaration = |statement: &Stmt| match statement {
            Stmt::Var(_, flags, _) => flags.contains(ASTFlags::CONSTANT),
            other => matches!(other, Stmt::Import(..) | Stmt::Export(..) | Stmt::Noop(_)),
        };
        let is_preamble = !flows.is_empty() && ast.statements().iter().all(is_declaration);
        let start = Item::structural(Shape::Terminal, start, Place { line: 1, column: 1 });
        flows.insert(
            0,
            Flow {
                name: String::new(),
                start,
                steps: if long_lines_outside.is_empty() {
                    reader.block(ast.statements())
                } else {
                    left_out(Place { line: 1, column: 1 }, lang)
                },
                is_preamble,
            },
        );
    }
    Ok(flows)
}

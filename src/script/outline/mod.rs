//! Reads a script's functions into flows, from Rhai's own tree.

mod boxes;
mod steps;

use super::{
    explain,
    syntax::{
        self, MOST_LINES_AND_COLUMNS, SourceMap, has_exact_places, place,
        tree::{self, is_closure},
    },
};
use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        source::{Place, Source},
    },
    chart::flow::{Flow, Item, Shape},
};
use boxes::Boxes;
use rhai::{ASTFlags, Engine, Stmt};
use steps::Reader;

/// A flow for the top level, if it has statements, and for each function: `main` first, then in the
/// file's order.
pub fn flows(source: &Source, lang: Lang) -> Result<Vec<Flow>, Problem> {
    let ast = explain::parse(&syntax::configure(Engine::new_raw()), source)?;
    if !has_exact_places(source) {
        let why = message!(
            "too large to chart: the limit is {MOST_LINES_AND_COLUMNS} lines, each of \
             {MOST_LINES_AND_COLUMNS} characters",
            "şema için çok büyük: sınır, her biri {MOST_LINES_AND_COLUMNS} karakterlik \
             {MOST_LINES_AND_COLUMNS} satır"
        );
        return Err(Problem::in_file(why, &source.name));
    }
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
        let mut steps = reader.block(&body);
        reader.mark_result(&mut steps, &body);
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
                steps: reader.block(ast.statements()),
                is_preamble,
            },
        );
    }
    Ok(flows)
}

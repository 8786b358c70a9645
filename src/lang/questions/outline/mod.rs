//! Reads a script's functions into the flows that charts are drawn from, or into numbered steps.

mod algorithm;
mod boxes;
mod counting;
mod inner;
mod steps;
mod wording;

use crate::{
    base::{
        message::{Lang, message},
        problem::Problem,
        source::{Place, Source},
    },
    chart::flow::{Flow, Item, Shape},
    lang::{
        explain::syntax_problem,
        library::Library,
        parser::parse,
        questions::line::Line,
        syntax::MOST_LINES,
        tree::{Function, Kind, NodeId, Tree},
    },
};
use boxes::Reader;

/// What a chart is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Reading,
    Building,
}

fn readable_tree(source: &Source) -> Result<Tree, Problem> {
    if let Some(problem) = syntax_problem(source) {
        return Err(problem);
    }
    if source.text.lines().count() > MOST_LINES {
        let why = message!(
            "too large to chart: the limit is {MOST_LINES} lines",
            "şema için çok büyük: sınır {MOST_LINES} satır"
        );
        return Err(Problem::in_file(why, &source.name));
    }
    Ok(parse(source))
}

/// The algorithm in numbered steps.
pub fn numbered_steps(
    source: &Source,
    library: &'static dyn Library,
    lang: Lang,
) -> Result<Vec<Line>, Problem> {
    let tree = &readable_tree(source)?;
    let mut reader = Reader::new(tree, library, lang);
    reader.is_in_capitals = true;
    Ok(algorithm::lines(&reader))
}

/// A flow for the top level, if it has statements, and for each function: `main` first, then in the
/// file's order.
pub fn flows(
    source: &Source,
    library: &'static dyn Library,
    purpose: Use,
    lang: Lang,
) -> Result<Vec<Flow>, Problem> {
    let tree = &readable_tree(source)?;
    let mut reader = Reader::new(tree, library, lang);
    reader.is_building = purpose == Use::Building;
    let start = lang.pick("Start", "Başla");
    let flow_of = |function: &Function| {
        let title = format!("{start}: {}", tree.usage(function));
        let mut steps = reader.block(function.body);
        reader.mark_result(&mut steps, function.body);
        Flow {
            name: function.name.to_string(),
            start: Item {
                statement: Some(function.body).filter(|_| reader.is_building),
                ..Item::structural(Shape::Terminal, &title, tree.places[function.body])
            },
            steps,
            is_preamble: false,
        }
    };
    let mut flows: Vec<Flow> = tree.named_functions(0).map(flow_of).collect();
    flows.sort_by_key(|flow| flow.name != "main");

    let top_level = tree.top_level(0);
    let needs_program = reader.is_building && !tree.defines(0, "main");
    if !top_level.is_empty() || flows.is_empty() || needs_program {
        let is_declaration = |&statement: &NodeId| match *tree.kind(statement) {
            Kind::Let(variable) => tree.variables[variable].is_constant,
            ref other => matches!(other, Kind::Import | Kind::Export),
        };
        let flow = Flow {
            name: String::new(),
            start: Item::structural(Shape::Terminal, start, Place { line: 1, column: 1 }),
            steps: reader.block(tree.functions[tree.files[0].top_level].body),
            is_preamble: !flows.is_empty() && top_level.iter().all(is_declaration),
        };
        flows.insert(0, flow);
    }
    Ok(flows)
}

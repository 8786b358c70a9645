//! The trace table: a row for each step that changed a shown value, or printed.

use super::{
    history::Record,
    step::{Piece, Point, Step, Variable, Variables},
};
use crate::{
    base::{message::Lang, text},
    lang::{rewrite::PointKind, syntax},
};
use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
    sync::Arc,
};

const LONGEST_CELL: usize = 1000;
/// A table with more could not be read, and would take long to make.
const MOST_COLUMNS: usize = 100;

pub struct Row {
    /// The number of the step that saw the change.
    pub step: usize,
    /// In another file than the first row's, that file's name stands before it.
    pub line: String,
    /// Each with its column, and whether this row changed it.
    values: Vec<(u8, bool, Arc<Variable>)>,
    pub output: String,
}

impl Row {
    /// Empty where the variable does not exist.
    pub fn value(&self, column: usize, letters: usize) -> String {
        let found = self
            .values
            .iter()
            .find(|(own, ..)| usize::from(*own) == column);
        found
            .map(|(.., variable)| variable.value.shown(letters))
            .unwrap_or_default()
    }

    pub fn has_changed(&self, column: usize) -> bool {
        self.values
            .iter()
            .any(|(own, has_changed, _)| usize::from(*own) == column && *has_changed)
    }
}

#[derive(Default)]
pub struct Table {
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

/// A plain name is followed as a variable. Anything else is worked out at each step.
fn is_name(expression: &str) -> bool {
    syntax::names(expression).eq([expression])
}

struct Tabulator<'a> {
    table: Table,
    /// With none chosen, each variable gets a column when it first appears.
    are_columns_chosen: bool,
    file: &'a str,
    /// The variables of each top level and of `main`, which outlast the calls, by function.
    outer: BTreeMap<usize, Variables>,
    /// The newest value of each cell, whichever function has changed it.
    cells: HashMap<(usize, Arc<str>), Arc<Variable>>,
    watched: HashMap<Arc<str>, Arc<Variable>>,
}

impl Tabulator<'_> {
    fn column(&mut self, variable: &Variable, may_add: bool) -> Option<u8> {
        let columns = &mut self.table.columns;
        let known = columns.iter().position(|own| *own == *variable.name);
        let may_add = may_add
            && !self.are_columns_chosen
            && !variable.is_constant
            && columns.len() < MOST_COLUMNS;
        let added = || {
            columns.push(variable.name.to_string());
            columns.len() - 1
        };
        known.or_else(|| may_add.then(added))?.try_into().ok()
    }

    fn changed_columns(&mut self, step: &Step) -> Vec<u8> {
        let mut changed = Vec::new();
        for (index, variable) in step.variables.iter().enumerate() {
            let mut old = step
                .before
                .get(index)
                .filter(|old| old.name == variable.name)
                .cloned();
            if old.as_ref().is_some_and(|old| Arc::ptr_eq(old, variable)) {
                continue;
            }
            if let Some(cell) = variable.cell {
                old = self
                    .cells
                    .insert((cell, variable.name.clone()), variable.clone())
                    .or(old);
            }
            if old.is_none_or(|old| old.value.differs_from(&variable.value)) {
                changed.extend(self.column(variable, true));
            }
        }
        for watch in step.watched.iter().filter(|watch| !is_name(&watch.name)) {
            let old = self.watched.insert(watch.name.clone(), watch.clone());
            if old.is_none_or(|old| old.value.differs_from(&watch.value)) {
                changed.extend(self.column(watch, false));
            }
        }
        changed
    }

    fn row(
        &mut self,
        number: usize,
        step: &Step,
        line: usize,
        changed: &[u8],
        output: String,
    ) -> Row {
        let outer: Vec<Variables> = self.outer.values().cloned().collect();
        let visible = [&step.watched, &step.variables].into_iter().chain(&outer);
        let mut values: Vec<(u8, bool, Arc<Variable>)> = Vec::new();
        for variable in visible.flat_map(|all| all.iter().rev()) {
            let is_free = |column: &u8| values.iter().all(|(own, ..)| own != column);
            if let Some(column) = self.column(variable, false).filter(is_free) {
                let newest = variable
                    .cell
                    .and_then(|cell| self.cells.get(&(cell, variable.name.clone())));
                values.push((
                    column,
                    changed.contains(&column),
                    newest.unwrap_or(variable).clone(),
                ));
            }
        }
        let Point { source, .. } = &*step.point;
        let line = match source.name == self.file {
            true => line.to_string(),
            false => format!("{}:{line}", source.stem()),
        };
        Row {
            step: number,
            line,
            values,
            output,
        }
    }

    fn note_outer(&mut self, step: &Step) {
        if step.call.depth == 0 || step.point.function.is_empty() {
            self.outer
                .insert(step.point.function_number, step.variables.clone());
        }
    }

    fn take(&mut self, number: usize, step: &Step) {
        let pieces = step.output.iter().flat_map(|pieces| pieces.iter());
        let printed = pieces.filter_map(|piece| match piece {
            Piece::Printed(words) => Some(words.as_str()),
            Piece::Typed(_) => None,
        });
        let printed: String = printed.collect();
        let mut has_printed = !printed.is_empty();
        let mut output = printed.trim_end().replace('\n', " / ");
        // What was printed before a function's first line is its caller's doing.
        if let Some(caller) = step
            .call
            .caller
            .as_ref()
            .filter(|_| has_printed && step.point.kind == PointKind::Start)
        {
            let row = self.row(
                number,
                caller,
                caller.point.line(),
                &[],
                std::mem::take(&mut output),
            );
            self.table.rows.push(row);
            has_printed = false;
        }
        self.note_outer(step);
        let changed = self.changed_columns(step);
        if has_printed || !changed.is_empty() {
            let row = self.row(number, step, step.cause, &changed, output);
            self.table.rows.push(row);
        }
    }
}

impl Table {
    /// Those of the shown expressions that the run must work out as watches.
    pub fn watches_for(shown: &[String]) -> Vec<String> {
        shown.iter().filter(|one| !is_name(one)).cloned().collect()
    }

    /// Of these steps. With nothing `shown`, it has every variable. `file` names the script that ran.
    pub fn of(record: &Record, steps: Range<usize>, shown: &[String], file: &str) -> Self {
        let mut columns: Vec<String> = Vec::new();
        for expression in shown.iter().take(MOST_COLUMNS) {
            columns.extend((!columns.contains(expression)).then(|| expression.clone()));
        }
        let mut tabulator = Tabulator {
            are_columns_chosen: !columns.is_empty(),
            table: Self {
                columns,
                rows: Vec::new(),
            },
            file,
            outer: Default::default(),
            cells: HashMap::new(),
            watched: HashMap::new(),
        };
        // The steps may begin in the middle of the run.
        let first = record.step(steps.start.max(record.numbers().start));
        let callers = std::iter::successors(first, |inner| inner.call.caller.as_ref());
        callers.for_each(|caller| tabulator.note_outer(caller));
        for (number, step) in steps.filter_map(|number| Some((number, record.step(number)?))) {
            tabulator.take(number, step);
        }
        tabulator.table
    }

    pub fn headings(&self, lang: Lang) -> Vec<String> {
        let [line, output] = lang.pick(["line", "output"], ["satır", "çıktı"]);
        let all = [line]
            .into_iter()
            .chain(self.columns.iter().map(String::as_str));
        all.chain([output]).map(text::cell).collect()
    }

    /// One for each heading.
    pub fn cells(&self, row: &Row) -> Vec<String> {
        let values = (0..self.columns.len()).map(|column| row.value(column, LONGEST_CELL));
        let all = [row.line.clone()].into_iter().chain(values);
        all.chain([text::cell(&row.output)]).collect()
    }
}

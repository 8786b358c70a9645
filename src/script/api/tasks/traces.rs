//! The test of a trace table that a student has filled in.

use super::{
    solution::missing_part,
    trials::{for_answer, miss},
};
use crate::{
    base::{
        message::{Message, message},
        text,
    },
    script::{
        api::failure::Failure,
        devices::host::Host,
        record::{Row, Table},
    },
};

/// What stands in a cell that has nothing new.
const BLANKS: [&str; 4] = ["", "-", ".", "–"];

/// The rows that begin with a number. Bars or tabs part the cells, or else spaces.
fn rows_in(answer: &str) -> Vec<Vec<&str>> {
    let cells = answer.lines().map(|line| -> Vec<&str> {
        match line.contains(['|', '\t']) {
            true => line
                .trim_start_matches([' ', '|'])
                .split(['|', '\t'])
                .map(str::trim)
                .collect(),
            false => line.split_whitespace().collect(),
        }
    });
    cells
        .filter(|cells| {
            cells
                .first()
                .is_some_and(|line| line.parse::<u32>().is_ok())
        })
        .collect()
}

/// Quotes, spaces, letter case and a decimal comma are free.
fn is_same_value(told: &str, real: &str) -> bool {
    let bare = |cell: &str| text::folded(cell).replace(['"', '\'', ' '], "");
    bare(told) == bare(real)
        || text::parse_number(told).is_some_and(|number| Some(number) == text::parse_number(real))
}

/// It names the cell, and does not give its value away.
fn fault(table: &Table, number: usize, real: &Row, told: &[&str]) -> Option<Message> {
    let cells = table.cells(real);
    if told[0] != real.line {
        return Some(message!(
            "another line in row {number}: the next that changes a variable or prints",
            "tablonun {number}. sırasında başka bir satır: bir değişkeni değiştiren ya da yazdıran ilk satır"
        ));
    }
    let columns = table.columns.len();
    let cell = |column: usize| told.get(column + 1).copied().unwrap_or_default();
    let is_right = |&column: &usize| {
        BLANKS.contains(&cell(column)) && !real.has_changed(column)
            || is_same_value(cell(column), &cells[column + 1])
    };
    if let Some(column) = (0..columns).find(|column| !is_right(column)) {
        let name = &table.columns[column];
        return Some(message!(
            "another value of {name} in row {number}",
            "tablonun {number}. sırasında {name} için başka bir değer"
        ));
    }
    let output = told.get(columns + 1..).unwrap_or_default().join(" ");
    let is_right = is_same_value(&output, &real.output)
        || real.output.is_empty() && BLANKS.contains(&output.trim());
    (!is_right).then(|| {
        message!(
            "another output in row {number}",
            "tablonun {number}. sırasında başka bir çıktı"
        )
    })
}

pub fn expect_trace(host: &mut Host, shown: &[String]) -> Result<(), Failure> {
    let examination = for_answer(host)?;
    let exam = examination.exam.clone();
    let program = exam.foretold.ok_or_else(|| missing_part("foretell"))?;
    let home = examination.test.home.clone();
    let table = examination.examiner.trace(&program, &home, shown)?;
    let told = rows_in(&exam.answer.text);
    for index in 0..table.rows.len().max(told.len()) {
        let number = index + 1;
        let fault = match (table.rows.get(index), told.get(index)) {
            (Some(real), Some(told)) => fault(&table, number, real, told),
            (Some(_), None) => Some(message!(
                "a row {number}: the program goes on",
                "tablonun {number}. sırası: program henüz bitmedi"
            )),
            _ => Some(message!(
                "no row {number}: the program ends before it",
                "tabloda {number}. sıra olmamalı: program ondan önce biter"
            )),
        };
        if let Some(fault) = fault {
            for_answer(host)?.test.feedback.came = told.get(index).map(|cells| cells.join(" | "));
            return miss(host, fault);
        }
    }
    Ok(())
}

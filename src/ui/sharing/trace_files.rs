//! A trace table for Excel, and for a page.

use crate::{
    base::{message::Lang, problem::Problem},
    course::class::table::{as_text, csv},
    script::record::Table,
};
use maud::{Markup, html};

pub fn csv_bytes(table: &Table, lang: Lang) -> Result<Vec<u8>, Problem> {
    // Excel would take 1.5 for a date, and an output that starts with = for a formula.
    let kept = |cell: String| match cell.parse::<i32>() {
        Ok(number) if number.to_string() == cell => cell,
        _ => as_text(&cell),
    };
    let rows = table.rows.iter().map(|row| table.cells(row));
    let all = [table.headings(lang)].into_iter().chain(rows);
    csv(all.map(|cells| cells.into_iter().map(kept).collect()))
}

/// What a row has changed is bold.
pub fn markup(table: &Table, lang: Lang) -> Markup {
    html! {
        div.wide { table {
            tr { @for heading in table.headings(lang) { th { (heading) } } } "\n"
            @for row in &table.rows {
                tr {
                    @for (index, cell) in table.cells(row).iter().enumerate() {
                        @if index > 0 && row.has_changed(index - 1) { td { b { (cell) } } } @else { td { (cell) } }
                    }
                } "\n"
            }
        } }
    }
}

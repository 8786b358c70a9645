//! Marks as rows of text, and as a file for a spreadsheet.

use super::Marks;
use crate::base::{
    message::{Lang, Message, Text},
    problem::Problem,
};

/// Of the table that has a row for each file.
pub const FILE_HEADINGS: [Text; 4] = [
    Text("File", "Dosya"),
    Text("Passed", "Geçen"),
    Text("Tests", "Test sayısı"),
    Text("First failure", "İlk hata"),
];
const NUMBER: Text = Text("Number", "Numara");
const NAME: Text = Text("Name", "Adı soyadı");
pub const MEAN: Text = Text("Mean", "Ortalama");

pub(super) fn is_table_of_marks(start: &str) -> bool {
    let headings: Vec<&str> = start
        .lines()
        .next()
        .unwrap_or_default()
        .split(';')
        .collect();
    [Lang::En, Lang::Tr].into_iter().any(|lang| {
        headings == FILE_HEADINGS.map(|heading| heading.get(lang))
            || headings.starts_with(&[NUMBER.get(lang), NAME.get(lang)])
                && headings.ends_with(&[MEAN.get(lang)])
    })
}

/// Excel would work out a cell that starts as a formula does, or make a number or a date of it.
pub fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = !cell.is_empty() && !cell.contains(char::is_alphabetic);
    if is_formula || is_number {
        format!("'{cell}")
    } else {
        cell.into()
    }
}

/// As a Turkish Excel reads it: UTF-8 with its mark, and semicolons.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>, Problem> {
    let written = || -> Result<Vec<u8>, csv::Error> {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(b';')
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{FEFF}"));
        rows.into_iter()
            .try_for_each(|row| writer.write_record(row))?;
        Ok(writer.into_inner().map_err(|error| error.into_error())?)
    };
    Ok(written().map_err(|error| Message::verbatim(error.to_string()))?)
}

impl Marks {
    pub fn headings(&self, lang: Lang) -> Vec<String> {
        let tasks = self.tasks.iter().map(|task| task.given_name());
        let all = [NUMBER.get(lang), NAME.get(lang)].into_iter().chain(tasks);
        all.chain([MEAN.get(lang)]).map(Into::into).collect()
    }

    pub fn row(&self, student: usize) -> Vec<String> {
        let who = &self.students[student];
        let marks = self.answers[student].iter().map(|answer| {
            let mark = answer
                .as_ref()
                .map(|answer| answer.outcome.mark.to_string());
            mark.unwrap_or_default()
        });
        let cells = [who.number.clone(), who.name.clone()]
            .into_iter()
            .chain(marks);
        cells.chain([self.mean(student).to_string()]).collect()
    }

    pub fn csv(&self, lang: Lang) -> Result<Vec<u8>, Problem> {
        let row = |student: usize| {
            let mut cells = self.row(student);
            // Excel shows a number as it is up to 11 digits, unless it starts with a zero.
            let is_kept = cells[0]
                .parse::<u64>()
                .is_ok_and(|number| number.to_string() == cells[0])
                && cells[0].len() <= 11;
            for cell in &mut cells[usize::from(is_kept)..2] {
                *cell = as_text(cell);
            }
            cells
        };
        let headings = self
            .headings(lang)
            .iter()
            .map(|heading| as_text(heading))
            .collect();
        csv(std::iter::once(headings).chain((0..self.students.len()).map(row)))
    }
}

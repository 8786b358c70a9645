//! A class's list, as a registrar's office or a teacher's spreadsheet gives it.

use super::names::{is_number, words};
use crate::base::{
    encoding,
    message::{Message, message},
    table::Table,
    text,
};
use std::collections::HashMap;

const MOST_STUDENTS: usize = 10_000;
/// A title and the course's details may stand above the headings.
const MOST_TITLE_ROWS: usize = 12;
/// The likelier come first: a plain "No" may only count the rows.
const NUMBER_HEADINGS: &str = "ogrencino ogrencinumarasi ogrno okulno okulnumarasi studentnumber \
    studentno studentid idnumber idnumarasi kimliknumarasi numara numarasi number no id";
const WHOLE_NAME_HEADINGS: &str = "adsoyad adisoyadi advesoyad adivesoyadi adisoyad isimsoyisim \
    soyadiadi ogrenciadisoyadi ogrencininadisoyadi tamad tamadi tamisim fullname namesurname";
const NAME_HEADINGS: &str = "ad adi isim ismi ogrenciadi firstname givenname name studentname \
    student ogrenci";
const SURNAME_HEADINGS: &str =
    "soyad soyadi soyisim soyismi ogrencisoyadi surname lastname familyname";

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    /// Either may be empty.
    pub number: String,
    pub name: String,
}

impl Student {
    pub fn new(number: &str, name: &str) -> Self {
        let tidy = |words: &str| {
            let words = text::cell(&text::plain(words));
            text::shortened(
                &words.split_whitespace().collect::<Vec<&str>>().join(" "),
                120,
            )
        };
        // A spreadsheet may have marked the number as text, or made a fraction of it.
        let number = tidy(number);
        let number = number
            .trim_start_matches(['\'', '=', '"'])
            .trim_end_matches('"');
        let whole = number
            .split_once(['.', ','])
            .filter(|(_, rest)| matches!(*rest, "0" | "00"));
        Self {
            number: whole.map_or(number, |(whole, _)| whole).into(),
            name: tidy(name),
        }
    }

    pub fn label(&self) -> String {
        format!("{} {}", self.number, self.name).trim().into()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
}

#[derive(Default)]
struct Columns {
    number: Option<usize>,
    names: Vec<usize>,
}

fn by_headings(row: &[String]) -> Option<Columns> {
    let headings: Vec<String> = row.iter().map(|cell| words(cell).concat()).collect();
    let find = |known: &str| {
        let mut known = known.split(' ');
        known.find_map(|wanted| headings.iter().position(|heading| heading == wanted))
    };
    let parts = || {
        [find(NAME_HEADINGS), find(SURNAME_HEADINGS)]
            .into_iter()
            .flatten()
            .collect()
    };
    let names: Vec<usize> = find(WHOLE_NAME_HEADINGS).map_or_else(parts, |whole| vec![whole]);
    let is_student = row.iter().any(|cell| is_number(cell) && cell.len() > 2);
    (!names.is_empty() && !is_student).then(|| Columns {
        number: find(NUMBER_HEADINGS),
        names,
    })
}

/// The columns in which most cells pass the test.
fn columns_of(rows: &[Vec<String>], passes: impl Fn(&str) -> bool) -> Vec<usize> {
    let count = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.filter(|cell| passes(cell)).count()
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(100);
    (0..width)
        .filter(|&column| 2 * count(column) >= rows.len().max(1))
        .collect()
}

fn is_like_number(cell: &str) -> bool {
    2 * cell.bytes().filter(u8::is_ascii_digit).count() > cell.len()
}

/// A student's number is longer than a row's, and shorter than a citizen's.
fn number_column(rows: &[Vec<String>]) -> Option<usize> {
    let longest = |column: &usize| {
        let cells = rows.iter().filter_map(|row| row.get(*column));
        cells
            .filter(|cell| is_like_number(cell))
            .map(String::len)
            .max()
    };
    let columns = columns_of(rows, is_like_number);
    let long = columns
        .iter()
        .copied()
        .find(|column| longest(column) > Some(3));
    long.or(columns.into_iter().rev().max_by_key(longest))
}

fn by_contents(rows: &[Vec<String>]) -> Columns {
    let is_name = |cell: &str| {
        cell.contains(char::is_alphabetic) && !cell.contains('@') && !is_like_number(cell)
    };
    let mut names = columns_of(rows, is_name);
    let has_two_words = |row: &&Vec<String>| {
        names
            .first()
            .and_then(|&first| row.get(first))
            .is_some_and(|cell| cell.contains(' '))
    };
    // Whole names have a space. If few do, the surnames are in the next column.
    let is_whole = 4 * rows.iter().filter(has_two_words).count() >= 3 * rows.len();
    names.truncate(if is_whole { 1 } else { 2 });
    Columns {
        number: number_column(rows),
        names,
    }
}

fn rows_of(bytes: &[u8]) -> Result<Vec<Vec<String>>, Message> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(message!(
            "this is a spreadsheet's own file; save the list as CSV",
            "bu bir hesap tablosu dosyası; listeyi CSV olarak kaydedin"
        ));
    }
    let words = text::cleaned(&encoding::decode_checked(bytes)?);
    // A list has no fractions, so its commas can only part the cells.
    let table = Table::new("", &words, None).or_else(|_| Table::new("", &words, Some(b',')))?;
    let cells = |row: csv::StringRecord| {
        let cells: Vec<String> = row.iter().map(|cell| cell.trim().into()).collect();
        // A typed list may have only a space after the number.
        match (&cells[..], cells[0].split_once(' ')) {
            ([_], Some((number, name))) if is_number(number) => vec![number.into(), name.into()],
            _ => cells,
        }
    };
    Ok(table.rows().take(2 * MOST_STUDENTS).map(cells).collect())
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        let mut rows = rows_of(bytes)?;
        let headed = rows.iter().take(MOST_TITLE_ROWS).enumerate();
        let headed = headed.filter_map(|(index, row)| Some((index, by_headings(row)?)));
        let columns = match headed.min_by_key(|(_, columns)| columns.number.is_none()) {
            Some((index, columns)) => {
                let headings = rows.drain(..=index).next_back();
                // A list of several pages repeats them.
                rows.retain(|row| Some(row) != headings.as_ref());
                Columns {
                    number: columns.number.or_else(|| {
                        number_column(&rows).filter(|_| {
                            rows.iter()
                                .flatten()
                                .any(|cell| is_number(cell) && cell.len() > 3)
                        })
                    }),
                    ..columns
                }
            }
            None => {
                let columns = by_contents(&rows);
                // Above the first number stand only a title and headings.
                let has_number = |row: &Vec<String>| {
                    columns
                        .number
                        .is_none_or(|at| row.get(at).is_some_and(|cell| is_like_number(cell)))
                };
                rows.drain(..rows.iter().position(has_number).unwrap_or(0));
                columns
            }
        };
        let student = |row: &Vec<String>| {
            let cell = |column: &usize| row.get(*column).map_or("", String::as_str);
            let name: Vec<&str> = columns.names.iter().map(cell).collect();
            Student::new(columns.number.as_ref().map_or("", cell), &name.join(" "))
        };
        let is_someone =
            |student: &Student| !student.name.is_empty() || is_like_number(&student.number);
        let roster = Self {
            students: rows.iter().map(student).filter(is_someone).collect(),
        };
        roster.check().map(|()| roster)
    }

    fn check(&self) -> Result<(), Message> {
        if !(1..=MOST_STUDENTS).contains(&self.students.len()) {
            return Err(message!(
                "a class's list has 1 to {MOST_STUDENTS} rows, each with a number and a name",
                "sınıf listesinde 1 ile {MOST_STUDENTS} arasında satır, her satırda numara ve ad olmalı"
            ));
        }
        let mut seen = HashMap::new();
        for Student { number, name } in self.students.iter().filter(|one| !one.number.is_empty()) {
            if number.contains("E+") {
                return Err(message!(
                    "the spreadsheet has rounded the number {number}; format that column as text, and save again",
                    "hesap tablosu {number} numarasını yuvarlamış; sütunu metin olarak biçimlendirip yeniden kaydedin"
                ));
            }
            if let Some(other) = seen.insert(words(number), name) {
                return Err(message!(
                    "the number {number} stands twice: for {other}, and for {name}",
                    "{number} numarası iki kez geçiyor: {other} ve {name}"
                ));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_however_it_is_laid_out() {
        for list in [
            "2021001;Ayşe Yılmaz\n2021002;Ali Can Öz\n",
            "Ayşe Yılmaz,2021001\r\nAli Can Öz,2021002\r\n",
            "2021001 Ayşe Yılmaz\n2021002 Ali Can Öz",
            "1\t2021001\tAyşe\tYılmaz\n2\t2021002\tAli Can\tÖz\n",
            "\u{FEFF}Numara;Ad Soyad\n2021001;Ayşe Yılmaz\n;\n'2021002; Ali  Can Öz\n",
            "BİL 101;;;\nNo;Öğrenci No;Soyadı;Adı\n1;2021001;Yılmaz;Ayşe\n2;2021002;Öz;Ali Can\n",
            "First name,Last name,ID number,Email\nAyşe,Yılmaz,2021001,a@b\nAli Can,Öz,2021002,c@d",
            "Kod;Kişi\n2021001;Ayşe Yılmaz\n2021002;Ali Can Öz\n",
        ] {
            let students = Roster::read(list.as_bytes()).unwrap().students;
            let labels: Vec<String> = students.iter().map(Student::label).collect();
            assert_eq!(
                labels,
                ["2021001 Ayşe Yılmaz", "2021002 Ali Can Öz"],
                "{list}"
            );
        }
    }

    #[test]
    fn a_list_that_cannot_be_trusted_is_refused() {
        for (list, cause) in [
            ("", "1 to"),
            ("7;Ali Can\n007;Ece Naz", "twice"),
            ("No;Ad\n2,02E+11;Ali Can", "rounded"),
            ("PK\u{3}\u{4}", "save the list as CSV"),
        ] {
            assert!(
                Roster::read(list.as_bytes())
                    .unwrap_err()
                    .en
                    .contains(cause),
                "{list}"
            );
        }
    }
}

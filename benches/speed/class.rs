//! Marking a whole class from a platform's zip, and the page of its tournament.

use crate::{Target, bomba, row, write};
use std::{fmt::Write as _, io::Write as _, path::Path, time::Instant};

const STUDENTS: usize = 120;
const TASKS: [&str; 3] = ["digit-sum", "is-prime", "sum-up-to"];

/// A tenth never end, and as many are wrong. Each has names of its own, so no two texts are equal.
fn answer(task: usize, student: usize) -> String {
    let step = match (student + task) % 10 {
        0 => "",
        1 => "i += 2;",
        _ => "i += 1;",
    };
    let code = [
        "fn digit_sum(N) { let i = 0; while i < 1 { STEP } if N < 10 { N } else { N % 10 + digit_sum(N / 10) } }",
        "let N = read_int(\"n? \"); let i = 2; let ok = N > 1;
         while i * i <= N { if N % i == 0 { ok = false; } STEP } print(if ok { \"prime\" } else { \"not prime\" });",
        "let N = read_int(\"n? \"); let s = 0; let i = 1; while i <= N { s += i; STEP } print(\"Sum: \" + s);",
    ];
    code[task]
        .replace("STEP", step)
        .replace('N', &format!("n{student}"))
}

/// Letters, since a name has no digits.
fn name(student: usize) -> String {
    let letter = |digit: char| char::from(digit as u8 - b'0' + b'a');
    format!(
        "Ada X{}",
        String::from_iter(student.to_string().chars().map(letter))
    )
}

fn seconds(folder: &Path, arguments: &str) -> f64 {
    let start = Instant::now();
    let status = bomba(folder, &Vec::from_iter(arguments.split(' '))).status();
    assert!(status.is_ok_and(|status| status.success()), "{arguments}");
    start.elapsed().as_secs_f64()
}

fn marking_seconds(folder: &Path, students: usize) -> zip::result::ZipResult<f64> {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.join("class.zip"))?);
    let mut roster = String::new();
    for student in 0..students {
        let _ = writeln!(roster, "{};{}", 2_021_000 + student, name(student));
        for (task, file) in TASKS.iter().enumerate() {
            let path = format!(
                "{}_{student}_assignsubmission_file_/{file}.rhai",
                name(student)
            );
            zip.start_file(path, zip::write::SimpleFileOptions::default())?;
            zip.write_all(answer(task, student).as_bytes())?;
        }
    }
    zip.finish()?;
    write(folder, "list.csv", &roster);
    let command = "mark tasks class.zip --roster list.csv -o m.csv -o m.html --feedback back";
    Ok(seconds(folder, command))
}

fn tournament_page(folder: &Path) {
    let easy = include_str!("../../scripts/bots/easy.rhai");
    for student in 0..STUDENTS {
        write(folder, &format!("bots/{}/bot.rhai", name(student)), easy);
    }
    for (format, options) in [("knock-out", "--knockout"), ("league", "--matches 1")] {
        let time = seconds(folder, &format!("tournament bots {options} -o t.html"));
        let bytes = std::fs::metadata(folder.join("t.html")).map_or(u64::MAX, |page| page.len());
        row(
            &format!("the page of a {format} of {STUDENTS} bots: MB"),
            &format!("`{options}`; {time:.0} s"),
            bytes as f64 / 1e6,
            Target::AtMost(10.0),
        );
    }
}

pub fn run(folder: &Path) {
    for task in TASKS {
        let stock = format!("{}/course/{task}.rhai", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(stock).expect("the stock task is there");
        write(folder, &format!("tasks/{task}.rhai"), &text);
    }
    let [class, tenfold] = [STUDENTS, 10 * STUDENTS]
        .map(|students| marking_seconds(folder, students).expect("the scratch folder is writable"));
    row(
        "marking 120 students in three tasks: s",
        "a tenth never end; with every page",
        class,
        Target::AtMost(30.0),
    );
    row(
        "ten times the class: times the time",
        &format!("{tenfold:.0} s for 1,200"),
        tenfold / class,
        Target::AtMost(12.0),
    );
    tournament_page(folder);
}

//! The pieces of HTML that a report is made of.

use crate::{
    base::{
        message::{Lang, Text},
        problem::Problem,
        source::Source,
    },
    chart::export::{self, escaped},
    lang::syntax::Open,
    script::TestResult,
    storage::{Cover, pictures},
    ui::{
        charting, highlight,
        sample::{Piece, Sample},
    },
};
use base64::Engine;

pub const STYLE: &str = include_str!("report.css");

pub fn paragraph(words: &str) -> String {
    format!("<p>{}</p>", escaped(words))
}

fn escaped_lines(words: &str) -> String {
    words
        .split('\n')
        .map(escaped)
        .collect::<Vec<String>>()
        .join("\n")
}

/// Empty if nobody is named.
pub fn cover(cover: &Cover, title: &str, lang: Lang) -> String {
    let fields = [
        (Text("Name", "Adı soyadı"), &cover.name),
        (Text("Number", "Numarası"), &cover.number),
        (Text("Programme", "Bölümü"), &cover.programme),
    ];
    let row = |(label, value): &(Text, &String)| {
        format!("<dt>{}</dt><dd>{}</dd>\n", label.get(lang), escaped(value))
    };
    let rows: String = fields
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .map(row)
        .collect();
    if rows.is_empty() {
        return rows;
    }
    let heading = lang.pick("Programming report", "Programlama ödevi raporu");
    format!(
        "<section class=\"cover\">\n<h1>{heading}</h1>\n{}\n<dl>\n{rows}</dl>\n</section>\n",
        paragraph(title)
    )
}

pub fn listing(source: &Source) -> String {
    let text = source.text.trim_end();
    let coloured = highlight::spans(text, Open::default()).map(|(range, ink)| {
        let lines: Vec<String> = text[range]
            .split('\n')
            .map(|part| format!("<span class=\"{ink:?}\">{}</span>", escaped(part)))
            .collect();
        lines.join("</li>\n<li>")
    });
    format!("<ol><li>{}</li></ol>", coloured.collect::<String>())
}

pub fn screenshot(sample: &Sample) -> Result<String, Problem> {
    let Some(frame) = &sample.frame else {
        return Ok(String::new());
    };
    let png = base64::engine::general_purpose::STANDARD.encode(pictures::png_bytes(frame)?);
    Ok(format!(
        "<img alt=\"{}\" src=\"data:image/png;base64,{png}\">",
        escaped(sample.source.stem())
    ))
}

/// Empty if nothing was printed or typed.
pub fn dialogue(sample: &Sample) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Printed(words) => escaped_lines(words),
        Piece::Typed(words) => format!("<kbd>{}</kbd>\n", escaped(words.trim_end_matches('\n'))),
    };
    let words: String = sample.pieces.iter().map(piece).collect();
    if words.is_empty() {
        return words;
    }
    format!(
        "<pre class=\"run\">{words}{}</pre>",
        if sample.is_cut_short() { "…" } else { "" }
    )
}

pub fn test_table(results: &[TestResult], lang: Lang) -> String {
    let row = |result: &TestResult| {
        let (class, verdict) = match &result.failure {
            None => ("passed", lang.pick("passed", "geçti").into()),
            Some(problem) => (
                "failed",
                format!(
                    "{}: {}",
                    lang.pick("failed", "kaldı"),
                    problem.headline(lang)
                ),
            ),
        };
        format!(
            "<tr><td>{}</td><td class=\"{class}\">{}</td></tr>\n",
            escaped(&result.name),
            escaped(&verdict)
        )
    };
    match results {
        [] => paragraph(lang.pick("It has no tests.", "Testi yok.")),
        _ => format!(
            "<table>\n{}</table>",
            results.iter().map(row).collect::<String>()
        ),
    }
}

pub fn findings(problems: &[Problem], lang: Lang) -> String {
    let block = |problem: &Problem| {
        format!(
            "<pre class=\"failed\">{}</pre>\n",
            escaped_lines(problem.report(lang).trim_end())
        )
    };
    match problems {
        [] => paragraph(lang.pick("No mistakes found.", "Hata bulunmadı.")),
        _ => problems.iter().map(block).collect(),
    }
}

pub fn figures(source: &Source, lang: Lang) -> Result<String, Problem> {
    let figure = |chart: &crate::chart::Chart| {
        format!(
            "<figure><figcaption>{}</figcaption>{}</figure>\n",
            escaped(&chart.name),
            export::svg(std::slice::from_ref(chart))
        )
    };
    Ok(charting::charts(source, None, lang)?
        .iter()
        .map(figure)
        .collect())
}

/// An empty part is left out.
pub fn section(title: &str, description: &str, parts: &[(Text, String)], lang: Lang) -> String {
    let part =
        |(heading, html): &(Text, String)| format!("<h2>{}</h2>\n{html}\n", heading.get(lang));
    let body: String = parts
        .iter()
        .filter(|(_, html)| !html.is_empty())
        .map(part)
        .collect();
    format!(
        "<section>\n<h1>{}</h1>\n{}\n{body}</section>\n",
        escaped(title),
        paragraph(description)
    )
}

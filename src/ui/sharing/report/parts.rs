//! The pieces of HTML that a report is made of.

use crate::{
    base::{
        message::{Lang, Text},
        problem::Problem,
        source::Source,
    },
    chart::export,
    lang::syntax::Open,
    script::{TestResult, record::Piece},
    storage::{Cover, media::pictures},
    ui::{highlight, running::sample::Sample, sharing::charting},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use std::collections::BTreeSet;

/// A whole page, which needs nothing outside it.
pub fn document(title: &str, body: &Markup, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE) "\n"
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                title { (title) }
                style { (PreEscaped(include_str!("report.css"))) }
            } "\n"
            body { (body) }
        } "\n"
    };
    // A script may print any character, and HTML has no way to write these.
    let is_barred = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\r' | '\t');
    page.into_string().replace(is_barred, "\u{FFFD}")
}

pub fn paragraph(words: &str) -> Markup {
    html! { p { (words) } }
}

/// Empty if nobody is named.
pub fn cover(cover: &Cover, title: &str, lang: Lang) -> Markup {
    let mut fields = vec![
        (Text("Name", "Adı soyadı"), &cover.name),
        (Text("Number", "Numarası"), &cover.number),
        (Text("Programme", "Bölümü"), &cover.programme),
    ];
    fields.retain(|(_, value)| !value.is_empty());
    html! {
        @if !fields.is_empty() {
            section.cover {
                h1 { (lang.pick("Programming report", "Programlama ödevi raporu")) }
                p { (title) }
                dl { @for (label, value) in fields { dt { (label.get(lang)) } dd { (value) } "\n" } }
            } "\n"
        }
    }
}

pub fn listing(source: &Source) -> Markup {
    listing_with(source, &BTreeSet::new())
}

/// The lines with these numbers stand out.
pub fn listing_with(source: &Source, marked: &BTreeSet<usize>) -> Markup {
    let text = source.text.trim_end();
    let mut lines: Vec<Vec<Markup>> = vec![Vec::new()];
    for (range, ink) in highlight::spans(text, Open::default()) {
        for (index, part) in text[range].split('\n').enumerate() {
            let span = html! { span class=(format!("{ink:?}")) { (part) } };
            match lines.last_mut().filter(|_| index == 0) {
                Some(line) => line.push(span),
                None => lines.push(vec![span]),
            }
        }
    }
    html! { ol { @for (line, number) in lines.iter().zip(1..) { li class=[marked.contains(&number).then_some("same")] { @for span in line { (span) } } "\n" } } }
}

pub fn screenshot(sample: &Sample) -> Result<Markup, Problem> {
    Ok(html! {
        @if let Some(frame) = &sample.frame {
            @let png = STANDARD.encode(pictures::png_bytes(frame)?);
            img alt=(sample.source.stem()) src={ "data:image/png;base64," (png) };
        }
    })
}

/// Empty if nothing was printed or typed.
pub fn dialogue(sample: &Sample) -> Markup {
    let words = html! {
        @for piece in &sample.pieces {
            @match piece {
                Piece::Printed(words) => (words),
                Piece::Typed(words) => { kbd { (words.trim_end_matches('\n')) } "\n" }
            }
        }
    };
    html! {
        @if !words.0.is_empty() {
            pre.run { (words) @if sample.is_cut_short() { "…" } }
        }
    }
}

pub fn test_table(results: &[TestResult], lang: Lang) -> Markup {
    if results.is_empty() {
        return paragraph(lang.pick("It has no tests.", "Testi yok."));
    }
    let verdict = |result: &TestResult| match &result.failure {
        None => html! { td.passed { (lang.pick("passed", "geçti")) } },
        Some(problem) => {
            html! { td.failed { (lang.pick("failed: ", "kaldı: ")) (problem.headline(lang)) } }
        }
    };
    html! { table { @for result in results { tr { td { (result.name) } (verdict(result)) } "\n" } } }
}

pub fn findings(problems: &[Problem], lang: Lang) -> Markup {
    if problems.is_empty() {
        return paragraph(lang.pick("No mistakes found.", "Hata bulunmadı."));
    }
    html! { @for problem in problems { pre.failed { (problem.report(lang).trim_end()) } "\n" } }
}

pub fn figures(source: &Source, lang: Lang) -> Result<Markup, Problem> {
    Ok(html! {
        @for chart in &charting::charts(source, None, lang)? {
            figure { figcaption { (chart.name) } (export::svg(std::slice::from_ref(chart))) } "\n"
        }
    })
}

/// An empty part is left out.
pub fn section(title: &str, description: &str, parts: &[(Text, Markup)], lang: Lang) -> Markup {
    html! {
        section {
            h1 { (title) } "\n"
            p { (description) } "\n"
            @for (heading, part) in parts.iter().filter(|(_, part)| !part.0.is_empty()) {
                h2 { (heading.get(lang)) } "\n" (part) "\n"
            }
        } "\n"
    }
}

//! `bomba report`: one page, with nothing outside it, to print and hand in.

use super::Setting;
use crate::{
    base::{
        TICKS_PER_SECOND,
        message::{Lang, Text},
        problem::Problem,
        source::Source,
    },
    chart::export::{self, escaped},
    edit::syntax::Open,
    headless::player::MOST_COMPUTING_TICKS,
    script::{Job, Output, TestResult},
    storage::{Shelf, pictures},
    ui::{charting, highlight},
};
use base64::Engine;

/// The screenshot is taken when the script first waits for the user, or after this long.
const SCREENSHOT_TICKS: u32 = 10 * TICKS_PER_SECOND;

const STYLE: &str = "
body { font: 11pt/1.45 Georgia, serif; color: #111; max-width: 60em; margin: 2em auto; padding: 0 1em }
h1 { border-bottom: 3px double #00a; color: #00a } h1, h2 { font-family: sans-serif; break-after: avoid }
section + section { break-before: page; margin-top: 4em }
img { width: 480px; max-width: 100%; aspect-ratio: 4 / 3; image-rendering: pixelated }
ol { font: 8.5pt/1.35 monospace; padding-left: 4em; color: #888 }
li { white-space: pre-wrap; overflow-wrap: anywhere; min-height: 1.35em }
.Plain { color: #111 } .Keyword { color: #00a; font-weight: bold } .Known { color: #067 }
.Text { color: #a00 } .Number { color: #808 } .Comment { color: #060; font-style: italic }
figure { display: inline-block; vertical-align: top; margin: 0 1em 1em 0; break-inside: avoid; max-width: 100% }
figcaption { font: bold 10pt monospace } svg { max-width: 100%; height: auto }
table { border-collapse: collapse } td { border: 1px solid #bbb; padding: .15em .6em; font: 9pt monospace; white-space: pre-wrap }
.passed { color: #060 } .failed { color: #b00 }
@page { margin: 15mm } @media print { body { margin: 0; max-width: none } svg { zoom: .8; max-height: 260mm } }
";

fn listing(source: &Source) -> String {
    let text = source.text.trim_end();
    let coloured = highlight::spans(text, Open::Nothing).map(|(range, ink)| {
        let lines: Vec<String> = text[range]
            .split('\n')
            .map(|part| format!("<span class=\"{ink:?}\">{}</span>", escaped(part)))
            .collect();
        lines.join("</li>\n<li>")
    });
    format!("<ol><li>{}</li></ol>", coloured.collect::<String>())
}

fn screenshot(source: &Source, setting: &Setting) -> Result<String, Problem> {
    let mut ticks = 0;
    let mut picture = None;
    let process = setting.run_unattended(
        Job::Run {
            source: source.clone(),
            arguments: Vec::new(),
            orders: None,
        },
        |process, _| {
            ticks += 1;
            if process.waits_for_user() || ticks >= SCREENSHOT_TICKS {
                picture.get_or_insert_with(|| process.frame.clone());
                process.stop();
            }
        },
    )?;
    let png = base64::engine::general_purpose::STANDARD.encode(pictures::png_bytes(
        picture.as_ref().unwrap_or(&process.frame),
    )?);
    Ok(format!(
        "<img alt=\"{}\" src=\"data:image/png;base64,{png}\">",
        escaped(source.stem())
    ))
}

fn test_table(source: &Source, setting: &Setting) -> Result<String, Problem> {
    let lang = setting.lang;
    let mut rows = String::new();
    setting.run_tests(source, Some(MOST_COMPUTING_TICKS), |output| {
        if let Output::Tested(TestResult { name, failure }) = output {
            let (class, verdict) = match failure {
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
            rows += &format!(
                "<tr><td>{}</td><td class=\"{class}\">{}</td></tr>\n",
                escaped(&name),
                escaped(&verdict)
            );
        }
    })?;
    Ok(if rows.is_empty() {
        format!("<p>{}</p>", lang.pick("It has no tests.", "Testi yok."))
    } else {
        format!("<table>\n{rows}</table>")
    })
}

fn figures(source: &Source, lang: Lang) -> Result<String, Problem> {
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

fn section(source: &Source, setting: &Setting) -> Result<String, Problem> {
    let charts = figures(source, setting.lang)?;
    let parts = [
        (Text("Screen", "Ekran"), screenshot(source, setting)?),
        (Text("Tests", "Testler"), test_table(source, setting)?),
        (Text("Source", "Kaynak kod"), listing(source)),
        (Text("Flow charts", "Akış şemaları"), charts),
    ];
    let body: String = parts
        .iter()
        .map(|(heading, html)| format!("<h2>{}</h2>\n{html}\n", heading.get(setting.lang)))
        .collect();
    Ok(format!(
        "<section>\n<h1>{}</h1>\n<p>{}</p>\n{body}</section>\n",
        escaped(source.stem()),
        escaped(&source.description())
    ))
}

pub fn page(scripts: &[String], setting: &Setting) -> Result<String, Problem> {
    let sources = scripts
        .iter()
        .map(|asked| setting.home.script(asked, &Shelf::ALL))
        .collect::<Result<Vec<Source>, Problem>>()?;
    let sections = sources
        .iter()
        .map(|source| section(source, setting))
        .collect::<Result<String, Problem>>()?;
    let title = escaped(
        &sources
            .iter()
            .map(Source::stem)
            .collect::<Vec<&str>>()
            .join(", "),
    );
    let lang = setting.lang.code();
    Ok(format!(
        "<!DOCTYPE html>\n\
         <html lang=\"{lang}\">\n\
         <head>\n\
         <meta charset=\"utf-8\">\n\
         <title>{title}</title>\n\
         <style>{STYLE}</style>\n\
         </head>\n\
         <body>\n\
         {sections}</body>\n\
         </html>\n"
    ))
}

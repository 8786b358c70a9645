//! `bomba report`: one page, with nothing outside it, to print and hand in.

use super::invocation::Invocation;
use crate::{
    base::{
        TICKS_PER_SECOND,
        message::{Lang, Text},
        problem::Problem,
        source::Source,
    },
    chart::export::{self, escaped},
    platform::key_player::MOST_COMPUTING_TICKS,
    script::{
        self, Job, Output, TestResult,
        syntax::{self, Open},
    },
    storage::{ScriptFolder, pictures},
    ui::{charting, highlight},
};
use base64::Engine;

/// The screenshot is taken when the script first waits for the user, or after this long.
const SCREENSHOT_TICKS: u32 = 10 * TICKS_PER_SECOND;

const STYLE: &str = include_str!("report.css");

fn listing(source: &Source) -> String {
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

fn screenshot(source: &Source, invocation: &Invocation) -> Result<String, Problem> {
    let mut ticks = 0;
    let mut picture = None;
    let process = invocation.run_unattended(
        Job::Run {
            source: source.clone(),
            arguments: Vec::new(),
            debug_command: None,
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

fn test_table(source: &Source, invocation: &Invocation) -> Result<String, Problem> {
    let lang = invocation.lang;
    let mut rows = String::new();
    invocation.run_tests(source, Some(MOST_COMPUTING_TICKS), |output| {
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

fn findings(source: &Source, invocation: &Invocation) -> String {
    let lang = invocation.lang;
    let problems = script::check(source, &invocation.home);
    if problems.is_empty() {
        return format!(
            "<p>{}</p>",
            lang.pick("No mistakes found.", "Hata bulunmadı.")
        );
    }
    let blocks = problems.iter().map(|problem| {
        let lines: Vec<String> = problem.report(lang).lines().map(escaped).collect();
        format!("<pre class=\"failed\">{}</pre>\n", lines.join("\n"))
    });
    blocks.collect()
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

fn section(source: &Source, invocation: &Invocation) -> Result<String, Problem> {
    // A script that is only too large to chart still gets the rest of its page.
    script::parses(source)?;
    let charts = figures(source, invocation.lang).unwrap_or_else(|problem| {
        format!("<p>{}</p>", escaped(problem.message.get(invocation.lang)))
    });
    let parts = [
        (Text("Screen", "Ekran"), screenshot(source, invocation)?),
        (Text("Tests", "Testler"), test_table(source, invocation)?),
        (Text("Check", "Denetim"), findings(source, invocation)),
        (Text("Source", "Kaynak kod"), listing(source)),
        (Text("Flow charts", "Akış şemaları"), charts),
    ];
    let body: String = parts
        .iter()
        .map(|(heading, html)| format!("<h2>{}</h2>\n{html}\n", heading.get(invocation.lang)))
        .collect();
    Ok(format!(
        "<section>\n<h1>{}</h1>\n<p>{}</p>\n{body}</section>\n",
        escaped(source.stem()),
        escaped(&syntax::description(source))
    ))
}

pub fn page(scripts: &[String], invocation: &Invocation) -> Result<String, Problem> {
    let sources = scripts
        .iter()
        .map(|asked| invocation.home.script(asked, &ScriptFolder::ALL))
        .collect::<Result<Vec<Source>, Problem>>()?;
    let sections = sources
        .iter()
        .map(|source| section(source, invocation))
        .collect::<Result<String, Problem>>()?;
    let title = escaped(
        &sources
            .iter()
            .map(Source::stem)
            .collect::<Vec<&str>>()
            .join(", "),
    );
    let lang = invocation.lang.code();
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

//! A task's chart is drawn from a program, which would solve the task. A handout has in its place
//! a program that draws the same boxes from comments, and does nothing.

use crate::{
    base::{message::Lang, problem::Problem, source::Source},
    chart::flow::{Item, Jump, Shape, Step},
    script,
};

fn labelled(item: &Item, code: &str) -> String {
    format!("// {}\n{code}\n", item.label)
}

fn written(steps: &[Step]) -> String {
    steps.iter().map(statement).collect()
}

fn block(steps: &[Step]) -> String {
    format!("{{\n{}}}", written(steps))
}

fn choice(arms: &[(Item, Vec<Step>)], otherwise: &[Step]) -> String {
    let Some(((test, steps), later)) = arms.split_first() else {
        return written(otherwise);
    };
    let rest = choice(later, otherwise);
    labelled(test, &format!("if box {} else {{\n{rest}}}", block(steps)))
}

fn statement(step: &Step) -> String {
    match step {
        Step::Gap(_) => String::new(),
        Step::Do(item) if item.shape == Shape::InOut => labelled(item, "write(box);"),
        Step::Do(item) if item.shape == Shape::Subroutine => labelled(item, "other::box();"),
        Step::Do(item) => labelled(item, "box = ();"),
        Step::Choose { arms, otherwise } => choice(arms, otherwise),
        Step::TestFirst { test, body, count } => {
            let count = count.as_ref().map(|count| labelled(count, "box = ();"));
            let body = written(body) + &count.unwrap_or_default();
            labelled(test, &format!("while box {{\n{body}}}"))
        }
        Step::TestLast {
            body,
            test: Some(test),
            repeats_on_yes,
            ..
        } => {
            let end = if *repeats_on_yes {
                "while box;"
            } else {
                "until box;"
            };
            format!("do {}\n{}", block(body), labelled(test, end))
        }
        Step::TestLast { body, .. } => format!("loop {}\n", block(body)),
        Step::Jump(Jump::Break, item) => labelled(item, "break;"),
        Step::Jump(Jump::Continue, item) => labelled(item, "continue;"),
        Step::Jump(Jump::Throw, item) => labelled(item, "throw;"),
        Step::Jump(Jump::Return, item) => labelled(item, "return;"),
        Step::Try {
            start,
            body,
            rescue,
        } => labelled(
            start,
            &format!("try {} catch {}", block(body), block(rescue)),
        ),
    }
}

pub fn program(chart: &Source, lang: Lang) -> Result<String, Problem> {
    let flows = script::flows(chart, lang)?;
    let tree = crate::lang::parse(chart);
    let shown = flows.iter().filter(|flow| !flow.is_preamble).map(|flow| {
        match tree.named_functions(0).find(|one| one.name == flow.name) {
            Some(function) => format!("fn {} {}\n", tree.usage(function), block(&flow.steps)),
            None => written(&flow.steps),
        }
    });
    Ok(shown.collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chart::{export, lay_out},
        course::{Part, stock_tasks},
    };

    #[test]
    fn every_stock_chart_looks_the_same_without_its_code() {
        let drawn = |program: &Source, lang: Lang| {
            let flows = script::flows(program, lang).unwrap();
            export::svg(&[lay_out(&flows[0], lang)]).into_string()
        };
        let mut count = 0;
        for task in stock_tasks().unwrap() {
            for lang in [Lang::En, Lang::Tr] {
                if let Some(chart) = task.program(Part::Chart, lang) {
                    let blank = task.program_of(Part::Chart, &program(&chart, lang).unwrap());
                    assert!(!blank.text.contains("read_"));
                    assert_eq!(drawn(&blank, lang), drawn(&chart, lang), "{}", blank.text);
                    count += 1;
                }
            }
        }
        assert!(count >= 8);
    }
}

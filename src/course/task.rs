//! A task is a script with tests. A comment in it may hold a lesson, hints and a solution, in parts
//! that each open with a line such as `--- hint tr`.

use crate::{
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    lang,
    script::{self, Exam},
    storage::{Home, ScriptFolder},
};

/// The operations that each run of an answer may take, unless the task says otherwise.
const USUAL_BUDGET: u64 = 10_000_000;
const LARGEST_BUDGET: u64 = 10_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Title,
    Chapter,
    Place,
    Budget,
    Plays,
    Lesson,
    Example,
    Task,
    Foretell,
    Chart,
    Picture,
    Start,
    Hint,
    Solution,
    Other,
    Wrong,
}

const PARTS: [(&str, Part); 16] = [
    ("title", Part::Title),
    ("chapter", Part::Chapter),
    ("place", Part::Place),
    ("budget", Part::Budget),
    ("plays", Part::Plays),
    ("lesson", Part::Lesson),
    ("example", Part::Example),
    ("task", Part::Task),
    ("foretell", Part::Foretell),
    ("chart", Part::Chart),
    ("picture", Part::Picture),
    ("start", Part::Start),
    ("hint", Part::Hint),
    ("solution", Part::Solution),
    ("other", Part::Other),
    ("wrong", Part::Wrong),
];

#[derive(Clone, Debug)]
struct Section {
    part: Part,
    /// `None` if it serves both.
    lang: Option<Lang>,
    text: String,
    line: usize,
}

#[derive(Clone, Debug)]
pub struct Task {
    pub source: Source,
    /// Its chapter, and its place in that.
    pub place: Option<(u32, u32)>,
    /// The answer is a bot or a weapon, and is tried in a match.
    pub plays: Option<ScriptFolder>,
    budget: u64,
    sections: Vec<Section>,
}

fn heading(words: &str, line: usize) -> Result<Section, Message> {
    let (name, rest) = words.trim().split_once(' ').unwrap_or((words.trim(), ""));
    let Some(&(_, part)) = PARTS.iter().find(|(known, _)| *known == name) else {
        let unknown = message!(
            "a task has no part '{name}'",
            "görevin '{name}' diye bir bölümü olmaz"
        );
        let names = PARTS.map(|(name, _)| name);
        return Err(unknown.join(
            "; ",
            &text::did_you_mean(name, names).unwrap_or_else(|| Message::verbatim(names.join(", "))),
        ));
    };
    let rest = rest.trim_start();
    let (code, after) = rest.split_once(' ').unwrap_or((rest, ""));
    let lang = matches!(code, "en" | "tr")
        .then(|| Lang::from_code(code))
        .flatten();
    let text = if lang.is_some() { after } else { rest }.trim().into();
    Ok(Section {
        part,
        lang,
        text,
        line,
    })
}

fn sections(source: &Source) -> Result<Vec<Section>, Problem> {
    let mut sections: Vec<Section> = Vec::new();
    let inside = source
        .text
        .lines()
        .zip(1..)
        .skip_while(|(line, _)| line.trim() != "/*");
    for (line, number) in inside.take_while(|(line, _)| line.trim() != "*/") {
        if let Some(words) = line.strip_prefix("--- ") {
            sections
                .push(heading(words, number).map_err(|why| Problem::on_line(why, source, number))?);
        } else if let Some(section) = sections.last_mut() {
            section.text += "\n";
            section.text += line.trim_end();
        }
    }
    for section in &mut sections {
        section.text = section.text.trim_matches('\n').into();
    }
    Ok(sections)
}

impl Task {
    pub fn parse(source: Source) -> Result<Self, Problem> {
        let mut task = Self {
            sections: sections(&source)?,
            source,
            place: None,
            plays: None,
            budget: USUAL_BUDGET,
        };
        for section in &task.sections {
            let wrong = |why: Message| Problem::on_line(why, &task.source, section.line);
            let words = section.text.trim();
            match section.part {
                Part::Place => {
                    let numbers = words.split_once('.').and_then(|(chapter, place)| {
                        Some((chapter.parse().ok()?, place.parse().ok()?))
                    });
                    task.place = Some(numbers.ok_or_else(|| {
                        wrong(message!(
                            "place is a chapter and a number, such as 3.2",
                            "place, 3.2 gibi bir bölüm ve sıra numarasıdır"
                        ))
                    })?);
                }
                Part::Budget => {
                    let budget = words
                        .replace('_', "")
                        .parse()
                        .ok()
                        .filter(|budget| (100_000..=LARGEST_BUDGET).contains(budget));
                    task.budget = budget.ok_or_else(|| {
                        wrong(message!(
                            "budget is a number of operations from 100000 to {LARGEST_BUDGET}",
                            "budget, 100000 ile {LARGEST_BUDGET} arasında bir işlem sayısıdır"
                        ))
                    })?;
                }
                Part::Plays => {
                    task.plays = Some(match words {
                        "bot" => ScriptFolder::Bots,
                        "weapon" => ScriptFolder::Weapons,
                        _ => {
                            return Err(wrong(message!(
                                "plays is bot or weapon",
                                "plays, bot ya da weapon olur"
                            )));
                        }
                    })
                }
                _ => {}
            }
        }
        Ok(task)
    }

    /// Fails unless its tests can be run.
    pub fn check(&self, home: &Home) -> Result<(), Problem> {
        if let Some(error) = script::check(&self.source, home)
            .into_iter()
            .find(|problem| !problem.is_warning)
        {
            return Err(error);
        }
        if self.test_names().is_empty() {
            let why = message!(
                "a task needs at least one fn test_…()",
                "görevde en az bir fn test_…() olmalı"
            );
            return Err(Problem::in_file(why, &self.source.name));
        }
        Ok(())
    }

    pub fn name(&self) -> &str {
        self.source.stem()
    }

    pub fn test_names(&self) -> Vec<String> {
        let tree = lang::parse(&self.source);
        tree.tests().map(|test| test.name.to_string()).collect()
    }

    /// Every text of this part. What is written in only one language serves the other too.
    pub fn all(&self, part: Part, lang: Lang) -> Vec<&str> {
        let of_part = || {
            self.sections
                .iter()
                .filter(move |section| section.part == part)
        };
        let has_own = of_part().any(|section| section.lang == Some(lang));
        let suits = |section: &&Section| !has_own || section.lang != Some(lang.other());
        of_part()
            .filter(suits)
            .map(|section| section.text.as_str())
            .collect()
    }

    pub fn text(&self, part: Part, lang: Lang) -> Option<&str> {
        self.all(part, lang).first().copied()
    }

    pub fn program(&self, part: Part, lang: Lang) -> Option<Source> {
        Some(self.program_of(part, self.text(part, lang)?))
    }

    pub fn program_of(&self, part: Part, code: &str) -> Source {
        let (name, _) = PARTS[PARTS
            .iter()
            .position(|(_, known)| *known == part)
            .unwrap_or(0)];
        Source::new(
            &format!("{}-{name}.rhai", self.name()),
            &format!("{code}\n"),
        )
    }

    pub fn title(&self, lang: Lang) -> &str {
        self.text(Part::Title, lang).unwrap_or(self.name())
    }

    /// What is to be done. With no such part, the opening comment says it.
    pub fn statement(&self, lang: Lang) -> String {
        self.text(Part::Task, lang)
            .map_or_else(|| lang::parse(&self.source).description(), Into::into)
    }

    /// The answer is the text that a program would print, and no program itself.
    pub fn is_foretelling(&self) -> bool {
        self.text(Part::Foretell, Lang::En).is_some()
    }

    pub fn exam(&self, answer: Source, lang: Lang) -> Exam {
        Exam {
            task: self.source.clone(),
            answer,
            solution: self.program(Part::Solution, lang),
            foretold: self.program(Part::Foretell, lang),
            budget: self.budget,
        }
    }
}

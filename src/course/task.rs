//! A task is a script with tests. A comment in it may hold a lesson, hints and a solution, in parts
//! that each open with a line such as `--- hint tr`.

use super::drawings;
use crate::{
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    lang::{self, tree::Function},
    script::{self, Errand, Exam, WantedPicture},
    storage::{Home, ScriptFolder},
};
use std::collections::HashMap;

/// The operations that each run of an answer may take, unless the task says otherwise.
const USUAL_BUDGET: u64 = 10_000_000;
const LARGEST_BUDGET: u64 = 10_000_000_000;
const MOST_WEIGHT: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Title,
    Chapter,
    Place,
    Budget,
    Plays,
    Opens,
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
    Handout,
    Name,
    Drawing,
}

const PARTS: [(&str, Part); 20] = [
    ("title", Part::Title),
    ("chapter", Part::Chapter),
    ("place", Part::Place),
    ("budget", Part::Budget),
    ("plays", Part::Plays),
    ("opens", Part::Opens),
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
    ("handout", Part::Handout),
    ("name", Part::Name),
    ("drawing", Part::Drawing),
];

#[derive(Clone, Debug)]
pub(super) struct Section {
    pub part: Part,
    /// `None` if it serves both.
    pub lang: Option<Lang>,
    pub text: String,
    /// Of its heading.
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub name: String,
    pub weight: u32,
}

impl Test {
    /// Students see neither its code, nor its name, nor why it failed.
    pub fn is_hidden(&self) -> bool {
        self.name.starts_with("test_hidden")
    }
}

#[derive(Clone, Debug)]
pub struct Task {
    pub source: Source,
    /// Its chapter, and its place in that.
    pub place: Option<(u32, u32)>,
    /// The answer is a bot or a weapon, and is tried in a match.
    pub plays: Option<ScriptFolder>,
    /// The answer is built in its flow chart.
    pub opens_in_chart: bool,
    budget: u64,
    pub tests: Vec<Test>,
    /// What the solution draws, in a handout.
    pictures: Vec<(Option<Lang>, WantedPicture)>,
    pub(super) sections: Vec<Section>,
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

/// A comment such as `// weight 3`, on the line above a test or on its first, gives its weight.
fn tests(source: &Source) -> Result<Vec<Test>, Problem> {
    let tree = lang::parse(source);
    let mut weights = HashMap::new();
    for comment in tree.files[0].tokens.comments() {
        let words = text::folded(comment.text).replace(['/', ':', '='], " ");
        if let ["weight" | "agirlik", number] = words.split_whitespace().collect::<Vec<_>>()[..]
            && text::parse_number(number).is_some()
        {
            let weight = number.parse().ok().filter(|weight| *weight <= MOST_WEIGHT);
            let why = message!(
                "a weight is a whole number from 0 to {MOST_WEIGHT}",
                "ağırlık, 0 ile {MOST_WEIGHT} arasında bir tam sayıdır"
            );
            weights.insert(
                comment.place.line + usize::from(comment.starts_line),
                weight.ok_or_else(|| Problem::on_line(why, source, comment.place.line))?,
            );
        }
    }
    let test = |function: &Function| Test {
        name: function.name.to_string(),
        weight: weights.get(&function.place.line).copied().unwrap_or(1),
    };
    Ok(tree.tests().map(test).collect())
}

impl Task {
    pub fn parse(source: Source) -> Result<Self, Problem> {
        let mut task = Self {
            sections: sections(&source)?,
            tests: tests(&source)?,
            pictures: Vec::new(),
            source,
            place: None,
            plays: None,
            opens_in_chart: false,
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
                Part::Opens if words == "chart" => task.opens_in_chart = true,
                Part::Opens => {
                    return Err(wrong(message!(
                        "opens is followed by chart",
                        "opens sözcüğünden sonra chart yazılır"
                    )));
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
                Part::Drawing => task
                    .pictures
                    .push((section.lang, drawings::read(&section.text).map_err(wrong)?)),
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
        if self.tests.is_empty() {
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

    /// The name that the teacher knows it by. It has another here if that one was taken.
    pub fn given_name(&self) -> &str {
        self.text(Part::Name, Lang::En).unwrap_or(self.name())
    }

    pub fn handout(&self) -> Option<&str> {
        self.text(Part::Handout, Lang::En)
    }

    pub fn pictures(&self, lang: Lang) -> impl Iterator<Item = &WantedPicture> {
        let suiting = self.pictures.iter();
        suiting.filter_map(move |(own, picture)| (*own != Some(lang.other())).then_some(picture))
    }

    /// The lines that are typed for the picture that the student is shown, if there is one.
    pub fn picture_lines(&self, lang: Lang) -> Option<Vec<String>> {
        Some(
            self.text(Part::Picture, lang)?
                .lines()
                .map(Into::into)
                .collect(),
        )
    }

    /// Whether a script is a task: it has tests, and they try an answer.
    pub fn recognised(source: &Source) -> Option<Result<Self, Problem>> {
        script::tries_an_answer(&lang::parse(source)).then(|| Self::parse(source.clone()))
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

    /// The answer is that program's trace table.
    pub fn is_tracing(&self) -> bool {
        self.is_foretelling()
            && lang::syntax::names(&self.source.text).any(|name| name == "expect_trace")
    }

    pub fn exam(&self, answer: Source, lang: Lang) -> Exam {
        Exam {
            task: self.source.clone(),
            answer,
            solution: self.program(Part::Solution, lang),
            foretold: self.program(Part::Foretell, lang),
            budget: self.budget,
            is_handout: self.handout().is_some(),
            pictures: self.pictures(lang).cloned().collect(),
            errand: Errand::Mark,
        }
    }
}

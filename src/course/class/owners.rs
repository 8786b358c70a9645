//! Whose each file is: by a number or a name in its path, in its report or in its first comment.
//! Where those leave room for doubt, the file is nobody's, and the teacher is told.

use super::{
    names::{self, is_number, split_copy_number, split_moodle},
    pile::{Content, Handed},
    roster::{Roster, Student},
};
use crate::{
    base::{
        message::{Message, message},
        text,
    },
    course::Task,
    lang,
};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Places in the roster.
type Students = BTreeSet<usize>;

const LONGEST_NAME_WORDS: usize = 6;
/// A shorter number may as well be a week's or a question's.
const SHORTEST_SURE_NUMBER: usize = 3;
/// Looking for near names takes long, and a wrong roster would ask for it for every file.
const MOST_SUGGESTIONS: usize = 200;

pub struct Owner {
    pub student: Option<usize>,
    /// Why there is none, or what speaks against this one.
    pub doubt: Option<Message>,
}

struct Index<'a> {
    roster: &'a Roster,
    by_number: HashMap<String, usize>,
    /// By a name's words joined, in each order that people write them in.
    by_name: HashMap<String, Students>,
}

/// What one piece of text tells.
struct Clue {
    students: Students,
    /// A learning platform or the teacher made it, so a comment cannot overrule it.
    is_folder: bool,
}

/// The comments that stand before any code.
pub fn first_comment(file: &Handed) -> String {
    let Content::Script(source) = &file.content else {
        return String::new();
    };
    let tokens = lang::syntax::tokens(&source.text, Default::default());
    let is_comment = |token: &lang::syntax::Token| token.kind == lang::syntax::Kind::Comment;
    let comments = tokens
        .skip_while(|token| !is_comment(token))
        .take_while(is_comment);
    let comments: Vec<&str> = comments.map(|token| &source.text[token.range]).collect();
    text::shortened(&comments.join("\n"), 1000)
}

impl<'a> Index<'a> {
    fn new(roster: &'a Roster) -> Self {
        let mut index = Self {
            roster,
            by_number: HashMap::new(),
            by_name: HashMap::new(),
        };
        for (place, student) in roster.students.iter().enumerate() {
            // `B2021001` is written without its letter as often as with it.
            let digits = names::words(&student.number)
                .into_iter()
                .filter(|word| is_number(word));
            let digits: String = digits.collect();
            if index.by_number.insert(digits.clone(), place).is_some() || digits.is_empty() {
                index.by_number.insert(digits, usize::MAX);
            }
            index
                .by_number
                .insert(names::words(&student.number).concat(), place);
            let mut words = names::words(&student.name);
            for _ in 0..words.len() {
                index
                    .by_name
                    .entry(words.concat())
                    .or_default()
                    .insert(place);
                words.rotate_right(1);
            }
        }
        index
            .by_number
            .retain(|number, place| *place != usize::MAX && !number.is_empty());
        index
    }

    /// Everyone whom the text names. "Ali Can" is not named by a part of "Ali Can Öz".
    fn named_in(&self, words: &str, is_exact: bool) -> Students {
        // Labels may stand between the parts of a name: "Adı: Ali, Soyadı: Öz".
        let labels = ["soyad", "soyadi", "soyadim", "soyisim", "surname"];
        let mut words = names::words(words);
        words.retain(|word| !labels.contains(&word.as_str()));
        let runs = |longest: usize| {
            let count = words.len();
            (0..count).flat_map(move |start| {
                (start + 1..=count.min(start + longest)).map(move |end| start..end)
            })
        };
        let letters = words.iter().filter(|word| !is_number(word)).count();
        let names: Vec<_> = runs(LONGEST_NAME_WORDS)
            .filter(|run| !is_exact || run.len() >= letters)
            .filter_map(|run| Some((self.by_name.get(&words[run.clone()].concat())?, run)))
            .collect();
        let whole = names.iter().filter(|(_, run)| {
            !names
                .iter()
                .any(|(_, other)| other != run && other.start <= run.start && run.end <= other.end)
        });
        let by_name: Students = whole
            .flat_map(|(students, _)| students.iter().copied())
            .collect();
        let by_number = runs(3).filter_map(|run| {
            let number = words[run].concat();
            let place = *self.by_number.get(&number)?;
            let written = &self.roster.students[place].number;
            let is_piecemeal = names::words(written).len() == 1 && !words.contains(&number);
            let is_sure = number.len() >= SHORTEST_SURE_NUMBER || by_name.contains(&place);
            (is_sure && !is_piecemeal).then_some(place)
        });
        let by_number: Students = by_number.collect();
        // A number tells namesakes apart.
        let is_namesake = |place: &usize| {
            let name = |place: usize| names::words(&self.roster.students[place].name);
            !by_number.contains(place) && by_number.iter().any(|&other| name(other) == name(*place))
        };
        let by_name = by_name.iter().filter(|place| !is_namesake(place));
        by_name.chain(&by_number).copied().collect()
    }

    /// The student whose number is all that the text says, however short it is.
    fn numbered(&self, words: &str) -> Students {
        self.by_number
            .get(&names::words(words).concat())
            .copied()
            .into_iter()
            .collect()
    }

    fn clue_in_part(&self, part: &str, is_folder: bool) -> Clue {
        let students = match split_moodle(part) {
            Some((name, _)) => self.named_in(name, true),
            None if is_folder && !self.numbered(part).is_empty() => self.numbered(part),
            None => self.named_in(&split_copy_number(part).0, false),
        };
        Clue {
            students,
            is_folder: is_folder || split_moodle(part).is_some(),
        }
    }

    /// The surest first.
    fn clues(&self, file: &Handed) -> Vec<Clue> {
        // A report's answers are named for their tasks, and the report itself is the file.
        let parts = &file.parts[..file.parts.len() - usize::from(file.cover.is_some())];
        let last = parts.len() - 1;
        let in_part = |at: usize| self.clue_in_part(&parts[at], at < last);
        let mut clues: Vec<Clue> = (1..=last).map(in_part).collect();
        // What the teacher has named may be the class's folder, or one student's.
        if clues.iter().all(|clue| clue.students.is_empty()) {
            clues.push(Clue {
                is_folder: false,
                ..self.clue_in_part(&parts[0], false)
            });
        }
        let mut inside = vec![self.named_in(&first_comment(file), false)];
        inside.extend(split_moodle(&parts[last]).map(|(_, name)| self.named_in(name, false)));
        if let Some(cover) = &file.cover {
            let by_cover = self.named_in(&cover.label(), false);
            inside = vec![if by_cover.is_empty() {
                self.numbered(&cover.number)
            } else {
                by_cover
            }];
        }
        let is_folder = false;
        clues.extend(inside.into_iter().map(|students| Clue {
            students,
            is_folder,
        }));
        clues.retain(|clue| !clue.students.is_empty());
        clues
    }

    fn listed(&self, students: &Students) -> String {
        let labels = students
            .iter()
            .take(5)
            .map(|&place| self.roster.students[place].label());
        labels.collect::<Vec<String>>().join(", ")
    }

    /// The students whom the file may belong to, and others whom it names too.
    fn candidates(&self, file: &Handed) -> (Students, Students) {
        let mut clues = self.clues(file).into_iter();
        let Some(Clue {
            mut students,
            is_folder,
        }) = clues.next()
        else {
            return Default::default();
        };
        let mut others = Students::new();
        for clue in clues {
            match &students & &clue.students {
                none if none.is_empty() => others.extend(clue.students),
                both => students = both,
            }
        }
        // A folder of someone who is not on the list may hold a copy of a classmate's file.
        let stranger = file.parts.iter().find_map(|part| split_moodle(part));
        let stranger = stranger.filter(|(name, _)| self.named_in(name, true).is_empty());
        let is_stranger = stranger.is_some_and(|(name, _)| {
            !students
                .iter()
                .any(|&place| self.likeness(place, &names::words(name)) >= 2)
        });
        match (is_stranger, is_folder) {
            (true, _) => (Students::new(), &students | &others),
            (_, true) => (students, others),
            (_, false) => (&students | &others, Students::new()),
        }
    }

    /// How many words of the student's name, or slips of them, are among these.
    fn likeness(&self, place: usize, words: &[String]) -> usize {
        let student = &self.roster.students[place];
        let is_near = |own: &String| {
            let slips = usize::from(own.len() > 3);
            words.iter().any(|word| {
                word.len().abs_diff(own.len()) <= slips && strsim::osa_distance(word, own) <= slips
            })
        };
        names::words(&student.name)
            .iter()
            .filter(|own| is_near(own))
            .count()
    }

    /// Those whose names the file nearly has.
    fn near(&self, file: &Handed) -> Students {
        let cover = file.cover.as_ref().map(Student::label).unwrap_or_default();
        let mut words = names::words(&[file.parts.join(" "), cover, first_comment(file)].join(" "));
        words.truncate(40);
        let scores: Vec<usize> = (0..self.roster.students.len())
            .map(|place| self.likeness(place, &words))
            .collect();
        let best = scores.iter().copied().max().unwrap_or(0).max(2);
        (0..scores.len())
            .filter(|&place| scores[place] == best)
            .collect()
    }

    /// The only student whose name is that of the file's Moodle folder with a first name more.
    fn with_longer_name(&self, file: &Handed) -> Option<usize> {
        let (name, _) = file.parts.iter().find_map(|part| split_moodle(part))?;
        let words = names::words(name);
        let mut fitting = self.roster.students.iter().zip(0..).filter(|(student, _)| {
            let own = names::words(&student.name);
            words.len() > 1
                && own.last() == words.last()
                && words.iter().all(|one| own.contains(one))
        });
        let (_, place) = fitting.next()?;
        fitting.next().is_none().then_some(place)
    }

    /// The folder or the zip that is one student's, though it may not tell which.
    fn own_folder<'f>(&self, file: &'f Handed) -> Option<&'f [String]> {
        let is_own = |part: &String| {
            split_moodle(part).is_some()
                || part.to_lowercase().ends_with(".zip")
                || !self.clue_in_part(part, true).students.is_empty()
        };
        let folders = &file.parts[..file.parts.len() - 1];
        let depth = folders.iter().skip(1).rposition(is_own)?;
        Some(&file.parts[..depth + 2])
    }
}

/// One for each file.
pub fn by_roster(files: &[Handed], roster: &Roster) -> Vec<Owner> {
    let index = Index::new(roster);
    let mut found: Vec<(Students, Students)> =
        files.iter().map(|file| index.candidates(file)).collect();
    // One file with a number in it tells which of two namesakes a whole folder is from.
    let mut in_folder: HashMap<&[String], Students> = HashMap::new();
    for (file, (students, _)) in files.iter().zip(&found) {
        if let Some(folder) = index.own_folder(file) {
            let known = in_folder.entry(folder).or_default();
            known.extend(students.iter().filter(|_| students.len() == 1));
        }
    }
    for (file, (students, others)) in files.iter().zip(&mut found) {
        let known = index
            .own_folder(file)
            .and_then(|folder| in_folder.get(folder));
        if let Some(known) = known.filter(|known| known.len() == 1 && others.is_empty())
            && (students.is_empty() || known.is_subset(students))
        {
            students.clone_from(known);
        }
    }
    let with_files: Students = found.iter().flat_map(|(own, _)| own).copied().collect();
    let mut suggestions = 0..MOST_SUGGESTIONS;
    let owner = |(file, (students, mut others)): (&Handed, (Students, Students))| {
        let longer = index.with_longer_name(file).filter(|_| students.is_empty());
        if let Some(place) = longer.filter(|place| !with_files.contains(place)) {
            let label = roster.students[place].label();
            return Owner {
                student: Some(place),
                doubt: Some(message!(
                    "its folder lacks a part of the name; it counts for {label}",
                    "klasörde adın bir kısmı eksik; şu öğrenciye sayıldı: {label}"
                )),
            };
        }
        if students.is_empty() && others.is_empty() && suggestions.next().is_some() {
            others = index.near(file);
        }
        let [candidates, named] = [index.listed(&students), index.listed(&others)];
        let doubt = match (students.len(), others.len()) {
            (1, 0) => None,
            (1, _) => Some(message!(
                "it names someone else too: {named}",
                "başka birinin adı da geçiyor: {named}"
            )),
            (0, 0) => Some(message!(
                "no student of the list is named in it",
                "listedeki hiçbir öğrencinin adı ya da numarası geçmiyor"
            )),
            (0, _) => Some(message!(
                "it is not certain whose it is; perhaps: {named}",
                "kimin olduğu kesin değil; olabilecekler: {named}"
            )),
            _ => Some(message!(
                "it is not certain whose it is; perhaps: {candidates}",
                "kimin olduğu kesin değil; olabilecekler: {candidates}"
            )),
        };
        Owner {
            student: students.first().copied().filter(|_| students.len() == 1),
            doubt,
        }
    };
    files.iter().zip(found).map(owner).collect()
}

/// With no roster, each report, each of Moodle's folders or else each folder stands for a student.
pub fn by_folders(files: &[Handed], tasks: &[Task]) -> (Roster, Vec<Owner>) {
    let is_task = |part: &str| {
        tasks
            .iter()
            .any(|task| names::words(task.given_name()) == names::words(part))
    };
    let is_shared = |depth: &usize| {
        let same = |file: &Handed| {
            file.parts.len() > depth + 1 && file.parts[*depth] == files[0].parts[*depth]
        };
        files.iter().all(same)
    };
    let shared = (0..)
        .take_while(|depth| !files.is_empty() && is_shared(depth))
        .count();
    let student = |file: &Handed| {
        let moodle = file.parts.iter().find(|part| split_moodle(part).is_some());
        let mut parts = file.parts[shared..]
            .iter()
            .map(|part| split_copy_number(part).0);
        match (moodle, &file.cover) {
            // Namesakes differ only in Moodle's own number.
            (Some(part), _) => {
                let (name, _) = split_moodle(part).unwrap_or_default();
                let own = part[name.len()..].split('_').nth(1).unwrap_or_default();
                (Student::new("", name), own.to_owned())
            }
            (_, Some(cover)) if !cover.label().is_empty() => (cover.clone(), String::new()),
            _ => {
                let part = parts
                    .find(|part| !is_task(part))
                    .unwrap_or_else(|| file.parts[shared.saturating_sub(1)].clone());
                let name = tasks
                    .iter()
                    .fold(part, |part, task| part.replace(task.given_name(), ""));
                (
                    Student::new("", name.trim_matches([' ', '-', '_'])),
                    String::new(),
                )
            }
        }
    };
    let keys: Vec<(Student, String)> = files.iter().map(student).collect();
    let mut sorted = Vec::from_iter(BTreeSet::from_iter(&keys));
    sorted.sort_by_cached_key(|(student, _)| (student.number.clone(), text::folded(&student.name)));
    let places: BTreeMap<_, usize> = sorted.iter().copied().zip(0..).collect();
    let owner = |key: &(Student, String)| Owner {
        student: places.get(key).copied(),
        doubt: None,
    };
    let mut students = Vec::from_iter(sorted.iter().map(|(student, _)| student.clone()));
    // Moodle's folder has no student number, but a report in it does.
    for (file, key) in files.iter().zip(&keys) {
        let student = &mut students[places[key]];
        if let Some(cover) = file.cover.as_ref().filter(|_| student.number.is_empty()) {
            student.number.clone_from(&cover.number);
        }
    }
    (Roster { students }, keys.iter().map(owner).collect())
}

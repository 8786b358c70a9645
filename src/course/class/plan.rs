//! Which file is marked against which task, for whom.

use super::{
    names::{self, has_run, split_copy_number},
    owners::{self, first_comment},
    pile::{Content, Handed},
    roster::{Roster, Student},
};
use crate::{
    base::{
        message::{Lang, Message, Text, message},
        problem::Problem,
        source::Source,
    },
    course::{Marking, Part, Task},
    lang::explain,
    script::Process,
};
use std::collections::BTreeMap;

/// A file whose name tells no task is tried on each that its student lacks, but not without end.
const MOST_TRIED_FILES: usize = 12;

pub const ANOTHER_TASK: Text = Text("it answers another task", "başka bir görevin yanıtı");
pub const NO_SCRIPT: Text = Text("it is not a script", "bu bir betik değil");

/// Something that the teacher should know of a file.
#[derive(Clone)]
pub struct Note {
    pub file: String,
    pub student: Option<usize>,
    pub what: Message,
    /// What the student is told of it. It names nobody else, and no folder.
    pub for_student: Option<Message>,
}

impl Note {
    pub fn of(file: &Handed, student: Option<usize>, what: Message) -> Self {
        Self {
            file: file.shown.clone(),
            student,
            for_student: Some(what.about(file.file_name())),
            what,
        }
    }

    pub fn not_marked(file: &Handed, student: Option<usize>, why: &Message) -> Self {
        Self::of(
            file,
            student,
            message!("not marked", "değerlendirilmedi").join(": ", why),
        )
    }

    pub fn warning(&self) -> Problem {
        Problem::in_file(self.what.clone(), &self.file).into_warning()
    }

    fn for_teacher(self) -> Self {
        Self {
            for_student: None,
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub enum Job {
    /// A task's own solution. If that fails a test, so may everyone.
    Solution { task: usize },
    Answer {
        task: usize,
        student: usize,
        file: usize,
        /// Nothing names its task, so it counts only if it passes for this one and no other.
        is_trial: bool,
    },
}

#[derive(Clone)]
pub struct Plan {
    pub tasks: Vec<Task>,
    pub students: Vec<Student>,
    pub files: Vec<Handed>,
    pub jobs: Vec<Job>,
    pub notes: Vec<Note>,
    pub lang: Lang,
}

/// What a task may be called in a file's name: by its name, also without a number that only sets
/// its order, or by its title.
fn spellings(task: &Task) -> Vec<Vec<String>> {
    let name = names::words(task.given_name());
    let unnumbered = name
        .iter()
        .skip_while(|word| names::is_number(word))
        .cloned()
        .collect();
    let titles = [Lang::En, Lang::Tr].map(|lang| names::words(task.title(lang)));
    [name, unnumbered].into_iter().chain(titles).collect()
}

impl Handed {
    /// The task that its name, a folder above it or its first comment names, if only one does.
    pub fn named_task(&self, tasks: &[Task]) -> Option<usize> {
        if let Some(name) = &self.task {
            return tasks
                .iter()
                .position(|task| names::words(task.given_name()) == names::words(name));
        }
        let folders = self
            .parts
            .iter()
            .rev()
            .skip(1)
            .filter(|part| names::split_moodle(part).is_none());
        let places = std::iter::once(self.file_name()).chain(folders.map(String::as_str));
        let named_in = |place: String| {
            let words = names::words(&place);
            let longest = |task: &Task| {
                let found = spellings(task)
                    .into_iter()
                    .filter(|own| has_run(&words, own));
                found.map(|own| own.concat()).max_by_key(String::len)
            };
            let found: Vec<(usize, String)> = tasks
                .iter()
                .enumerate()
                .filter_map(|(index, task)| Some((index, longest(task)?)))
                .collect();
            // `sum-up-to` holds `sum`, and is not that task.
            let is_part = |own: &String| {
                found
                    .iter()
                    .any(|(_, other)| other != own && other.contains(own.as_str()))
            };
            let mut whole = found.iter().filter(|(_, own)| !is_part(own));
            whole
                .next()
                .filter(|_| whole.next().is_none())
                .map(|(index, _)| *index)
        };
        let mut places = places.map(|place| split_copy_number(place).0);
        places
            .find_map(named_in)
            .or_else(|| named_in(first_comment(self)))
    }

    /// A `.txt` file that does not parse is a note to the teacher, unless it is named for a task.
    pub fn is_prose(&self) -> bool {
        let is_code = |source: &Source| {
            source.text.contains('(') && explain::syntax_problem(source).is_none()
        };
        self.is_plain_text() && !matches!(&self.content, Content::Script(source) if is_code(source))
    }

    /// What sorts last is the newest. Where the times are equal, `name (2)` came after `name`.
    pub(super) fn newness(&self) -> impl Ord {
        let copies: Vec<u32> = self
            .parts
            .iter()
            .map(|part| split_copy_number(part).1)
            .collect();
        (
            self.times.first().copied(),
            copies.iter().sum::<u32>(),
            self.times.clone(),
        )
    }

    pub fn start_marking(&self, task: &Task, lang: Lang, process: Process) -> Marking {
        match &self.content {
            Content::Script(source) => Marking::start(task, source.clone(), lang, process),
            Content::Unreadable(why) | Content::Other(why) => {
                Marking::refusing(task, &Problem::from(why.clone()))
            }
        }
    }
}

/// The newest of a student's files for one task. The others get a note.
pub(super) fn newest(
    files: &[Handed],
    versions: &[usize],
    student: usize,
    notes: &mut Vec<Note>,
) -> Option<usize> {
    let counted = *versions.iter().max_by_key(|&&file| files[file].newness())?;
    let new = &files[counted];
    for old in versions
        .iter()
        .filter(|&&file| file != counted)
        .map(|&file| &files[file])
    {
        let is_same = matches!((&old.content, &new.content), (Content::Script(a), Content::Script(b)) if a.text == b.text);
        let why = |name: &str| match () {
            () if is_same => message!(
                "it is the same as {name}, which counts",
                "değerlendirilen dosyayla aynı: {name}"
            ),
            () if old.newness() == new.newness() => message!(
                "which is newer is not known, and the last by name counts: {name}",
                "hangisinin yeni olduğu bilinmiyor; ada göre sonuncusu sayıldı: {name}"
            ),
            () => message!(
                "a newer file counts: {name}",
                "daha yeni olan dosya sayıldı: {name}"
            ),
        };
        notes.push(Note {
            for_student: Note::not_marked(old, None, &why(new.file_name())).for_student,
            ..Note::not_marked(old, Some(student), &why(&new.shown))
        });
    }
    Some(counted)
}

impl Plan {
    pub fn new(
        tasks: Vec<Task>,
        roster: Option<Roster>,
        mut files: Vec<Handed>,
        lang: Lang,
    ) -> Self {
        files.sort_by(|a, b| a.shown.cmp(&b.shown));
        let (roster, owners) = match roster {
            Some(roster) => {
                let owners = owners::by_roster(&files, &roster);
                (roster, owners)
            }
            None => owners::by_folders(&files, &tasks),
        };
        let mut plan = Self {
            tasks,
            students: roster.students,
            files,
            jobs: Vec::new(),
            notes: Vec::new(),
            lang,
        };
        plan.check_tasks();
        let mut by_student: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (index, (file, owner)) in plan.files.iter().zip(owners).enumerate() {
            let note = match (&file.content, owner.student, owner.doubt) {
                (Content::Other(why), student, _) => Some(Note::not_marked(file, student, why)),
                (_, None, doubt) => Some(Note::not_marked(file, None, &doubt.unwrap_or_default())),
                (_, Some(student), doubt) => {
                    by_student.entry(student).or_default().push(index);
                    doubt.map(|doubt| Note::of(file, Some(student), doubt).for_teacher())
                }
            };
            plan.notes.extend(note);
        }
        for (student, own) in by_student {
            plan.add_student(student, &own);
        }
        plan
    }

    fn check_tasks(&mut self) {
        for (index, task) in self.tasks.iter().enumerate() {
            if task.text(Part::Solution, self.lang).is_some() {
                self.jobs.push(Job::Solution { task: index });
            }
            if task.handout().is_some() {
                self.notes.push(Note {
                    file: task.source.name.clone(),
                    student: None,
                    what: message!(
                        "this is the students' copy of the task, which has no hidden tests",
                        "bu, görevin öğrencilere dağıtılan kopyası; içinde gizli testler yok"
                    ),
                    for_student: None,
                });
            }
        }
    }

    fn add_student(&mut self, student: usize, own: &[usize]) {
        let Self {
            tasks,
            files,
            notes,
            jobs,
            ..
        } = self;
        let mut by_task: Vec<Vec<usize>> = vec![Vec::new(); tasks.len()];
        let mut unnamed = Vec::new();
        let mut leave_out = |file: usize, why: Message| {
            notes.push(Note::not_marked(&files[file], Some(student), &why))
        };
        for &index in own {
            let file = &files[index];
            // A folder that is named for the task may hold a note too.
            let is_named_itself = |task: &usize| {
                let words = names::words(file.file_name());
                spellings(&tasks[*task])
                    .iter()
                    .any(|own| has_run(&words, own))
            };
            match file.named_task(tasks) {
                Some(task) if is_named_itself(&task) || !file.is_prose() => {
                    by_task[task].push(index)
                }
                _ if file.task.is_some() => leave_out(index, ANOTHER_TASK.into()),
                _ if file.is_prose() && (own.len() > 1 || tasks.len() > 1) => {
                    leave_out(index, NO_SCRIPT.into())
                }
                _ => unnamed.push(index),
            }
        }
        // With one task, a file of any name answers it. Several names may mean several tasks.
        let stem = |file: usize| split_copy_number(files[file].file_name()).0;
        if let [only] = &mut by_task[..]
            && only.is_empty()
            && unnamed.iter().all(|&file| stem(file) == stem(unnamed[0]))
        {
            only.append(&mut unnamed);
        }
        let lacking: Vec<usize> = (0..tasks.len())
            .filter(|&task| by_task[task].is_empty())
            .collect();
        let tried = if lacking.is_empty() {
            0
        } else {
            unnamed.len().min(MOST_TRIED_FILES)
        };
        for &file in &unnamed[tried..] {
            leave_out(file, unknown_task());
        }
        let job = |task: usize, file: usize, is_trial: bool| Job::Answer {
            task,
            student,
            file,
            is_trial,
        };
        for &file in &unnamed[..tried] {
            jobs.extend(lacking.iter().map(|&task| job(task, file, true)));
        }
        for (task, versions) in by_task.iter().enumerate() {
            jobs.extend(newest(files, versions, student, notes).map(|file| job(task, file, false)));
        }
    }

    pub fn start(&self, job: Job, process: Process) -> Marking {
        match job {
            Job::Answer { task, file, .. } => {
                self.files[file].start_marking(&self.tasks[task], self.lang, process)
            }
            Job::Solution { task } => {
                let task = &self.tasks[task];
                let solution = task.program_of(
                    Part::Solution,
                    task.text(Part::Solution, self.lang).unwrap_or_default(),
                );
                Marking::start(task, solution, self.lang, process)
            }
        }
    }
}

pub(super) fn unknown_task() -> Message {
    message!(
        "it is not certain which task it answers; name the file for its task",
        "hangi görevin yanıtı olduğu kesin değil; dosyaya görevin adını verin"
    )
}

//! All that was handed in, as one list of files: from folders, zips, zips inside those, and reports.

use super::{names, roster::Student};
use crate::{
    base::{
        encoding,
        message::{Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    course::Task,
    storage::{
        Files,
        files::{self, MEGABYTE},
        hand_in::HandIn,
        zips::{Archive, Dated},
    },
};
use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

const LARGEST_ZIP: u64 = 256 * MEGABYTE;
const LARGEST_ANSWER: u64 = MEGABYTE;
const LARGEST_REPORT: u64 = 16 * MEGABYTE;
const LARGEST_INNER_ZIP: u64 = 64 * MEGABYTE;
const DEEPEST_ZIP: usize = 3;
const FEWEST_IN_CLASS: usize = 5;
/// Marks a page of marks, which may lie among the answers from the last time.
pub const OWN_PAGE: &str = "bomba-marks";

/// How much a zip may still give.
#[derive(Clone, Copy)]
struct Room {
    files: usize,
    bytes: u64,
}

const CLASS_ROOM: Room = Room {
    files: 50_000,
    bytes: 512 * MEGABYTE,
};
/// So that one student's zip cannot use up the room of the class.
const STUDENT_ROOM: Room = Room {
    files: 5_000,
    bytes: 64 * MEGABYTE,
};

#[derive(Clone)]
pub enum Content {
    Script(Source),
    /// It is meant as an answer, and so scores nothing.
    Unreadable(Message),
    /// It is no answer, for this reason.
    Other(Message),
}

#[derive(Clone)]
pub struct Handed {
    /// What the teacher named, and then each folder and zip down to the file.
    pub parts: Vec<String>,
    /// The whole path, for messages.
    pub shown: String,
    /// Of the outermost file first, since that is when it was handed in.
    pub times: Vec<Option<i64>>,
    /// Who a report says that it is from, and which task it says that this answers.
    pub cover: Option<Student>,
    pub task: Option<String>,
    pub content: Content,
}

impl Handed {
    pub fn file_name(&self) -> &str {
        let name = self.parts.last().map_or("", String::as_str);
        names::split_moodle(name).map_or(name, |(_, file)| file)
    }

    /// Only `.txt` stands in its name, so it may be a note as well as a script.
    pub fn is_plain_text(&self) -> bool {
        !self.file_name().to_lowercase().contains(".rhai")
    }

    fn inside(&self, path: &str, time: Option<i64>) -> Self {
        let mut inner = self.clone();
        inner.parts.extend(path.split('/').map(text::composed));
        inner.shown = format!("{}/{}", self.shown, text::cell(&text::composed(path)));
        inner.times.push(time);
        inner
    }
}

#[derive(Clone, Default)]
pub struct Pile {
    pub files: Vec<Handed>,
    /// Times without a zone are taken to be so far from UTC.
    pub utc_offset_seconds: i32,
}

fn limit_for(path: &str) -> Option<u64> {
    match files::ending(path.as_ref()).as_str() {
        "rhai" | "txt" => Some(LARGEST_ANSWER),
        "html" | "htm" => Some(LARGEST_REPORT),
        "zip" => Some(LARGEST_INNER_ZIP),
        _ => None,
    }
}

fn other_kind(name: &str) -> Message {
    match files::ending(name.as_ref()).as_str() {
        "rar" | "7z" => message!(
            "Bomba opens only .zip; unpack this one yourself",
            "Bomba yalnızca .zip açar; bunu kendiniz açın"
        ),
        _ => message!(
            "it is no script (.rhai, .txt), report (.html) or zip",
            "betik (.rhai, .txt), rapor (.html) ya da zip değil"
        ),
    }
}

impl Pile {
    /// Whether it is as a learning platform gives it, or has files from many people.
    pub fn looks_like_class(&self) -> bool {
        let is_upload = |file: &Handed| {
            file.cover.is_some()
                || file
                    .parts
                    .iter()
                    .any(|part| names::split_moodle(part).is_some())
        };
        let is_person = |part: &&String| {
            let is_name = |word: &&str| {
                word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic)
            };
            part.split([' ', '_', '-', '.']).filter(is_name).count() > 1
                || names::words(part)
                    .iter()
                    .any(|word| names::is_number(word) && word.len() > 4)
        };
        let is_script = |file: &&Handed| matches!(file.content, Content::Script(_));
        let people = self
            .files
            .iter()
            .filter(is_script)
            .filter_map(|file| file.parts[1..].iter().rfind(is_person));
        self.files.iter().any(is_upload)
            || HashSet::<&String>::from_iter(people).len() >= FEWEST_IN_CLASS
    }

    fn push(&mut self, file: Handed, content: Content) {
        self.files.push(Handed { content, ..file });
    }

    fn refuse(&mut self, file: Handed, why: Message) {
        match file.is_plain_text() || limit_for(file.file_name()) != Some(LARGEST_ANSWER) {
            true => self.push(file, Content::Other(why)),
            false => self.push(file, Content::Unreadable(why)),
        }
    }

    fn add_script(&mut self, file: Handed, words: &str) {
        let source = Source::new(file.file_name(), &text::cleaned(words));
        let content = match Task::recognised(&source) {
            Some(_) => Content::Other(message!(
                "it is a task, not an answer",
                "bu bir yanıt değil, görevin kendisi"
            )),
            None => Content::Script(source),
        };
        self.push(file, content);
    }

    fn add_report(&mut self, file: Handed, page: &str) {
        let hand_in = HandIn::of_page(page).unwrap_or(Err(message!(
            "it is no report with answers in it",
            "içinde yanıt olan bir rapor değil"
        )));
        let hand_in = match hand_in {
            Ok(hand_in) if !hand_in.answers.is_empty() => hand_in,
            Ok(_) => {
                return self.refuse(
                    file,
                    message!("the report has no answers", "raporda yanıt yok"),
                );
            }
            Err(why) => return self.refuse(file, why),
        };
        for answer in hand_in.answers.iter().take(STUDENT_ROOM.files) {
            let mut inner = file.inside(&format!("{}.rhai", answer.name.replace('/', " ")), None);
            inner.cover = Some(Student::new(&hand_in.number, &hand_in.name));
            inner.task = answer.names_task.then(|| answer.name.clone());
            self.add_script(inner, &answer.text);
        }
    }

    /// Fails if the zip cannot be opened, or if all the room is used up.
    fn add_zip(
        &mut self,
        zip: &Handed,
        bytes: &[u8],
        depth: usize,
        room: &mut Room,
    ) -> Result<(), Message> {
        let Room { files, bytes: most } = *room;
        let megabytes = most.div_ceil(MEGABYTE);
        let too_much = || {
            message!(
                "it is too large: the limits are {files} files, and {megabytes} MB of scripts, reports and zips",
                "çok büyük: sınır {files} dosya ve toplam {megabytes} MB betik, rapor ve zip"
            )
        };
        let mut archive = Archive::open(bytes)?;
        room.files = room
            .files
            .checked_sub(archive.count())
            .ok_or_else(too_much)?;
        if let count @ 1.. = archive.hidden {
            let why = message!(
                "{count} of its files have the path of a later one, which is the one read",
                "içindeki {count} dosyanın yolu sonraki bir dosyayla aynı; sonuncusu okundu"
            );
            self.push(zip.clone(), Content::Other(why));
        }
        for index in 0..archive.count() {
            let Some(entry) = archive.entry(index, self.utc_offset_seconds, limit_for) else {
                continue;
            };
            let mut file = zip.inside(&entry.path, entry.unix_seconds);
            // When the class's zip was made tells nothing of when its files were handed in.
            if depth == 1 && zip.parts.len() == 1 {
                file.times.remove(0);
            }
            match entry.bytes {
                Ok(Some(bytes)) => {
                    room.bytes = room
                        .bytes
                        .checked_sub(bytes.len() as u64)
                        .ok_or_else(too_much)?;
                    self.add_bytes(file, &bytes, depth, room);
                }
                Ok(None) => self.refuse(file, other_kind(&entry.path)),
                Err(why) => self.refuse(file, why),
            }
        }
        Ok(())
    }

    fn add_inner_zip(&mut self, zip: Handed, bytes: &[u8], depth: usize, room: &mut Room) {
        if depth == DEEPEST_ZIP {
            let why = message!(
                "zips are opened only {DEEPEST_ZIP} deep",
                "iç içe en çok {DEEPEST_ZIP} zip açılır"
            );
            return self.refuse(zip, why);
        }
        let given = match depth {
            0 => CLASS_ROOM,
            _ => STUDENT_ROOM,
        };
        let (mut left, before) = (given, self.files.len());
        if let Err(why) = self.add_zip(&zip, bytes, depth + 1, &mut left) {
            self.files.truncate(before);
            self.refuse(zip, why);
        }
        room.files = room.files.saturating_sub(given.files - left.files);
        room.bytes = room.bytes.saturating_sub(given.bytes - left.bytes);
    }

    fn add_bytes(&mut self, file: Handed, bytes: &[u8], depth: usize, room: &mut Room) {
        let ending = files::ending(file.file_name().as_ref());
        if ending == "zip" {
            return self.add_inner_zip(file, bytes, depth, room);
        }
        match encoding::decode_checked(bytes) {
            Ok(page) if ending.starts_with("htm") => self.add_report(file, &page),
            Ok(words) => self.add_script(file, &words),
            Err(why) => self.refuse(file, why),
        }
    }

    /// Adds a file that the teacher has named, or one in a folder that they have. `path` has `/`
    /// between its parts, and starts at what they named. Fails if that is a zip that cannot be read.
    pub fn add(
        &mut self,
        path: &str,
        shown: &str,
        file: Result<Dated, Message>,
    ) -> Result<(), Problem> {
        let handed = Handed {
            parts: path.split('/').map(text::composed).collect(),
            shown: text::cell(shown),
            times: vec![file.as_ref().ok().and_then(|file| file.unix_seconds)],
            cover: None,
            task: None,
            content: Content::Other(Message::default()),
        };
        let is_named = handed.parts.len() == 1;
        let is_zip = limit_for(path) == Some(LARGEST_INNER_ZIP);
        let limit = limit_for(path).or(is_named.then_some(LARGEST_ANSWER));
        match (file, limit) {
            (file, _) if is_zip && is_named => {
                let added =
                    file.and_then(|zip| self.add_zip(&handed, &zip.bytes, 1, &mut { CLASS_ROOM }));
                added.map_err(|why| Problem::in_file(why, shown))?;
            }
            (_, None) => self.refuse(handed, other_kind(path)),
            (Ok(file), Some(limit)) if file.bytes.len() as u64 > limit && !is_zip => {
                self.refuse(handed, files::too_large(limit));
            }
            (Ok(file), _) => self.add_bytes(handed, &file.bytes, 0, &mut { CLASS_ROOM }),
            (Err(why), _) => self.refuse(handed, why),
        }
        Ok(())
    }

    /// Adds a file, or all that is in a folder but for the teacher's own files.
    pub fn add_from_disk(
        &mut self,
        disk: &Files,
        named: &Path,
        own: &[PathBuf],
    ) -> Result<(), Problem> {
        let real = |path: &Path| disk.system.canonical(path).ok();
        let own: Vec<PathBuf> = own.iter().filter_map(|path| real(path)).collect();
        let is_folder = disk.info(named).is_some_and(|info| !info.is_file);
        let top = real(named)
            .filter(|_| named.file_name().is_none())
            .unwrap_or(named.into());
        let top = top.file_name().unwrap_or_default().to_string_lossy();
        for path in if is_folder {
            disk.walk(named)
        } else {
            vec![named.into()]
        } {
            if is_folder
                && (is_earlier_output(disk, &path)
                    || real(&path).is_some_and(|path| own.contains(&path)))
            {
                continue;
            }
            let inside = path.strip_prefix(named).unwrap_or(&path).iter();
            let parts: Vec<_> = std::iter::once(top.clone())
                .chain(inside.map(|part| part.to_string_lossy()))
                .collect();
            let name = parts.join("/");
            // Reading a table makes it an input, which the marks cannot replace.
            let limit = match limit_for(&name) {
                Some(LARGEST_INNER_ZIP) => LARGEST_ZIP,
                None if is_folder && files::ending(&path) != "csv" => 0,
                limit => limit.unwrap_or(LARGEST_ANSWER),
            };
            let file = disk.read_bytes(&path, limit).map(|bytes| Dated {
                bytes,
                unix_seconds: disk
                    .modified(&path)
                    .map(|nanos| (nanos / 1_000_000_000) as i64),
            });
            let file = file.map_err(|problem| problem.message.clone());
            self.add(&name, &path.display().to_string(), file)?;
            // A bot may import a script that lies beside it.
            if let Some(Handed {
                content: Content::Script(source),
                parts: own,
                ..
            }) = self.files.last_mut()
                && own.len() == parts.len()
            {
                source.path.get_or_insert(path);
            }
        }
        Ok(())
    }
}

fn is_earlier_output(disk: &Files, path: &Path) -> bool {
    let start = || encoding::decode(&disk.system.read(path, 4096).unwrap_or_default());
    match files::ending(path).as_str() {
        "csv" => super::table::is_table_of_marks(&start()),
        "html" => start().contains(&format!("id=\"{OWN_PAGE}\"")),
        _ => false,
    }
}

//! The bots that a class has handed in: the newest of each student's.

use super::{
    owners,
    pile::{Content, Handed},
    plan::{self, Note},
    roster::Roster,
};
use crate::{
    base::{message::message, source::Source},
    lang,
};

/// Each bot with its student's name, and a note for each file that does not play.
pub fn bots_in(files: &[Handed], roster: Option<&Roster>) -> (Vec<(String, Source)>, Vec<Note>) {
    let (roster, owners) = match roster {
        Some(roster) => (roster.clone(), owners::by_roster(files, roster)),
        None => owners::by_folders(files, &[]),
    };
    let mut versions = vec![Vec::new(); roster.students.len()];
    let mut notes = Vec::new();
    for (index, (file, owner)) in files.iter().zip(owners).enumerate() {
        let why = match (&file.content, owner.student) {
            (Content::Other(why) | Content::Unreadable(why), _) => why.clone(),
            (Content::Script(source), _) if !lang::parse(source).defines(0, "aim") => {
                message!("it has no fn aim(view)", "içinde fn aim(view) yok")
            }
            (_, None) => owner.doubt.unwrap_or_default(),
            (_, Some(student)) => {
                versions[student].push(index);
                continue;
            }
        };
        notes.push(Note::not_marked(file, owner.student, &why));
    }
    let mut bots = Vec::new();
    for (student, own) in versions.iter().enumerate() {
        let newest = plan::newest(files, own, student, &mut notes).map(|file| &files[file]);
        if let Some(Handed {
            content: Content::Script(source),
            ..
        }) = newest
        {
            let who = roster.students[student].label();
            // Messages must tell apart the many files that are called bot.rhai.
            let name = format!("{who}.rhai").replace(['/', '\\'], " ");
            bots.push((
                who,
                Source {
                    name,
                    ..source.clone()
                },
            ));
        }
    }
    (bots, notes)
}

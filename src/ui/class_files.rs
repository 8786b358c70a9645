//! What a teacher has dropped so far. It outlasts the screens, since the files may come one by one.

use crate::course::{
    Task,
    class::{Pile, Roster},
};

#[derive(Default)]
pub struct ClassFiles {
    /// In the order of their names.
    pub tasks: Vec<Task>,
    pub roster: Option<Roster>,
    pub pile: Pile,
    /// The teacher's screen is open, and takes whatever is dropped.
    pub is_in_use: bool,
    /// Something has come since that screen last looked.
    pub has_news: bool,
}

impl ClassFiles {
    /// It takes the place of an earlier task of its name.
    pub fn add_task(&mut self, task: Task) {
        self.tasks
            .retain(|old| old.given_name() != task.given_name());
        self.tasks.push(task);
        self.tasks
            .sort_by_key(|task| format!("{}.rhai", task.given_name()));
    }

    /// A zip or a folder that is dropped again takes the place of the earlier one.
    pub fn add_answers(&mut self, pile: Pile) {
        let named = std::collections::HashSet::<&String>::from_iter(
            pile.files.iter().map(|file| &file.parts[0]),
        );
        self.pile.files.retain(|old| !named.contains(&old.parts[0]));
        self.pile.files.extend(pile.files);
    }
}

//! Keeps the user's language from changing a match, while its words still come in that language.

use super::Sandbox;
use crate::{
    artillery::{Effect, RulesLevel, in_language},
    base::{message::Lang, problem::Problem},
};

impl Sandbox {
    /// Does work that decides a match, in English, so that the user's language cannot change it. If
    /// it prints, announces or fails, it is done once more in the user's language, for the words.
    pub(super) fn run_in_fixed_language<T>(
        &self,
        level: RulesLevel,
        work: impl Fn() -> Result<T, Problem>,
        words_of: impl Fn(&mut T) -> Vec<&mut String>,
    ) -> Result<T, Problem> {
        if self.lang() == Lang::En || !level.decides_in_english() {
            return work();
        }
        let printed_before = self.printed.borrow().len();
        let mut decided = in_language(Lang::En, self, &work);
        let is_silent = self.printed.borrow().len() == printed_before
            && decided.as_mut().is_ok_and(|done| words_of(done).is_empty());
        if is_silent {
            return decided;
        }
        self.printed.borrow_mut().truncate(printed_before);
        let told = self.leaving_no_trace(work);
        match (&mut decided, told) {
            (Ok(decided), Ok(mut told)) => {
                for (english, own) in words_of(decided).into_iter().zip(words_of(&mut told)) {
                    std::mem::swap(english, own);
                }
            }
            (Err(problem), Err(told)) => *problem = told,
            _ => {}
        }
        decided
    }

    /// Puts back what a run leaves in the devices: the picture, its colours and the random numbers.
    fn leaving_no_trace<T>(&self, work: impl FnOnce() -> T) -> T {
        let (surface, colors, random) = {
            let colors = self.scene().colors.clone();
            let host = self.host.borrow();
            (
                host.screen.canvas.frame.surface.clone(),
                colors,
                host.random.clone(),
            )
        };
        let result = work();
        self.scene().colors = colors;
        let host = &mut *self.host.borrow_mut();
        host.screen.canvas.frame.surface = surface;
        host.random = random;
        result
    }

    pub(super) fn announcements(effects: &mut [Effect]) -> Vec<&mut String> {
        let words = effects.iter_mut().filter_map(|effect| match effect {
            Effect::Announce(words) => Some(words),
            Effect::Finish(verdict) => Some(&mut verdict.text),
            _ => None,
        });
        words.collect()
    }
}

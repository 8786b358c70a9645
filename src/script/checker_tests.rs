//! The checker on every help page and example, and on damaged scripts.

use super::check;
use crate::{
    base::{input::Event, source::Source},
    lang::explain::pages::{self, PAGES},
    script::{Ending, Output, manual, tests::transcript},
    storage::scripts::stock,
    testing::{self, memory_home},
};
use proptest::{prelude::*, sample::Index};

#[test]
fn no_example_gets_a_warning_and_every_right_one_runs() {
    let home = memory_home();
    for example in manual::examples().chain(PAGES.iter().map(|page| page.right)) {
        let problems = check(&Source::new("t.rhai", example), &home);
        assert!(problems.is_empty(), "{example}\n{problems:?}");
    }
    for page in PAGES.iter() {
        assert_eq!(
            transcript(page.right, Default::default()).1,
            Ending::Finished,
            "{}",
            page.names
        );
    }
}

#[test]
fn each_pages_wrong_example_gets_a_message() {
    assert_eq!(
        PAGES.len(),
        include_str!("../lang/explain/pages.txt")
            .matches("name: ")
            .count()
    );
    for (page, wrong) in PAGES
        .iter()
        .filter_map(|page| Some((page.names, page.wrong?)))
    {
        let is_found = !check(&Source::new("t.rhai", wrong), &memory_home()).is_empty();
        let is_reported = || {
            testing::run_script(wrong, Default::default(), |process| {
                process.send(&Event::Line("5".into()))
            })
            .iter()
            .any(|output| {
                matches!(
                    output,
                    Output::Warning(_) | Output::Ended(Ending::Failed(_), _)
                )
            })
        };
        assert!(is_found || is_reported(), "{page}");
    }
}

proptest! {
    #![proptest_config(testing::seeded_cases(1500))]

    #[test]
    fn no_damage_to_a_script_panics_the_checker(
        file in prop::sample::select(stock::paths().filter_map(stock::source).collect::<Vec<_>>()),
        swaps in prop::collection::vec((any::<Index>(), any::<Index>()), 1..3),
    ) {
        let mut words: Vec<&str> = file.text.split_inclusive([' ', '(', '.', '[']).collect();
        for (to, from) in swaps {
            let place = to.index(words.len());
            words[place] = words[from.index(words.len())];
        }
        for problem in check(&Source::new(&file.name, &words.concat()), &memory_home()) {
            prop_assert!(
                problem
                    .page
                    .is_some_and(|page| pages::find(page).is_some()),
                "{problem:?}"
            );
        }
    }
}

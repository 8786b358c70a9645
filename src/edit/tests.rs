use super::*;
use crate::{
    base::input::{Event, Press},
    testing,
};
use proptest::prelude::*;

fn press(document: &mut Document, names: &str) {
    for name in names.split(' ') {
        document.handle(&Event::Press(Press::from_name(name).unwrap()));
    }
}

const KEYS: &str = "a ğ { } space enter tab shift+tab backspace delete ctrl+backspace \
    ctrl+delete left right up down shift+left shift+down shift+up shift+end home ctrl+a \
    ctrl+left ctrl+right ctrl+z ctrl+y pagedown \u{307} I";

fn keys() -> impl Strategy<Value = &'static str> {
    prop::sample::select(KEYS.split(' ').collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(testing::seeded_cases(300))]
    #[test]
    fn undoing_any_edits_gives_back_the_text(
        text in "[a-cş \t\n{]{0,40}",
        steps in prop::collection::vec((keys(), 0..12, "[aİ\r\n ]{0,5}"), 0..60),
    ) {
        let mut document = Document::new(&text);
        for (key, choice, pasted) in &steps {
            match choice {
                0 => document.insert(pasted),
                1 => _ = document.replace_all("a", pasted, Matching::default()),
                2 => _ = document.find_next(pasted),
                _ => press(&mut document, key),
            }
        }
        steps.iter().for_each(|_| document.redo());
        let edited = document.text();
        steps.iter().for_each(|_| document.undo());
        prop_assert_eq!(document.text(), text);
        steps.iter().for_each(|_| document.redo());
        prop_assert_eq!(document.text(), edited);
    }
}

#[test]
fn enter_indents_and_a_closing_brace_comes_back() {
    let mut document = Document::new("");
    press(&mut document, "i f { enter x enter }");
    assert_eq!(document.text(), "if{\n    x\n}");
}

#[test]
fn a_combining_mark_joins_its_letter() {
    let mut entry = Document::entry("g");
    press(&mut entry, "\u{306}");
    assert_eq!(entry.text(), "ğ");
}

#[test]
fn search_ignores_case_and_goes_round() {
    let mut document = Document::new("İki\nsayı SAYI");
    assert!(document.find_next("sayı") && document.find_next("sayı") && document.find_next("iki"));
    assert_eq!(document.selected_text().unwrap(), "İki");
    assert_eq!(document.replace_all("Sayı", "n", Matching::default()), 2);
    assert_eq!(document.text(), "İki\nn n");
}

#[test]
fn completion_goes_as_far_as_the_names_agree() {
    let mut entry = Document::entry("x = se");
    assert_eq!(
        entry
            .complete(["set_color", "set_cap", "line"].map(String::from))
            .len(),
        2
    );
    assert_eq!(entry.text(), "x = set_c");
}

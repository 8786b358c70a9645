use super::*;
use crate::base::source::Source;
use proptest::prelude::*;

fn texts(source: &str) -> Vec<&str> {
    words(source).map(|word| word.text).collect()
}

#[test]
fn brackets_in_texts_and_comments_do_not_count() {
    for open in [
        "fn f() { // }",
        "`a",
        "/* /* */",
        "#\"a\"",
        "`${ `}` ",
        "`${ #{ a: 1 }`",
        "\"a\\",
    ] {
        assert!(is_unfinished(open), "{open}");
    }
    for whole in [
        r#"print("(\"(", '{')"#,
        r##"print(#"a " ( ` /*"#)"##,
        "print(`a ${ `(${ \"`\" }` } ``{`)",
        r#"print("bad \q (")"#,
        "print('(a')",
        "a?[0]",
    ] {
        assert!(!is_unfinished(whole), "{whole}");
    }
}

#[test]
fn a_text_is_one_word_whatever_it_holds() {
    assert_eq!(
        texts("x = `a ${ `b;` } c`; -1"),
        ["x", "=", "`a ${ `b;` } c`", ";", "-", "1"]
    );
    assert_eq!(
        texts("##\"a\"#;\n\"## // b\n1..2"),
        ["##\"a\"#;\n\"##", "// b", "1", "..", "2"]
    );
    assert_eq!(names("`${sayı} değil`").collect::<Vec<_>>(), ["sayı"]);
}

#[test]
fn only_real_functions_are_found() {
    let source = Source::new(
        "t",
        "// fn area(w, h)\n\
         let s = \"fn area(x)\"; /*\n\
         fn b() */\n\
         fn area(\n r // radius\n\
         ) {}\n\
         fn int.c() {}",
    );
    let found: Vec<_> = functions(&source)
        .iter()
        .map(|header| (header.usage(), header.line))
        .collect();
    assert_eq!(found, [("area(r)".into(), 4), ("c()".into(), 7)]);
}

#[test]
fn the_description_is_the_opening_comment() {
    let source = Source::new("t", "#!/usr/bin/env bomba\n// One\n/// two.\n\n// Not this");
    assert_eq!(description(&source), "One two.");
}

#[test]
fn a_line_with_only_comments_or_structure_has_no_code() {
    let text = "/* a\nb */\nfn f(\n x) {\n  loop {\n    x; // y\n  }\n}";
    assert_eq!(
        [1, 6, 7].map(|line| line_with_code_from(text, line)),
        [Some(6), Some(6), None]
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(3000))]

    #[test]
    fn tokens_cover_any_text_in_order(text in "[a1ş.eux_ \n\"'`#$\\\\{}()/*!-]{0,24}") {
        let mut done = 0;
        for token in tokens(&text, Open::default()) {
            prop_assert_eq!(text[done..token.range.start].trim(), "");
            done = token.range.end;
        }
        prop_assert_eq!(text[done..].trim(), "");
        text.split('\n').fold(Open::default(), |open, line| open_after(line, open));
    }
}

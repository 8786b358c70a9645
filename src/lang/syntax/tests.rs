use super::*;
use crate::testing;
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

proptest! {
    #![proptest_config(testing::seeded_cases(3000))]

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

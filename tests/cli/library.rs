//! Rhai's own functions, where we correct them.

use crate::support::Home;

#[test]
fn names_callbacks_and_mixed_numbers_give_the_right_results() {
    for (script, printed) in [
        (
            r#"fn start() {} print(["start", "quit"].index_of("start"));"#,
            "0",
        ),
        (
            r#"fn quit(x) { print("boom"); } print(["start"].index_of("quit"));"#,
            "-1",
        ),
        (
            r#"print(["a", "print", "b", "print"].index_of("print", -2));"#,
            "3",
        ),
        (r#"print([1, 2].index_of("print"));"#, "-1"),
        (r#"print(['a', 'b'].index_of("b"));"#, "1"),
        (
            r#"fn is_big(x) { x > 2 } print([[1, 5].index_of("is_big"), [1, 5].index_of(is_big)]);"#,
            "[-1, 1]",
        ),
        (
            "let d = [0.3, 0.1, 0.2]; d.sort(|x, y| x - y); print(d);",
            "[0.1, 0.2, 0.3]",
        ),
        (
            "print([0.3, 0.1, 0.2].order_by(|x, y| y - x));",
            "[0.3, 0.2, 0.1]",
        ),
        (
            r#"fn by(x, y) { x - y } let d = [0.2, 0.1]; d.sort(by); print(d);"#,
            "[0.1, 0.2]",
        ),
        (
            "let d = [2, 3, 1]; d.sort(|x, y| x > y); print(d);",
            "[3, 2, 1]",
        ),
        (
            "let d = [2, 1, 2]; d.sort(|x, y| if x < y { -1 } else if x > y { 1 }); print(d);",
            "[1, 2, 2]",
        ),
        ("let d = [3, 1.5, 2]; d.sort(); print(d);", "[1.5, 2, 3]"),
        (
            "let d = [3, 1.5, 2]; d.sort_desc(); print(d);",
            "[3, 2, 1.5]",
        ),
        (
            "const D = [3, 1.5]; print([D.order(), D.order_desc(), D]);",
            "[[1.5, 3], [3, 1.5], [3, 1.5]]",
        ),
        (
            "let d = [0.0 / 0.0, 2, 1.0]; d.sort(); print(d);",
            "[1.0, 2, NaN]",
        ),
        (
            "let d = []; d.pad(500, 1); d.sort(|x, y| random(3) - 1); print(d.len());",
            "500",
        ),
        (
            "let d = [2, 1]; try { d.sort(|x, y| x / 0); } catch { print(d); }",
            "[2, 1]",
        ),
        (
            "let d = [1, 2, 4, 5]; d.dedup(|x, y| y - x == 1); print(d);",
            "[1, 4]",
        ),
        (
            "for x in range(0, 1, 0.5) { write(x, \" \"); } print(\"\");",
            "0.0 0.5 ",
        ),
        (
            "print([2.5 in 1..3, 3.5 in 1..=3, sinh(0), is_nan(1), int(2)]);",
            "[true, false, 0.0, false, 2]",
        ),
    ] {
        assert_eq!(
            Home::new().script(script).out,
            format!("{printed}\n"),
            "{script}"
        );
    }
}

#[test]
fn a_callbacks_error_is_reported_at_its_own_place() {
    for call in [
        "sort", "sort_by", "order", "order_by", "dedup", "map", "filter", "reduce", "some",
    ] {
        let script = format!("let d = [2, 1];\nd.{call}(|x, y|\n1 / 0);");
        Home::new()
            .script(&script)
            .fails_with(1, "test.rhai:3:3: division by zero");
    }
    Home::new()
        .script("[1, \"a\"].sort();")
        .fails_with(1, "whether 1 or \"a\" comes first");
    Home::turkish()
        .script("[1, 2].sort(|a, b| \"x\");")
        .fails_with(1, "karşılaştırıcı bir sayı");
    Home::new()
        .script("const D = [2, 1]; D.sort();")
        .fails_with(1, "constant");
}

#[test]
fn a_mods_powers_come_from_libm() {
    // libm and glibc round some of these differently.
    let home = Home::new();
    let modification = "fn wind(game) { for i in 1..200 { let x = i / 7.0; let y = x; y **= 1.3; \
        print(`${x ** 1.3} ${y} ${2 ** x} ${sinh(x)} ${cosh(x)} ${tanh(x / 9)}`); } 2 ** 3 }";
    home.write("scripts/mods/powers.rhai", modification);
    let out = home.keys("wait 1", &["duel", "--rules", "powers"]).ok();
    assert_eq!(out.lines().count(), 199);
    for (line, i) in out.lines().zip(1..) {
        let x = f64::from(i) / 7.0;
        let power = libm::pow(x, 1.3);
        let expected = [
            power,
            power,
            libm::pow(2.0, x),
            libm::sinh(x),
            libm::cosh(x),
            libm::tanh(x / 9.0),
        ];
        let found: Vec<f64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        assert_eq!(found, expected);
    }
}

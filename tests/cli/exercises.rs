//! The eight exercises.

use crate::support::{EXERCISES, Home};

/// The numbers that a script prints, with the exercise imported as `e`.
fn numbers(exercise: &str, script: &str) -> Vec<f64> {
    let out = Home::turkish()
        .script(&format!("import \"{exercise}\" as e; {script}"))
        .ok();
    out.split([' ', ',', '[', ']', '\n'])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().unwrap())
        .collect()
}

/// Within four standard deviations of what theory gives.
#[track_caller]
fn assert_share(count: f64, total: f64, share: f64) {
    assert!(
        (count - total * share).abs() <= 4.0 * (total * share * (1.0 - share)).sqrt(),
        "{count} of {total} is not {share}"
    );
}

#[test]
fn their_own_tests_pass_in_both_languages() {
    for home in [Home::new(), Home::turkish()] {
        let out = home.run(&[&["test"], &EXERCISES[..]].concat()).ok();
        assert!(
            EXERCISES
                .iter()
                .all(|name| out.contains(&format!(" {name}: test_")))
        );
    }
}

#[test]
fn no_entry_ends_in_an_error_and_esc_leaves() {
    let input = format!(
        "\n   \n abc \n99999999999999999999999\n-1\n1,5\n'\n,,\n{}\n",
        "(".repeat(5000)
    );
    for (name, turkish) in EXERCISES.into_iter().zip([
        "tahmin", "poker", "asker", "at", "kapat", "ünlü", "slot", "hesap",
    ]) {
        let english = Home::new().typing(&input, &["run", name]).ok_so_far();
        let turkish = Home::turkish()
            .typing(&format!("{turkish}\n{input}"), &["console"])
            .ok_so_far();
        assert!(
            !english.is_empty() && !turkish.is_empty() && english != turkish,
            "{name}"
        );
        assert!(
            Home::new()
                .keys(
                    &format!("line {name} | settle | key esc | settle | line 6 * 7"),
                    &["console"]
                )
                .ok()
                .ends_with("42\n"),
            "{name}"
        );
    }
}

#[test]
fn guess_has_all_51_secrets_and_ten_guesses() {
    let counts = numbers(
        "guess",
        "let n = []; n.pad(51, 0); for i in 0..10200 { n[e::pick_secret()] += 1; } print(n);",
    );
    counts
        .into_iter()
        .for_each(|count| assert_share(count, 10200.0, 1.0 / 51.0));
    let home = Home::turkish();
    let secret = home
        .script("import \"guess\" as e; print(e::pick_secret());")
        .ok();
    let higher = "Daha büyük bir sayı giriniz";
    let lower = "Daha küçük bir sayı giriniz";
    let won = home
        .typing(
            &format!("x\n51\n\n-1\n{}50\n {secret}", "0\n".repeat(8)),
            &["run", "guess"],
        )
        .ok_so_far();
    assert_eq!(
        [
            higher,
            lower,
            "Tebrikler! Sayıyı doğru tahmin ettiniz",
            "Üzgünüm"
        ]
        .map(|words| won.matches(words).count()),
        [8, 1, 1, 0]
    );
    assert!(
        home.typing(&"50\n".repeat(10), &["run", "guess"])
            .ok_so_far()
            .contains("Üzgünüm, sayıyı bulamadınız. Kaybettiniz!")
    );
}

#[test]
fn an_edited_copy_changes_the_game_with_no_rebuild() {
    let home = Home::new();
    assert!(
        !home
            .typing("50\n50\n50\n", &["run", "guess"])
            .ok_so_far()
            .contains("You lost")
    );
    home.run(&["init"]).ok();
    home.write(
        "scripts/guess.rhai",
        home.read("scripts/guess.rhai")
            .replace("GUESSES = 10", "GUESSES = 3"),
    );
    assert!(
        home.typing("50\n50\n50\n", &["run", "guess"])
            .ok_so_far()
            .contains("You lost")
    );
}

#[test]
fn poker_agrees_with_theory() {
    let script = "let n = #{}; for deal in 0..5000 { for hand in e::deal() { let v = \
        e::verdict(hand); n[v] = (n[v] ?? 0) + 1; } }
        for v in [\"eşleşen kart yok\", \"bir ikili var\", \"iki ikili var\", \"bir üçlü var\", \
        \"bir üçlü ve bir ikili var\"] { print(n[`Elinizde ${v}`]); }";
    for (count, share) in numbers("poker", script)
        .into_iter()
        .zip([0.507, 0.423, 0.0475, 0.0211, 0.00144])
    {
        assert_share(count, 20_000.0, share);
    }
    let rare = "import \"poker\" as e; for last in [\"Karo-As\", \"Maça-Kız\"] { \
         print(e::verdict([\"Sinek-Kız\", \"Maça-Kız\", \"Karo-Kız\", \"Kupa-Kız\", last])); }";
    assert_eq!(
        Home::turkish().script(rare).ok(),
        "Elinizde bir dörtlü var\nElinizde bir beşli var\n"
    );
}

#[test]
fn the_slot_pays_0_20_and_5_percent_and_the_house_stays_ahead() {
    let script = "for till in [[9, false], [10, false], [10, true]] { let wins = 0; \
        for i in 0..10000 { if e::pull(till[0], till[1]).won { wins += 1; } } print(wins); }
        let m = #{ till: 0, has_paid: false }; for i in 0..10000 { m = e::pull(m.till, \
        m.has_paid); assert(m.till > 0); }";
    numbers("slot", script)
        .into_iter()
        .zip([0.0, 0.2, 0.05])
        .for_each(|(wins, share)| assert_share(wins, 10_000.0, share));
}

#[test]
fn the_knight_has_336_moves_and_takes_arrows_and_the_mouse() {
    assert_eq!(
        numbers(
            "knight",
            "let n = 0; for f in \"abcdefgh\" { for r in 1..=8 { n += \
             e::moves(`${f}${r}`).len(); } } print(n);"
        ),
        [336.0]
    );
    assert_eq!(
        Home::new().run(&["run", "knight", "D3"]).ok(),
        "B2, B4, C1, C5, E1, E5, F2, F4\n"
    );
    assert!(
        Home::new()
            .keys(
                "key left 9 | key down 9 | key enter | click 135 20 | key enter",
                &["run", "knight"]
            )
            .ok()
            .ends_with("B3, C2\nF7, G6\n")
    );
}

#[test]
fn no_soldier_or_region_is_favoured() {
    for (soldiers, regions) in [(2, 4), (5, 3)] {
        let script = format!(
            "let s = []; for i in 0..{soldiers} {{ s.push(i); }} let r = []; r.pad({regions}, \
                \"x\"); let n = []; n.pad({soldiers} * {regions}, 0);
             for round in 0..4000 {{ for (post, i) in e::assign(s, \
             r) {{ for one in post {{ n[one * {regions} + i] += 1; }} }} }} print(n);"
        );
        numbers("soldiers", &script)
            .into_iter()
            .for_each(|count| assert_share(count, 4000.0, 1.0 / f64::from(regions)));
    }
    let out = Home::new()
        .run(&["run", "soldiers", "Ali", "Van, Muş"])
        .ok();
    assert!(
        [
            "Van: Ali\nEmpty regions: Muş\n",
            "Muş: Ali\nEmpty regions: Van\n"
        ]
        .contains(&out.as_str()),
        "{out}"
    );
}

#[test]
fn harmony_reads_any_way_of_typing() {
    let script = "import \"harmony\" as e; print([\"go\\u0308z\", \"I\\u0307KI\\u0307\", \
        \"Ali’ye\", \" \
         KIŞ \", \"millî\", \"\", \"a-b\"].map(|w| e::check(w)));";
    assert_eq!(
        Home::new().script(script).ok(),
        "[\"follows\", \"follows\", \"breaks\", \"follows\", \"follows\", \"not_one_word\", \
         \"not_letters\"]\n"
    );
}

#[test]
fn the_calculator_answers_and_keeps_a_bad_entry_for_fixing() {
    let cases = [
        ("-2^2", "-4"),
        ("0,1+0,2-0,3", "0"),
        ("2^-1", "0,5"),
        ("1/3", "0,333333333333"),
        ("2--3", "5"),
        ("1/1e-20", "1e20"),
        ("-1e-20", "-1e-20"),
        ("0*5", "0"),
        ("8/2/2", "2"),
        ("2^100", "1,26765060023e30"),
        ("sqrt(16)", "4"),
        ("200*15%", "30"),
        ("999999*999999", "999998000001"),
    ];
    for (entry, answer) in cases {
        assert_eq!(
            Home::turkish().run(&["run", "calculator", entry]).ok(),
            format!("{answer}\n"),
            "{entry}"
        );
    }
    let steps = "line 8/0 | key backspace | line 4 | click 60 65 | click 180 85 | click 140 125 | \
        click \
         260 125";
    assert_eq!(
        Home::new().keys(steps, &["run", "calculator"]).ok(),
        "Division by zero.\n2\n14\n"
    );
    assert_eq!(
        Home::new()
            .typing("1/0\n2+2\n", &["run", "calculator"])
            .ok_so_far(),
        "Division by zero.\n4\n"
    );
}

#[test]
fn headless_the_shutdown_is_only_printed() {
    let home = Home::new();
    home.write(
        "settings.ron",
        "(version: 1, shutdown_command: [\"stand-in\", \"now\"])",
    );
    let out = home
        .typing("25:00\n23.30\ny\n", &["run", "shutdown"])
        .ok_so_far();
    assert!(
        out.contains("Hours go up to 23")
            && out.contains("at 23:30:00?\nCommand: stand-in now")
            && out.ends_with("Headless, so not run: stand-in now\n"),
        "{out}"
    );
    assert!(
        !home
            .typing("n\n", &["run", "shutdown", "5"])
            .ok_so_far()
            .contains("not run")
    );
}

//! Globals, shared values and methods across files, in whole programs and in matches.

use crate::support::{Home, in_repo};

fn homework(home: &Home, name: &str, input: &str) -> String {
    let path = in_repo(&format!("tests/data/homework/{name}.rhai"));
    home.run(&["check", "--strict", &path]).ok();
    let out = home.typing(&input.replace(' ', "\n"), &["run", &path]).ok();
    out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn homework_is_written_as_in_c() {
    let home = Home::new();
    assert_eq!(
        homework(&home, "register", "1 7 Ali 1 9 Ayşe 1 7 0"),
        "taken"
    );
    assert_eq!(
        homework(&home, "register", "2 7 1 8 Can 3 0"),
        "9 Ayşe 8 Can"
    );
    assert_eq!(
        homework(&home, "tic-tac-toe", "4 4 1 0 2 8"),
        "XOO .X. ..X X wins"
    );
    assert_eq!(homework(&home, "linked-list", ""), "7 5 3");
    assert_eq!(homework(&home, "binary-tree", ""), "20 30 40 45 50 60 70 4");
    assert_eq!(homework(&home, "sort", ""), "[15, 15, 40, 70, 85, 95]");
}

#[test]
fn a_long_chain_is_compared_copied_and_freed() {
    let script = "let head = ();
        for i in 0..100000 {
            head = share(#{ next: head });
            if i == 50000 { print(head.copy() == head); }
        }
        head = (); print(\"freed\");";
    assert_eq!(Home::new().script(script).ok(), "true\nfreed\n");
}

#[test]
fn shared_values_count_towards_the_limit_and_lost_rings_do_not() {
    let home = Home::new();
    home.script("let head = (); loop { head = share([head, array_of(100, 0)]); }")
        .fails_with(1, "out of memory");
    let rings = "for i in 0..20000 { let a = share([array_of(1000, 0)]); a.push(a); } print(1);";
    assert_eq!(home.script(rings).ok(), "1\n");
    let large_rings =
        "for i in 0..300 { let a = share([array_of(100000, 0)]); a.push(a); } print(1);";
    assert_eq!(home.script(large_rings).ok(), "1\n");
}

#[test]
fn the_library_takes_shared_values() {
    let script = "let g = share(#{ boxes: [#{ x: 0, y: 0, width: 2, height: 2 }, #{ x: 1, y: 1, width: 2, height: 2 }], rows: [[1, 2]] });
        print(collisions(g.boxes)); print(grid(g.rows).get(1, 0)); fill_poly(share([[0, 0], [5, 0], [0, 5]]));
        save_data(\"g\", g); assert_eq(load_data(\"g\", ()), g); g.own = g;
        try { save_data(\"g\", g); } catch (why) { print(\"cannot hold itself\" in why); }";
    assert_eq!(Home::new().script(script).ok(), "[[0, 1]]\n2\ntrue\n");
}

/// Any copy of the 80 MB array would pass the memory limit.
#[test]
fn reading_copies_nothing() {
    let home = Home::new();
    home.write(
        "other.rhai",
        "fn last(items) { items[-1] } fn pick(items) { items[this.at] }",
    );
    let script = "import \"other\" as other; let big = []; big.pad(5000000, 1);
        fn first(items) { items[0] + len(items) + other::last(items) } fn through(items) { first(items) }
        fn inner() { big[1] + big.len() + through(big) }
        fn parts() { let holder = #{ rows: [()] }; holder.rows[0] = big.take(); first(holder.rows[0]) }
        let place = #{ at: 2 }; print([first(big), inner(), place.pick(big), parts()]);";
    assert_eq!(
        home.script(script).ok(),
        "[5000002, 10000003, 1, 5000002]\n"
    );
}

#[test]
fn two_imported_methods_of_one_name_get_a_message() {
    let home = Home::new();
    for animal in ["cat", "dog"] {
        home.write(&format!("{animal}.rhai"), "fn step() { this.x += 1; }");
    }
    home.write(
        "t.rhai",
        "import \"cat\" as cat; import \"dog\" as dog;\nlet tom = #{ x: 0 };\ntom.step();",
    );
    for command in ["check", "run"] {
        home.run(&[command, "t.rhai"])
            .fails_with(1, "t.rhai:3:5: 'step' is in both cat.rhai and dog.rhai");
    }
}

#[test]
fn an_error_in_an_imported_method_names_both_places() {
    let home = Home::new();
    home.write("cat.rhai", "fn step() {\nthis.x / 0 }");
    let ran = home.script("import \"cat\" as cat;\nlet tom = #{ x: 0 };\nprint(tom.step());");
    ran.fails_with(1, "cat.rhai:2:8: division by zero");
    ran.fails_with(1, ".rhai:3");
}

#[test]
fn each_test_starts_with_fresh_globals_and_imports() {
    let home = Home::new();
    home.write("counter.rhai", "let n = 0; fn next() { n += 1; n }");
    let test = |name: &str| {
        format!("fn test_{name}() {{ own += 1; assert_eq([own, counter::next()], [1, 1]); }}\n")
    };
    home.write(
        "t.rhai",
        format!(
            "import \"counter\" as counter; let own = 0;\n{}{}",
            test("a"),
            test("b")
        ),
    );
    home.run(&["test", "t.rhai"]).ok();
}

#[test]
fn the_consoles_functions_see_its_variables() {
    let entries = "fn show() { print(n * 2) }\nlet n = 3;\nshow()\nn = 4;\nshow()\nlet n = 5;\nfn bump() { n += 1; }\nbump(); print(n);\n";
    assert_eq!(Home::new().typing(entries, &["console"]).ok(), "6\n8\n6\n");
}

#[test]
fn a_tested_function_gets_its_globals_and_reads_no_input() {
    let home = Home::new();
    home.write(
        "task.rhai",
        "fn test_it() { assert_eq(answer::fib(80), 23416728348467685); }",
    );
    let answer = "let size = 100; let memo = []; memo.pad(size, 0);
        fn fib(n) { if n < 2 { return n; } if memo[n] == 0 { memo[n] = fib(n - 1) + fib(n - 2); } memo[n] }
        let n = read_int(); print(fib(n));";
    home.write("answer.rhai", answer);
    assert!(
        home.run(&["mark", "task.rhai", "answer.rhai"])
            .ok()
            .contains("\t1\t1")
    );
}

#[test]
fn a_replay_holds_what_its_scripts_import() {
    let home = Home::new();
    home.write(
        "scripts/parts/calm.rhai",
        "import \"numbers\" as numbers; const EXTRA = 1; fn wind() { numbers::WIND + EXTRA }",
    );
    home.write("scripts/parts/numbers.rhai", "export const WIND = 2;");
    home.write(
        "scripts/mods/own.rhai",
        "import \"parts/calm\" as calm; const SIGN = -1; fn wind(game) { print(calm::wind() * SIGN); calm::wind() * SIGN }",
    );
    home.write(
        "scripts/bots/own.rhai",
        "import \"hard\" as hard; fn aim(view) { hard::aim(view) }",
    );
    let played = home
        .run(&["duel", "--left", "own", "--right", "easy", "--rules", "own"])
        .ok();
    assert!(played.contains("-3\n"), "{played}");
    let friend = Home::new();
    friend.write(
        "match.ron",
        home.read(&format!("replays/{}", home.files("replays")[0])),
    );
    assert!(
        friend
            .run(&["replay", "match.ron"])
            .ok()
            .contains("every checksum matches")
    );
}

#[test]
fn a_hook_that_uses_a_variable_is_pointed_to_this() {
    let home = Home::new();
    home.write(
        "scripts/mods/own.rhai",
        "let turns = 0; fn wind(game) { turns += 1; turns }",
    );
    home.run(&["check", "own"]).fails_with(1, "this.turns");
    let played = home.run(&[
        "duel", "--left", "hard", "--right", "easy", "--rules", "own",
    ]);
    assert!(played.err.contains("this.turns"), "{}", played.err);
}

#[test]
fn following_a_certain_fix_gives_the_program_that_was_meant() {
    for (wrong, meant) in [
        (
            "fn add(list, x) { list.push(x); }\nlet marks = [];\nadd(marks, 70); print(marks);",
            "[70]",
        ),
        (
            "let head = #{ v: 1, next: () };\nlet p = head;\nwhile p.next != () { p = p.next; }\np.next = #{ v: 2 };\nprint(head.next.v);",
            "2",
        ),
        (
            "let mean = 64.0;\nswitch mean / 10 { 6 => print(\"CC\"), _ => print(\"FF\") }",
            "CC",
        ),
        (
            "let x = 0; let y = 0;\n[x, y] = [1, 2];\nprint(x + y);",
            "3",
        ),
        ("let [x, y] = [1, 2];\nprint(x + y);", "3"),
        ("let f = 0;\nfor i in 1..=5 { f *= i; }\nprint(f);", "120"),
        (
            "let a = 1; let b = 2;\na = b; b = a;\nprint([a, b]);",
            "[2, 1]",
        ),
        ("print(round(sin(30) * 10));", "5.0"),
        ("write(\"One/nTwo/n\");", "One\nTwo"),
        ("let d = [1, 2, 3];\nprint(d(1));", "2"),
        ("let f = |x| x + 1;\nprint(f(1));", "2"),
        ("eğer 1 > 0 { print(1); }", "1"),
        ("let first mark = 50; print(first_mark);", "50"),
        ("print(1.000.000 + 1);", "1000001"),
        (
            "print(\"Ali said \"hello\" twice\");",
            "Ali said \"hello\" twice",
        ),
        ("print(#{ until: 4 });", "#{\"until\": 4}"),
        (
            "let city = \"izmir\";\nprint(city.to_upper() == \"İZMİR\");",
            "true",
        ),
    ] {
        let home = Home::new();
        home.write("t.rhai", wrong);
        home.keys(
            "wait 1 | key ctrl+k | key ctrl+d | key f2",
            &["edit", "t.rhai"],
        )
        .ok();
        let ran = home.run(&["run", "t.rhai"]);
        assert_eq!((ran.out.trim(), ran.err.as_str()), (meant, ""), "{wrong}");
    }
}

#[test]
fn a_test_reads_the_scripts_data_and_never_changes_it() {
    let home = Home::new();
    home.write(
        "t.rhai",
        "fn main() {
            if !file_exists(\"r.txt\") { write_text(\"r.txt\", \"real\"); save_data(\"best\", 500); }
            print([read_text(\"r.txt\"), load_data(\"best\"), file_exists(\"new.txt\")]);
        }
        fn test_saving() {
            assert_eq(load_data(\"best\"), 500);
            append_text(\"r.txt\", \"!\"); write_text(\"new.txt\", \"a\"); save_data(\"best\", 1);
            assert_eq([read_text(\"r.txt\"), read_text(\"new.txt\"), load_data(\"best\")], [\"real!\", \"a\", 1]);
        }",
    );
    let kept = "[\"real\", 500, false]\n";
    assert_eq!(home.run(&["run", "t.rhai"]).ok(), kept);
    home.run(&["test", "t.rhai"]).ok();
    assert_eq!(home.run(&["run", "t.rhai"]).ok(), kept);
}

#[test]
fn a_games_file_with_a_draw_method_is_not_taken_for_a_mod() {
    let home = Home::new();
    home.write(
        "shot.rhai",
        "fn make() { #{ x: 1 } }\nfn draw(game) { circle(this.x, game.y, 3); }",
    );
    home.run(&["check", "--strict", "shot.rhai"]).ok();
}

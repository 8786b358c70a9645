use crate::{
    artillery::{
        Aim, FieldsRead, Game, Hook, HookCall, Interpreter, RulesLevel, ScriptState, Seat,
    },
    base::{message::Lang, source::Source, value::Value},
    lang::questions::hook_access::{Access, writes},
    storage::{Save, Stored},
    testing::{SANDBOX, new_sandbox, stock_setup},
};

const LUCKY: &str = "const LUCK = random(90); print(\"top\"); fn wind(game) { global::LUCK }";

fn call(
    sandbox: &dyn Interpreter,
    text: &str,
    level: RulesLevel,
    state: &mut ScriptState,
) -> Result<Value, String> {
    let source = Source::new("mod", text);
    let call = HookCall {
        source: &source,
        hook: Hook::Gust,
        level,
        arguments: &[Value::Unit],
        stage: None,
    };
    let (answer, change) = sandbox
        .call(call, state)
        .map_err(|problem| problem.headline(Lang::En))?;
    state.apply(change);
    Ok(answer)
}

#[test]
fn a_top_level_runs_once_and_its_constants_outlast_a_save() {
    let sandbox = new_sandbox();
    let mut setup = stock_setup(3, Some(Source::new("lucky", LUCKY)));
    setup.seats[1] = Seat::bot(Source::new(
        "bot",
        "print(\"bot\"); fn aim(view) { #{ angle: 1, speed: 99 } }",
    ));
    let mut game = Game::new(setup, &sandbox).unwrap();
    let luck = game.state().field.wind;
    let away = Aim {
        angle: 170,
        speed: 99,
    };
    for _ in 0..3 {
        game.fire(away, &sandbox).unwrap();
        game.play_out(&sandbox);
        assert_eq!(game.state().field.wind, luck);
    }
    assert_eq!(sandbox.take_printed(), "top\nbot\n");

    let bytes = Save::of(&game, Default::default()).to_bytes().unwrap();
    let mut loaded = Save::parse(str::from_utf8(&bytes).unwrap(), "save")
        .unwrap()
        .game;
    let other = new_sandbox();
    loaded.fire(away, &other).unwrap();
    assert_eq!(
        (loaded.state().field.wind, other.take_printed().as_str()),
        (luck, "")
    );

    let next = Game::new(stock_setup(4, Some(Source::new("lucky", LUCKY))), &sandbox).unwrap();
    assert_ne!(next.state().field.wind, luck);
    assert_eq!(sandbox.take_printed(), "top\n");
}

#[test]
fn a_constant_cannot_carry_changes_that_a_save_would_lose() {
    let text = "let n = 0; const NEXT = || { n += 1; n }; fn gust(game) { call(global::NEXT) }";
    let mut state = ScriptState::new(0);
    for _ in 0..2 {
        assert_eq!(
            SANDBOX.with(|sandbox| call(sandbox, text, RulesLevel::Two, &mut state)),
            Ok(Value::Int(1))
        );
    }
}

/// The figure is the longest loop that release 1 allowed.
#[test]
fn a_budget_buys_the_same_work_at_every_level() {
    for level in RulesLevel::ALL {
        let run = |rounds: u32| {
            let text =
                format!("fn gust(game) {{ let n = 0; for i in 0..{rounds} {{ n += abs(i); }} 1 }}");
            SANDBOX.with(|sandbox| call(sandbox, &text, level, &mut ScriptState::new(0)))
        };
        assert_eq!(run(998), Ok(Value::Int(1)));
        assert!(run(999).unwrap_err().contains("5000 operations"));
    }
}

const SETUP: &str = "fn gust(game) { this = #{ n: 1, list: [3, 1], deep: #{ a: [0] } }; }";

#[test]
fn only_the_fields_that_a_hook_can_change_are_read_back() {
    let helpers = "fn bump() { this.n += 1; } fn again() { this.bump(); \
        this.again2() } fn again2() { \
         this.list.len() }";
    for (body, expected) in [
        ("1", Some("")),
        (
            "this.list[0] + this.list.len() + this[\"n\"] + (this.none?.x ?? 0)",
            Some(""),
        ),
        (
            "if \"n\" in this && 3 in this.list { this.deep.a[this.n - 1] }",
            Some(""),
        ),
        (
            "let copy = this.list; copy.push(1); push(copy, 2);",
            Some(""),
        ),
        ("this.n += this.list[0]; this.fresh = [];", Some("fresh n")),
        ("this.deep.a[0] = this.list.pop();", Some("deep list")),
        (
            "this.list.for_each(|| this += 1); if false { this.never = 1; }",
            Some("list never"),
        ),
        ("this.again();", Some("n")),
        ("this[\"n\"] = 2;", None),
        ("this.remove(\"n\");", None),
        ("push(this.list, 7); abs(this.n)", Some("list")),
        ("remove(this, \"n\");", None),
        ("this += #{ more: 1 };", None),
        ("this.call(|| this.n = 9);", None),
        ("this = 5;", None),
    ] {
        let text = format!("fn gust(game) {{ {body} }} {helpers}");
        let tree = crate::lang::parse(&Source::new("mod", &text));
        let fields =
            |names: &str| Access::Fields(names.split_whitespace().map(Into::into).collect());
        assert_eq!(
            writes(&tree, "gust", 1),
            expected.map_or(Access::Anything, fields),
            "{body}"
        );

        // With `this = this` the whole is read back, and the result must be the same.
        let results = [text.clone(), text.replacen('{', "{ this = this;", 1)].map(|text| {
            let mut state = ScriptState::new(0);
            SANDBOX.with(|sandbox| {
                call(sandbox, SETUP, RulesLevel::CURRENT, &mut state).unwrap();
                call(sandbox, &text, RulesLevel::CURRENT, &mut state).unwrap();
                let seen = call(
                    sandbox,
                    "fn gust(game) { this }",
                    RulesLevel::Two,
                    &mut state,
                );
                assert_eq!(seen.as_ref(), Ok(state.memory.value()));
            });
            assert_eq!(state.memory.items(), state.memory.value().items());
            state
        });
        assert_eq!(results[0], results[1], "{body}");
    }
}

#[test]
fn a_hook_that_fails_or_overfills_this_changes_nothing() {
    let mut state = ScriptState::new(0);
    let mut run = |body: &str| {
        SANDBOX.with(|sandbox| {
            call(
                sandbox,
                &format!("fn gust(game) {{ {body} }}"),
                RulesLevel::Two,
                &mut state,
            )
        })
    };
    run("this.big = []; this.big.pad(49000, 0); this.n = 1;").unwrap();
    assert!(run("this.n = 2; 1 / 0").is_err());
    assert!(
        run("this.more = []; this.more.pad(1000, 0);")
            .unwrap_err()
            .contains("too large")
    );
    assert_eq!(
        run("[this.n, \"more\" in this]"),
        Ok(Value::list([Value::Int(1), false.into()]))
    );
}

#[test]
fn a_hook_gets_only_the_large_fields_that_it_can_reach() {
    let only = |names: &str| Some(FieldsRead::of(names.split(' ')));
    let all = Some(FieldsRead::ALL);
    for (body, expected) in [
        ("3", None),
        ("game.turn in [0, 1]", only("")),
        ("`${game.settings.drag}`", only("settings")),
        (
            "game\n. players .len() + game.heights[0]",
            only("players heights"),
        ),
        ("let f = || game.weapons; f.call()", only("weapons")),
        ("game", all),
        ("game.turn + helper(game)", all),
        ("game.helper()", all),
        ("game.players ()", all),
        ("game.keys /* all */ ()", all),
        ("game.keys // all\n()", all),
        ("game./* hm */players", only("players")),
        ("game[\"players\"]", all),
        ("game?.players", only("players")),
        ("/* game */ let game = 1; \"game\"", None),
        ("\"players\" in game", all),
        ("helper!()", all),
    ] {
        let source = Source::new("mod", &format!("fn wind(game) {{ {body} }}"));
        SANDBOX.with(|sandbox| {
            assert_eq!(
                sandbox.defines(&source, Hook::Wind, RulesLevel::CURRENT),
                Ok(true),
                "{body}"
            );
            assert_eq!(
                sandbox.fields_read(&source, Hook::Wind, RulesLevel::CURRENT),
                expected,
                "{body}"
            );
        });
    }
}

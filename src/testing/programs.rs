//! Generates programs, each with a `work` to call.

use proptest::{prelude::*, sample::select};

/// No two of these are so close that `==` takes them for the same.
pub const NUMBERS: [(&str, f64); 12] = [
    ("0", 0.0),
    ("0.0", 0.0),
    ("5", 5.0),
    ("5.0", 5.0),
    ("-2.5", -2.5),
    ("1e-17", 1e-17),
    ("-1e-300", -1e-300),
    ("5e-324", 5e-324),
    ("1.7e308", 1.7e308),
    ("(1.0 / 0.0)", f64::INFINITY),
    ("(-1.0 / 0.0)", f64::NEG_INFINITY),
    ("(0.0 / 0.0)", f64::NAN),
];

fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        12 => select(vec!["a", "b", "x", "y", "1", "2", "7", "list.len()", "list[0]", "box.n"]),
        6 => select(NUMBERS.map(|(written, _)| written).to_vec()),
        1 => select(vec!["word", "\"3\"", "'c'", "()"]),
    ];
    leaf.prop_map(String::from).prop_recursive(2, 6, 2, |inner| {
        let sign = select(vec!["+", "-", "*", "/", "%", "**"]);
        prop_oneof![
            4 => (inner.clone(), sign, inner.clone()).prop_map(|(a, sign, b)| format!("({a} {sign} {b})")),
            1 => inner.prop_map(|a| format!("twice({a})")),
        ]
    })
}

fn condition() -> impl Strategy<Value = String> {
    let sign = select(vec!["==", "!=", "<", "<=", ">", ">="]);
    (expression(), sign, expression()).prop_map(|(a, sign, b)| format!("{a} {sign} {b}"))
}

/// Every loop ends. `JUMP` stands for `break` or `continue`, and is replaced by the loop around it.
fn statement() -> impl Strategy<Value = String> {
    let target = || select(vec!["a", "b", "x", "y", "list[0]", "box.n"]);
    let simple = prop_oneof![
        3 => (target(), select(vec!["=", "+=", "*=", "**="]), expression())
            .prop_map(|(target, sign, value)| format!("{target} {sign} {value};")),
        1 => (select(vec!["list", "held", "box.items"]), expression())
            .prop_map(|(list, value)| format!("push({list}, {value});")),
        1 => condition().prop_map(|test| format!("print({test});")),
        2 => condition().prop_map(|test| format!("if {test} {{ JUMP; }}")),
    ];
    simple.prop_recursive(3, 12, 3, |inner| {
        let block = prop::collection::vec(inner, 1..4).prop_map(|lines| lines.join("\n"));
        let jump = select(vec!["break", "continue"]);
        let body = (block.clone(), jump).prop_map(|(body, jump)| body.replace("JUMP", jump));
        prop_oneof![
            (condition(), block.clone(), block.clone())
                .prop_map(|(test, yes, no)| format!("if {test} {{\n{yes}\n}} else {{\n{no}\n}}")),
            block.prop_map(|body| format!("try {{\n{body}\n}} catch {{ b = -1; }}")),
            body.clone()
                .prop_map(|body| format!("for i in 0..3 {{\n{body}\n}}")),
            body.clone()
                .prop_map(|body| format!("{{ let n = 0; while n < 3 {{ n += 1;\n{body}\n}} }}")),
            body.clone().prop_map(|body| format!(
                "{{ let n = 0; do {{ n += 1;\n{body}\n}} while n < 3; }}"
            )),
            body.prop_map(|body| format!(
                "{{ let n = 0; do {{ n += 1;\n{body}\n}} until n >= 2; }}"
            )),
        ]
    })
}

/// Each statement has a `try` of its own, so that one error does not hide the rest. The last has
/// none, so that errors' places are compared too.
pub fn with_numbers() -> impl Strategy<Value = String> {
    (prop::collection::vec(statement(), 12), statement()).prop_map(|(caught, last)| {
        let show = "print([a, b, x, y, list, count.call(), box]);";
        let caught = caught.iter().map(|body| {
            format!(
                "a = 3; b = -4; x = 0.1; y = 1e-20; list[0] = 2; box.n = 1.5;\n\
                 try {{\n{body}\n}} catch {{ print(\"failed\"); }}\n{show}\n"
            )
        });
        let text = format!(
            "fn twice(n) {{ n + n }}\nfn work() {{\n\
             let a = 0; let b = 0; let x = 0.0; let y = 0.0; let word = \"w\"; let list = [0];\n\
             let box = #{{ n: 0, items: [] }}; let held = []; let count = || held.len();\n\
             {}{last}\n{show}\n}}\n",
            caught.collect::<String>()
        );
        text.replace("JUMP", "a += 1")
    })
}

/// Each kind of place that can hold an array of numbers.
const LISTS: [&str; 11] = [
    "list",
    "own",
    "held",
    "box.items",
    "pool",
    "game.foes",
    "rows[1]",
    "rows[k]",
    "other::stock",
    "crate_.items",
    "TABLE",
];
/// The same for a map with `n` and `items`.
const BOXES: [&str; 6] = [
    "box",
    "game.hero",
    "boxes[0]",
    "boxes[k]",
    "crate_",
    "other::shelf",
];

/// In these, `@` stands for a list, `&` for a box and `?` for a number.
const NUMBER_FORMS: [&str; 22] = [
    "count",
    "1",
    "LIMIT",
    "k",
    "other::calls",
    "@.len()",
    "len(@)",
    "@[0]",
    "&.n",
    "first(@)",
    "both(@, @)",
    "passes(@)",
    "peeks(@)",
    "spoils(@)",
    "other::total(@)",
    "other::changed(@)",
    "size_of(&)",
    "&.weigh(@)",
    "&.load(@)",
    "watch.call()",
    "bump()",
    "other::apply(bump)",
];
const SHARING_STATEMENTS: [&str; 22] = [
    "count += ?;",
    "@.push(?);",
    "push(@, ?);",
    "@[0] = ?;",
    "@ = @;",
    "@ += [?];",
    "&.n += ?;",
    "&.grow(?);",
    "&.stretch(?);",
    "&.regroup();",
    "@.retain(|x| x != ?);",
    "@.sort(|x, y| y - x + 0 * ?);",
    "print(@.map(|x| x + ?).filter(|x| x > ?));",
    "@.for_each(|| this += ?);",
    "&.each(|x| print(x + ?));",
    "print(@ == @);",
    "print(? in @);",
    "for x in @ { @.push(x); }",
    "& = &;",
    "kept = &;",
    "print(keeps(@));",
    "other::add(@, ?);",
];

const SHARING_START: &str = "\
export let calls = 0;
export let stock = [5, 6];
export let shelf = #{ n: 1, items: [8] };
fn total(items) { calls += 1; let sum = 0; for x in items { sum += x; } sum + items[0] + stock.len() }
fn changed(items) { stock.push(1); items[0] }
fn add(items, x) { items.push(x); }
fn apply(f) { f.call() }
fn stretch(x) { this.items.push(x); shelf.n += this.items.len(); }
fn load(items) { this.n += items.len(); this.n }
fn each(f) { this.items.for_each(|| f.call(this)); }
----
import \"other\" as other;
const LIMIT = 2;
const TABLE = [4, 2];
let count = 0;
let list = [3, 1, 2];
let rows = [[1], [2, 3]];
let box = #{ n: 0, items: [7] };
let boxes = [#{ n: 1, items: [1] }, #{ n: 2, items: [2] }];
let kept = ();
let pool = share([9, 4]);
let game = share(#{ hero: #{ n: 3, items: [6] }, foes: [2, 2] });
fn bump() { count += 1; list[0] += 1; count }
fn first(items) { items[0] }
fn both(a, b) { a[0] + b[-1] }
fn passes(items) { first(items) + other::total(items) }
fn peeks(items) { items[0] + list[0] + box.items.len() + rows[1][0] }
fn spoils(items) { list[0] += 1; rows[1][0] += 1; pool[0] += 1; items[0] }
fn size_of(holder) { first(holder.items) + holder.items.filter(|x| x > box.n).len() }
fn keeps(items) { let copy = items; copy.push(0); [items.len(), copy] }
fn weigh(items) { this.n + items[0] }
fn grow(x) { this.n += x; kept = [box, boxes]; this.items.push(box.n + boxes[0].n + game.hero.n); }
fn regroup() { boxes.reverse(); this.n += 1; }
fn work() {
let k = 1; let own = [1, 5]; let held = [2]; let watch = || held.len(); let crate_ = #{ n: 4, items: [4] };
";

fn sharing_statement() -> impl Strategy<Value = String> {
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 16);
    (select(SHARING_STATEMENTS.to_vec()), picks).prop_map(|(form, picks)| {
        let mut picks = picks.iter().cycle();
        let mut text = form.to_owned();
        for (sign, choices) in [('?', &NUMBER_FORMS[..]), ('&', &BOXES), ('@', &LISTS)] {
            while let Some(at) = text.find(sign) {
                let is_changed = at == 0 && sign == '@';
                // Rhai refuses to compile a change to the constant, which is the last of the lists.
                let choices = &choices[..choices.len() - usize::from(is_changed)];
                text.replace_range(at..=at, choices[picks.next().unwrap().index(choices.len())]);
            }
        }
        text
    })
}

/// Globals, shared values, closures, loans and an import, in every mixture.
pub fn with_sharing() -> impl Strategy<Value = String> {
    prop::collection::vec(sharing_statement(), 16).prop_map(|statements| {
        let show = "show(own, held, crate_);";
        let caught = statements.iter().map(|statement| {
            format!("try {{ {statement} }} catch (e) {{ print(if type_of(e) == \"map\" {{ e.error }} else {{ \"failed\" }}); }} {show}\n")
        });
        format!(
            "{SHARING_START}{}}}\nfn show(a, b, c) {{ print([a, b, c, count, list, rows, box, boxes, kept, pool, game, other::stock, other::shelf]); }}\n",
            caught.collect::<String>()
        )
    })
}

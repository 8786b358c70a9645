//! Seeded programs that mix all that can be translated: every sort of value, copies and shared
//! values, and calls that print and change globals in the middle of an expression.

use super::{LANGUAGES, assert_same, in_bomba, translated};
use crate::{
    base::{Random, message::Lang},
    lang::translate::Target,
};
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

const PROGRAMS: u64 = 24;
const STATEMENTS: usize = 60;

const START: &str = r#"let a = 7; let b = -3; let count = 0; let x = 0.1; let y = -2.5; let ok = true;
let s = "çığ"; let t = "İz b"; let l = [3, -1, 4]; let m = [5, 9];
let g = [[1, 2], [3, 4, 5]]; let p = #{ n: 1, items: [2, 3], name: "ö" }; let q = p; let ps = [p, q];
let sh = share([8, 6]); let other = sh; let d = #{}; d["k"] = 1;
fn next() { count += 1; write("<", count, ">"); count }
fn spoil(items) { items[0] += 1; items.push(count); items }
fn peek(items) { l[0] += 1; items[0] }
fn same(items) { items }
fn pair(i, j) { i * 3 - j }
fn poke(items, n) { items[0] = n; items[-1] }
fn grow(n) { this.n += n; this.items.push(n); this.n }
fn show() { print(`${a} ${b} ${count} ${x} ${y} ${ok} ${s} ${t} ${l} ${m} ${g} ${p} ${q} ${ps} ${sh} ${other} ${d}`); }
next(); spoil(l); peek(m); same(l); pair(1, 2); poke(sh, 1); p.grow(1); show();
"#;

/// Each capital in a form stands for one of that letter's own forms. The first few have none.
#[rustfmt::skip]
const GRAMMAR: [(char, usize, &[&str]); 8] = [
    ('I', 8, &[
        "a", "b", "count", "2", "-5", "0", "13", "next()", "I + I", "I - I", "(I) * (I) % 1000", "(I) / 3", "(I) / (abs(I) + 1)",
        "(I) % -4", "(I) % 7", "-(I)", "100000 * 70000 % (abs(I) + 9)", "(L).len()", "(T).len()", "l[(I) % l.len()]", "m[-1]",
        "g[(I) % 2][0]", "p.n", "ps[(I) % 2].items[-1]", "sh[(I) % 2]", "peek(L)", "pair(I, I)", "poke(sh, I)", "q.grow(I)",
        "min(I, I)", "(if B { I } else { I })", "trunc(R)", "(T).index_of(T)", "(L).index_of(I)", "((I) & 6)", "((I) >> 1)",
        "(switch I { 0 => I, 1 | 2 => I, _ => I })", "d[\"k\"]", "{ let a = I; a + b }", "ord(s[0])",
    ]),
    ('R', 5, &[
        "x", "y", "0.7", "1e-3", "3.0", "R + R", "R - I", "(R) * (R)", "(I) * 0.1", "(R) / (R)", "(I) / 4.0", "(R) % 1.5",
        "sqrt(abs(R))", "round(R)", "floor(R)", "-(R)", "to_float(I)", "max(R, 1.5)", "round(R, 2)", "(if B { R } else { R })",
    ]),
    ('B', 3, &[
        "ok", "a < b", "false", "I < I", "I == I", "I >= I", "R <= R", "R > I", "R == R", "T < T", "T == T", "B && B", "(B || B)",
        "!(B)", "(I) in (L)", "(T) in (T)", "L == L", "(I) in -2..5", "(T) in d", "p == q", "(I) % 2 == 0", "is_same(sh, other)",
    ]),
    ('T', 4, &[
        "s", "t", "\"ş\"", "\"a'%\"", "(T + (I))", "(T + T)", "`${I}|${R}`", "`${B}${L}`", "to_upper_tr(T)", "(T).to_lower()",
        "(T).sub_string(I, 3)", "(\"\" + s[(I) % s.len()])", "format(R, 2)", "pad_left(I, 4)", "join(L, T)", "p.name", "tidy(T)",
    ]),
    ('L', 4, &[
        "l", "m", "g[0]", "p.items", "[I, I]", "[I]", "(L + L)", "spoil(L)", "same(L)", "ps[1].items", "array_of(2, I)",
        "([I] + (L).extract(I, 2))", "(if B { L } else { L })", "([0] + d.values())",
    ]),
    ('P', 3, &["p", "q", "ps[0]", "#{ n: I, items: L, name: T }", "#{ name: T, items: L, n: I }"]),
    ('V', 0, &["I", "R", "B", "T", "L", "P", "[T, T]", "[R]"]),
    ('S', 24, &[
        "print(V);", "write(V, \" \", V);", "a = (I) % 1000;", "b -= (I) % 100;", "x = (R) % 100.0;", "y += (R) % 10.0;", "ok = B;",
        "s = \"ü\" + (T).sub_string(0, 6);", "t += I;", "l = (L).extract(0, 5);", "m = L;", "l[(I) % l.len()] += I;", "m.push(I);",
        "g[(I) % 2] = L;", "g[0][0] = I;", "q = P;", "ps[(I) % 2] = P;", "p.items.push(I);", "ps[1].grow(I);", "other = share(L + [1]);",
        "other[0] = I;", "d[T] = I;", "l.sort(); m.reverse();", "l.insert(I, I); l.remove(I);",
        "if B { S }", "if B { S S } else if B { S } else { S }", "for i in 0..(I) % 4 { write(i - 1, \" \"); S }",
        "for n in L { n += 1; S write(n); }", "for n in L { S write(n); }", "for c in T { write(c, \".\"); }",
        "for (row, i) in g { S write(row, i); }", "for one in ps { one.n += 1; S write(one); }",
        "for i in range(I, -3, -40) { if B { continue; } S }", "{ let l = L; S l[0] = I; print(l); }", "{ let kept = L; S print(kept); }",
        "{ let kept = P; S print(kept); }", "{ let a = I; S let a = a + 1; print(a); }", "{ let row = L; row.push(1); g[1] = row; S }",
        "{ let k = 0; do { k += 1; if B { continue; } S } while k < 3 && B; }", "{ let k = 0; while B && k < 2 { k += 1; S } }",
        "for i in 0..3 { switch i + (I) % 2 { 0 => { S } 1 => break, _ => { S } } }",
    ]),
];

fn expanded(symbol: char, depth: usize, random: &mut Random) -> String {
    let (_, simple, forms) = GRAMMAR
        .into_iter()
        .find(|(own, ..)| *own == symbol)
        .unwrap();
    let choices = if depth == 0 && simple > 0 {
        simple
    } else {
        forms.len()
    };
    let form = forms[random.next_u32() as usize % choices];
    let is_symbol = |letter: char| GRAMMAR.iter().any(|(own, ..)| *own == letter);
    let part = |letter: char| match is_symbol(letter) {
        true => expanded(
            letter,
            depth.saturating_sub(1 + random.next_u32() as usize % 2),
            random,
        ),
        false => letter.into(),
    };
    form.chars().map(part).collect()
}

/// It keeps the statements that Bomba runs without an error. Also how many of those were refused.
fn program(seed: u64) -> (String, usize) {
    let random = &mut Random::seed_from_u64(seed);
    let (mut script, mut refused) = (START.to_owned(), 0);
    for _ in 0..STATEMENTS {
        let longer = format!("{script}{}\nshow();\n", expanded('S', 4, random));
        match (
            in_bomba(&longer, "", Lang::En),
            translated(&longer, Target::C, Lang::En),
        ) {
            (Ok(_), Ok(_)) => script = longer,
            (Ok(_), Err(_)) => refused += 1,
            _ => {}
        }
    }
    (script, refused)
}

#[test]
#[ignore = "needs the compilers"]
fn generated_programs_print_what_bomba_does() {
    let first: u64 = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    (first..first + PROGRAMS).into_par_iter().for_each(|seed| {
        let (script, refused) = program(seed);
        assert!(
            refused < STATEMENTS / 4 && script.lines().count() > STATEMENTS,
            "{refused} refused\n{script}"
        );
        assert_same(&script, &[String::new()], &LANGUAGES, Lang::En);
    });
}

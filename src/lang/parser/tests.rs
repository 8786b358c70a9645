use super::parse;
use crate::{
    base::source::{Place, Source},
    lang::{
        syntax::{compile, place, reading_engine},
        tree::{Kind, Tree},
    },
    storage::scripts::stock,
    testing,
};
use proptest::{prelude::*, sample::Index};
use rhai::{ASTNode, Expr, Stmt};

fn tree_of(text: &str) -> Tree {
    parse(&Source::new("t", text))
}

/// Every call and operator that Rhai sees is in our tree, at its place and with its operands.
fn assert_read_as_rhai_does(text: &str) {
    let source = Source::new("t", text);
    let Ok(ast) = compile(&reading_engine(), &source) else {
        return;
    };
    let tree = parse(&source);
    let error = tree.ids().find(|&node| *tree.kind(node) == Kind::Error);
    assert_eq!(error.map(|node| tree.places[node]), None, "{text}");
    let named = ast.iter_functions().filter(|one| !one.name.contains('$'));
    assert_eq!(tree.named_functions(0).count(), named.count(), "{text}");

    let calls: std::collections::HashMap<(Place, &str), usize> = tree
        .ids()
        .filter_map(|node| Some(((tree.places[node], tree.call(node)?.name.as_str()), node)))
        .collect();
    ast.walk(&mut |path: &[ASTNode]| {
        let (ASTNode::Expr(Expr::FnCall(call, at)) | ASTNode::Stmt(Stmt::FnCall(call, at))) =
            path[path.len() - 1]
        else {
            return true;
        };
        // Rhai makes a closure into a call of `curry`, and `- -1` into 1.
        if call.name == "curry" {
            return true;
        }
        let node = calls.get(&(place(*at).unwrap(), call.name.as_str()));
        let node = *node.unwrap_or_else(|| panic!("{} at {at}: {text}", call.name));
        assert_eq!(tree.children(node).len(), call.args.len(), "{at}: {text}");
        for (ours, theirs) in tree.children(node).iter().zip(&call.args) {
            if matches!(theirs, Expr::FnCall(..) | Expr::Variable(..)) {
                assert_eq!(Some(tree.places[*ours]), place(theirs.position()), "{text}");
            }
        }
        true
    });
}

#[test]
fn rare_forms_are_read_as_rhai_reads_them() {
    for text in [
        "f(2 ** 3 ** a, -a ** 2, -1.abs() + b, a - -1, !a == b, a << 1 + b, a ?? b < c, a | b ^ c)",
        "f(a in b && c !in d, a[..2], a[1..], a?.b?[c].d(e), m::n::g(1), m::X, h!(), (a).b)",
        "let s = `a ${ `b${ f(#{ \"k\": g(1) }) }` } c ${} ${ let x = 1; h(x) }`; `${a}` + b",
        "switch f(x) { 1 | -2 if g(x) => h(1), \"a\" => { h(2) } 3..=4 => return, _ => y = h(3) }",
        "for (a, i) in f(1) { do { g(a ?? continue) } until h(i); } loop { break f(2) }",
        "private fn int.a() { this + 1 } fn \"my\".b(x,) { || |y| f(y, x) } export const C = f(1);",
        "try { throw } catch (e) { f(e) } try {} catch {} import f(1) as m; let v; export v as w;",
        "if a { f(1) } -g(1); let x = if a { 1 } else if b { 2 } else { 3 } + f(2); { } [g(3)]",
        "#!/usr/bin/env bomba\nprint(#\"a\"b\"# + 'c' + Fn(\"f\").call(1) + x.type_of())",
    ] {
        assert!(
            compile(&reading_engine(), &Source::new("t", text)).is_ok(),
            "{text}"
        );
        assert_read_as_rhai_does(text);
    }
}

fn stock_scripts() -> Vec<String> {
    let scripts = stock::paths().filter(|path| path.ends_with(".rhai"));
    let texts = scripts.filter_map(stock::source);
    texts.map(|source| source.text.to_string()).collect()
}

#[test]
fn the_stock_scripts_are_read_as_rhai_reads_them() {
    let scripts = stock_scripts();
    assert!(scripts.len() > 100);
    scripts
        .iter()
        .for_each(|text| assert_read_as_rhai_does(text));
}

#[test]
fn a_node_knows_its_text_and_the_comment_above_it() {
    let tree = tree_of("let a = 1;\n// Doubles it.\nprint((a + 1)\n  * 2); // not this");
    let printing = tree.top_level(0)[1];
    assert_eq!(tree.text(tree.child(printing, 0)), "(a + 1) * 2");
    let span = tree.span(printing);
    assert_eq!((span.start.line, span.end.line, span.end.column), (3, 4, 7));
    let first_token = tree.token_range(printing).start;
    let comment = tree.tokens(printing).comment_above(first_token);
    assert_eq!(comment.as_deref(), Some("Doubles it"));
}

#[test]
fn what_follows_a_mistake_is_still_read_and_resolved() {
    let tree = tree_of(
        "const TOP = 1;\nlet a = (1 + ;\nif a > { print(a\n\
         fn open(x) { while x. { \n\
         fn whole(y) { y + global::TOP }",
    );
    let usages: Vec<String> = tree.named_functions(0).map(|one| tree.usage(one)).collect();
    assert_eq!(usages, ["open(x)", "whole(y)"]);
    let uses = |name: &str| {
        let variable = tree.variables.iter().find(|one| one.name == name);
        variable.unwrap().uses.len()
    };
    assert_eq!(["TOP", "a", "x", "y"].map(uses), [1, 2, 1, 1]);
}

#[test]
fn only_real_functions_are_found() {
    let tree = tree_of(
        "// fn area(w, h)\nlet s = \"fn area(x)\"; /*\nfn b() */\nfn area(\n r // radius\n) {}\n\
         fn int.c() {}",
    );
    let found = tree.named_functions(0);
    let found: Vec<_> = found.map(|one| (tree.usage(one), one.place.line)).collect();
    assert_eq!(found, [("area(r)".into(), 4), ("c()".into(), 7)]);
}

#[test]
fn no_depth_of_text_makes_a_deep_tree() {
    for piece in [
        "(",
        "{",
        "-",
        "|| ",
        "1 + ",
        "a.b",
        "a[",
        "if a {} else ",
        "a ?? return ",
        "`${",
    ] {
        let tree = tree_of(&piece.repeat(20_000));
        let deepest = tree.ids().map(|node| tree.ancestors(node).count()).max();
        assert!(deepest < Some(1500), "{piece}: {deepest:?}");
    }
}

proptest! {
    #![proptest_config(testing::seeded_cases(1000))]

    #[test]
    fn a_damaged_script_gives_a_tree_and_agrees_with_rhai_if_it_still_parses(
        text in prop::sample::select(stock_scripts()),
        swaps in prop::collection::vec((any::<Index>(), any::<Index>()), 1..3),
    ) {
        let mut words: Vec<&str> = text.split_inclusive([' ', '(', '.', '[']).collect();
        for (to, from) in swaps {
            let place = to.index(words.len());
            words[place] = words[from.index(words.len())];
        }
        let damaged = words.concat();
        let tree = tree_of(&damaged);
        for node in tree.ids() {
            let inside = tree.subtree(node);
            prop_assert!(tree.children(node).iter().all(|child| inside.contains(child)));
        }
        assert_read_as_rhai_does(&damaged);
    }
}

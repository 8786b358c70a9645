//! Changes that nothing ever sees: to a parameter, a loop's item, or a copy.

use super::sharing::with_share;
use crate::{
    base::{message::message, problem::Fix},
    lang::{
        analysis::{
            facts::{Facts, Role},
            types::*,
        },
        check::finding::Findings,
        explain::Advice,
        tree::{Form, Kind, Literal, NodeId, Origin, VariableId},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    if facts.tree.shares_scopes {
        return;
    }
    for (id, variable) in facts.tree.variables.iter().enumerate() {
        let is_kept = facts.role == Role::ConsoleEntry && variable.function == 0;
        if variable.is_shared || is_kept || variable.name.starts_with('_') {
            continue;
        }
        if let Some(change) = lost_change(facts, id)
            && let Some(advice) = advice_on(facts, id, change)
        {
            found
                .warn(&facts.tree, change, advice)
                .at(facts.tree.places[facts.tree.first(change)]);
        }
        find_hiding(facts, id, found);
    }
}

/// The field that a use of a variable goes into first, as the `x` of `ball.x`.
fn first_field(facts: &Facts, used: NodeId) -> Option<&str> {
    match facts.tree.kind(facts.tree.parent(used)?) {
        Kind::Field(name) if name != "len" => Some(name),
        _ => None,
    }
}

/// Whether a change leaves the variable its array or its map, and changes what is in that.
fn is_part(facts: &Facts, change: NodeId) -> bool {
    let target = facts.tree.child(change, 0);
    facts.tree.call(change).is_some() || facts.tree.root(target) != target
}

/// The variable that every call gives to this parameter.
fn given_variable(facts: &Facts, parameter: VariableId) -> Option<VariableId> {
    let tree = &facts.tree;
    let function = &tree.functions[tree.variables[parameter].function];
    let from_end = function
        .parameters
        .iter()
        .rev()
        .position(|&own| own == parameter)?;
    let mut given = function
        .calls
        .iter()
        .map(|&call| tree.variable(*tree.children(call).iter().nth_back(from_end)?));
    let first = given.next()??;
    given.all(|other| other == Some(first)).then_some(first)
}

fn lost_change(facts: &Facts, id: VariableId) -> Option<NodeId> {
    let tree = &facts.tree;
    let variable = &tree.variables[id];
    let changes: Vec<NodeId> = facts.changes[id]
        .iter()
        .copied()
        .filter(|&change| facts.is_only_change(change))
        .filter(|&change| !facts.changes_shared_value(tree.root(tree.child(change, 0))))
        .collect();
    let &first_change = changes.first()?;
    let target = |change: NodeId| tree.root(tree.child(change, 0));
    // What a change reads only serves that change, if it is of the same variable.
    let is_read = |&used: &NodeId| {
        !tree
            .ancestors(used)
            .any(|outer| changes.binary_search(&outer).is_ok())
    };
    let reads: Vec<NodeId> = variable.uses.iter().copied().filter(is_read).collect();
    let is_seen = |&change: &NodeId| {
        let lives_through = |&repeat: &NodeId| match variable.origin {
            Origin::Let(start) => start < tree.first(repeat),
            Origin::LoopItem(own_loop) => repeat < own_loop,
            Origin::Parameter | Origin::Outside => true,
        };
        let repeated = tree.loops_around(change).filter(lives_through).last();
        let since = match repeated {
            Some(repeat) if matches!(tree.kind(repeat), Kind::For { .. }) => {
                tree.child(repeat, 0) + 1
            }
            Some(repeat) => tree.first(repeat),
            None => change,
        };
        let changed_field = first_field(facts, target(change));
        let sees = |&read: &NodeId| {
            first_field(facts, read)
                .zip(changed_field)
                .is_none_or(|(read, changed)| read == changed)
        };
        reads[reads.partition_point(|&read| read < since)..]
            .iter()
            .any(sees)
    };
    let effects = facts.effects[variable.function];
    let gives_nothing = facts
        .types
        .of(facts.types.result(variable.function))
        .is(NOTHING);
    if variable.origin == Origin::Parameter
        && gives_nothing
        && !effects.acts
        && !effects.changes_this
    {
        return Some(first_change);
    }
    let lost = changes.iter().copied().find(|change| !is_seen(change));

    // After `y += 10` has served a few times, one more at the end is only a habit.
    let is_habit = |&change: &NodeId| !is_part(facts, change) && changes.iter().any(is_seen);
    lost.filter(|change| !is_habit(change))
        .or_else(|| step_that_never_adds_up(facts, id, &changes))
}

/// `for ball in balls { ball.x += 1; draw(ball); }` in a game's loop: it is drawn, but never moves.
fn step_that_never_adds_up(facts: &Facts, id: VariableId, changes: &[NodeId]) -> Option<NodeId> {
    let tree = &facts.tree;
    let Origin::LoopItem(own_loop) = tree.variables[id].origin else {
        return None;
    };
    let frames = tree.loops_around(own_loop).next()?;
    let list = tree.variable(tree.child(own_loop, 0))?;
    let is_list_renewed = facts.changes[list]
        .iter()
        .any(|change| tree.subtree(frames).contains(change))
        || facts
            .first_value(list)
            .is_some_and(|value| value >= tree.first(frames));
    let is_step = |&change: &NodeId| {
        let is_own = |amount: NodeId| {
            facts.constant(amount).is_some() || tree.variable(tree.root(amount)) == Some(id)
        };
        matches!(tree.kind(change), Kind::Assign(Some("+" | "-")))
            && matches!(tree.kind(tree.child(change, 0)), Kind::Field(_))
            && is_own(tree.child(change, 1))
    };
    let has_frames = tree
        .subtree(frames)
        .any(|node| matches!(tree.native(node), Some("wait_frame" | "delay")));
    changes
        .iter()
        .copied()
        .find(is_step)
        .filter(|_| has_frames && !is_list_renewed)
}

/// The `a.next` of `a.next = b; b.next = c;`, where the change is the one to `b`.
fn holder_of_copy(facts: &Facts, id: VariableId, change: NodeId) -> Option<NodeId> {
    let tree = &facts.tree;
    let is_new_map = *tree.kind(change) == Kind::Assign(None)
        && is_part(facts, change)
        && facts
            .first_value(id)
            .is_some_and(|value| matches!(tree.kind(value), Kind::Map(_)));
    let holder = |&used: &NodeId| {
        let taker = tree.parent(used).filter(|&taker| taker < change)?;
        let first = tree.child(taker, 0);
        let is_stored = tree.native(taker) == Some("push")
            || *tree.kind(taker) == Kind::Assign(None) && tree.root(first) != first;
        (is_stored && first != used).then_some(first)
    };
    tree.variables[id]
        .uses
        .iter()
        .rev()
        .filter(|_| is_new_map)
        .find_map(holder)
}

fn advice_on(facts: &Facts, id: VariableId, change: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let variable = &tree.variables[id];
    let name = &variable.name;
    let function = &tree.functions[variable.function];
    let path = facts.code(tree.child(change, 0));
    let part = path.strip_prefix(name.as_str()).unwrap_or_default();
    Some(match variable.origin {
        Origin::Parameter => {
            let why = message!(
                "this change is lost: {name} is only a copy of what the function was given",
                "bu değişiklik kaybolur: {name}, fonksiyona verilen değerin yalnızca kopyasıdır"
            );
            let own = &function.name;
            let is_hook = matches!(facts.role, Role::InMatch(_))
                && function.calls.iter().all(|&call| tree.file_of(call) != 0);
            let hint = if function.form == Form::Closure {
                message!(
                    "give the new value back, or change this: list.for_each(|| this += 1)",
                    "yeni değeri döndürün ya da this kullanın: liste.for_each(|| this += 1)"
                )
            } else if is_hook {
                message!(
                    "a hook acts through what it gives back, and through calls such as hurt; end \
                     it with the changed value",
                    "kanca, döndürdüğü değerle ve hurt gibi çağrılarla etki eder; değişen değeri \
                     en sonda döndürün"
                )
            } else if facts
                .type_of(tree.root(tree.child(change, 0)))
                .may_be(ARRAY | MAP)
                && is_part(facts, change)
            {
                return Some(with_share(facts, why, given_variable(facts, id)));
            } else {
                message!(
                    "give {name} back (several go in an array) and keep the result, as in x = {own}(…)",
                    "{name} değerini (birkaç değerse dizi içinde) döndürüp sonucu saklayın: x = {own}(…)"
                )
            };
            Advice::new("copies", why, hint)
        }
        Origin::LoopItem(own_loop) if facts.type_of(tree.child(own_loop, 0)).is(RANGE) => {
            Advice::new(
                "loop_items",
                message!(
                    "this change is lost: for gives {name} its next value whatever happens to it",
                    "bu değişiklik kaybolur: for, her turda {name} değişkenine sıradaki değeri \
                     verir"
                ),
                message!(
                    "to take other steps, use range(first, end, step) or a while loop",
                    "başka adımlarla ilerlemek için range(ilk, son, adım) ya da while kullanın"
                ),
            )
        }
        Origin::LoopItem(own_loop) => {
            let list = facts.code(tree.child(own_loop, 0));
            Advice::new(
                "loop_items",
                message!(
                    "{list} stays as it was: {name} is only a copy of an item",
                    "{list} değişmez: {name}, öğenin yalnızca kopyasıdır"
                ),
                message!(
                    "change the item itself: for i in 0..{list}.len() {{ {list}[i]{part} … }}",
                    "öğenin kendisini değiştirin: for i in 0..{list}.len() {{ {list}[i]{part} … }}"
                ),
            )
        }
        Origin::Let(_) if let Some(holder) = holder_of_copy(facts, id, change) => {
            let holder = facts.code(holder);
            let why = message!(
                "{holder} stays as it was: it was given only a copy of {name}",
                "{holder} değişmez: ona {name} değerinin yalnızca kopyası verilmişti"
            );
            with_share(facts, why, Some(id))
        }
        Origin::Let(declaration) => {
            let original = tree.child(declaration, 0);
            let is_copy = match tree.kind(original) {
                Kind::Index | Kind::Field(_) => true,
                Kind::Variable(_) | Kind::This => {
                    let value = facts.type_of(original);
                    value.is(ARRAY | MAP | NOTHING) && value.may_be(ARRAY | MAP)
                }
                _ => matches!(tree.native(original), Some("get" | "find")),
            };
            let is_replaced = *tree.kind(change) == Kind::Assign(None)
                && part.is_empty()
                && variable.uses.len() > 1;
            let holder = tree.variable(tree.root(original));
            let original = Some(facts.code(original)).filter(|_| is_copy && !is_replaced)?;
            let why = message!(
                "{original} stays as it was: {name} is only a copy of it",
                "{original} değişmez: {name}, onun yalnızca kopyasıdır"
            );
            // After `p = p.next`, putting the copy back would lose all that came before it.
            let is_linked = holder.is_some_and(|own| holder_of_copy(facts, own, change).is_some());
            if is_linked
                || facts.changes[id]
                    .iter()
                    .any(|&other| !is_part(facts, other))
            {
                return Some(with_share(facts, why, holder));
            }
            Advice::new(
                "loop_items",
                why,
                message!(
                    "change {original}{part} itself, or put the copy back: {original} = {name};",
                    "doğrudan {original}{part} değerini değiştirin ya da kopyayı geri koyun: \
                     {original} = {name};"
                ),
            )
        }
        Origin::Outside => return None,
    })
}

/// A `let` in a block, where an assignment to the outer variable was meant.
fn find_hiding(facts: &Facts, id: VariableId, found: &mut Findings) {
    let tree = &facts.tree;
    let variable = &tree.variables[id];
    let (Origin::Let(declaration), Some(outer)) = (variable.origin, variable.hides) else {
        return;
    };
    let builds_on_outer = tree
        .subtree(declaration)
        .any(|node| tree.variable(node) == Some(outer));
    let start = facts
        .first_value(outer)
        .and_then(|value| tree.literal(value));
    let is_accumulator = builds_on_outer
        && facts.changes[outer].is_empty()
        && start.is_some_and(|start| {
            start
                .number()
                .is_some_and(|number| number == 0.0 || number == 1.0)
                || *start == Literal::Text("".into())
        })
        && tree.loops_around(declaration).next().is_some();
    let is_tested_by_loop = |repeat: NodeId| {
        *tree.kind(repeat) == Kind::While
            && tree
                .subtree(tree.child(repeat, 0))
                .any(|node| tree.variable(node) == Some(outer))
    };
    let is_outer_needed = tree.variables[outer]
        .uses
        .last()
        .is_some_and(|&last| last > declaration)
        || tree.loops_around(declaration).any(is_tested_by_loop);
    if !is_outer_needed
        || !(variable.uses.is_empty() || is_accumulator)
        || tree.variables[outer].is_constant
    {
        return;
    }
    let name = &variable.name;
    let mut advice = Advice::new(
        "hidden_variable",
        message!(
            "let makes a second {name}, which ends with this block; the outer one never changes",
            "let, bu blokla birlikte yok olan ikinci bir {name} oluşturur; dıştaki hiç değişmez"
        ),
        message!("leave let out: {name} = …", "let yazmayın: {name} = …"),
    );
    let tokens = tree.tokens(declaration);
    let token = tokens.token_at(tree.places[declaration]);
    if tokens.word(token + 1) == "=" {
        advice.fix = Some(Fix {
            span: tokens.span(&(token.saturating_sub(1)..token + 1)),
            text: name.to_string(),
        });
    }
    found.warn(tree, declaration, advice);
}

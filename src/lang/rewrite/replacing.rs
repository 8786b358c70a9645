//! Lets a function of a running game give way to a newer version of itself. It starts with
//! `if IS_REPLACED { return CALL_REPLACEMENT; }`.

use super::{
    build::{custom, return_if},
    helpers::{CALL_REPLACEMENT, IS_REPLACED},
};
use rhai::{AST, FnAccess, Module, Position, ScriptFuncDef, Stmt};

pub type NumberFunction<'a> = &'a dyn Fn(&ScriptFuncDef) -> usize;

pub fn giving_way(number: usize) -> Stmt {
    let [test, call] =
        [IS_REPLACED, CALL_REPLACEMENT].map(|key| custom(key, number, Position::NONE));
    return_if(test, call)
}

/// The old version's code must be able to call each function of the new one.
pub fn all_public(ast: &AST) -> AST {
    let mut functions = Module::new();
    for function in ast.iter_fn_def() {
        functions.set_script_fn(ScriptFuncDef {
            access: FnAccess::Public,
            ..ScriptFuncDef::clone(function)
        });
    }
    let mut public = AST::new(ast.statements().iter().cloned(), functions);
    public.set_source(ast.source().unwrap_or_default());
    public
}

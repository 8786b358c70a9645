//! A browser's stack holds few calls, and cannot be made larger. So a function that may recurse
//! starts with `if IS_STACK_FULL { return CALL_ON_NEW_STACK; }`.

use super::{Pass, build::return_if, sites::Site};
use rhai::{Position, ScriptFuncDef, Stmt};

impl Pass<'_> {
    pub(super) fn stack_check(&self, function: &ScriptFuncDef) -> Stmt {
        let again = Site::CallOnNewStack(function.name.clone(), function.params.to_vec());
        let [test, call] = [Site::IsStackFull, again].map(|site| self.site(site, Position::NONE));
        return_if(test, call)
    }
}

//! A browser's stack holds few calls, and cannot be made larger. So a function that may recurse
//! starts with `if IS_STACK_FULL { return CALL_ON_NEW_STACK; }`.

use super::{Pass, sites::Site};
use rhai::{ASTFlags, FlowControl, Position, ScriptFuncDef, Stmt, StmtBlock};

impl Pass<'_> {
    pub(super) fn stack_check(&self, function: &ScriptFuncDef) -> Stmt {
        let again = Site::CallOnNewStack(function.name.clone(), function.params.to_vec());
        let value = self.site(again, Position::NONE);
        let parts = FlowControl {
            expr: self.site(Site::IsStackFull, Position::NONE),
            body: Stmt::Return(Some(value.into()), ASTFlags::empty(), Position::NONE).into(),
            branch: StmtBlock::NONE,
        };
        Stmt::If(parts.into(), Position::NONE)
    }
}

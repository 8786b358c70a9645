//! From Rhai's tree to ours.

use super::tree::{
    Call, FileId, Form, Function, FunctionId, Kind, Literal, Name, NodeId, Origin, Style, Tree,
    Variable, VariableId,
};
use crate::script::syntax::{
    place,
    tree::{is_closure, visit_body},
};
use rhai::{AST, ASTFlags, Expr, FnCallExpr, FnPtr, Position, ScriptFuncDef, StaticVec, Stmt};
use std::{collections::HashMap, rc::Rc};

/// What `global::` reaches.
pub type Constants = HashMap<Name, VariableId>;

enum Body<'a> {
    TopLevel(&'a AST),
    Of(&'a Rc<ScriptFuncDef>),
}

pub struct Lowering<'t, 'a> {
    tree: &'t mut Tree<'a>,
    file: FileId,
    function: FunctionId,
    closures: HashMap<Name, Rc<ScriptFuncDef>>,
    /// For each name, the variables that have it, the nearest last.
    visible: HashMap<Name, Vec<VariableId>>,
    /// The visible variables in their order, and where in it the present block starts.
    declared: Vec<VariableId>,
    block_start: usize,
    constants: Constants,
    /// The uses of `global::` that have found nothing so far.
    globals: Vec<NodeId>,
}

/// Adds a file's named functions. Gives their uses of `global::`, for `tie_globals`.
pub fn add_functions(tree: &mut Tree, file: FileId, ast: &AST) -> Vec<NodeId> {
    let mut named: Vec<_> = ast
        .iter_fn_def()
        .filter(|function| !is_closure(&function.name))
        .collect();
    named.sort_by_key(|function| function.body.start_position());
    let mut lowering = Lowering::new(tree, file, ast);
    for function in named {
        // Which of a type's methods is called depends on a value, so none is found by its name.
        let name = match &function.this_type {
            Some(kind) => format!("{kind}.{}", function.name).into(),
            None => function.name.clone(),
        };
        let start = function.body.start_position();
        lowering.function(
            name,
            Form::Named,
            &function.params,
            Body::Of(function),
            start,
        );
    }
    lowering.globals
}

/// Adds the rest of a file, and gives its constants. `outer` names the variables that exist before.
pub fn add_top_level(tree: &mut Tree, file: FileId, ast: &AST, outer: &[Name]) -> Constants {
    let mut lowering = Lowering::new(tree, file, ast);
    let body = Body::TopLevel(ast);
    let top_level = lowering.function("".into(), Form::TopLevel, outer, body, Position::START);
    let Lowering {
        constants, globals, ..
    } = lowering;
    tree.files[file].top_level = top_level;
    // These were used before their constants were made.
    tie_globals(tree, &globals, &Constants::new());
    constants
}

/// Lets each `global::NAME` lead to its constant.
pub fn tie_globals(tree: &mut Tree, globals: &[NodeId], constants: &Constants) {
    for &node in globals {
        let Kind::Qualified(_, name) = &tree.kinds[node] else {
            continue;
        };
        let Some(&constant) = constants.get(name) else {
            tree.mentioned.insert(name.clone());
            continue;
        };
        tree.kinds[node] = Kind::Variable(constant);
        tree.variables[constant].is_shared = true;
        tree.variables[constant].uses.push(node);
    }
    for &constant in constants.values() {
        tree.variables[constant].uses.sort();
    }
}

impl<'t, 'a> Lowering<'t, 'a> {
    fn new(tree: &'t mut Tree<'a>, file: FileId, ast: &AST) -> Self {
        let closures = ast
            .iter_fn_def()
            .filter(|function| is_closure(&function.name))
            .map(|closure| (closure.name.clone(), closure.clone()));
        Self {
            tree,
            file,
            function: 0,
            closures: closures.collect(),
            visible: HashMap::new(),
            declared: Vec::new(),
            block_start: 0,
            constants: Constants::new(),
            globals: Vec::new(),
        }
    }

    fn add(&mut self, kind: Kind, position: Position, children: Vec<NodeId>) -> NodeId {
        let near = || self.tree.places.last().copied();
        let place = place(position).or_else(near).unwrap_or_default();
        self.tree.add(kind, place, &children, self.function)
    }

    fn declare(&mut self, name: &Name, origin: Origin) -> VariableId {
        let id = self.tree.variables.len();
        let same_name = self.visible.entry(name.clone()).or_default();
        let first_of_block = self.declared.get(self.block_start).copied().unwrap_or(id);
        self.tree.variables.push(Variable {
            name: name.clone(),
            origin,
            function: self.function,
            uses: StaticVec::new(),
            is_constant: false,
            is_shared: false,
            hides: same_name
                .last()
                .copied()
                .filter(|&hidden| hidden < first_of_block),
        });
        same_name.push(id);
        self.declared.push(id);
        id
    }

    /// Forgets, afterwards, the variables that `inside` declares.
    fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer_start = std::mem::replace(&mut self.block_start, self.declared.len());
        let result = inside(self);
        for variable in self.declared.drain(self.block_start..) {
            self.visible
                .get_mut(&self.tree.variables[variable].name)
                .and_then(Vec::pop);
        }
        self.block_start = outer_start;
        result
    }

    fn function(
        &mut self,
        name: Name,
        form: Form,
        parameters: &[Name],
        body: Body,
        start: Position,
    ) -> FunctionId {
        let id = self.tree.functions.len();
        self.tree.functions.push(Function {
            name,
            form,
            file: self.file,
            parameters: StaticVec::new(),
            body: 0,
            calls: StaticVec::new(),
        });
        let outer = std::mem::replace(&mut self.function, id);
        self.scoped(|this| {
            let origin = if form == Form::TopLevel {
                Origin::Outside
            } else {
                Origin::Parameter
            };
            this.tree.functions[id].parameters = parameters
                .iter()
                .map(|name| this.declare(name, origin))
                .collect();
            let mut statements = Vec::new();
            let add = |statement: &Stmt| statements.push(this.statement(statement));
            match body {
                Body::TopLevel(ast) => ast.statements().iter().for_each(add),
                Body::Of(definition) => visit_body(definition, add),
            }
            this.tree.functions[id].body = this.add(Kind::Block, start, statements);
        });
        self.function = outer;
        id
    }

    fn block(&mut self, block: &rhai::StmtBlock) -> NodeId {
        let statements = self.scoped(|this| {
            block
                .iter()
                .map(|statement| this.statement(statement))
                .collect()
        });
        self.add(Kind::Block, block.position(), statements)
    }

    fn expressions<'e>(&mut self, all: impl IntoIterator<Item = &'e Expr>) -> Vec<NodeId> {
        all.into_iter()
            .map(|expression| self.expression(expression))
            .collect()
    }

    fn statement(&mut self, statement: &Stmt) -> NodeId {
        let (kind, children) = match statement {
            Stmt::Expr(expression) => return self.expression(expression),
            Stmt::FnCall(call, position) => return self.call(call, None, *position),
            Stmt::Block(block) => return self.block(block),
            Stmt::Var(declared, flags, _) => {
                return self.declaration(&declared.0, &declared.1, *flags);
            }
            Stmt::For(parts, keyword) => {
                return self.counting(&parts.0.name, parts.1.as_ref(), &parts.2, *keyword);
            }
            Stmt::If(parts, _) => (
                Kind::If,
                vec![
                    self.expression(&parts.expr),
                    self.block(&parts.body),
                    self.block(&parts.branch),
                ],
            ),
            Stmt::Switch(parts, _) => {
                let arms = parts
                    .1
                    .expressions
                    .iter()
                    .flat_map(|arm| [&arm.lhs, &arm.rhs]);
                let children = self.expressions(std::iter::once(&parts.0).chain(arms));
                (
                    Kind::Switch {
                        has_default: parts.1.def_case.is_some(),
                    },
                    children,
                )
            }
            Stmt::While(parts, keyword) => {
                let test = match parts.expr {
                    Expr::Unit(_) => {
                        self.add(Kind::Literal(Literal::Bool(true)), *keyword, Vec::new())
                    }
                    _ => self.expression(&parts.expr),
                };
                (Kind::While, vec![test, self.block(&parts.body)])
            }
            Stmt::Do(parts, flags, _) => {
                let until = flags.contains(ASTFlags::NEGATED);
                (
                    Kind::Do { until },
                    vec![self.block(&parts.body), self.expression(&parts.expr)],
                )
            }
            Stmt::Assignment(assigned) => {
                let sides = self.expressions([&assigned.1.lhs, &assigned.1.rhs]);
                if let Kind::Field(name) = self.tree.kind(sides[0]) {
                    self.tree.written_fields.insert(name.clone());
                }
                (
                    Kind::Assign(assigned.0.get_op_assignment_info().map(|(.., sign)| sign)),
                    sides,
                )
            }
            Stmt::TryCatch(parts, _) => {
                let body = self.block(&parts.body);
                let rescue = self.scoped(|this| {
                    if let Expr::Variable(caught, ..) = &parts.expr {
                        this.declare(&caught.1, Origin::Outside);
                    }
                    this.block(&parts.branch)
                });
                (Kind::Try, vec![body, rescue])
            }
            Stmt::BreakLoop(value, flags, _) if flags.contains(ASTFlags::BREAK) => {
                (Kind::Break, self.expressions(value.as_deref()))
            }
            Stmt::BreakLoop(..) => (Kind::Continue, Vec::new()),
            Stmt::Return(value, flags, _) if flags.contains(ASTFlags::BREAK) => {
                (Kind::Throw, self.expressions(value.as_deref()))
            }
            Stmt::Return(value, ..) => (Kind::Return, self.expressions(value.as_deref())),
            Stmt::Import(import, _) => (Kind::Import, vec![self.expression(&import.0)]),
            Stmt::Export(names, _) => {
                if let Some(variable) = self.find(&names.0.name) {
                    self.tree.variables[variable].is_shared = true;
                }
                (Kind::Other, Vec::new())
            }
            _ => (Kind::Other, Vec::new()),
        };
        self.add(kind, statement.position(), children)
    }

    fn declaration(&mut self, name: &rhai::Ident, value: &Expr, flags: ASTFlags) -> NodeId {
        let value = self.expression(value);
        let id = self.declare(&name.name, Origin::Let(self.tree.nodes.len()));
        let variable = &mut self.tree.variables[id];
        variable.is_constant = flags.contains(ASTFlags::CONSTANT);
        variable.is_shared = flags.contains(ASTFlags::EXPORTED);
        if variable.is_constant
            && self.block_start == 0
            && self.tree.functions[self.function].form == Form::TopLevel
        {
            self.constants.insert(name.name.clone(), id);
        }
        self.add(Kind::Let(id), name.pos, vec![value])
    }

    fn counting(
        &mut self,
        item: &Name,
        counter: Option<&rhai::Ident>,
        parts: &rhai::FlowControl,
        keyword: Position,
    ) -> NodeId {
        let items = self.expression(&parts.expr);
        self.scoped(|this| {
            let item = this.declare(item, Origin::Outside);
            let counter = counter.map(|counter| this.declare(&counter.name, Origin::Outside));
            let body = this.block(&parts.body);
            let node = this.add(Kind::For { item, counter }, keyword, vec![items, body]);
            for variable in counter.into_iter().chain([item]) {
                this.tree.variables[variable].origin = Origin::LoopItem(node);
            }
            node
        })
    }

    fn find(&self, name: &Name) -> Option<VariableId> {
        self.visible.get(name)?.last().copied()
    }

    fn name(&mut self, name: &Name, namespace: &rhai::Namespace) -> Kind {
        let found = match namespace.is_empty() {
            true => self.find(name),
            false if namespace.root() == "global" => self.constants.get(name).copied(),
            false => None,
        };
        let Some(id) = found else {
            if !namespace.is_empty() && namespace.root() == "global" {
                self.globals.push(self.tree.nodes.len());
            } else {
                self.tree.mentioned.insert(name.clone());
            }
            return match namespace.is_empty() {
                true => Kind::Free(name.clone()),
                false => Kind::Qualified(namespace.root().into(), name.clone()),
            };
        };
        let variable = &mut self.tree.variables[id];
        variable.is_shared |= variable.function != self.function;
        variable.uses.push(self.tree.nodes.len());
        Kind::Variable(id)
    }

    fn expression(&mut self, expression: &Expr) -> NodeId {
        let literal = |literal: Literal| (Kind::Literal(literal), Vec::new());
        let (kind, children) = match expression {
            Expr::Unit(_) => literal(Literal::Nothing),
            Expr::BoolConstant(flag, _) => literal(Literal::Bool(*flag)),
            Expr::IntegerConstant(whole, _) => literal(Literal::Int(*whole)),
            Expr::FloatConstant(real, _) => literal(Literal::Float(**real)),
            Expr::CharConstant(letter, _) => literal(Literal::Char(*letter)),
            Expr::StringConstant(text, _) => {
                self.tree.mentioned.insert(text.clone());
                literal(Literal::Text(text.clone()))
            }
            Expr::InterpolatedString(pieces, _) => (Kind::Interpolation, self.expressions(pieces)),
            Expr::Array(items, _) => (Kind::Array, self.expressions(items)),
            Expr::Map(map, _) => {
                let names = map
                    .0
                    .iter()
                    .map(|(name, _)| (name.name.clone(), place(name.pos).unwrap_or_default()));
                self.tree
                    .written_fields
                    .extend(names.clone().map(|(name, _)| name));
                (
                    Kind::Map(names.collect()),
                    self.expressions(map.0.iter().map(|(_, value)| value)),
                )
            }
            Expr::Variable(variable, ..) => (self.name(&variable.1, &variable.2), Vec::new()),
            Expr::ThisPtr(_) => (Kind::This, Vec::new()),
            Expr::And(sides, _) => (Kind::And, self.expressions(sides.iter())),
            Expr::Or(sides, _) => (Kind::Or, self.expressions(sides.iter())),
            Expr::Coalesce(sides, _) => (Kind::Coalesce, self.expressions(sides.iter())),
            Expr::FnCall(call, position) => return self.call(call, None, *position),
            Expr::Dot(..) | Expr::Index(..) => return self.chain(expression),
            Expr::DynamicConstant(..) => return self.closure(expression, 0),
            Expr::Stmt(block) => {
                return match block.statements() {
                    // A closure that captures variables is curried with them.
                    [Stmt::Share(captured), Stmt::Expr(curried)] => match &**curried {
                        Expr::FnCall(curry, _) => self.closure(&curry.args[0], captured.len()),
                        other => self.expression(other),
                    },
                    _ => self.block(block),
                };
            }
            _ => (Kind::Other, Vec::new()),
        };
        self.add(kind, expression.position(), children)
    }

    fn closure(&mut self, pointer: &Expr, captured: usize) -> NodeId {
        let name = match pointer {
            Expr::DynamicConstant(value, _) => value
                .read_lock::<FnPtr>()
                .map(|pointer| Name::from(pointer.fn_name())),
            _ => None,
        };
        let Some(definition) = name.and_then(|name| self.closures.get(&name).cloned()) else {
            return self.add(Kind::Other, pointer.position(), Vec::new());
        };
        let parameters = definition.params.get(captured..).unwrap_or_default();
        let function = self.function(
            "".into(),
            Form::Closure,
            parameters,
            Body::Of(&definition),
            pointer.position(),
        );
        self.add(
            Kind::Closure(function),
            pointer.position(),
            vec![self.tree.functions[function].body],
        )
    }

    fn call(&mut self, call: &FnCallExpr, receiver: Option<NodeId>, position: Position) -> NodeId {
        let mut children = Vec::from_iter(receiver);
        children.extend(self.expressions(&call.args));
        let style = if receiver.is_some() {
            Style::Method
        } else if call.is_operator_call() && call.name != "contains" {
            Style::Operator
        } else if call.capture_parent_scope {
            self.tree.shares_scopes = true;
            Style::SharedScope
        } else {
            Style::Plain
        };
        let alias = call
            .is_qualified()
            .then(|| call.namespace.to_string().into());
        let call = Call {
            name: call.name.clone(),
            alias,
            style,
            callee: None,
            is_native: false,
        };
        self.add(Kind::Call(call), position, children)
    }

    /// Rhai nests the steps of `a.b[c]` to the right. Here each step holds the one before.
    fn chain(&mut self, mut chain: &Expr) -> NodeId {
        let mut so_far = None;
        while let Expr::Dot(parts, flags, _) | Expr::Index(parts, flags, _) = chain {
            let before = so_far.unwrap_or_else(|| self.expression(&parts.lhs));
            let (step, rest) = match &parts.rhs {
                Expr::Dot(next, ..) | Expr::Index(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                    (&next.lhs, Some(&parts.rhs))
                }
                last => (last, None),
            };
            let node = match (chain, step) {
                (Expr::Dot(..), Expr::Property(property, position)) => {
                    self.add(Kind::Field(property.2.clone()), *position, vec![before])
                }
                (Expr::Dot(..), Expr::MethodCall(call, position)) => {
                    self.call(call, Some(before), *position)
                }
                _ => {
                    let index = self.expression(step);
                    self.add(Kind::Index, step.position(), vec![before, index])
                }
            };
            let Some(rest) = rest else { return node };
            so_far = Some(node);
            chain = rest;
        }
        self.expression(chain)
    }
}

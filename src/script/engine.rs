//! Rhai, set up with the sandbox's limits and the API.

use super::{
    api::{self, Reach},
    errors, guards,
    host::{Host, SharedHost},
    imports::Resolver,
    limits::{DEEPEST_EXPRESSION, Halt, Meter, Reading},
    link::Ending,
    lint,
};
use crate::base::{message::message, problem::Problem, source::Source};
use rhai::{AST, Dynamic, Engine, EvalAltResult, OptimizationLevel, Position, Scope, Stmt};
use std::{
    cell::RefCell,
    panic::{AssertUnwindSafe, catch_unwind},
    rc::Rc,
};

pub type Failed = Box<EvalAltResult>;

pub fn halted(halt: Halt) -> Failed {
    EvalAltResult::ErrorTerminated(Dynamic::from(halt), Position::NONE).into()
}

/// Counts one operation. Out of fuel, a program lets the machine have its turn, and a hook has
/// taken too long.
#[inline]
pub fn take_operation(meter: &Meter, host: &SharedHost) -> Result<(), Halt> {
    match meter.read() {
        Reading::Fine => Ok(()),
        Reading::Halted(halt) => Err(halt),
        Reading::OutOfFuel if host.borrow().link.is_some() => host.borrow_mut().breathe(),
        Reading::OutOfFuel => Err(meter.raise(Halt::TooLong(meter.budget()))),
    }
}

/// Sets how scripts are read, which is the same for running, checking and charting.
pub fn configure(mut engine: Engine) -> Engine {
    // The optimiser would run constant expressions while compiling, outside every limit.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_max_expr_depths(DEEPEST_EXPRESSION, DEEPEST_EXPRESSION);
    engine
}

pub fn parse(engine: &Engine, source: &Source) -> Result<AST, Problem> {
    let mut ast = engine
        .compile(&*source.text)
        .map_err(|error| errors::of_parsing(&error, source))?;
    ast.set_source(source.name.as_str());
    Ok(ast)
}

/// Parses, and refuses the mistakes that Rhai would run in silence.
pub fn compile(engine: &Engine, source: &Source, scope: &Scope) -> Result<AST, Problem> {
    let ast = parse(engine, source)?;
    lint::text_compared_with_number(&ast, source, scope).map_or(Ok(ast), Err)
}

/// A call of a function, at no place in any file.
pub fn call_with_no_place(engine: &Engine, function: &str) -> Result<AST, Failed> {
    let mut statements: Vec<Stmt> = engine
        .compile(format!("{function}()"))?
        .statements()
        .to_vec();
    for statement in &mut statements {
        if let Stmt::Expr(call) = statement {
            call.set_position(Position::NONE);
        }
        statement.set_position(Position::NONE);
    }
    Ok(AST::new(statements, rhai::Module::new()))
}

/// Rhai takes a constant inside a closure for a variable to capture, and fails unless a resolver
/// knows it.
pub fn let_closures_see_constants(engine: &mut Engine) {
    #[expect(deprecated, reason = "Rhai marks its volatile interfaces this way")]
    engine.on_var(|name, index, context| {
        let is_free =
            index == 0 && name.starts_with(char::is_uppercase) && !context.scope().contains(name);
        Ok(is_free.then(|| api::constant(name)).flatten())
    });
}

pub struct Machine {
    pub engine: Engine,
    pub host: SharedHost,
}

impl Machine {
    pub fn for_programs(host: Host) -> Self {
        Self::new(host, Reach::Programs)
    }

    /// Rules and bots get no files, no input, no clock and no imports.
    pub fn for_hooks(host: Host) -> Self {
        let mut machine = Self::new(host, Reach::Everywhere);
        machine.engine.disable_symbol("timestamp");
        let_closures_see_constants(&mut machine.engine);
        machine
    }

    fn new(host: Host, reach: Reach) -> Self {
        let meter = host.meter.clone();
        let host = Rc::new(RefCell::new(host));
        let mut engine = configure(Engine::new());
        engine
            .set_max_call_levels(meter.limits.calls)
            .disable_symbol("eval");
        engine.set_module_resolver(Resolver::new(host.clone()));
        api::register(&mut engine, &host, reach);
        guards::register(&mut engine, &meter);
        let printing = host.clone();
        let debugging = host.clone();
        let running = host.clone();
        engine.on_print(move |text| printing.borrow_mut().write(&format!("{text}\n")));
        engine.on_debug(move |text, _, _| debugging.borrow_mut().write(&format!("{text}\n")));
        engine.on_progress(move |_| take_operation(&meter, &running).err().map(Dynamic::from));
        Self { engine, host }
    }

    /// Compiles the script that is about to run.
    pub fn load(&mut self, source: &Source) -> Result<AST, Ending> {
        self.host.borrow_mut().sources = vec![source.clone()];
        compile(&self.engine, source, &Scope::new()).map_err(Ending::Failed)
    }

    /// Runs something of `source`, and puts whatever goes wrong into the user's terms.
    /// An error with no place of its own is laid at the function `entry`.
    pub fn attempt(
        &self,
        source: &Source,
        entry: Option<&str>,
        run: impl FnOnce() -> Result<Dynamic, Failed>,
    ) -> Result<Dynamic, Ending> {
        let outcome = catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
            let cause = crate::base::problem::panic_text(&*panic);
            let why = message!("Rhai gave up: {cause}", "Rhai devam edemedi: {cause}");
            Err(why.get(self.host.borrow().surroundings.lang).into())
        });
        let halt = self.host.borrow().meter.halt();
        match (outcome, halt) {
            (_, Some(Halt::Stopped)) => Err(Ending::Stopped),
            (_, Some(Halt::Left)) => Err(Ending::Left),
            (Ok(value), None) => Ok(value),
            (Ok(_), Some(halt)) => Err(Ending::Failed(errors::of_running(
                self,
                &halted(halt),
                source,
                entry,
            ))),
            (Err(error), _) => Err(Ending::Failed(errors::of_running(
                self, &error, source, entry,
            ))),
        }
    }

    /// The name and the number of parameters of every native function.
    pub fn native_functions(&self) -> Vec<(String, usize)> {
        let of = |function: rhai::FuncInfo| {
            Some((
                function.metadata.name.to_string(),
                function.metadata.num_params,
            ))
        };
        let mut all = self.engine.collect_fn_metadata(None, of, true);
        // These are part of the language, and registered nowhere.
        let syntactic = [
            ("type_of", 1),
            ("Fn", 1),
            ("is_def_var", 1),
            ("is_def_fn", 2),
            ("is_def_fn", 3),
            ("is_shared", 1),
            ("contains", 2),
        ];
        let variadic = (1..=16).flat_map(|count| [("call", count), ("curry", count)]);
        all.extend(
            syntactic
                .into_iter()
                .chain(variadic)
                .map(|(name, count)| (name.to_owned(), count)),
        );
        all
    }
}

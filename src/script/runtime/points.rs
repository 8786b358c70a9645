//! The points that the pass puts into a script for the debugger, and who listens at them.

use crate::{
    base::{
        sizes,
        source::{Place, Source},
    },
    lang::{
        questions::statements::{Statement, Statements},
        rewrite::{
            PointKind,
            helpers::{KEEP, POINT},
        },
        syntax::{is_closure, position},
    },
    script::{
        api::{self, RhaiError},
        record::Point,
    },
};
use rhai::{Dynamic, Engine, EvalContext, ImmutableString, Position};
use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
    sync::Arc,
};

pub trait Listener {
    /// `value` is a test's, or what is returned.
    fn reach(
        &self,
        point: &Arc<Point>,
        value: &Dynamic,
        context: &mut EvalContext,
    ) -> Result<(), RhaiError>;
}

/// Of every script that one engine has compiled.
#[derive(Default)]
pub struct Points {
    /// Scripts get points from now on.
    pub are_wanted: Cell<bool>,
    all: RefCell<Vec<Arc<Point>>>,
    functions: Cell<usize>,
    kept: Cell<Dynamic>,
    /// The latest statement to begin.
    latest: Cell<Option<Arc<Point>>>,
    listener: RefCell<Option<Weak<dyn Listener>>>,
}

impl Points {
    pub fn install(self: &Rc<Self>, engine: &mut Engine) {
        let own = self.clone();
        engine.register_custom_syntax_with_state_raw(
            POINT,
            |_, _, _| Ok(None),
            false,
            move |context, _, number| {
                let value = own.kept.take();
                let listener = own.listener.borrow().as_ref().and_then(Weak::upgrade);
                if let Some(listener) = listener {
                    let point = own.all.borrow()[sizes::count(number.as_int()?)].clone();
                    listener.reach(&point, &value, context)?;
                    if point.kind == PointKind::Statement {
                        own.latest.set(Some(point));
                    }
                }
                Ok(value)
            },
        );
        let own = self.clone();
        engine.register_fn(KEEP, move |value: Dynamic| own.kept.set(value));
    }

    /// Where the script stood, for an error that does not tell.
    pub fn take_latest(&self) -> Option<(ImmutableString, Position)> {
        let point = self.latest.take()?;
        Some((point.source.name.as_str().into(), position(point.place)?))
    }

    pub fn listen(&self, listener: Weak<dyn Listener>) {
        self.listener.replace(Some(listener));
    }

    /// The work takes no steps.
    pub fn unheard<T>(&self, work: impl FnOnce() -> T) -> T {
        let listener = self.listener.take();
        let result = work();
        self.listener.replace(listener);
        result
    }

    pub fn numbering<'a>(
        &'a self,
        source: &'a Source,
    ) -> impl Fn(PointKind, Place, Option<(&str, usize)>) -> usize + 'a {
        let statements = Statements::of(source, api::library());
        move |kind, place, function| {
            let (name, parameters) = function.unwrap_or_default();
            let statement = match kind {
                PointKind::Start => {
                    self.functions.update(|count| count + 1);
                    Some(Statement::empty(statements.heading_line(place)))
                }
                PointKind::Catch
                | PointKind::BlockEnd
                | PointKind::End
                | PointKind::TopLevelEnd => None,
                _ => statements.at(place),
            };
            let mut all = self.all.borrow_mut();
            all.push(Arc::new(Point {
                kind,
                source: source.clone(),
                place,
                statement: statement.unwrap_or_else(|| Statement::empty(place.line)),
                function: if is_closure(name) { "|…|" } else { name }.into(),
                parameters,
                function_number: self.functions.get(),
            }));
            all.len() - 1
        }
    }

    /// Code that goes on running after its file has changed must show its new lines.
    pub fn follow(&self, old: &Source, new: &Source, moved: impl Fn(Place) -> Option<Place>) {
        for point in self
            .all
            .borrow_mut()
            .iter_mut()
            .filter(|point| point.source == *old)
        {
            let Some(place) = moved(point.place) else {
                continue;
            };
            let point = Arc::make_mut(point);
            for line in &mut point.statement.lines {
                *line = (*line + place.line).saturating_sub(point.place.line);
            }
            (point.source, point.place) = (new.clone(), place);
        }
    }
}

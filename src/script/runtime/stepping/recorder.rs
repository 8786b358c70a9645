//! Writes a step into the record at each point. It keeps the calls that are under way, and looks
//! again only at the variables that the last statement may have changed.

use super::looking::{BRIEF, CLOSE, Closeness, Looker, USUAL};
use crate::{
    base::problem::Problem,
    lang::{
        questions::statements::Statement,
        rewrite::{PointKind, helpers::is_hidden},
    },
    script::{
        devices::memory,
        record::{
            Call, DebugCommand, Happening, ITEMS_PER_CHUNK, Piece, Point, Seen, SharedRecord, Step,
            Stepping, Variable, Variables,
        },
    },
};
use rhai::{Dynamic, EvalContext};
use std::sync::Arc;

/// Of one step's output, in bytes: while there is room, and once the record is crowded.
const MOST_OUTPUT: [usize; 2] = [4000, 200];

/// A call that is under way.
struct Frame {
    /// Rhai's count of calls. It tells which frames an error has ended.
    level: usize,
    last: Step,
    /// The last point of a statement, whose changes the next step sees.
    running: Arc<Point>,
    last_stop: Option<Arc<Point>>,
    /// Since its last step.
    has_called: bool,
    has_ended: bool,
}

/// What has happened at a point.
pub struct Arrival<'a> {
    pub point: &'a Arc<Point>,
    pub value: &'a Dynamic,
    pub watched: &'a [(&'a str, Dynamic)],
    pub output: &'a [Piece],
}

pub struct Recorder {
    record: SharedRecord,
    frames: Vec<Frame>,
    pub looker: Looker,
    /// For each function, the variables of its latest call. The next call often has the same.
    latest: Vec<Variables>,
    watched: Variables,
    is_crowded: bool,
    /// Each step is looked at as closely as a stop.
    pub looks_closely: bool,
    scratch: Vec<Arc<Variable>>,
}

fn cell_address(value: &Dynamic) -> Option<usize> {
    let inner = value.is_shared().then(|| value.read_lock::<Dynamic>())??;
    Some((&raw const *inner).addr())
}

fn is_stop(point: &Point, last: Option<&Point>) -> bool {
    match point.kind {
        PointKind::Statement | PointKind::Test | PointKind::Return => true,
        PointKind::Head => point.statement.has_call,
        // The first round follows the stop before the loop.
        PointKind::Round => {
            last.is_none_or(|last| last.kind != PointKind::Statement || last.place > point.place)
        }
        PointKind::End => point.function != "main",
        PointKind::Start | PointKind::Catch | PointKind::BlockEnd | PointKind::TopLevelEnd => false,
    }
}

/// Whether the statement has changed only an item of the array that the record does not hold.
fn is_out_of_sight(statement: &Statement, array: &Variable, variables: &Variables) -> bool {
    let Some((_, index)) = statement
        .changed_item
        .as_ref()
        .filter(|(name, _)| *name == *array.name)
    else {
        return false;
    };
    let index = variables.iter().rfind(|one| *one.name == *index);
    match (&array.value, index.map(|one| &one.value)) {
        (Seen::Group(group), Some(Seen::Whole(index))) => {
            *index >= (group.chunks.len() * ITEMS_PER_CHUNK) as i64
        }
        _ => false,
    }
}

fn opens_line(point: &Point, last_stop: Option<&Point>) -> bool {
    let is_further = |last: &Point| {
        last.line() == point.line() && (last.place < point.place || last.kind == PointKind::Head)
    };
    point.kind != PointKind::End && !last_stop.is_some_and(is_further)
}

impl Recorder {
    pub fn new(record: SharedRecord) -> Self {
        Self {
            record,
            frames: Vec::new(),
            looker: Looker::default(),
            latest: Vec::new(),
            watched: Variables::default(),
            is_crowded: false,
            looks_closely: false,
            scratch: Vec::new(),
        }
    }

    /// Makes the point's own call the innermost.
    fn find_frame(&mut self, point: &Arc<Point>, level: usize) {
        self.frames.pop_if(|frame| frame.has_ended);
        let is_own = |frame: &Frame| {
            frame.running.function_number == point.function_number && frame.level <= level
        };
        if point.kind != PointKind::Start
            && let Some(own) = self.frames.iter().rposition(is_own)
        {
            return self.frames.truncate(own + 1);
        }
        let call = Call {
            caller: self.frames.last_mut().map(|caller| {
                caller.has_called = true;
                Step {
                    point: caller.running.clone(),
                    output: None,
                    ..caller.last.clone()
                }
            }),
            depth: self.frames.len(),
            arguments: Variables::default(),
        };
        let last = Step {
            point: point.clone(),
            call: Arc::new(call),
            happening: Happening::Nothing,
            variables: Variables::default(),
            before: Variables::default(),
            watched: Variables::default(),
            output: None,
            cause: point.line(),
            is_stop: false,
            opens_line: false,
        };
        self.frames.push(Frame {
            level,
            last,
            running: point.clone(),
            last_stop: None,
            has_called: true,
            has_ended: false,
        });
    }

    /// `is_stale` tells which of the old variables with parts must be looked at again.
    fn look_at<'v>(
        &mut self,
        values: impl Iterator<Item = (&'v str, bool, &'v Dynamic)>,
        before: &Variables,
        closeness: Closeness,
        is_stale: impl Fn(&Variable) -> bool,
    ) -> Variables {
        for (index, (name, is_constant, value)) in values.enumerate() {
            let is_named = |old: &&Arc<Variable>| *old.name == *name;
            let in_place = before.get(index).filter(is_named);
            let cell = cell_address(value);
            let is_fresh = |old: &&Arc<Variable>| {
                matches!(old.value, Seen::Group(_) | Seen::Text(_) | Seen::Other(_))
                    && old.cell == cell
                    && !is_stale(old)
            };
            let variable = in_place.filter(is_fresh).cloned().unwrap_or_else(|| {
                let old = in_place.or_else(|| before.iter().rfind(is_named));
                let value = self
                    .looker
                    .look(value, old.map(|old| &old.value), closeness);
                let is_same =
                    |old: &&Arc<Variable>| old.cell == cell && old.value.is_identical(&value);
                old.filter(is_same).cloned().unwrap_or_else(|| {
                    let name = old.map_or_else(|| name.into(), |old| old.name.clone());
                    Arc::new(Variable {
                        name,
                        value,
                        is_constant,
                        cell,
                    })
                })
            });
            self.scratch.push(variable);
        }
        let is_same = before.len() == self.scratch.len()
            && before
                .iter()
                .zip(&self.scratch)
                .all(|(a, b)| Arc::ptr_eq(a, b));
        let variables = if is_same {
            before.clone()
        } else {
            self.scratch.drain(..).collect()
        };
        self.scratch.clear();
        variables
    }

    fn variables(
        &mut self,
        context: &EvalContext,
        before: &Variables,
        closeness: Closeness,
        is_stale: impl Fn(&Variable) -> bool,
    ) -> Variables {
        let this = context.this_ptr().map(|this| ("this", false, this));
        let is_users = |(name, ..): &(&str, bool, &Dynamic)| {
            !is_hidden(name)
                && name.starts_with(|first: char| first == '_' || first.is_alphabetic())
        };
        let all = this
            .into_iter()
            .chain(context.scope().iter_raw().filter(is_users));
        self.look_at(all, before, closeness, is_stale)
    }

    fn watches(&mut self, watched: &[(&str, Dynamic)], closeness: Closeness) -> Variables {
        let values = watched.iter().map(|(name, value)| (*name, false, value));
        self.watched = self.look_at(values, &self.watched.clone(), closeness, |_| true);
        self.watched.clone()
    }

    fn kept_output(&self, output: &[Piece]) -> Option<Arc<[Piece]>> {
        let mut room = MOST_OUTPUT[usize::from(self.is_crowded)];
        let mut end_of = |words: &str| {
            let start = words.ceil_char_boundary(words.len().saturating_sub(room));
            room -= words.len() - start;
            format!("{}{}", if start > 0 { "…" } else { "" }, &words[start..])
        };
        let kept = output.iter().map(|piece| match piece {
            Piece::Printed(words) => Piece::Printed(end_of(words)),
            Piece::Typed(words) => Piece::Typed(end_of(words)),
        });
        (!output.is_empty()).then(|| kept.collect())
    }

    /// The step without its values.
    fn outline(frame: &Frame, arrival: &Arrival) -> Step {
        let point = arrival.point;
        let is_at_last_statement = point.kind == PointKind::End && !arrival.value.is_unit();
        let has_own_cause = matches!(
            point.kind,
            PointKind::Round | PointKind::Catch | PointKind::Test | PointKind::Return
        );
        Step {
            point: if is_at_last_statement {
                &frame.running
            } else {
                point
            }
            .clone(),
            happening: match point.kind {
                PointKind::Return | PointKind::End => Happening::Returned(Seen::Nothing),
                _ => Happening::Nothing,
            },
            before: frame.last.variables.clone(),
            output: None,
            cause: if has_own_cause { point } else { &frame.running }.line(),
            is_stop: is_stop(point, frame.last_stop.as_deref()),
            opens_line: opens_line(point, frame.last_stop.as_deref()),
            ..frame.last.clone()
        }
    }

    /// Tells whether the command stops here.
    pub fn arrive(
        &mut self,
        arrival: &Arrival,
        context: &EvalContext,
        command: &DebugCommand,
    ) -> bool {
        let (point, bytes_before) = (arrival.point, memory::live());
        self.find_frame(point, context.call_level());
        let Some(mut frame) = self.frames.pop() else {
            return false;
        };
        let mut step = Self::outline(&frame, arrival);
        let stops = command.stops_at(&step);
        let closeness = match () {
            () if stops => CLOSE,
            () if self.is_crowded => BRIEF,
            () if self.looks_closely || command.stepping == Stepping::Into => CLOSE,
            () => USUAL,
        };
        if self.latest.len() <= point.function_number {
            self.latest
                .resize(point.function_number + 1, Variables::default());
        }
        let is_start = point.kind == PointKind::Start;
        let before = if is_start {
            self.latest[point.function_number].clone()
        } else {
            step.before.clone()
        };
        let ran = &if point.kind == PointKind::Round {
            point
        } else {
            &frame.running
        }
        .statement;
        let is_in_function = step.call.depth > 0;
        step.variables = self.variables(context, &before, closeness, |old| {
            let has_other_names = old.value.has_handles() || is_in_function && old.cell.is_some();
            let is_named = ran.changes.iter().any(|name| *name == *old.name);
            let may_have_changed = is_named || ran.changes_parts && has_other_names;
            stops
                || frame.has_called
                || point.kind == PointKind::Catch
                || may_have_changed && !is_out_of_sight(ran, old, &before)
        });
        if !arrival.watched.is_empty() || !self.watched.is_empty() {
            self.watches(arrival.watched, closeness);
        }
        let has_new_watched = !Arc::ptr_eq(&step.watched, &self.watched);
        step.watched = self.watched.clone();
        step.output = self.kept_output(arrival.output);
        let mut value = || {
            self.looker
                .look(arrival.value, None, if stops { CLOSE } else { BRIEF })
        };
        match point.kind {
            PointKind::Start => {
                frame.last.call = Arc::new(Call {
                    caller: None,
                    depth: 0,
                    arguments: Variables::default(),
                });
                if let Some(call) = Arc::get_mut(&mut step.call) {
                    call.arguments = step.variables.clone();
                }
            }
            PointKind::Test => step.happening = Happening::Tested(value()),
            PointKind::Return | PointKind::End => step.happening = Happening::Returned(value()),
            _ => {}
        }
        frame.has_ended = step.is_return() || point.kind == PointKind::TopLevelEnd;
        if frame.has_ended {
            self.latest[point.function_number] = step.variables.clone();
        } else if point.kind != PointKind::BlockEnd {
            frame.running = point.clone();
        }
        if step.is_stop {
            frame.last_stop = Some(point.clone());
        }
        let has_news =
            step.output.is_some() || has_new_watched || !Arc::ptr_eq(&step.variables, &step.before);
        if step.is_stop || has_news {
            let mut record = self.record.open();
            record.push(
                step.clone(),
                (memory::live() - bytes_before).max(0).unsigned_abs(),
            );
            self.is_crowded = record.is_crowded();
        }
        self.frames.push(Frame {
            last: step,
            has_called: false,
            ..frame
        });
        stops
    }

    /// After the console has changed something, or a watch has been added. With no context, the
    /// program has ended.
    pub fn look_again(&mut self, context: Option<&EvalContext>, watched: &[(&str, Dynamic)]) {
        let watched = self.watches(watched, CLOSE);
        let before = self
            .frames
            .last()
            .map(|frame| frame.last.variables.clone())
            .unwrap_or_default();
        let variables = context.map(|context| self.variables(context, &before, CLOSE, |_| true));
        let mut record = self.record.open();
        let own = self.frames.last_mut().map(|frame| &mut frame.last);
        for step in own.into_iter().chain(record.newest_mut()) {
            step.watched = watched.clone();
            step.variables = variables.clone().unwrap_or_else(|| step.variables.clone());
        }
    }

    /// The console may have changed any variable.
    pub fn distrust(&mut self) {
        self.frames
            .iter_mut()
            .for_each(|frame| frame.has_called = true);
    }

    /// Adds the step at which the run has ended or failed.
    pub fn finish(&mut self, failure: Option<&Problem>, output: &[Piece]) {
        if self.frames.len() > 1 {
            self.frames.pop_if(|frame| frame.has_ended);
        }
        let Some(Frame { last, running, .. }) = self.frames.last() else {
            return;
        };
        let is_here = |problem: &&Problem| problem.file.as_ref() == Some(&running.source.name);
        let point = match failure.filter(is_here).and_then(|problem| problem.place) {
            Some(place) => Arc::new(Point {
                place,
                statement: Statement::empty(place.line),
                ..Point::clone(running)
            }),
            None => running.clone(),
        };
        let step = Step {
            point,
            happening: if failure.is_some() {
                Happening::Failed
            } else {
                Happening::Ended
            },
            before: last.variables.clone(),
            output: self.kept_output(output),
            cause: running.line(),
            is_stop: true,
            opens_line: false,
            ..last.clone()
        };
        self.record.open().push(step, 0);
    }
}

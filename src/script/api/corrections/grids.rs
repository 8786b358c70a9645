//! What Rhai's own syntax does with a grid: properties, comparing, printing and indexing.

use crate::{
    base::message::message,
    script::{
        api::{
            failure::{RhaiError, halted, thrown},
            games::grids::CELLS_PER_OPERATION,
        },
        devices::meter::Meter,
        values::{self, GridHandle},
    },
};
use rhai::{Dynamic, Engine};
use std::rc::Rc;

/// The longest number takes this many letters, and all are set in columns as wide as the widest.
const MOST_BYTES_PER_CELL: usize = 25;

fn no_brackets() -> RhaiError {
    thrown(message!(
        "a grid takes no square brackets: write g.get(x, y) and g.set(x, y, value)",
        "ızgarada köşeli parantez kullanılmaz: g.get(x, y) ve g.set(x, y, değer) yazın"
    ))
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>) {
    engine.register_type_with_name::<GridHandle>("grid");
    engine.register_get("width", |grid: &mut GridHandle| {
        i64::from(grid.0.borrow().width())
    });
    engine.register_get("height", |grid: &mut GridHandle| {
        i64::from(grid.0.borrow().height())
    });
    engine.register_indexer_get(|_: &mut GridHandle, _: i64| Err::<Dynamic, _>(no_brackets()));
    engine
        .register_indexer_set(|_: &mut GridHandle, _: i64, _: Dynamic| Err::<(), _>(no_brackets()));
    for (sign, when_equal) in [("==", true), ("!=", false)] {
        let meter = meter.clone();
        engine.register_fn(sign, move |a: &mut GridHandle, b: GridHandle| {
            meter.spend(a.0.borrow().cells().len() / CELLS_PER_OPERATION);
            (a.0 == b.0) == when_equal
        });
    }
    for name in ["print", "to_string"] {
        let meter = meter.clone();
        engine.register_fn(
            name,
            move |grid: &mut GridHandle| -> Result<String, RhaiError> {
                let grid = grid.0.borrow();
                meter.spend(grid.cells().len());
                meter
                    .afford(grid.cells().len() * MOST_BYTES_PER_CELL)
                    .map_err(halted)?;
                Ok(grid.to_string())
            },
        );
    }
    for name in ["debug", "to_debug"] {
        let meter = meter.clone();
        engine.register_fn(name, move |grid: GridHandle| {
            values::quoted(&Dynamic::from(grid), meter.bytes_left() / 4)
        });
    }
}

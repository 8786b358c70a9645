//! Puts a timer at the start of each function, for `run --profile`.

use crate::{
    base::source::Source,
    script::{
        devices::profiler::Profiler,
        syntax::{self, SourceMap},
    },
};
use rhai::{Dynamic, Engine};
use std::rc::Rc;

/// The timer is a variable, so it ends however the function does.
const TIMER: &str = "ʬtimer";

pub fn install(engine: &mut Engine, profiler: Profiler) {
    engine.register_fn(TIMER, move |number: i64| {
        Dynamic::from(Rc::new(profiler.enter(crate::base::sizes::count(number))))
    });
}

/// The same script with its timers. Every line keeps its number.
pub fn timed(source: &Source, profiler: &Profiler) -> Source {
    let map = SourceMap::new(source);
    let mut lines: Vec<String> = source.text.split('\n').map(Into::into).collect();
    // From the end, so that the places before stay true.
    for header in syntax::functions(source).iter().rev() {
        let mut tokens = map.token_at(header.place)..;
        let Some(brace) = tokens.find(|&token| matches!(map.word(token), "{" | "")) else {
            continue;
        };
        let at = map.span(&(brace..brace + 1)).end;
        let number = profiler.number_of(header.name, &format!("{}:{}", source.name, header.line));
        if let Some(line) = lines.get_mut(at.line - 1) {
            let offset = line
                .char_indices()
                .nth(at.column - 1)
                .map_or(line.len(), |(offset, _)| offset);
            line.insert_str(offset, &format!("let {TIMER} = {TIMER}({number});"));
        }
    }
    Source {
        text: lines.join("\n").into(),
        ..source.clone()
    }
}

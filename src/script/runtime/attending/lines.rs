//! The console's lines, put to a program.

use crate::{
    base::source::Source,
    lang::{self, syntax},
    script::{
        devices::protocol::Ending,
        runtime::{
            inquiry::{Inquirer, in_use},
            running::Runtime,
        },
        values,
    },
};
use rhai::{Dynamic, EvalContext};

/// The variables that lines have declared, each in its cell.
#[derive(Default)]
pub struct Lines(Vec<(String, Dynamic)>);

impl Lines {
    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| name.clone()).collect()
    }

    /// Gives the line's value, if that is to be shown. It sees what a function of `source` sees.
    pub fn enter(
        &mut self,
        runtime: &Runtime,
        source: &Source,
        line: &str,
        context: Option<&mut EvalContext>,
    ) -> Result<Option<String>, Ending> {
        let is_named = |name: &str| syntax::names(line).any(|named| named == name);
        let mut locals = Inquirer::locals_in(line, context.as_deref());
        let own: Vec<String> = self
            .names()
            .into_iter()
            .filter(|name| is_named(name) && !locals.contains(name))
            .collect();
        locals.extend(own);
        let tree = lang::parse(&Source::new("", line));
        let declared = tree.declared_in(0).filter(|one| one.is_top_level);
        let declared: Vec<String> = declared.map(|one| one.name.to_string()).collect();
        let entry = match declared.is_empty() {
            true => line.to_owned(),
            false => format!("{line}\n;[{}]", declared.join(", ")),
        };
        let inquirer = Inquirer::of(runtime);
        let inquiry = inquirer
            .prepare(&runtime.engine, source, locals, &entry)
            .map_err(Ending::Failed)?;
        let globals = runtime.compiler.sites.globals_of(&source.name);
        let value = runtime.attempt(&inquiry.script, "", || {
            match globals
                .iter()
                .find(|(name, cell)| cell.is_locked() && is_named(name))
            {
                Some((name, _)) => Err(in_use(name)),
                None => inquirer.run(&runtime.engine, &inquiry, &self.0, context),
            }
        });
        let value = value.map_err(|ending| match ending {
            Ending::Failed(problem) => Ending::Failed(inquiry.placed(problem)),
            other => other,
        })?;
        if declared.is_empty() {
            let is_shown = !value.is_unit() && !line.trim_end().ends_with(';');
            return Ok(is_shown.then(|| values::quoted(&value, values::LONGEST_IN_CONSOLE)));
        }
        for (name, value) in declared
            .into_iter()
            .zip(value.into_array().unwrap_or_default())
        {
            self.0.retain(|(old, _)| *old != name);
            self.0.push((name, value.into_shared()));
        }
        Ok(None)
    }
}

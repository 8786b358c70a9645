//! Asking the rules, and going on without a script that fails.

use super::{providers::Provider, rule_set::Failure, script_state::StateChange};
use crate::{
    artillery::{
        Below, Hook, HookCall, Interpreter, Match, MatchEvent, RuleSet, ScriptState, Settings, Side,
    },
    base::{
        message::Message,
        problem::Problem,
        value::{Fields, Value},
    },
};

/// What came of asking one script.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    /// No other script is asked.
    Final,
    /// The other scripts are asked too, but the base rules need not stand in.
    Given,
    /// It left the answer to the others.
    Passed,
}

/// One call of a hook.
pub struct Question<'a> {
    pub provider: &'a Provider,
    pub hook: Hook,
    /// The arguments that follow the state.
    pub extra: Vec<Value>,
    /// The player for whom its effects are done.
    pub actor: Side,
}

/// What the topmost script is to decide.
struct Matter<'a, T> {
    hook: Hook,
    weapon: &'a str,
    extra: &'a dyn Fn() -> Vec<Value>,
    read: &'a dyn Fn(&Match, Value) -> Result<T, Message>,
}

impl Match {
    /// A question on the thrower's behalf.
    pub fn question<'a>(
        &self,
        provider: &'a Provider,
        hook: Hook,
        extra: Vec<Value>,
    ) -> Question<'a> {
        Question {
            provider,
            hook,
            extra,
            actor: self.turn,
        }
    }

    /// Making the state takes longer than most hooks do, so it is left out where it can be.
    pub fn arguments(&self, question: &mut Question, interpreter: &dyn Interpreter) -> Vec<Value> {
        let Provider {
            source,
            has_every_hook,
        } = question.provider;
        let read = interpreter.fields_read(source, question.hook, self.level);
        let state = read.map(|read| self.state_for_hook(*has_every_hook, read));
        let mut arguments = vec![state.into()];
        arguments.append(&mut question.extra);
        arguments
    }

    pub fn call<'a>(&self, question: &Question<'a>, arguments: &'a [Value]) -> HookCall<'a> {
        HookCall {
            source: &question.provider.source,
            hook: question.hook,
            level: self.level,
            arguments,
            stage: self.stage(question.actor),
        }
    }

    pub fn accept(&mut self, change: StateChange, actor: Side) {
        let effects = self.script_state.apply(change);
        self.effects
            .extend(effects.into_iter().map(|effect| (effect, actor)));
    }

    /// Calls one script's hook. What it did counts only if `read` accepts its answer.
    pub fn ask<T>(
        &mut self,
        question: Question,
        interpreter: &dyn Interpreter,
        read: impl FnOnce(&Self, Value) -> Result<T, Message>,
    ) -> Result<T, Problem> {
        self.ask_above(question, None, interpreter, read)
    }

    fn ask_above<T>(
        &mut self,
        mut question: Question,
        below: Option<&Below>,
        interpreter: &dyn Interpreter,
        read: impl FnOnce(&Self, Value) -> Result<T, Message>,
    ) -> Result<T, Problem> {
        let arguments = self.arguments(&mut question, interpreter);
        let mut call = self.call(&question, &arguments);
        if let Some(stage) = &mut call.stage {
            stage.below = below.cloned();
        }
        let (answer, change) = interpreter.call(call, &self.script_state)?;
        if below.is_some_and(Below::is_wanted) {
            return Err(Problem::default());
        }
        let decision = read(self, answer)
            .map_err(|why| interpreter.blame(&question.provider.source, question.hook, &why))?;
        self.accept(change, question.actor);
        Ok(decision)
    }

    /// Takes `step` with each script that has the hook, until a reply is final. One that fails is
    /// left out, and whatever takes its place is asked.
    pub fn consult(
        &mut self,
        hook: Hook,
        weapon: &str,
        interpreter: &dyn Interpreter,
        mut step: impl FnMut(&mut Self, &Provider) -> Result<Reply, Problem>,
    ) {
        self.consult_rest(
            hook,
            weapon,
            Vec::new(),
            interpreter,
            |state, provider, _| step(state, provider),
        );
    }

    /// The same, but not with the scripts in `asked`. `step` is told which have been asked so far.
    fn consult_rest(
        &mut self,
        hook: Hook,
        weapon: &str,
        mut asked: Vec<String>,
        interpreter: &dyn Interpreter,
        mut step: impl FnMut(&mut Self, &Provider, &[String]) -> Result<Reply, Problem>,
    ) {
        let mut is_answered = false;
        loop {
            let failure = match self.next_provider(hook, weapon, &asked, is_answered, interpreter) {
                Ok(None) => return,
                Ok(Some(provider)) => match step(self, &provider, &asked) {
                    Ok(Reply::Final) => return,
                    Ok(reply) => {
                        is_answered |= reply == Reply::Given;
                        asked.push(provider.source.name);
                        continue;
                    }
                    Err(problem) => Failure::of(&provider.source)(problem),
                },
                Err(failure) => failure,
            };
            if !self.go_on_without(failure, interpreter) {
                return;
            }
        }
    }

    /// The topmost script's answer. `None` if no script gives one.
    pub fn decide<T>(
        &mut self,
        hook: Hook,
        weapon: &str,
        extra: impl Fn() -> Vec<Value>,
        interpreter: &dyn Interpreter,
        read: impl Fn(&Self, Value) -> Result<T, Message>,
    ) -> Option<T> {
        let matter = Matter {
            hook,
            weapon,
            extra: &extra,
            read: &read,
        };
        self.decide_below(&matter, Vec::new(), interpreter)
            .map(|(decision, _)| decision)
    }

    /// Gives the script's own answer too.
    fn decide_below<T>(
        &mut self,
        matter: &Matter<T>,
        above: Vec<String>,
        interpreter: &dyn Interpreter,
    ) -> Option<(T, Value)> {
        let Matter {
            hook,
            weapon,
            extra,
            read,
        } = *matter;
        let mut decision = None;
        self.consult_rest(
            hook,
            weapon,
            above,
            interpreter,
            |state, provider, asked| {
                let is_base = state
                    .rulebook
                    .current()
                    .is_some_and(|rules| rules.base == provider.source);
                let may_pass =
                    !is_base && (provider.has_every_hook || state.level.lets_any_hook_pass());
                let ask = |state: &mut Self, below: Option<&Below>| {
                    let question = state.question(provider, hook, extra());
                    state.ask_above(question, below, interpreter, |state, answer| match answer {
                        Value::Unit if may_pass => Ok(None),
                        answer => Ok(Some((read(state, answer.clone())?, answer))),
                    })
                };
                let below = (!is_base).then(Below::default);
                let mut answered = ask(state, below.as_ref());
                if below.is_some_and(|below| below.is_wanted()) {
                    let above = [asked, std::slice::from_ref(&provider.source.name)].concat();
                    decision = state.decide_below(matter, above, interpreter);
                    let lower = decision.as_ref().map(|(_, answer)| answer.clone());
                    answered = ask(state, Some(&Below::answered(lower.into())));
                }
                decision = answered?.or(decision.take());
                Ok(if decision.is_some() {
                    Reply::Final
                } else {
                    Reply::Passed
                })
            },
        );
        decision
    }

    /// Calls a hook that gives nothing, in each script that has it.
    pub fn notify_all(
        &mut self,
        hook: Hook,
        weapon: &str,
        extra: &[Value],
        interpreter: &dyn Interpreter,
    ) {
        self.consult(hook, weapon, interpreter, |state, provider| {
            let question = state.question(provider, hook, extra.to_vec());
            state.ask(question, interpreter, |_, _| Ok(Reply::Given))
        });
    }

    /// Tells a failure, and leaves its script out. False if even the stock rules have failed.
    pub fn go_on_without(&mut self, failure: Failure, interpreter: &dyn Interpreter) -> bool {
        let Failure { script, problem } = failure;
        let assets = self.assets.clone();
        if let Some(weapon) = assets.weapons.iter().find(|source| source.name == script)
            && self.weapon_source(weapon.stem()).is_some()
        {
            self.armoury.withdraw(weapon.stem());
            self.reports.add_broken(weapon, problem);
            return true;
        }
        if let Some(landscape) = self
            .field
            .landscape
            .source
            .take_if(|source| source.name == script)
        {
            self.reports.add_broken(&landscape, problem);
            return true;
        }
        self.reports.add(MatchEvent::Problem(problem));
        let stock = RuleSet::stock(self.mode, interpreter);
        self.rulebook.fall_back(&script, stock)
    }

    /// The settings of the newest rules, and the state in which their top levels have run.
    fn read_settings(
        &self,
        rules: &RuleSet,
        interpreter: &dyn Interpreter,
    ) -> Result<(Settings, ScriptState), Failure> {
        // They work on a copy, so that rules that fail half way change nothing.
        let mut state = self.script_state.clone();
        for source in rules.sources() {
            interpreter
                .start(source, self.level, &mut state)
                .map_err(Failure::of(source))?;
        }
        let settings = rules.settings(
            self.mode,
            self.field.landscape.source.as_ref(),
            self.level,
            &mut state,
            interpreter,
        )?;
        Ok((settings, state))
    }

    /// Takes the settings from the newest good rules, then lays the player's own changes on top.
    pub fn load_settings(&mut self, interpreter: &dyn Interpreter) -> Result<(), Message> {
        let (settings, state) = loop {
            let Some(rules) = self.rulebook.current() else {
                return Ok(());
            };
            match self.read_settings(rules, interpreter) {
                Ok(read) => break read,
                Err(failure) => {
                    if !self.go_on_without(failure, interpreter) {
                        return Ok(());
                    }
                }
            }
        };
        self.script_state = state;
        let changed = if self.rulebook.changes().is_empty() {
            Ok(settings.clone())
        } else {
            settings.changed(self.rulebook.changes())
        };
        self.use_settings(changed.clone().unwrap_or(settings));
        changed.map(drop)
    }

    /// The same in mid-match, where changes that no longer make a game are dropped.
    pub fn reload_settings(&mut self, interpreter: &dyn Interpreter) {
        if let Err(why) = self.load_settings(interpreter) {
            self.rulebook.drop_changes();
            self.reports.add(MatchEvent::Problem(why.into()));
        }
    }

    pub fn change_settings(&mut self, changes: &Fields) -> Result<(), Message> {
        self.use_settings(self.settings.changed(changes)?);
        self.rulebook.add_changes(changes);
        Ok(())
    }

    fn use_settings(&mut self, settings: Settings) {
        self.players
            .iter_mut()
            .for_each(|player| player.aim.speed = player.aim.speed.min(settings.max_speed));
        self.settings = settings;
        self.look_ahead_again();
    }

    pub fn adopt_waiting_rules(&mut self, interpreter: &dyn Interpreter) {
        if self.rulebook.adopt_waiting() {
            self.reload_settings(interpreter);
        }
    }
}

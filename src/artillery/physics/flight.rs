//! A throw, from the hand to the last blast.

use super::bomb::{Contact, MOST_BOMBS, Obstacle};
use crate::{
    artillery::{
        Aim, Bomb, Crater, Effect, Flight, Hook, Interpreter, Landing, Match, MatchEvent, Phase,
        Shot,
        field::{crater::WIDEST_CRATER, mask::FIELD},
        flow::turn::read_wind,
        hooks::asking::Reply,
    },
    base::{
        SCREEN_HEIGHT,
        geometry::{Point, point},
        message::{Message, message},
        value::Value,
    },
};

/// What the rules made of an impact.
struct Impact {
    blast: i32,
    dirt: i32,
    bombs: Vec<Bomb>,
}

impl Match {
    /// Reads bombs that come from a weapon's bomb, when there is room for `room` in the air.
    fn read_bombs(&self, answer: Value, weapon: &str, room: usize) -> Result<Vec<Bomb>, Message> {
        // Where several scripts make bombs, none of them is to blame for the crowd.
        let is_shared = self.is_battle()
            || self
                .rulebook
                .current()
                .is_some_and(|rules| rules.mods.len() > 1);
        let mut bombs = Bomb::list_from_value(answer, if is_shared { MOST_BOMBS } else { room })?;
        bombs.truncate(room);
        if self.is_battle() {
            for bomb in &mut bombs {
                bomb.extra
                    .entry("weapon".into())
                    .or_insert_with(|| weapon.into());
            }
        }
        Ok(bombs)
    }

    fn read_impact(&self, answer: Value, weapon: &str, room: usize) -> Result<Impact, Message> {
        let dirt = match answer.whole_field("dirt", 0, WIDEST_CRATER) {
            _ if !self.level.has_field_hooks() => None,
            // An old mod may have its own use for the name.
            Err(_) if !self.is_battle() => None,
            dirt => dirt?,
        };
        let Value::Map(mut answer) = answer else {
            return Err(message!(
                "give a map such as #{{ blast: 20 }}",
                "#{{ blast: 20 }} gibi bir harita verin"
            ));
        };
        let blast = answer.remove("blast").map_or(Ok(0), |diameter| {
            diameter.whole_in("blast", 0, WIDEST_CRATER)
        })?;
        Ok(Impact {
            blast,
            dirt: dirt.unwrap_or(0),
            bombs: self.read_bombs(answer.remove("bombs").unwrap_or_default(), weapon, room)?,
        })
    }

    /// Hands a bomb to each script's `launch` or `fly`, and what that gives to the next one's.
    fn pass_through(
        &mut self,
        hook: Hook,
        bomb: Bomb,
        room: usize,
        interpreter: &dyn Interpreter,
    ) -> Vec<Bomb> {
        let weapon = if self.is_battle() {
            bomb.weapon().to_owned()
        } else {
            String::new()
        };
        let mut bombs = vec![bomb];
        self.consult(hook, &weapon, interpreter, |state, provider| {
            let mut passed = Vec::new();
            let mut reply = Reply::Given;
            for bomb in &bombs {
                let question = state.question(provider, hook, vec![bomb.to_value()]);
                passed.extend(
                    state.ask(question, interpreter, |state, answer| match answer {
                        Value::Unit if hook == Hook::Fly => Ok(vec![bomb.clone()]),
                        Value::Unit if state.level.lets_any_hook_pass() => {
                            reply = Reply::Passed;
                            Ok(vec![bomb.clone()])
                        }
                        answer => state.read_bombs(answer, &weapon, room),
                    })?,
                );
            }
            passed.truncate(room.max(1));
            bombs = passed;
            Ok(reply)
        });
        bombs
    }

    pub fn throw(&mut self, interpreter: &dyn Interpreter) {
        let aim = self.thrower().aim;
        let hand = self.thrower().hand();
        let mut bomb = Bomb::thrown(hand, aim, &self.settings);
        self.player_mut(self.turn).throws += 1;
        if self.is_battle() {
            self.armoury.spend(&mut self.players[self.turn.index()]);
            bomb.extra
                .insert("weapon".into(), self.weapon_in_hand().into());
        }
        let bombs = self.pass_through(Hook::Launch, bomb, MOST_BOMBS, interpreter);
        let shot = Shot {
            aim,
            wind: self.field.wind,
            end: hand,
            hit: vec![false; self.players.len()],
            ..Shot::default()
        };
        self.phase = Phase::Flying(Flight {
            bombs,
            shot,
            back_by: 0,
        });
        self.reports.add(MatchEvent::Thrown);
    }

    /// What the thrower's bomb would do with this aim. The match stays as it is.
    pub fn trace(&self, aim: Aim, interpreter: &dyn Interpreter) -> Result<Shot, Message> {
        self.check_aim(aim)?;
        let mut trial = self.clone();
        trial.player_mut(self.turn).aim = aim;
        trial.throw(interpreter);
        trial.carry_out_effects(interpreter);
        while trial.is_throw_going_on() {
            trial.tick(interpreter);
        }
        Ok(trial.player_mut(self.turn).last.take().unwrap_or_default())
    }

    /// Whether the last throw can still reach someone.
    pub fn is_throw_going_on(&self) -> bool {
        match self.phase {
            Phase::Flying(_) => true,
            Phase::Settling { .. } => self.field.things.iter().any(|thing| thing.is_busy),
            _ => false,
        }
    }

    /// One tick of the flight. Gives the shot once it is over.
    pub fn fly(&mut self, interpreter: &dyn Interpreter) -> Option<Shot> {
        let mut goes_on = self.move_bombs(interpreter);
        if goes_on
            && self
                .flight()
                .is_some_and(|flight| flight.is_out_of_sight() && flight.ticks() >= flight.back_by)
        {
            let back_by = self.tick_of_return(interpreter);
            self.flight()?.back_by = back_by.unwrap_or(0);
            goes_on = back_by.is_some();
        }
        let shot = &mut self.flight()?.shot;
        (!goes_on).then(|| std::mem::take(shot))
    }

    /// Flies a copy of the match on, hooks and all, so the answer is exact under any mod.
    fn tick_of_return(&self, interpreter: &dyn Interpreter) -> Option<u32> {
        // A battle's bomb that is straight above the field is simply waited for. Its weapon may
        // steer at each tick, and looking ahead would hold a frame up.
        let is_above =
            |bomb: &Bomb| bomb.y < 0.0 && (FIELD.left..=FIELD.right).contains(&bomb.pixel().x);
        // Nor can anyone tell which keys the thrower will press.
        if self.is_battle() && self.bombs().iter().any(is_above) || self.is_controlled(interpreter)
        {
            return Some(0);
        }
        let mut copy = self.clone();
        copy.reports.take();
        copy.effects.clear();
        loop {
            let goes_on = copy.move_bombs(interpreter);
            let has_struck = !copy.reports.events().is_empty() || !copy.effects.is_empty();
            let flight = copy.flight()?;
            if has_struck || !flight.is_out_of_sight() {
                return Some(flight.ticks());
            }
            if !goes_on {
                return None;
            }
        }
    }

    /// For when the wind or the settings change from outside, in mid-flight.
    pub fn look_ahead_again(&mut self) {
        if let Some(flight) = self.flight() {
            flight.back_by = 0;
        }
    }

    fn flight(&mut self) -> Option<&mut Flight> {
        match &mut self.phase {
            Phase::Flying(flight) => Some(flight),
            _ => None,
        }
    }

    fn blow_gusts(&mut self, interpreter: &dyn Interpreter) {
        let weapon = self.weapon_in_hand().to_owned();
        self.consult(Hook::Gust, &weapon, interpreter, |state, provider| {
            let question = state.question(provider, Hook::Gust, Vec::new());
            let wind = state.ask(question, interpreter, |state, answer| match answer {
                Value::Unit if state.level.lets_any_hook_pass() => Ok(None),
                answer => read_wind(state, answer).map(Some),
            })?;
            state.field.wind = wind.unwrap_or(state.field.wind);
            Ok(wind.map_or(Reply::Passed, |_| Reply::Given))
        });
    }

    /// Whether any bomb flies on afterwards.
    fn move_bombs(&mut self, interpreter: &dyn Interpreter) -> bool {
        self.blow_gusts(interpreter);
        let Some(moving) = self
            .flight()
            .map(|flight| std::mem::take(&mut flight.bombs))
        else {
            return false;
        };
        let mut waiting = moving.len();
        let mut flying = Vec::new();
        let mut lead = None;
        for mut bomb in moving {
            waiting -= 1;
            let room = MOST_BOMBS.saturating_sub(flying.len() + waiting);
            let contact = bomb.sweep(
                &self.settings,
                self.field.wind,
                &self.field.terrain,
                &self.people(),
            );
            let at = contact.map_or(bomb.pixel(), |contact| contact.at);
            lead.get_or_insert(at);
            if self.field.landscape.has_water() && at.y >= self.field.landscape.water {
                let surface = point(at.x, self.field.landscape.water);
                self.reports.add(MatchEvent::Splash(surface));
                self.note_landing(surface, Landing::Ground);
            } else if let Some(contact) = contact {
                flying.extend(self.strike(&bomb, contact, room, interpreter));
            } else if at.y < SCREEN_HEIGHT {
                flying.extend(self.pass_through(Hook::Fly, bomb, room, interpreter));
            }
        }
        let longest = self.settings.flight_ticks();
        let Some(flight) = self.flight() else {
            return false;
        };
        let Point { x, y } = lead.unwrap_or(flight.shot.end);
        flight.shot.path.push((x, y));
        if flight.shot.landing == Landing::Lost {
            flight.shot.end = point(x, y);
        }
        flight.bombs = flying;
        !flight.bombs.is_empty() && flight.ticks() < longest
    }

    /// Carries out what the rules make of a contact, and gives the bombs that fly on from it.
    fn strike(
        &mut self,
        bomb: &Bomb,
        contact: Contact,
        room: usize,
        interpreter: &dyn Interpreter,
    ) -> Vec<Bomb> {
        let weapon = bomb.weapon();
        let arguments = || vec![bomb.to_value(), contact.to_value()];
        let read = |state: &Self, answer: Value| state.read_impact(answer, weapon, room);
        let Some(impact) = self.decide(Hook::Impact, weapon, arguments, interpreter, read) else {
            return Vec::new();
        };
        let disc = |diameter: i32| Crater {
            centre: contact.at,
            diameter,
        };
        if impact.dirt > 0 {
            self.effects
                .push_back((Effect::Dirt(disc(impact.dirt), None), self.turn));
        }
        if impact.blast == 0 && !impact.bombs.is_empty() {
            self.reports.add(MatchEvent::Bounce);
            return impact.bombs;
        }
        let landing = match contact.obstacle {
            Obstacle::Ground => Landing::Ground,
            Obstacle::Person | Obstacle::Building => Landing::Building,
        };
        self.note_landing(contact.at, landing);
        if impact.blast > 0 || impact.dirt == 0 {
            self.explode(disc(impact.blast), self.turn, interpreter);
        }
        impact.bombs
    }

    /// The throw of this turn, while it flies and while the smoke clears.
    pub fn shot_mut(&mut self) -> Option<&mut Shot> {
        match &mut self.phase {
            Phase::Flying(flight) => Some(&mut flight.shot),
            Phase::Settling { .. } => self.players[self.turn.index()].last.as_mut(),
            _ => None,
        }
    }

    /// A throw that has reached a person keeps that as its end.
    pub fn note_landing(&mut self, at: Point, landing: Landing) {
        if let Some(shot) = self
            .shot_mut()
            .filter(|shot| shot.landing != Landing::Player)
        {
            shot.end = at;
            shot.landing = landing;
        }
    }
}

//! A throw, from the hand to the last blast.

use super::{
    Aim, Bomb, Crater, Flight, Hook, Interpreter, Landing, Match, MatchEvent, Phase, Shot,
    bomb::{Contact, MOST_BOMBS, Obstacle},
    turn::read_wind,
};
use crate::base::{
    SCREEN_HEIGHT,
    geometry::{Point, point},
    message::{Message, message},
    value::Value,
};

/// What the rules made of an impact.
struct Impact {
    blast: i32,
    bombs: Vec<Bomb>,
}

fn read_impact(answer: Value, room: usize) -> Result<Impact, Message> {
    let Value::Map(mut answer) = answer else {
        return Err(message!(
            "give a map such as #{{ blast: 20 }}",
            "#{{ blast: 20 }} gibi bir harita verin"
        ));
    };
    let blast = answer
        .remove("blast")
        .map_or(Ok(0), |diameter| diameter.whole_in("blast", 0, 200))?;
    Ok(Impact {
        blast,
        bombs: Bomb::list_from_value(answer.remove("bombs").unwrap_or_default(), room)?,
    })
}

impl Match {
    pub(super) fn throw(&mut self, interpreter: &dyn Interpreter) {
        let aim = self.thrower().aim;
        let hand = self.thrower().hand();
        let bomb = Bomb::thrown(hand, aim, &self.settings);
        let read = |_: &Self, answer: Value| Bomb::list_from_value(answer, MOST_BOMBS);
        let bombs = self
            .decide(interpreter, Hook::Launch, || vec![bomb.to_value()], read)
            .unwrap_or_default();
        let shot = Shot {
            aim,
            wind: self.wind,
            end: hand,
            ..Shot::default()
        };
        self.phase = Phase::Flying(Flight {
            bombs,
            shot,
            back_by: 0,
        });
        self.report(MatchEvent::Thrown);
    }

    /// What the thrower's bomb would do with this aim. The match stays as it is.
    pub fn trace(&self, aim: Aim, interpreter: &dyn Interpreter) -> Result<Shot, Message> {
        self.check_aim(aim)?;
        let mut trial = self.clone();
        trial.players[self.turn.index()].aim = aim;
        trial.throw(interpreter);
        while matches!(trial.phase, Phase::Flying(_)) {
            trial.tick(interpreter);
        }
        Ok(trial.players[self.turn.index()]
            .last
            .take()
            .unwrap_or_default())
    }

    /// One tick of the flight. Gives the shot once it is over.
    pub(super) fn fly(&mut self, interpreter: &dyn Interpreter) -> Option<Shot> {
        let mut goes_on = self.move_bombs(interpreter);
        if goes_on
            && self
                .flight()
                .is_some_and(|flight| flight.is_out_of_sight() && flight.ticks() >= flight.back_by)
        {
            let back_by = self.clone().tick_of_return(interpreter);
            self.flight()?.back_by = back_by.unwrap_or(0);
            goes_on = back_by.is_some();
        }
        let shot = &mut self.flight()?.shot;
        (!goes_on).then(|| std::mem::take(shot))
    }

    /// Flies a copy of the match on, hooks and all, so the answer is exact under any mod.
    fn tick_of_return(mut self, interpreter: &dyn Interpreter) -> Option<u32> {
        self.events.clear();
        loop {
            let goes_on = self.move_bombs(interpreter);
            let has_struck = !self.events.is_empty();
            let flight = self.flight()?;
            if has_struck || !flight.is_out_of_sight() {
                return Some(flight.ticks());
            }
            if !goes_on {
                return None;
            }
        }
    }

    /// For when the wind or the settings change from outside, in mid-flight.
    pub(super) fn look_ahead_again(&mut self) {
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

    /// Whether any bomb flies on afterwards.
    fn move_bombs(&mut self, interpreter: &dyn Interpreter) -> bool {
        if let Some(wind) = self.decide(interpreter, Hook::Gust, Vec::new, read_wind) {
            self.wind = wind;
        }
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
            let contact = bomb.sweep(&self.settings, self.wind, &self.terrain, self.bodies());
            lead.get_or_insert(contact.map_or(bomb.pixel(), |contact| contact.at));
            if let Some(contact) = contact {
                flying.extend(self.strike(&bomb, contact, room, interpreter));
            } else if bomb.pixel().y < SCREEN_HEIGHT {
                let read = |_: &Self, answer: Value| match answer {
                    Value::Unit => Ok(None),
                    bombs => Bomb::list_from_value(bombs, room).map(Some),
                };
                match self
                    .decide(interpreter, Hook::Fly, || vec![bomb.to_value()], read)
                    .flatten()
                {
                    Some(bombs) => flying.extend(bombs),
                    None => flying.push(bomb),
                }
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
        let arguments = || vec![bomb.to_value(), contact.to_value()];
        let Some(impact) = self.decide(interpreter, Hook::Impact, arguments, |_, answer| {
            read_impact(answer, room)
        }) else {
            return Vec::new();
        };
        if impact.blast == 0 && !impact.bombs.is_empty() {
            self.report(MatchEvent::Bounce);
            return impact.bombs;
        }
        let crater = Crater {
            centre: contact.at,
            diameter: impact.blast,
        };
        let reached = self
            .bodies()
            .map(|body| impact.blast > 0 && crater.reaches(body));
        if impact.blast > 0 {
            self.terrain.dig(crater);
        }
        self.report(MatchEvent::Blast(crater));
        if let Some(Flight { shot, .. }) = self.flight() {
            let has_hit_before = shot.landing == Landing::Player;
            shot.hit = [shot.hit[0] || reached[0], shot.hit[1] || reached[1]];
            if !has_hit_before {
                shot.end = contact.at;
                shot.landing = match contact.obstacle {
                    _ if reached.contains(&true) => Landing::Player,
                    Obstacle::Ground => Landing::Ground,
                    Obstacle::Person | Obstacle::Building => Landing::Building,
                };
            }
        }
        impact.bombs
    }
}

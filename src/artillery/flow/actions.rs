//! What each action does to a match, and when it may be done.

use crate::{
    artillery::{Action, Aim, Hook, Interpreter, Match, Phase, state::STRONGEST_WIND},
    base::{
        message::{Message, message},
        value::Value,
    },
};

impl Match {
    fn check_timing(&self, action: &Action) -> Result<(), Message> {
        use Action::*;
        Err(match action {
            _ if self.is_over() => message!("the match is over", "maç bitti"),
            Walk(_) | Jump(_) | Choose(_) | Give { .. } | Buy(_) | Ready if !self.is_battle() => {
                message!(
                    "that is for a battle, and this is a duel",
                    "bu yalnızca savaşta olur; bu maç bir düello"
                )
            }
            Jump(_) | Hold(_) if !self.level.has_game_modes() => message!(
                "this match was begun in an earlier Bomba, whose rules do not have that",
                "bu maç, kurallarında bu hamle olmayan eski bir Bomba'da başlamış"
            ),
            Hold(_) if self.is_in_turn() => return Ok(()),
            SetWind(_) | Change(_) | Reload(_) | Give { .. } => return Ok(()),
            _ if !self.is_waiting() => {
                message!("the last throw is not over", "önceki atış bitmedi")
            }
            Restock(_) => return Ok(()),
            Buy(_) | Ready if self.is_shopping() => return Ok(()),
            Buy(_) | Ready => message!(
                "the shop opens only between rounds",
                "dükkân yalnızca rauntlar arasında açılır"
            ),
            _ if self.is_shopping() => message!(
                "the shop is open: each player must first say ready()",
                "dükkân açık: önce her oyuncu ready() demeli"
            ),
            _ => return Ok(()),
        })
    }

    pub fn apply(
        &mut self,
        aim: Aim,
        action: &Action,
        interpreter: &dyn Interpreter,
    ) -> Result<(), Message> {
        self.check_timing(action)?;
        self.check_aim(aim)?;
        self.player_mut(self.turn).aim = aim;
        match action {
            Action::Throw => self.throw(interpreter),
            Action::Forfeit => self.judge("", interpreter),
            Action::Resign => self.resign(interpreter),
            Action::Key(name) => {
                let weapon = self.weapon_in_hand().to_owned();
                self.notify_all(Hook::Key, &weapon, &[name.as_str().into()], interpreter);
            }
            Action::SetWind(wind) => {
                self.field.wind =
                    Value::from(*wind).whole_in("wind", -STRONGEST_WIND, STRONGEST_WIND)?;
                self.look_ahead_again();
            }
            Action::Change(changes) => self.change_settings(changes)?,
            Action::Reload(rules) => {
                self.rulebook.propose(rules.clone());
                if self.is_before_throw() && self.level.reloads_while_aiming() {
                    self.adopt_waiting_rules(interpreter);
                }
            }
            Action::Restock(assets) => self.restock(assets.clone(), interpreter),
            Action::Walk(pixels) => self.start_walking(*pixels),
            Action::Jump(direction) => self.jump(*direction),
            Action::Hold(keys) => self.this_turn.keys = *keys,
            Action::Choose(weapon) => self
                .armoury
                .put_in_hand(weapon, &mut self.players[self.turn.index()])?,
            Action::Give {
                side,
                weapon,
                count,
            } => {
                self.check_side(*side)?;
                self.armoury.offer(weapon)?;
                self.give(*side, weapon, *count);
            }
            Action::Buy(weapon) => self
                .armoury
                .sell(weapon, &mut self.players[self.turn.index()])?,
            Action::Ready => {
                if let Phase::Shopping { next } = self.phase {
                    self.leave_shop(next, interpreter);
                }
            }
        }
        self.conclude_step(interpreter);
        Ok(())
    }
}

//! The end of a match: who has won, and what that means for the ladder.

use super::hud::readings::{name_of, score_line};
use crate::{
    artillery::{Action, Game, Side},
    base::{
        message::{Lang, Message, message},
        problem::Problem,
    },
    storage::{Home, Progress},
};

pub fn result(game: &Game) -> Message {
    let score = score_line(game.state(), game.state().scoreboard.winner());
    let Some(side) = game.state().scoreboard.winner() else {
        return message!("A draw: {score}", "Berabere: {score}");
    };
    let [en, tr] = [Lang::En, Lang::Tr].map(|lang| name_of(&game.record.names, side, lang));
    if game.state().is_battle() {
        return message!(
            "{en} wins the battle: {score}",
            "Savaşı {tr} kazandı: {score}"
        );
    }
    message!("{en} wins the match: {score}", "Maçı {tr} kazandı: {score}")
}

/// Whether the person played alone, with no help from the console and no mod.
fn is_fair(game: &Game) -> bool {
    let is_help = |action: &Action| match action {
        Action::Give { side, .. } => *side == Side::LEFT,
        Action::Reload(rules) => !rules.mods.is_empty(),
        Action::SetWind(_) | Action::Change(_) => true,
        _ => false,
    };
    let [person, opponent] = &game.seats[..] else {
        return false;
    };
    let bot = opponent.bot.as_ref().map(|bot| bot.source.stem());
    let has_same_players = !person.is_bot() && bot == game.record.opponent.as_deref();
    has_same_players
        && !game
            .record
            .actions
            .iter()
            .any(|entry| is_help(&entry.action))
}

fn note_records(game: &Game, opponent: &str, progress: &mut Progress) -> Vec<Message> {
    let mut news = Vec::new();
    let person = game.state().player(Side::LEFT);
    if game.state().scoreboard.winner() == Some(Side::LEFT) {
        let throws = person.throws;
        let best = progress.fewest_throws.get(opponent).copied();
        if best.is_none_or(|best| throws < best) {
            progress.fewest_throws.insert(opponent.into(), throws);
            news.push(match best {
                None => message!(
                    "One rung up, in {throws} throws!",
                    "{throws} atışta bir basamak çıktınız!"
                ),
                Some(_) => message!(
                    "A new record: {throws} throws!",
                    "Yeni rekor: {throws} atış!"
                ),
            });
        }
    }
    let reach = person.longest_hit;
    if reach > progress.longest_hit {
        progress.longest_hit = reach;
        news.push(message!(
            "Your longest hit: {reach} pixels!",
            "En uzun isabetiniz: {reach} piksel!"
        ));
    }
    news
}

/// Keeps what a battle of the ladder has earned, and gives the news of it.
pub fn count_for_ladder(game: &Game, home: &Home) -> Result<Vec<Message>, Problem> {
    match &game.record.opponent {
        None => Ok(Vec::new()),
        Some(opponent) if is_fair(game) => home
            .profile()
            .change_progress(|progress| note_records(game, opponent, progress)),
        Some(_) => Ok(vec![message!(
            "The battle was changed from outside, so it does not count for the ladder.",
            "Savaşa dışarıdan müdahale edildiği için merdivende sayılmadı."
        )]),
    }
}

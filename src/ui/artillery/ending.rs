//! The end of a match: who has won, and what that means for the ladder or a mission.

use super::hud::readings::{listed_names, score_line};
use crate::{
    artillery::{Action, Game, Side},
    base::{
        message::{Lang, Message, message},
        problem::Problem,
    },
    storage::{Home, Progress},
};

pub fn result(game: &Game) -> Message {
    let state = game.state();
    let score = score_line(state, state.scoreboard.winner());
    let Some(verdict) = state.scoreboard.verdict() else {
        return message!("A draw: {score}", "Berabere: {score}");
    };
    let winners = || verdict.winners.iter().copied();
    let [en, tr] =
        [Lang::En, Lang::Tr].map(|lang| listed_names(winners(), &game.record.names, lang));
    let win = if verdict.winners.len() > 1 {
        "win"
    } else {
        "wins"
    };
    let stars = stars_of(game);
    let usual = match (game.record.mission.is_some(), state.is_battle()) {
        (true, _) if stars > 0 => message!(
            "Mission complete: {stars} of 3 stars",
            "Görev tamam: 3 üzerinden {stars} yıldız"
        ),
        (true, _) => message!("Mission failed", "Görev başarısız"),
        _ if verdict.winners.is_empty() => message!("Nobody wins", "Kazanan yok"),
        _ if verdict.is_scripts_own() => message!("{en} {win}", "Kazanan: {tr}"),
        (_, true) => message!(
            "{en} {win} the battle: {score}",
            "Savaşı {tr} kazandı: {score}"
        ),
        (_, false) => message!(
            "{en} {win} the match: {score}",
            "Maçı {tr} kazandı: {score}"
        ),
    };
    match verdict.text.as_str() {
        "" => usual,
        text => Message::verbatim(text).join("\n", &usual),
    }
}

/// A mission that is won is worth a star, even if its script gives none.
fn stars_of(game: &Game) -> u8 {
    let verdict = game.state().scoreboard.verdict();
    verdict
        .filter(|verdict| verdict.winners.contains(&Side::LEFT))
        .map_or(0, |verdict| verdict.stars.max(1))
}

fn count_for_mission(game: &Game, mission: &str, home: &Home) -> Result<Vec<Message>, Problem> {
    // An opponent's own kit is given from outside too.
    let is_help = |action: &Action| match action {
        Action::Give { side, .. } => *side == Side::LEFT,
        other => !other.is_players_own(),
    };
    let stars = stars_of(game);
    if stars == 0 {
        return Ok(Vec::new());
    }
    if game.seats[0].is_bot()
        || game
            .record
            .actions
            .iter()
            .any(|entry| is_help(&entry.action))
    {
        return Ok(vec![message!(
            "The mission was changed from outside, so its stars are not kept.",
            "Göreve dışarıdan müdahale edildiği için yıldızlar kaydedilmedi."
        )]);
    }
    home.profile().change_progress(|progress| {
        let best = progress.stars.entry(mission.into()).or_default();
        let is_record = (1..stars).contains(best);
        *best = stars.max(*best);
        Vec::from_iter(
            is_record.then(|| message!("Your best so far!", "Şimdiye kadarki en iyi sonucunuz!")),
        )
    })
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

/// Keeps what a mission or a battle of the ladder has earned, and gives the news of it.
pub fn count(game: &Game, home: &Home) -> Result<Vec<Message>, Problem> {
    if let Some(mission) = &game.record.mission {
        return count_for_mission(game, mission, home);
    }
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

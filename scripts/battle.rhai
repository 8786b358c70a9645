// The rules of the battle. Change a number and save: the game follows
// from the next throw. The weapons are in scripts/weapons/, and the
// landscapes in scripts/landscapes/.

// The numbers of the game.
fn settings(s) {
    s.gravity = 100.0;       // pixels a second, each second
    s.drag = 0.35;           // how quickly the air takes hold of a bomb
    s.max_wind = 8;
    s.wind_power = 8.0;      // pixels a second for each unit of wind
    s.max_speed = 100;
    s.throw_power = 3.0;     // pixels a second for each unit of speed
    s.crater_diameter = 24;  // pixels
    s.flight_seconds = 20;   // no throw lasts longer
    s.start_angle = 55;
    s.start_speed = 50;
    s.rounds = 3;
    s.health = 100;
    s.steps = 24;            // pixels of walking in each turn
    s.safe_fall = 16;        // pixels
    s.push = 1.5;            // how hard a blast throws people
    s.money = 300;           // at the start
    s.wage = 200;            // for everyone, after each round
    s.prize = 100;           // for the winner of a round
    s.bounty = 2;            // for each point of damage done
    s.patience = 10;         // turns for each player, before sudden death
    s
}

// Where the people start. The stock landscapes are level at these places.
fn spots(game) {
    let count = game.players.len();
    let spots = [];
    for place in 0..count {
        // The middle is the worst place to be, so draw lots for it
        let player = if count > 2 { random(place + 1) } else { place };
        spots.insert(player, 45 + place * 230 / max(count - 1, 1));
    }
    spots
}

fn start_round(game) {
    // "this" is the rules' own memory. It is saved with the game
    this.turns_taken = 0;
    this.last_turns = [0, 0, 0, 0];
    for player in 0..game.players.len() {
        set_health(player, game.settings.health);
        // Is it the first round?
        if game.set == 1 {
            // Hand out the money and two weapons to try
            give_money(player, game.settings.money);
            give_weapon(player, "heavy", 1);
            give_weapon(player, "roller", 1);
        }
    }
}

fn start_turn(game) {
    let s = game.settings;
    let me = game.players[game.turn];
    allow_steps(s.steps);
    // Is the thrower buried?
    if me.is_buried {
        // Digging out is hard work
        hurt(game.turn, 15);
        dig(me.x + 4, me.y + 2, 24);
    }
    this.turns_taken = (this.turns_taken ?? 0) + 1;
    this.last_turns = this.last_turns ?? [0, 0, 0, 0];
    this.last_turns[game.turn] = this.turns_taken;
    let overtime = this.turns_taken - s.patience * game.players.len();
    // Has the round gone on too long?
    if overtime > 0 && game.players.len() > 1 {
        // Each turn costs more health than the one before
        announce(by_lang("Sudden death!", "Ani ölüm!"));
        set_health(game.turn, me.health - 3 - 2 * overtime);
    }
}

// The wind for a new turn. A positive wind blows to the right.
fn wind(game) {
    random(-game.settings.max_wind, game.settings.max_wind)
}

// What a throw sends into the air, unless the weapon says otherwise.
fn launch(game, bomb) {
    [bomb]
}

// What a bomb does when it meets something.
fn impact(game, bomb, hit) {
    #{ blast: game.settings.crater_diameter }
}

// The health that a blow takes.
fn damage(game, blow) {
    let amount = switch blow.cause {
        // A blast is strongest at its centre, and reaches past its hole
        "blast" => 1.7 * (blow.size - blow.distance / 0.8),
        "fall" => blow.distance - game.settings.safe_fall,
        "water" => return 999,
        _ => blow.amount,
    };
    // Is it someone who is still waiting for a first turn?
    if (this.turns_taken ?? 0) > 1 && this.last_turns[blow.player] == 0 {
        // Nobody should be out before having played
        return amount / 4;
    }
    if blow.cause == "blast" && amount > 0 {
        fling(game, blow, min(amount, 50.0) * game.settings.push);
    }
    amount
}

// Throws a person away from a blast, and always a little upwards.
fn fling(game, blow, speed) {
    let player = game.players[blow.player];
    let way = atan(min(player.y + 7 - blow.y, 0) - 6,
        player.x + 4 - blow.x);
    // Several blasts do not add up to a flight over the whole field
    let room = max(speed - hypot(player.vx, player.vy), 0.0);
    push_player(blow.player, room * cos(way), room * sin(way));
}

// What follows a throw.
fn outcome(game, hit) {
    let count = game.players.len();
    let living = [];
    // The list starts with the player after the thrower
    for step in 1..=count {
        let player = (game.turn + step) % count;
        if game.players[player].health > 0 {
            living.push(player);
        }
    }
    // Is it a match for one?
    if count == 1 {
        if living.is_empty() { finish(#{}); }
        return #{ next: 0 };
    }
    let survivor = living.get(0);
    // Are two teams or more still standing?
    if living.some(|other| !are_friends(game, other, survivor)) {
        return #{ next: next_thrower(game, living, this.last_turns) };
    }
    // The last team standing takes the round, if there is one
    pay(game, survivor);
    // Each round, the next player throws first
    #{ point: survivor, new_set: true, next: game.set % count,
        winner: champion(game, survivor) }
}

// Without teams, everyone is a team of one.
fn are_friends(game, one, other) {
    other != () && game.players[one].team == game.players[other].team
}

// The team that has waited longest throws next, and in that team the
// player who has.
fn next_thrower(game, living, last_turns) {
    let team_turns = [0, 0, 0, 0];
    for (player, number) in game.players {
        team_turns[player.team] = max(team_turns[player.team],
            last_turns[number]);
    }
    let next = living[0];
    for player in living {
        let lead = team_turns[game.players[next].team]
            - team_turns[game.players[player].team];
        let is_earlier = last_turns[player] < last_turns[next];
        if lead > 0 || (lead == 0 && is_earlier) {
            next = player;
        }
    }
    next
}

// Even the losers are paid, so that they can fight back.
fn pay(game, survivor) {
    let s = game.settings;
    for player in 0..game.players.len() {
        let has_won = are_friends(game, player, survivor);
        let prize = if has_won { s.prize } else { 0 };
        let bounty = s.bounty * game.players[player].dealt;
        give_money(player, s.wage + prize + bounty);
    }
}

// The player who has won the battle, or () if it goes on. A tie after
// the last round is settled by playing on.
fn champion(game, survivor) {
    // Everyone in a team has the same points
    let score = [0, 0, 0, 0];
    for (player, number) in game.players {
        score[player.team] = game.score[number];
        if are_friends(game, number, survivor) {
            score[player.team] += 1;
        }
    }
    let ranking = score;
    ranking.sort();
    let lead = ranking[-1] - ranking[-2];
    // Is the leader out of everyone's reach?
    if lead > max(game.settings.rounds - game.set, 0) {
        let team = score.index_of(ranking[-1]);
        return game.players.index_of(|player| player.team == team);
    }
    ()
}

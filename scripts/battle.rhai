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
        spots.insert(player, 45 + place * 230 / (count - 1));
    }
    spots
}

fn start_round(game) {
    // "this" is the rules' own memory. It is saved with the game
    this.turns_taken = 0;
    for player in 0..game.players.len() {
        set_health(player, game.settings.health);
        // Is it the first round?
        if game.set == 1 {
            // Hand out the money and two weapons to try
            give_money(player, game.settings.money);
            give_weapon(player, "heavy", 1);
            give_weapon(player, "cluster", 1);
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
    let overtime = this.turns_taken - s.patience * game.players.len();
    // Has the round gone on too long?
    if overtime > 0 {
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
    switch blow.cause {
        // A blast is strongest at its centre, and reaches past its hole
        "blast" => 1.7 * (blow.size - blow.distance / 0.8),
        "fall" => blow.distance - game.settings.safe_fall,
        "water" => 999,
        _ => blow.amount,
    }
}

// What follows a throw.
fn outcome(game, hit) {
    let count = game.players.len();
    let living = [];
    for player in 0..count {
        if game.players[player].health > 0 {
            living.push(player);
        }
    }
    // Are two or more still standing?
    if living.len() > 1 {
        // The turn passes. Those who are out are skipped
        return #{ next: (game.turn + 1) % count };
    }
    // The last one standing takes the round, if there is one
    let survivor = living.get(0);
    pay(game, survivor);
    // Each round, the next player throws first
    #{ point: survivor, new_set: true, next: game.set % count,
        winner: champion(game, survivor) }
}

// Even the losers are paid, so that they can fight back.
fn pay(game, survivor) {
    let s = game.settings;
    for player in 0..game.players.len() {
        let prize = if player == survivor { s.prize } else { 0 };
        let bounty = s.bounty * game.players[player].dealt;
        give_money(player, s.wage + prize + bounty);
    }
}

// The player who has won the battle, or () if it goes on. A tie after
// the last round is settled by playing on.
fn champion(game, survivor) {
    let score = game.score;
    if survivor != () {
        score[survivor] += 1;
    }
    let ranking = score;
    ranking.sort();
    let lead = ranking[-1] - ranking[-2];
    // Is the leader out of everyone's reach?
    if lead > max(game.settings.rounds - game.set, 0) {
        return score.index_of(ranking[-1]);
    }
    ()
}

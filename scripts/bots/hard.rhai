// An expert. It solves the flight exactly, wind and all, and looks for
// the lowest arc that clears the roofs. Only its hand is not perfect.

const FIRST_TREMOR = 8; // percent of the speed, on a first throw
const TREMOR = 4;       // and on the later ones

fn aim(view) {
    let s = view.settings;
    let me = view.players[view.me];
    let enemy = view.players[safest_enemy(view)];
    let hand = [me.x + me.width / 2, me.y - 4];
    let target = [enemy.x + enemy.width / 2, enemy.y + enemy.height / 2];

    let is_battle = "prices" in view;
    // Does the match's mod give it somewhere to go?
    if view.goal != () && view.steps > 0 {
        return #{ walk: view.goal.x - me.x - 4 };
    }
    // In a battle, it never throws twice from the same place
    if is_battle && view.steps > 0 && view.last != () {
        return #{ walk: random(-view.steps, view.steps) };
    }

    // Try longer and longer flights, which are higher and higher arcs
    let air = steady(view);
    let best = velocity(air, hand, target, 2.0);
    for step in 12..60 {
        let seconds = step / sqrt(s.gravity);
        let trial = velocity(air, hand, target, seconds);
        if hypot(trial[0], trial[1]) <= s.max_speed * s.throw_power {
            best = trial;
            if is_clear(air, view.heights, hand, trial, seconds) {
                break;
            }
        }
    }

    let tremor = if view.last == () { FIRST_TREMOR }
        else { TREMOR };
    let slip = 1 + (random() * 2 - 1) * tremor / 100;
    #{ angle: to_degrees(atan(max(-best[1], 0.0), best[0])),
        speed: hypot(best[0], best[1]) / s.throw_power * slip,
        weapon: if is_battle { weapon_for(me, enemy) } else { () } }
}

// The nearest enemy, unless a friend stands so close to that one as to be
// hit too.
fn safest_enemy(view) {
    let team = view.players[view.me].team;
    let is_safe = |enemy| enemy.team != team && enemy.health > 0
        && !view.players.some(|one, number| number != view.me
            && one.team == team && one.health > 0
            && hypot(one.x - enemy.x, one.y - enemy.y) < 24);
    let other = view.players.index_of(is_safe);
    if is_safe.call(view.players[view.enemy]) || other < 0 { view.enemy }
    else { other }
}

// It heals itself when it is losing, and else throws the best it has.
fn weapon_for(me, enemy) {
    let wanted = ["homing", "airstrike", "fire", "cluster"];
    if me.health < 40 && enemy.health > me.health {
        wanted.insert(0, "medkit");
    }
    wanted.find(|weapon| (me.weapons[weapon] ?? 0) > 0) ?? "bomb"
}

fn shop(view) {
    ["homing", "medkit", "airstrike", "fire"]
}

// Drag pulls a bomb towards one steady velocity: the wind's, and that of
// a free fall.
fn steady(view) {
    let drag = max(view.settings.drag, 0.001);
    [view.wind * view.settings.wind_power, view.settings.gravity / drag,
        drag]
}

// Where a bomb is after so many seconds.
fn position(air, from, velocity, seconds) {
    let fading = (1 - exp(-air[2] * seconds)) / air[2];
    [from[0] + air[0] * seconds + (velocity[0] - air[0]) * fading,
     from[1] + air[1] * seconds + (velocity[1] - air[1]) * fading]
}

// The same formula turned round: the velocity that arrives after so many
// seconds.
fn velocity(air, from, to, seconds) {
    let fading = (1 - exp(-air[2] * seconds)) / air[2];
    [air[0] + (to[0] - from[0] - air[0] * seconds) / fading,
     air[1] + (to[1] - from[1] - air[1] * seconds) / fading]
}

// Whether the arc stays well above every roof on its way.
fn is_clear(air, heights, from, velocity, seconds) {
    for step in 1..39 {
        let at = position(air, from, velocity, seconds * step / 40);
        for x in [at[0] - 4, at[0] + 4] {
            if x >= 0 && x < 320 && at[1] + 6 > 200
                    - heights[trunc(x * heights.len() / 320)] {
                return false;
            }
        }
    }
    true
}

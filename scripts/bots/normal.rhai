// A fair player. It knows the schoolbook formula for a throw, allows for
// the wind by a rule of thumb, and learns from each miss.

fn aim(view) {
    let s = view.settings;
    let me = view.players[view.me];
    let enemy = view.players[view.enemy];
    let forward = if enemy.x > me.x { 1 } else { -1 };
    let distance = (enemy.x - me.x) * forward;
    let is_battle = "prices" in view;

    // Does the match's mod give it somewhere to go?
    if view.goal != () && view.steps > 0 {
        return #{ walk: view.goal.x - me.x - 4 };
    }
    // In a battle, it backs away from an enemy who is too close
    if is_battle && view.steps > 0 && distance < 45 {
        return #{ walk: -forward * view.steps };
    }
    if view.last == () {
        this.height = first_height(view, me, distance, forward);
        this.extra = 0.0; // pixels to add to the distance
    } else {
        let flown = (view.last.x - me.x) * forward;
        if is_battle && view.last.y < 60 && is_solid(view.last.x, 0) {
            // It hit the roof of a cave, so throw lower
            this.height = max(this.height - 10, 20);
        } else if view.last.result == "building" && flown < distance
                && view.last.y < enemy.y {
            // A building is in the way, so throw higher
            this.height = min(this.height + 6, 79);
        } else {
            // Make up for a part of the miss
            this.extra += max(-40, min(distance - flown, 40)) * 0.4;
        }
    }

    // A higher enemy is as good as a farther one, and a tail wind brings
    // it nearer
    let angle = to_radians(this.height);
    let climb = (me.y - enemy.y) / tan(angle);
    let drift = view.wind * forward * s.wind_power * s.drag * 1.5
        * tan(angle);
    let reach = max(distance + climb + this.extra - drift, 30.0);
    // The formula knows no air, so throw somewhat harder
    let speed = sqrt(reach * s.gravity / sin(2 * angle))
        * (1 + s.drag * (0.5 + tan(angle) / 4)) / s.throw_power;

    #{ angle: if forward > 0 { this.height } else { 180 - this.height },
        speed: speed + random(3) - 1,
        weapon: if is_battle { weapon_for(view, me, enemy) } else { () } }
}

// It keeps the costly weapons until it has found the range.
fn weapon_for(view, me, enemy) {
    if view.last != () && abs(view.last.x - enemy.x) < 35 {
        for weapon in ["fire", "homing", "cluster", "roller"] {
            if (me.weapons[weapon] ?? 0) > 0 {
                return weapon;
            }
        }
    }
    "bomb"
}

fn shop(view) {
    ["homing", "fire", "roller"]
}

// An angle that looks well over the highest roof on the way.
fn first_height(view, me, distance, forward) {
    let degrees = 56;
    for step in range(20, max(distance - 15, 21), 8) {
        let x = min(max(me.x + step * forward, 0), 319);
        let roof = 200 - view.heights[x * view.heights.len() / 320];
        let room = step * (distance - step) / max(distance, 1);
        degrees = max(degrees, to_degrees(atan(me.y + 20 - roof, room)));
    }
    min(degrees, 76)
}

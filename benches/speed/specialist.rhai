// A bot that knows what each weapon is for. It has a shaky hand, as a person does. With no weapon of
// its own, it is the plain bot that the others are measured against.

import "tactics/throws" as throws;

const TREMOR = 0.09;
const ARCS = [45, 55, 65, 75, 35];

fn own_weapon(me) {
    me.weapons.keys().find(|name| name != "bomb" && me.weapons[name] > 0) ?? "bomb"
}

fn aim(view) {
    let me = view.players[view.me];
    let enemy = view.players[view.enemy];
    let weapon = own_weapon(me);
    let way = if enemy.x > me.x { 1 } else { -1 };
    let x = enemy.x + 4;
    let y = enemy.y + 7;
    let is_away = view.goal != () && abs(view.goal.x - me.x - 4) > 14;
    let has_gear = view.things.some(|thing| thing.on == view.me);
    let under_roof = is_solid(x, 0);
    let instant = #{ angle: 90, speed: 50, weapon: weapon };

    if is_away && weapon == "jetpack" { return instant; }
    if is_away && weapon == "rope" && is_solid(me.x, 0) && this.swung_after != me.throws {
        this.swung_after = me.throws + 1;
        return instant + #{ angle: if view.goal.x > me.x { 55 } else { 125 } };
    }
    if is_away && weapon == "teleport" && abs(view.goal.x - me.x - 4) > view.steps + 14 {
        return shaken(throws::towards(view, ARCS, view.goal.x, view.goal.y, view.wind)) + #{ weapon: weapon };
    }
    if is_away && view.steps > 0 { return #{ walk: view.goal.x - me.x - 4 }; }
    // It leaves mines, gas and its own crater behind.
    let danger = view.things.find(|thing| thing.on == () && hypot(thing.x - me.x - 4, thing.y - me.y - 7) < 26);
    if danger != () && view.steps > 0 && view.goal == () {
        return #{ walk: if danger.x > me.x + 4 { -view.steps } else { view.steps } };
    }

    switch weapon {
        "shield" | "parachute" if !has_gear => return instant,
        "medkit" if me.health <= 60 => return instant,
        "laser" if is_in_beam(me, enemy) => return instant + #{ angle: beam_angle(me, enemy) },
        // A wall at the enemy's feet is in the way of the enemy's own throws.
        "wall" if this.built_after != me.throws => {
            this.built_after = me.throws + 1;
            let spot = x - way * 12;
            return shaken(throws::towards(view, ARCS, spot, ground_at(spot, y - 20), view.wind)) + #{ weapon: weapon };
        }
        "roller" => for side in [x - 14, x + 14] {
            if ground_at(side, y - 30) < y {
                x = side;
                y = ground_at(side, y - 30);
            }
        },
        "bouncer" => x -= way * 12,
        "heavy" => x += way * abs(x - me.x) / 9,
        _ => (),
    }
    let shot = throws::towards(view, ARCS, x, y, if weapon == "heavy" { 0 } else { view.wind });
    if weapon == "digger" {
        // A low throw is surer, and the hill in its way does not matter.
        shot = throws::towards(view, [25, 35, 45], x, y, view.wind);
    }
    let thrown = ["airstrike", "bouncer", "cluster", "digger", "dirt", "fire", "heavy", "homing", "mine", "missile",
        "poison", "quake", "roller", "spring"];
    let is_useful = weapon in thrown && !(weapon == "airstrike" && under_roof) && !(weapon == "dirt" && enemy.health < 16);
    shaken(shot) + #{ weapon: if is_useful { weapon } else { "bomb" } }
}

fn shaken(shot) {
    shot + #{ speed: shot.speed * (1 + (random() * 2 - 1) * TREMOR) }
}

fn beam_angle(me, enemy) {
    to_degrees(atan(max(me.y - enemy.y, 0), enemy.x - me.x))
}

fn is_in_beam(me, enemy) {
    let rock = 0;
    for step in 0..100 {
        let share = step / 100.0;
        if is_solid(me.x + 4 + (enemy.x - me.x) * share, me.y + 6 + min(enemy.y - me.y, 0) * share) {
            rock += abs(enemy.x - me.x) / 100.0;
        }
    }
    enemy.y <= me.y + 6 && rock < 76
}

fn steer(view) {
    let me = view.players[view.me];
    if me.weapon == "missile" && !view.bombs.is_empty() {
        let bomb = view.bombs[0];
        let enemy = view.players[view.enemy];
        let seconds = (enemy.y + 7 - bomb.y) / (bomb.vy + 40);
        let miss = enemy.x + 4 - bomb.x - bomb.vx * seconds;
        // A person judges it only roughly, and only on the way down.
        return #{ right: bomb.vy > 0 && miss > 12, left: bomb.vy > 0 && miss < -12 };
    }
    if view.goal == () || view.is_aiming { return; }
    let off = view.goal.x - me.x - 4;
    if me.weapon == "jetpack" {
        let ahead = ground_at(me.x + 4 + sign(off) * 14, 50);
        return #{ right: off > 8, left: off < -8, up: abs(off) > 14 && me.y + 24 > ahead, fire: abs(off) <= 14 };
    }
    let hook = view.things.find(|thing| thing.script == "rope");
    if hook != () {
        let is_past = (me.x - hook.x) * sign(off) > 10 || hook.age > 240;
        return #{ right: off > 0, left: off < 0, up: me.y + 19 > ground_at(me.x + 4, me.y) && !is_past,
            down: is_past, fire: (abs(off) < 12 || is_past) && me.y + 28 > ground_at(me.x + 4, me.y) };
    }
}

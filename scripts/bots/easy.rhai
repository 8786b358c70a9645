// A beginner. It throws harder if the last bomb fell short, softer if it
// went too far, and never thinks of the wind.

fn aim(view) {
    let me = view.players[view.me];
    let enemy = view.players[view.enemy];
    // 1 if the enemy is to the right, -1 if to the left
    let forward = if enemy.x > me.x { 1 } else { -1 };

    if view.last == () {
        // A first guess. "this" remembers it for the next turn
        this.height = 45 + random(20);
        this.speed = view.settings.max_speed * (25 + random(70)) / 100;
    } else if (view.last.x - enemy.x) * forward > 0 {
        this.speed -= 3 + random(8);
    } else if (view.last.x - me.x) * forward < 60
            && view.last.y < me.y + 10 {
        // It hit the building next door, so throw higher
        this.height = min(this.height + 8, 82);
    } else {
        this.speed += 3 + random(8);
    }
    this.speed = max(15, min(this.speed, view.settings.max_speed));

    // Its hand is not steady yet
    #{ angle: if forward > 0 { this.height } else { 180 - this.height },
        speed: this.speed + random(17) - 8,
        weapon: if view.turns % 3 == 0 { "cluster" } else { "roller" } }
}

// Between a battle's rounds. With none left, it throws a plain bomb.
fn shop(view) {
    ["cluster", "roller"]
}

// How the ladder's opponents find a throw. Your bot can import it too.

// Tries each arc, and gives the first that comes down close to x, y.
// If none does, it gives the closest.
fn towards(view, arcs, x, y, wind) {
    let is_right = x > view.players[view.me].x + 4;
    let best = #{ miss: 1e9 };
    for height in arcs {
        let angle = if is_right { height } else { 180 - height };
        let speed = speed_for(angle, x, y, wind)
            ?? view.settings.max_speed;
        let end = landing_of(angle, speed, wind);
        let miss = hypot(end.x - x, end.y - y);
        if miss < best.miss {
            best = #{ angle: angle, speed: speed, miss: miss };
        }
        if miss < 12 { break; }
    }
    #{ angle: best.angle, speed: best.speed }
}

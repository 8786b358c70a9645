fn is_wall(level, x, y) { level.get(x, y) == 1 }
fn work() {
    let level = grid(120, 25, 0);
    for y in 0..25 { for x in 0..120 { level.set(x, y, (x * y) % 3); } }
    let walls = 0;
    for i in 0..30000 { if is_wall(level, i % 120, i % 25) { walls += 1; } }
    walls
}

const SPEED = 0.5;

fn create(number) { #{ x: number * 7 % 320 * 1.0, y: number * 13 % 200 * 1.0 } }

fn step(game) {
    let dx = game.hero.x - this.x;
    let dy = game.hero.y - this.y;
    this.x += sign(dx) * SPEED;
    this.y += sign(dy) * SPEED;
    if abs(dx) < 4 && abs(dy) < 4 { game.hits += 1; }
}

// 150 enemies and 100 bullets, each a map, that move, collide and are drawn.
fn enemy() { #{ x: random(310), y: random(60), width: 8, height: 8, vx: random() * 2 - 1, vy: 0.3 } }
fn bullet() { #{ x: random(320), y: 199, width: 2, height: 4, vx: 0, vy: -3 } }
fn step() {
    this.x += this.vx;
    this.y += this.vy;
    if this.x < 0 || this.x > 312 { this.vx = -this.vx; }
    this.y < 0 || this.y > 200
}
let alien = sprite(array_of(8, ".AA22AA."));
let shot = sprite(array_of(4, "EF"));
let enemies = [];
let bullets = [];
for i in 0..150 { enemies.push(enemy()); }
for i in 0..100 { bullets.push(bullet() + #{ y: random(200) }); }
let score = 0;
loop {
    clear_device();
    for i in 0..enemies.len() {
        if enemies[i].step() { enemies[i] = enemy(); }
        put_sprite(enemies[i].x, enemies[i].y, alien);
    }
    for i in 0..bullets.len() {
        if bullets[i].step() { bullets[i] = bullet(); }
        put_sprite(bullets[i].x, bullets[i].y, shot);
    }
    for pair in collisions(enemies, bullets) {
        enemies[pair[0]] = enemy();
        bullets[pair[1]] = bullet();
        score += 1;
    }
    out_text_xy(0, 0, `${score}`);
    wait_frame();
}

// Particles: dust, crumbs, points and enemies that were knocked out.
// They are only for show, and touch nothing.

import "rooftops/lettering" as lettering;

fn spark(box, dx, dy, life) {
    #{ x: box.x + box.width / 2, y: box.y + box.height / 2, dx: dx,
        dy: dy, weight: 0.06, life: life, color: WHITE, kind: "dot" }
}

// A ring that flies apart.
fn burst(box, color, count) {
    let ring = [];
    for i in 0..count {
        let turn = 2 * PI() * i / count;
        let speed = count / 14.0 + 0.4 + i % 2 * 0.4;
        ring.push(spark(box, speed * cos(turn), speed * sin(turn) - 0.6,
            14 + count) + #{ color: color });
    }
    ring
}

fn dust(box) {
    let puffs = [];
    for dx in [-0.9, -0.4, 0.4, 0.9] {
        puffs.push(spark(box, dx, -0.6, 14) + #{ y: box.y + box.height });
    }
    puffs
}

fn number(box, points) {
    spark(box, 0.0, -0.5, 40)
        + #{ kind: "number", text: `${points}`, weight: 0.0 }
}

fn knocked_out(enemy) {
    spark(enemy, 0.6, -2.5, 70)
        + #{ kind: "sprite", pose: enemy.pose, weight: 0.2 }
}

fn drift() {
    this.for_each(|| {
        this.dy += this.weight;
        this.x += this.dx;
        this.y += this.dy;
        this.life -= 1;
    });
    this.retain(|one| one.life > 0);
}

fn draw(sparks, art) {
    for one in sparks {
        switch one.kind {
            "number" => lettering::small(one.x, one.y - 16, one.text),
            "sprite" => put_sprite(one.x - 8, one.y - 8, art[one.pose],
                #{ flip_y: true, angle: one.life * 4 }),
            _ => {
                let size = if one.life > 7 { 1 } else { 0 };
                set_ink(one.color);
                bar(one.x, one.y, one.x + size, one.y + size);
            }
        }
    }
}

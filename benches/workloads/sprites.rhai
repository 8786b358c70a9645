// A scrolling tile map, and 1,000 moving sprites of 16x16, every other one flipped.
let ship = sprite(array_of(16, "....EEEE4F4F...."));
let tiles = [sprite(grid(16, 16, BLUE)), sprite(grid(16, 16, GREEN))];
let level = grid(200, 40);
level.noise(0, 1);
let xs = [];
let ys = [];
for i in 0..1000 { xs.push(random(304)); ys.push(random(184)); }
for frame in 0..100000 {
    set_camera(frame % 2000, frame % 300);
    put_map(0, 0, level, tiles);
    set_camera(0, 0);
    for i in 0..1000 {
        xs[i] = (xs[i] + 1) % 304;
        put_sprite(xs[i], ys[i], ship, #{ flip_x: i % 2 == 0 });
    }
    wait_frame();
}

// A fire on a grid. Each cell holds its heat, from 0 to 63, and a few
// calls a frame change all 64,000 of them.

const HOTTEST = 63;
const FIRST_COLOR = 64; // the flames use the colours from here on

fn main() {
    let colors = flame_colors();
    let heat = grid(320, 204);
    let embers = grid(320, 4);
    // Patches of cooler air, which tear the flames apart
    let air = grid(320, 204);
    air.noise(-5, 1, 9);
    // A sum of four cells becomes their mean
    let quarters = [];
    for sum in 0..=4 * HOTTEST {
        quarters.push((sum + 1) / 4);
    }
    while !key_hit("esc") {
        embers.noise(25, HOTTEST + 20, 6);
        heat.paste(0, 200, embers);
        // Heat comes from below
        heat = heat.neighbours([0, 0, 0, 0, 1, 0, 1, 1, 1], true);
        heat.add(air);
        heat.remap(quarters);
        heat.shift(0, -1, 0);
        air.shift(0, -3);
        put_grid(0, 0, heat, #{ colors: colors });
        wait_frame();
    }
    halt();
}

// From black through red and yellow to white.
fn flame_colors() {
    let colors = [];
    for heat in 0..=HOTTEST {
        let color = FIRST_COLOR + heat;
        set_rgb_palette(color, min(heat * 3, 63),
            clamp(heat * 2 - 30, 0, 63), clamp(heat * 4 - 190, 0, 63));
        colors.push(color);
    }
    colors
}

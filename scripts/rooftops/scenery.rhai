// The city behind the roofs. The further away a layer is, the more
// slowly it slides by, and that makes the picture deep.

import "rooftops/places" as places;

// Softer shades of the 16 colours that the sprites are drawn in
const INKS = [0x181020, 0x283868, 0x288850, 0x389098, 0xB03838, 0x783860,
    0xC07840, 0xB8B0B8, 0x605868, 0x5080E0, 0x78D060, 0xA0E0F0, 0xF89848,
    0xF888B0, 0xFFE070, 0xFFF8F0];

// Where each of a place's lists of colours goes in the palette
const SKY = 32;
const FAR = 40;
const NEAR = 44;
const SEA = 48;
const GLINT = 49;
const SUN = 50;
const CLOUD = 51;

fn set_colors(first, colors) {
    for (color, i) in colors {
        set_rgb_palette(first + i, (color >> 18) & 63, (color >> 10) & 63,
            (color >> 2) & 63);
    }
}

// One grey sprite serves for any distance and any hour.
fn tint(picture, first) {
    recolor(picture, [DARK_GRAY, LIGHT_GRAY, YELLOW],
        [first, first + 1, first + 2])
}

// Does the slow work once, and gives what draw needs.
fn prepare(art, number) {
    let place = places::of_level(number);
    set_colors(0, INKS);
    set_colors(SKY, place.sky);
    set_colors(FAR, place.far);
    set_colors(NEAR, place.near);
    set_colors(SEA, place.rest);
    let sights = [];
    for sight in place.sights {
        sights.push([tint(art[sight[0]], FAR), sight[1]]);
    }
    let street = [];
    for name in place.street {
        street.push(tint(art[name], NEAR));
    }
    // In full colour, the ferry would look like something to jump on
    let far = FAR;
    let ferry = recolor(art.ferry, [WHITE, LIGHT_BLUE, BLACK],
        [far + 1, far, NEAR]);
    #{ sky: paint_sky(place), sights: sights, street: street,
        shore: tint(art.houses, far), ferry: tint(ferry, far),
        cloud: recolor(art.cloud, [WHITE, LIGHT_GRAY],
            [CLOUD, CLOUD + 1]),
        sun_x: place.sun[0], tune: place.tune }
}

fn paint_sky(place) {
    let sky = SKY;
    gradient([sky, sky + 1, sky + 2, sky + 3, sky + 4], 7);
    let sun = place.sun;
    set_ink(SUN);
    fill_ellipse(sun[0], sun[1], sun[2] * 1.2, sun[2]);
    if place.is_night {
        // A bite of sky makes the moon a crescent
        set_ink(sky + 1);
        fill_ellipse(sun[0] - 6, sun[1] - 3, sun[2], sun[2] - 2);
        for i in 0..70 {
            put_pixel(i * i * 37 % 317, i * 53 % 97, [7, 9, 15][i % 3]);
        }
    }
    get_image(0, 0, 319, 199)
}

// The camera is at x, and this many pixels above its lowest.
fn draw(scene, x, height, time) {
    let horizon = 122 + trunc(min(height, 400) / 12);
    put_image(0, 0, scene.sky);
    for i in 0..4 {
        let drift = x / 20 + time / (14.0 + i * 3);
        put_sprite(wrap(i * 137 - drift), 18 + i * 41 % 60, scene.cloud,
            #{ flip_x: odd(i) });
    }
    for sight in scene.sights {
        put_sprite(wrap(sight[1] - x / 10),
            horizon - image_height(sight[0]) - 4, sight[0]);
    }
    for i in 0..8 {
        put_sprite(wrap(i * 64 - x / 10), horizon - 26, scene.shore,
            #{ flip_x: odd(i) });
    }
    draw_sea(horizon, scene.sun_x, x, time);
    put_sprite(wrap(200 - x / 6 + time / 8.0), horizon - 9, scene.ferry);
    if scene.street.is_empty() { return; }
    for i in 0..8 {
        put_sprite(wrap(i * 64 - x / 3), 136 + height / 5,
            scene.street[i % 2], #{ flip_x: i % 3 == 0 });
    }
}

fn draw_sea(horizon, sun_x, x, time) {
    set_ink(SEA);
    bar(0, horizon, 319, 199);
    set_color(GLINT);
    for i in 0..18 {
        let y = horizon + 2 + i * 4;
        let size = 3 + i / 2 + 3 * sin(time / 15.0 + i * 2);
        let wave = wrap(i * 197 - x * (i + 5) / 40);
        line(wave, y, wave + size, y);
        line(sun_x - size, y, sun_x + size, y);
    }
}

// What leaves on the left comes back on the right, 512 pixels on.
fn wrap(x) {
    ((floor(x).to_int() + 64) & 511) - 64
}

for color in 0..256 {
    set_ink(color);
    bar(color % 16 * 12, color / 16 * 12, color % 16 * 12 + 10.5, color / 16 * 12 + 10.4);
}
set_fill_style(HATCH_FILL, rgb(200, 100, 30));
bar(200, 10, get_max_x() - 10, 60);
put_pixel(250, 100, get_pixel(13, 13));

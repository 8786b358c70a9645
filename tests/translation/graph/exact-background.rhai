set_bk_color(GREEN);
clear_device();
set_bk_color(BLUE);
set_view_port(20, 20, 99, 99, true);
clear_view_port();
put_pixel(5, 5, BLACK);

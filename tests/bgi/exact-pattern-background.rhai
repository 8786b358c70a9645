set_bk_color(1);
set_fill_style(4, 14);
bar(11, 11, 90, 60);
set_fill_style(0, 4);
bar(100, 11, 190, 60);

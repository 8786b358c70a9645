set_view_port(13, 21, 250, 170, true);
set_fill_style(8, 10);
bar(5, 5, 90, 60);
set_line_style(3, 0, 1);
line(3, 80, 200, 80);
line(120, 3, 120, 140);

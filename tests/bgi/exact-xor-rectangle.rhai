set_fill_style(1, 4);
bar(0, 0, 100, 100);
set_write_mode(1);
rectangle(20, 20, 150, 150);
move_to(200, 20);
line_to(250, 20);
line_to(250, 90);

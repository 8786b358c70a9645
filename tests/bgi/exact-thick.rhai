set_line_style(0, 0, 3);
rectangle(20, 20, 150, 150);
line(200, 20, 200, 100);
set_line_style(3, 0, 3);
line(181, 150, 300, 150);

set_line_style(3, 0, 1);
line(21, 10, 203, 10);
line(203, 20, 21, 20);
line(10, 37, 10, 150);
line(20, 150, 20, 37);
set_line_style(4, 61689, 1);
line(35, 40, 190, 40);
set_line_style(2, 0, 1);
rectangle(53, 61, 171, 133);

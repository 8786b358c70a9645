set_aspect_ratio(5, 6);
set_line_style(0, 0, 3);
circle(80, 100, 40);
set_line_style(0, 0, 1);
arc(200, 100, 60, 300, 45);
ellipse(160, 170, 0, 360, 100, 8);

InitGraph(DETECT, 0, "");
SetColor(LightRed);
arc(320, 240, 300, 60, 100);
SetFillStyle(SolidFill, Blue);
fill_poly([[10, 10], [200, 30], [90, 150]]);
Rectangle(0, 0, GetMaxX(), GetMaxY());
CloseGraph();

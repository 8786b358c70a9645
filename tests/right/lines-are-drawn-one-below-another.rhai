fn list(y) {
    out_text_xy(0, y, "a");
    y += 10;
    out_text_xy(0, y, "b");
    y += 10;
}
list(0);

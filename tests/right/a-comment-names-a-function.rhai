// TODO: write fn area(w, h)
fn area(r) { r * r }
print(area(2));

fn is_blank(x) { x == 0 || x == "" }
print(is_blank("a"));

fn find(d, x) { for (item, i) in d { if item == x { return i; } } }
let at = find([1], 2);
if at == () { print("none"); } else { print(at); }

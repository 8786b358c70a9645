fn bump() { count += 1; }
let count = 0;
bump!();
print(count);

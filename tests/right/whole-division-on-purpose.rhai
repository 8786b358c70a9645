let low = 0;
let high = 9;
let d = [0, 1, 2, 3, 4];
print(d[(low + high) / 2]);

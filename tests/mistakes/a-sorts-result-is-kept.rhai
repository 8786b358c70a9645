let d = [3, 1, 2];
let sorted = d.sort(); // <-
print(sorted);

let a = 0;
let b = 0;
let total = a + b; // <-
a = read_int(); // <-
b = read_int(); // <-
print(total);
// input: 3
// input: 4

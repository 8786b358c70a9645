let a = 3;
let b = 4;
print("Sum: " + a + b); // <-

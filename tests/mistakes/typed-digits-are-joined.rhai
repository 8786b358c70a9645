// input: 3
// input: 4
let a = read_line("? ");
let b = read_line("? ");
print(a + b); // <-

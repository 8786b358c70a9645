// input: 3
let n = read_line("? ");
print(n * 2); // <-

// input: 5
let n = read_line("? ");
n = parse_int(n);
print([n].contains(5));

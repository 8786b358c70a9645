// input: 3 4|abc|2.5|-7|3,5 -1|x 1| Ayşe Işık |8 9|1|2|3
let a = read_int("a? ");
let b = read_int("b? ");
print(a - b);
print(read_int());
print(read_float("x? ") + read_float("y? "));
print(read_line());
let name = read_line("Adınız? ");
print(`[${name}] ${name.len()}`);
print(read_int() + read_line());
loop {
    print(read_int("more? "));
}

// input: 3 4|abc def|2.5|-7|3,5   1e2|x|,5|  8 |9000000000|2
print(read_int("a? ") - read_int("b? "));
print(read_int());
print(read_float("x? ") + read_float("y? "));
print(read_float());
loop {
    print(read_int("Sıradaki? "));
}

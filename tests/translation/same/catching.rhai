// not in: c
fn checked(n) {
    if n < 0 { throw "negative: " + n; }
    n
}

fn number_in(text) {
    try { return parse_int(text); } catch { return -1; }
}

try {
    print("got " + checked(1));
    print("got " + checked(-1));
} catch (why) {
    print(why);
}
print(`${number_in("12")} ${number_in("x")} ${number_in("")}`);
let zero = 0;
try { print(1 / zero); } catch { print("no division"); }
try { print([1][zero + 3]); } catch { print("no item"); }

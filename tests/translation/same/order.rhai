// Operands are worked out from the left, and && and || skip.

let count = 0;

fn next() {
    count += 1;
    write("<", count, ">");
    count
}

fn pair(a, b) { a * 10 + b }
fn is_even(n) { if n == 0 { true } else { is_odd(n - 1) } }
fn is_odd(n) { n != 0 && is_even(n - 1) }
fn depth(n) { if n == 0 { 0 } else { 1 + depth(n - 1) } }
fn kind(n) {
    switch n {
        0 => "none",
        1 | 2 => "few",
        3..=9 => "some",
        _ => "many",
    }
}
fn must(n) {
    if n > 0 { return n; }
    halt();
}

print(pair(next(), next()));
print(count + next() - count);
print("a" + next() + "b" + count + next());
print([next(), count, next()]);
count += next();
let a = [0, 0, 0];
a[next() % 3] += next();
print(a);
print(false && next() > 0 || next() > 0);
while next() + next() < 50 { write("."); }
let turns = 0;
do {
    turns += 1;
    if turns % 2 == 1 { continue; }
    write("e");
} until next() - next() + turns > 2;
do { turns -= 1; if turns == 2 { continue; } write(turns); } while turns > 0;
print(turns > 0 && (if next() > 0 { let k = next(); k > 1 } else { false }));
let stack = [1, 2, 3];
print(stack.pop() - stack.pop());
stack.push(stack.pop() * 5);
stack.insert(0, stack.pop() + 1);
print(stack);
print(`${is_even(10)} ${depth(3000)} ${kind(0)} ${kind(2)} ${kind(9)} ${kind(10)}`);
for i in 0..9 {
    switch i {
        1 => continue,
        2 if count < 0 => write("never"),
        4 => break,
        _ => write(i),
    }
    switch i {
        0 => { let z = 5; write(z); }
        2 | 3 => write("x"),
    }
}
switch "b" { "a" => print("A"), "b" => print("B") }
let size = if count > 100 { "large" } else if count > 10 { "middle" } else { "small" };
print(size);
print({ let inner = 2; inner * 3 });
print(must(1));
print(must(0));
print("never");

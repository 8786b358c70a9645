// What a compiler takes badly when it is written in the obvious way.

const N = -5;
const LETTER = 'ç';
let chosen = if N < 0 { let k = 2; k * 2 } else { 3 };
fn nothing() {}
fn twice_chosen() { chosen * 2 - N }

nothing();
print(twice_chosen());
switch 'ç' { 'ç' => print(LETTER), _ => {} }
for x in [] { print(x); }
for c in "x" { print(c); }
if true {} else {}
print("$@{0}#{«a|b» %");
print("x"[0]);
print(- -N + -(N + 1));
print(!(N > 1) == true);
print(N == N);
print(());
let large = 16777217;
print(large / 3.0);
print("a b".split(" ").pop());

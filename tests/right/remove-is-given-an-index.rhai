let a = [2, 1, 0];
a.remove(1);
let b = [3];
for i in 0..9 { b.push(i); }
b.remove(3);
print(a + b);

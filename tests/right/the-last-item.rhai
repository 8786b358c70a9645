let d = [1, 2, 3];
print(d[-1]);
for i in 1..d.len() { print(d[i] - d[i - 1]); }

let x = 0.0;
for n in 1..9 { x = 1.0 / n; if x < 0.2 { print(n); } }
print(0.1 + 0.2 - 0.3 == 0.0);

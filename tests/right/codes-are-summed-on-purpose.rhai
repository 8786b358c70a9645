let sum = 0;
for c in "123" { sum += c.to_int() - 48; }
for c in "abc" { sum += c.to_int(); }
print(sum);

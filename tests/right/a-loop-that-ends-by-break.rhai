let going = true;
let n = 0;
while going { n += 1; if n == 3 { break; } }
print(n);

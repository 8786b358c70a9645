// shows: to_number(c)
let n = 123;
let sum = 0;
for c in n.to_string() { sum += c.to_int(); } // <-
print(sum);

// shows: 1.0 * 1 / i
let sum = 0.0;
for i in 1..=4 { sum += 1 / i; } // <-
print(sum);

// shows: .0
let total = 7;
let average = total / 2 * 1.0; // <-
print(average);

// shows: read_int
// input: 5
let n = 0;
readln(n); // <-
print(n * 2);

// shows: 0..n%9
let n = 12;
for (i = 0; i < n%9; i++) { print(i); } // <-

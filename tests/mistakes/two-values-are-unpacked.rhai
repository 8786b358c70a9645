fn pair() { [1, 2] }
let x = 0;
let y = 0;
[x, y] = pair(); // <-
// shows: [0]

// shows: push(
let d = [];
d[0] = 5; // <-

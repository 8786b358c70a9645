// shows: let b
let a = 1, b = 2; // <-

// shows: 3.14
let pi = 3,14; // <-

// shows: array_of(
let d[10]; // <-

// shows: 1000000
let people = 1,000,000; // <-

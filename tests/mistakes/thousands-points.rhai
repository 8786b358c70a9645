let people = 1.000.000; // <-
// shows: 1000000

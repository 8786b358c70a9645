let first mark = 50; // <-
// shows: first_mark

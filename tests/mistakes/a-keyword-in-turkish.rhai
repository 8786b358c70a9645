let x = 1;
eğer x > 0 { print(x); } // <-
// shows: if

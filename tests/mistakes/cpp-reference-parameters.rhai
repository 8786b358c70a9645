fn swap(&a, &b) { let t = a; a = b; b = t; } // <-
// shows: share

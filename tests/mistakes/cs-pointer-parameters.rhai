// shows: share
fn swap(*a, *b) { } // <-

write("One/nTwo/n"); // <-
// shows: \n

print(sin(30)); // <-
// shows: to_radians

let d = [1, 2, 3];
print(d(1)); // <-
// shows: d[1]

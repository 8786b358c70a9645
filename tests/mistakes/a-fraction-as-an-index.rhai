// shows: to_int
let d = [1, 2, 3];
print(d[floor(1.5)]); // <-

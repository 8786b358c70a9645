// shows: print([a, 2])
let a = 1;
print((a, 2)); // <-

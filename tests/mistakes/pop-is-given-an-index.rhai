// shows: a.remove(i)
let a = [3, 1, 2];
a.pop(0); // <-

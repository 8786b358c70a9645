// shows: len()
let d = [1, 2];
print(d.length); // <-

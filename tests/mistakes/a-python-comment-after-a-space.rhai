// shows: // count
let n = 1; # count // <-
print(n);

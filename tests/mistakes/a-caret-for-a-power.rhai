// shows: **
print(5 ^ 2); // <-

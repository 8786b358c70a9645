// shows: 7 * 24
print(7 x 24); // <-

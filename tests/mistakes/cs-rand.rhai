// shows: random(
print(rand() % 6); // <-

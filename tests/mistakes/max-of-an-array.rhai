// shows: reduce
print(max([1, 2, 3])); // <-

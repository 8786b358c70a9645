// shows: -((x - 1) ** 2)
let x = 3;
print(-(x - 1) ** 2); // <-

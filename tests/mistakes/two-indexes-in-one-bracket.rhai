// shows: a[1][0]
let a = [[1], [2]];
print(a[1, 0]); // <-

// shows: to_number(c)
let c = '7';
print(c - '0'); // <-

// shows: 4 !in a
let a = [1, 2, 3];
if 4 not in a { print("no"); } // <-

// shows: (a & b) == c
let a = 6;
if a & 1 == 0 { print("even"); } // <-

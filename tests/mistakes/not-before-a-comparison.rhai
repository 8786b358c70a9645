// shows: !(x == 3)
let x = 3;
if !x == 3 { print(1); } // <-

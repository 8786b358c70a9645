// shows: ==
let s = 3;
if s%2=0 { print(s); } // <-

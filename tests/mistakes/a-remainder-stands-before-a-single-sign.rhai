// shows: s%3==0 && t ==
let s = 3; let t = 1;
if s%3==0 && t = 1 { print(s); } // <-

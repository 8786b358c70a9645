// shows: if x > 0 {
let x = 5;
if x > 0 print("e"); // <-

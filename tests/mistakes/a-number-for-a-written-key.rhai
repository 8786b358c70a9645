// shows: "101"
let names = #{ 101: "Ali" }; // <-

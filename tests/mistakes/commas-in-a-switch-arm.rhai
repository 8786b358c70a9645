// shows: 1 | 2 =>
let x = 2;
switch x { 1, 2 => print("a"), _ => print("b") } // <-

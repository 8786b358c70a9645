// shows: 2
let x = 2;
switch x { 2.0 => print("two"), _ => print("other") } // <-

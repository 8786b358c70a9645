// shows: 7 / 2.0
let x = 2;
switch x { 2.5 => print("half"), _ => print("other") } // <-

// shows: let
const FIXED = [1];
fn push(x) { print(x); }
push(1);
FIXED.push(2); // <-

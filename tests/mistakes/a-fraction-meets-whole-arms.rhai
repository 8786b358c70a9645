let mean = 55 * 0.4 + 70 * 0.6;
switch mean / 10 { // <-
    6 => print("CC"), // <-
    _ => print("FF")
}
// shows: to_int

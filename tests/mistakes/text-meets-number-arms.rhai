// shows: read_int
// input: 1
switch read_line("? ") { // <-
    1 => print("one"), // <-
    _ => print("other"),
}

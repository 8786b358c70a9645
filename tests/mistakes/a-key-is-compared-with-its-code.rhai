// shows: "esc"
let key = read_key();
if key == 27 { // <-
    print("bye");
}

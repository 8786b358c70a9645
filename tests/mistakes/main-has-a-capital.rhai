// shows: main
fn Main() { // <-
    print("hello");
}

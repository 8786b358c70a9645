// shows: twice(a)
fn twice(int a) { // <-
    a * 2
}

// shows: range(
for i in 3..0 { // <-
    print(i);
}

// shows: loop
while (1) { // <-
    break;
}

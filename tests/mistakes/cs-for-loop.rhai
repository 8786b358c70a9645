// shows: 0..10
for (int i = 0; i < 10; i++) { // <-
    print(i);
}

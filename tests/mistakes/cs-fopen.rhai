let f = fopen("a.txt", "w"); // <-
// shows: write_text

log("start"); // <-
// shows: print("start")

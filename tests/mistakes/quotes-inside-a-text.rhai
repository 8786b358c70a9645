print("Ali said "hello" twice"); // <-
// shows: \"

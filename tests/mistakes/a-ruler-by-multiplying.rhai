// shows: s.pad(30, "=")
print("=" * 30); // <-

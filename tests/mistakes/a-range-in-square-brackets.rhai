// shows: 1..=5
for i in [1..5] { print(i); } // <-

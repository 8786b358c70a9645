// shows: marks[1]
let marks = share([70, 95]);
print(marks[marks.len()]); // <-

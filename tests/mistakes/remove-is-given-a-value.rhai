// shows: a.remove(a.index_of(20))
let a = [10, 20, 30];
a.remove(20); // <-
print(a);

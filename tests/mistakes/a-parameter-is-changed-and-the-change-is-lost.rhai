// shows: share
fn add(list, x) {
    list.push(x); // <-
}
let marks = [];
add(marks, 70);
print(marks);

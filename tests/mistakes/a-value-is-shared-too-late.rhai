// shows: let list = share(
fn add(list) { list.push(1); }
let list = [];
add(share(list)); // <-
print(list);

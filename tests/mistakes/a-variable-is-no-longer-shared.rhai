// shows: list = share(list.filter
fn add(list) { list.push(1); }
let list = share([2]);
list = list.filter(|x| x > 1); // <-
add(list);
print(list);

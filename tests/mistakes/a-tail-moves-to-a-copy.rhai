// shows: let node = share(
let head = share(#{ value: 0, next: () });
let tail = head;
fn add(value) {
    let node = #{ value: value, next: () };
    tail.next = node;
    tail = node; // <-
}
add(1);
add(2);
print(head);

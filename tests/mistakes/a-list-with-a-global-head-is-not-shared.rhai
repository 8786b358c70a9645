// shows: let node = share(
let head = ();
fn add(value) {
    let node = #{ value: value, next: () };
    if head == () { head = node; return; }
    let p = head;
    while p.next != () { p = p.next; }
    p.next = node; // <-
}
add(1);
add(2);
print(head);

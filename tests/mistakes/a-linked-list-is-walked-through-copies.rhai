let head = #{ value: 1, next: () };
let p = head;
while p.next != () { p = p.next; }
p.next = #{ value: 2, next: () }; // <-
print(head);
// shows: share

// shows: let b = share(
let a = #{ value: 1, next: () };
let b = #{ value: 2, next: () };
a.next = b;
b.next = #{ value: 3, next: () }; // <-
print(a);

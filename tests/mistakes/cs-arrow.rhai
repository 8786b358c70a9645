// shows: p.value
let p = share(#{ value: 1 });
print(p->value); // <-

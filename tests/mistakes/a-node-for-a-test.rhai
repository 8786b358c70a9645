// shows: p != ()
let p = share(#{ next: () });
while p { p = p.next; } // <-

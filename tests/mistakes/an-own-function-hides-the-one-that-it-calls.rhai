fn push(x) { this.items.push(x); } // <-
let stack = #{ items: [] };
stack.push(3);
// shows: my_push

// shows: to_int
let n = 49;
for i in 2..sqrt(n) { // <-
    print(i);
}

// shows: ==
let a = 1;
if (a = 5) { // <-
    print("five");
}

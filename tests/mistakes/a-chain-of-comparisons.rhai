// shows: &&
let x = 50;
if 1 < x < 10 { // <-
    print("between");
}

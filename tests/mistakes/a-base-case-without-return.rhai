// shows: return 1;
fn f(n) {
    if n == 0 { 1 } // <-
    n * f(n - 1)
}
print(f(3));

// shows: return [b, a]
fn turned(a, b) {
    return (b, a); // <-
}
print(turned(1, 2));

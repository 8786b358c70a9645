// shows: ?? 0
let counts = #{};
for word in ["a", "b"] {
    counts[word] += 1; // <-
}
print(counts);

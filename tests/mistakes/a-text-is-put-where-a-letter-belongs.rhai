let s = "abc";
s[0] = chr(66); // <-
print(s);
// shows: [0]

let names = #{};
names[101] = "Ali"; // <-
// shows: 101.to_string()

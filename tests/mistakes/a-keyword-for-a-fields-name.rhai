let spell = #{ until: 4 }; // <-
// shows: "until"

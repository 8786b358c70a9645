// shows: RED
set_ink(KIRMIZI); // <-

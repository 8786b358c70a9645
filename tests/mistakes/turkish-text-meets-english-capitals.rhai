let city = read_line("? ");
if city.to_upper() == "İSTANBUL" { print("yes"); } // <-
// shows: to_upper_tr
// input: istanbul

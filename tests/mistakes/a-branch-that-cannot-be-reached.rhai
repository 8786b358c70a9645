let n = read_int("? ");
if n >= 50 { print("pass"); }
else if n >= 85 { print("good"); } // <-
// input: 95

fn go(a, b) { abs(a * b) } // <-

let i = 5;
while i < 1 { // <-
    i -= 1;
}

let i = 0;
while i < 5 {
    if i == 2 { continue; } // <-
    i += 1;
}

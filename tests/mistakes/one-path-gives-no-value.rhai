fn sign_of(x) { // <-
    if x > 0 {
        return "plus";
    } else if x < 0 {
        return "minus";
    }
}
print(sign_of(0) + "!"); // <-

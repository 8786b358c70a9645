fn is_prime(n) {
    for i in 2..n { // <-
        if n % i == 0 { return false; } else { return true; } // <-
    }
    true
}
print(is_prime(9));

let n = 0;
do {
    n += 1;
    if n == 3 { continue; } // <-
} while n < 3;
print(n);

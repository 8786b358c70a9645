let total = 0;
for i in 1..=5 {
    total = 0; // <-
    total += i;
}
print(total);

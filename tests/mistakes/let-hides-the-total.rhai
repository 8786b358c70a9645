let total = 0;
for i in 1..=5 {
    let total = total + i; // <-
}
print(total);

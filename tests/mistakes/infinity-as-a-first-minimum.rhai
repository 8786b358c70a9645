let least = 1.0 / 0.0;
for x in [3.5, 1.5] {
    if x < least { least = x; } // <-
}
print(least);

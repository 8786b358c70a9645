fn has_even(d) {
    for x in d { if x % 2 == 0 { return true; } }
    false
}
print(has_even([1, 2]));

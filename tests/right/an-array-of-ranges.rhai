for part in [1..3, 7..9] {
    for i in part { print(i); }
}

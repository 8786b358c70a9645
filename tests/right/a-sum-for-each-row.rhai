for row in [[1, 2], [3, 4]] {
    let total = 0;
    for x in row { total += x; }
    print(total);
}

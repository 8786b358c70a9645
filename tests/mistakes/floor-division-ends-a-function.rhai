fn half(n) {
    /* // <- */ return n // 2
}
print(half(8));

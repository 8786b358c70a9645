print(5 ^ 2); // no warning
// uyarı yok
print(7 ^ 2);

fn digits(n) { let count = 0; while n > 0 { n /= 10; count += 1; } count }
print(digits(120));

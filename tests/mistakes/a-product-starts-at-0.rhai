let f = 0; // <-
for i in 1..=5 { f = f * i; } // <-
print(f);

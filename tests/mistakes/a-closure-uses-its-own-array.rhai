let d = [1, 2];
print(d.map(|x| x * d.len())); // <-

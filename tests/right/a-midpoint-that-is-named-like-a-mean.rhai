let d = [1, 3, 5, 7, 9];
let low = 0;
let high = d.len() - 1;
let ortalama = (low + high) / 2;
print(d[ortalama]);

let key = 5;
let c = key ^ 3;
print(c ^ key);

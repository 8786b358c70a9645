let h = 9 // 2; // <- ;
print(h);

let a = 7;
/* // <- */ let h = a // 2
print(h);

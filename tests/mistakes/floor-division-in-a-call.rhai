let a = 7;
let b = 2;
/* // <- */ print(a // b);

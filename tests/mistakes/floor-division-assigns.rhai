// shows: /=
let n = 123;
for i in 0..3 {
    print(n % 10);
    /* // <- */ n //= 10;
}

let moves = 0;
fn hanoi(n) { if n > 0 { hanoi(n - 1); moves += 1; hanoi(n - 1); } }
hanoi(3);
print(moves);

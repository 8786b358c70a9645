let score = 0;
fn win() {
    score += 1;
}
win();

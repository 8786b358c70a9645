// input: 7
fn is_right(guess) {
    guess == 7 // <-
}
print(is_right(7));
print(is_right(read_line("? ")));

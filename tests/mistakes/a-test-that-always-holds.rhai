// input: e
let answer = read_line("? ");
if answer != "e" || answer != "h" { // <-
    print("again");
}

let die = random(6);
if die == 6 { // <-
    print("six");
}

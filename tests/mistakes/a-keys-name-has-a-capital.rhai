if read_key() == "Enter" { // <-
    print(1);
}

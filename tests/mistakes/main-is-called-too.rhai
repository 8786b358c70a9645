fn main() {
    print("hello");
}
main(); // <-

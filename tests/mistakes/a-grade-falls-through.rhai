fn grade(mark) {
    if mark >= 50 {
        return "pass";
    }
}
print(`It is a ${grade(30)}`); // <-

// A class register with a menu, kept in a file.
const FILE = "students.txt";
let students = [];

fn load() {
    if !file_exists(FILE) { return; }
    for line in read_lines(FILE) {
        let parts = line.split(";");
        students.push(#{ number: parse_int(parts[0]), name: parts[1] });
    }
}

fn save() {
    let text = "";
    for student in students { text += `${student.number};${student.name}` + "\n"; }
    write_text(FILE, text);
}

fn find(number) {
    for i in 0..students.len() {
        if students[i].number == number { return i; }
    }
    -1
}

fn add() {
    let number = read_int("");
    if find(number) >= 0 { print("taken"); return; }
    students.push(#{ number: number, name: read_line("") });
}

fn main() {
    load();
    let choice = 0;
    do {
        choice = read_int("");
        switch choice {
            1 => add(),
            2 => { students.remove(find(read_int(""))); }
            3 => for student in students { print(`${student.number} ${student.name}`); },
        }
    } while choice != 0;
    save();
}

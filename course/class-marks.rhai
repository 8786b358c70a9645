/*
--- title en A table in a file
--- title tr Dosyadaki tablo
--- place 10.4
--- lesson en
A spreadsheet can save its table as a CSV file: a line for each row, with
semicolons or commas between the cells.

`read_csv` gives such a file as an array of rows. Each row is an array of
cells, and each cell is a text.

This task brings together much of what you know: a function, a loop, a
decision, arrays and a file. Build it in small steps, and run it after
each.
--- lesson tr
Hesap tablosu programları, tabloyu CSV dosyası olarak kaydedebilir. Bu
dosyanın her satırında hücreler noktalı virgülle ya da virgülle ayrılır.

`read_csv` dosyayı satırlardan oluşan bir dizi olarak verir. Her satır bir
hücre dizisi, her hücre de bir metindir.

Bu görevde öğrendiklerinizin çoğu bir araya geliyor: fonksiyon, döngü,
karar, dizi ve dosya. Küçük adımlarla ilerleyin, her adımdan sonra
çalıştırın.
--- example en
write_text("menu.csv",
    "tea;15\ntoast;40\n");
for row in read_csv("menu.csv") {
    let price = to_number(row[1]);
    print(row[0] + ": " + price);
}
--- example tr
write_text("kantin.csv",
    "çay;15\ntost;40\n");
for satır in read_csv("kantin.csv") {
    let fiyat = to_number(satır[1]);
    print(satır[0] + ": " + fiyat);
}
--- task en
Finish `passed(file)`. Each row of the file has a student's name and then
their mark. Return an array of the names of those with 50 or more, in the
file's order.

For the ready file, these are Ali and Can.

A file has 1 to 40 rows. Marks are whole numbers from 0 to 100.
--- task tr
`geçenler(dosya)` fonksiyonunu tamamlayın. Dosyanın her satırında bir
öğrencinin önce adı, sonra notu var. 50 ve üstünde not alanların adlarını,
dosyadaki sırayla, bir dizi olarak döndürün.

Hazır dosyada Ali ile Can geçiyor.

Dosyada 1 ile 40 arasında satır var. Notlar 0 ile 100 arasında tam
sayılardır.
--- start en
fn passed(file) {
    // Read the file, and collect the names.
}

write_text("marks.csv", "Ali;72\nEce;45\nCan;50\n");
print(passed("marks.csv"));
--- start tr
fn geçenler(dosya) {
    // Dosyayı okuyun, adları bir dizide toplayın.
}

write_text("notlar.csv", "Ali;72\nEce;45\nCan;50\n");
print(geçenler("notlar.csv"));
--- hint en
First just print each row of `read_csv(file)`. Where is the name, and
where is the mark?
--- hint en
Start with an empty array. If `to_number(row[1]) >= 50`, push `row[0]`
into it. Return the array after the loop.
--- hint tr
Önce `read_csv(dosya)` dizisinin satırlarını yazdırmakla yetinin. Ad
nerede, not nerede?
--- hint tr
Boş bir diziyle başlayın. `to_number(satır[1]) >= 50` ise diziye
`satır[0]` ekleyin. Döngüden sonra diziyi döndürün.
--- solution en
fn passed(file) {
    let names = [];
    for row in read_csv(file) {
        if to_number(row[1]) >= 50 {
            names.push(row[0]);
        }
    }
    return names;
}

write_text("marks.csv", "Ali;72\nEce;45\nCan;50\n");
print(passed("marks.csv"));
--- solution tr
fn geçenler(dosya) {
    let adlar = [];
    for satır in read_csv(dosya) {
        if to_number(satır[1]) >= 50 {
            adlar.push(satır[0]);
        }
    }
    return adlar;
}

write_text("notlar.csv", "Ali;72\nEce;45\nCan;50\n");
print(geçenler("notlar.csv"));
--- other
fn passed(file) {
    read_lines(file).map(|line| line.split(";"))
        .filter(|row| parse_int(row[1]) > 49)
        .map(|row| row[0])
}
--- wrong
fn passed(file) {
    let names = [];
    for row in read_csv(file) {
        if row[1] >= "50" { names.push(row[0]); }
    }
    names
}
--- wrong
fn passed(file) { ["Ali", "Can"] }
*/

const NAMES = ["passed", "geçenler"];

// A name that nobody could have expected.
fn any_name(syllables) {
    let name = "";
    for i in 0..syllables {
        let first = if i == 0 { "BÇDKLMRSŞTZ" } else { "bçdklmrsştz" };
        name += `${first[random(11)]}${"aeıioöuü"[random(8)]}`;
    }
    name
}

// The student cannot open the test's file, so a failure shows its rows.
fn check(rows, wanted) {
    let file = by_lang("class.csv", "sinif.csv");
    give_file(file, join(rows, "\n") + "\n");
    let shown = join(rows, " / ");
    expect(call_answer(NAMES, [file]) == wanted,
        by_lang(`${wanted}, for the rows ${shown}`,
            `${shown} satırları için ${wanted}`));
}

fn test_classes() {
    check(["Ali;72", "Ece;45", "Can;50"], ["Ali", "Can"]);
    check(["Naz;100", "Efe;9", "Ada;49", "Cem;61"], ["Naz", "Cem"]);
}

fn test_nobody_passes() {
    check(["Efe;50"], ["Efe"]);
    check(["Efe;20", "Ada;0"], []);
}

fn test_any_class() {
    for count in [random(3, 6), random(7, 39), 40] {
        let rows = [];
        let wanted = [];
        for row in 0..count {
            let name = any_name(3);
            let mark = [random(48, 52), random(101)][row % 2];
            rows.push(`${name};${mark}`);
            if mark >= 50 { wanted.push(name); }
        }
        check(rows, wanted);
    }
}

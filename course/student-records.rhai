/*
--- title en Student records
--- title tr Öğrenci kayıtları
--- place 16.1
--- chapter en Records, lists
--- chapter tr Kayıt ve liste
--- lesson en
A record holds the facts about one thing. Here it is a map, and an array
of maps is a small database.

A file holds only text. To save a record, join its fields into a line,
with a sign between them. To load it, cut the line up and build the map
again. A number comes back as a text, so give it to `to_number`.
--- lesson tr
Kayıt, tek bir şeyle ilgili bilgileri bir arada tutar. Burada her kayıt
bir haritadır; haritalardan oluşan dizi de küçük bir veri tabanıdır.

Dosyada yalnızca metin durur. Kaydı saklamak için alanlarını, araya bir
işaret koyarak tek satırda birleştirin. Geri okurken satırı parçalayıp
haritayı yeniden kurun. Sayılar metin olarak gelir; `to_number` ile
çevirin.
--- example en
let book = #{ title: "Nutuk", year: 1927 };
write_text("book.csv",
    book.title + ";" + book.year + "\n");

let row = read_csv("book.csv")[0];
let again = #{
    title: row[0],
    year: to_number(row[1]),
};
print(again == book);
--- example tr
let kitap = #{ ad: "Nutuk", yıl: 1927 };
write_text("kitap.csv",
    kitap.ad + ";" + kitap.yıl + "\n");

let satır = read_csv("kitap.csv")[0];
let okunan = #{
    ad: satır[0],
    yıl: to_number(satır[1]),
};
print(okunan == kitap);
--- task en
A student is a record such as `#{ name: "Ali", mark: 72 }`. In a file,
each student is a line such as `Ali;72`. Finish two functions.

`save_class(file, students)` writes an array of records to the file, in
place of what it held. `load_class(file)` returns the file's records as an
array. Both keep the order.

There are 0 to 30 students. Names have only letters and spaces, and marks
are whole numbers from 0 to 100.
--- task tr
Her öğrenci `#{ ad: "Ali", puan: 72 }` gibi bir kayıttır. Dosyada ise
`Ali;72` gibi bir satır olarak durur. İki fonksiyonu tamamlayın.

`kaydet(dosya, öğrenciler)` kayıt dizisini dosyaya yazsın; eski içerik
silinsin. `yükle(dosya)` dosyadaki kayıtları dizi olarak döndürsün. İkisi
de sırayı korusun.

En çok 30 öğrenci var; hiç olmayabilir de. Adlar harf ve boşluktan oluşur.
Puanlar 0 ile 100 arasında tam sayılardır.
--- start en
fn save_class(file, students) {
    // Write a line for each student.
}

fn load_class(file) {
    // Make a record from each line.
}

save_class("class.csv", [
    #{ name: "Ali", mark: 72 },
    #{ name: "Ece", mark: 45 },
]);
print(load_class("class.csv"));
--- start tr
fn kaydet(dosya, öğrenciler) {
    // Her öğrenci için bir satır yazın.
}

fn yükle(dosya) {
    // Her satırdan bir kayıt oluşturun.
}

kaydet("sinif.csv", [
    #{ ad: "Ali", puan: 72 },
    #{ ad: "Ece", puan: 45 },
]);
print(yükle("sinif.csv"));
--- hint en
To save, gather all the lines in one text, each with `"\n"` added to its
end. Call `write_text` once, after the loop.
--- hint en
To load, go through `read_csv(file)`. For each row, push
`#{ name: row[0], mark: to_number(row[1]) }` into an array.
--- hint tr
Kaydederken bütün satırları, sonlarına `"\n"` ekleyerek tek bir metinde
biriktirin. `write_text` fonksiyonunu döngüden sonra, bir kez çağırın.
--- hint tr
Yüklerken `read_csv(dosya)` dizisini dolaşın. Her satır için bir diziye
`#{ ad: satır[0], puan: to_number(satır[1]) }` ekleyin.
--- solution en
fn save_class(file, students) {
    let text = "";
    for one in students {
        text += one.name + ";" + one.mark + "\n";
    }
    write_text(file, text);
}

fn load_class(file) {
    let students = [];
    for row in read_csv(file) {
        students.push(#{
            name: row[0],
            mark: to_number(row[1]),
        });
    }
    return students;
}

save_class("class.csv", [
    #{ name: "Ali", mark: 72 },
    #{ name: "Ece", mark: 45 },
]);
print(load_class("class.csv"));
--- solution tr
fn kaydet(dosya, öğrenciler) {
    let metin = "";
    for kişi in öğrenciler {
        metin += kişi.ad + ";" + kişi.puan + "\n";
    }
    write_text(dosya, metin);
}

fn yükle(dosya) {
    let öğrenciler = [];
    for satır in read_csv(dosya) {
        öğrenciler.push(#{
            ad: satır[0],
            puan: to_number(satır[1]),
        });
    }
    return öğrenciler;
}

kaydet("sinif.csv", [
    #{ ad: "Ali", puan: 72 },
    #{ ad: "Ece", puan: 45 },
]);
print(yükle("sinif.csv"));
--- other
fn save_class(file, all) {
    write_text(file, join(all.map(|s| s.name + ";" + s.mark), "\n"));
}
fn load_class(file) {
    read_lines(file).map(|line| line.split(";"))
        .map(|cells| #{ name: cells[0], mark: parse_int(cells[1]) })
}
--- wrong
fn save_class(file, all) {
    for s in all { write_text(file, s.name + ";" + s.mark + "\n"); }
}
fn load_class(file) {
    read_csv(file).map(|r| #{ name: r[0], mark: to_number(r[1]) })
}
--- wrong
fn save_class(file, all) {
    for s in all { append_text(file, s.name + ";" + s.mark + "\n"); }
}
fn load_class(file) {
    read_csv(file).map(|r| #{ name: r[0], mark: to_number(r[1]) })
}
--- wrong
fn save_class(file, all) {
    write_text(file, join(all.map(|s| s.name + ";" + s.mark), "\n"));
}
fn load_class(file) {
    read_csv(file).map(|r| #{ name: r[0], mark: r[1] })
}
--- wrong
fn save_class(file, all) {
    write_text(file, join(all.map(|s| s.name + ";" + s.mark), "\n"));
}
fn load_class(file) {
    read_lines(file).map(|line|
        #{ name: line.sub_string(0, 3), mark: parse_int(line[4..]) })
}
*/

const SAVE = ["save_class", "kaydet"];
const LOAD = ["load_class", "yükle"];

// The fields are named in the language of the answer's functions.
fn records(lines) {
    let is_turkish = answer_has(SAVE[1]) || answer_has(LOAD[1]);
    let all = [];
    for line in lines {
        let cells = line.split(";");
        let mark = parse_int(cells[1]);
        all.push(if is_turkish {
            #{ ad: cells[0], puan: mark }
        } else {
            #{ name: cells[0], mark: mark }
        });
    }
    all
}

fn check_saving(file, lines) {
    call_answer(SAVE, [file, records(lines)]);
    let text = answer_file(file);
    expect(text != (), by_lang(`a file ${file}`, `${file} dosyası`));
    let written = text.split("\n").map(|line| tidy(line));
    let shown = join(lines, " / ");
    let wanted = if lines.is_empty() {
        by_lang("an empty file", "boş bir dosya")
    } else {
        by_lang(`just these lines in the file: ${shown}`,
            `dosyada yalnızca şu satırlar: ${shown}`)
    };
    expect(written.filter(|line| line != "") == lines, wanted, text);
}

fn check_loading(file, lines) {
    give_file(file, join(lines.map(|line| line + "\n")));
    expect_call(LOAD, [file], records(lines));
}

fn test_saves() {
    check_saving("9a.csv", ["Ali;72", "Ece;45"]);
}

fn test_loads() {
    check_loading("9a.csv", ["Ali;72", "Ece;45"]);
}

fn test_replaces_the_old_file() {
    check_saving("9b.csv", ["Can;50", "Naz;90"]);
    check_saving("9b.csv", ["Efe;61"]);
    check_saving("9b.csv", []);
    check_loading("9c.csv", []);
}

fn test_any_class() {
    let names = ["Su", "Çağla", "Ali Rıza", "İpek", "Ömer", "Gülşen"];
    for count in [2, random(3, 29), 30] {
        let lines = ["Ayşe Nur;100", "Işıl;0"];
        while lines.len() < count {
            lines.push(`${names[random(6)]};${random(0, 100)}`);
        }
        let file = `${random(100, 999)}-${count}.csv`;
        check_saving(file, lines);
        expect_call(LOAD, [file], records(lines));
        lines.reverse();
        check_loading("b" + file, lines);
    }
}

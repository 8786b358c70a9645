/*
--- title en A program that remembers
--- title tr Unutmayan program
--- place 10.3
--- lesson en
Variables vanish when the program ends. A file stays.

`write_text` writes a file afresh, wiping what it held. `append_text` adds
to its end, and makes the file if there is none. `read_lines` gives a
file's lines as an array.

A file does not start new lines by itself. Inside a text, `\n` means "end
the line here".
--- lesson tr
Program bitince değişkenler yok olur. Dosya ise kalır.

`write_text` dosyayı baştan yazar; içindekiler silinir. `append_text`
dosyanın sonuna ekler; dosya yoksa oluşturur. `read_lines` dosyanın
satırlarını dizi olarak verir.

Dosyada alt satıra kendiliğinden geçilmez. Metnin içindeki `\n`, "satır
burada bitsin" demektir.
--- example en
let file = "shopping.txt";
write_text(file, "bread\n");
append_text(file, "olives\n");
for item in read_lines(file) {
    print("- " + item);
}
--- example tr
let dosya = "pazar.txt";
write_text(dosya, "ekmek\n");
append_text(dosya, "zeytin\n");
for ürün in read_lines(dosya) {
    print("- " + ürün);
}
--- task en
Write a guest book. Read a name, and add it to the file `guests.txt` as a
new line. Then show how many names the file holds now.

Run it a few times: the number must grow by one each time.

A name has 1 to 30 letters. The same name may come again.
--- task tr
Bir ziyaretçi defteri yazın. Bir ad okuyup `defter.txt` dosyasına yeni bir
satır olarak ekleyin. Sonra dosyada kaç ad olduğunu yazdırın.

Programı birkaç kez çalıştırın: sayı her seferinde bir artmalı.

Ad 1 ile 30 harf arasındadır. Aynı ad yeniden girilebilir.
--- start en
let file = "guests.txt";
let name = read_line("Your name? ");
--- start tr
let dosya = "defter.txt";
let ad = read_line("Adınız? ");
--- hint en
The old names must stay, so you need `append_text`. Do not forget the
line's end.
--- hint en
Add `name + "\n"` to the file. After that, `read_lines(file).len()` is the
number of names.
--- hint tr
Eski adlar silinmemeli; bu yüzden `append_text` gerekiyor. Satır sonunu
unutmayın.
--- hint tr
Dosyaya `ad + "\n"` ekleyin. Ardından `read_lines(dosya).len()` ad
sayısını verir.
--- solution en
let file = "guests.txt";
let name = read_line("Your name? ");
append_text(file, name + "\n");
print("Guests: " + read_lines(file).len());
--- solution tr
let dosya = "defter.txt";
let ad = read_line("Adınız? ");
append_text(dosya, ad + "\n");
print("Ziyaretçi sayısı: " + read_lines(dosya).len());
--- other
let names = [];
try { names = read_lines("guests.txt"); } catch {}
names.push(read_line());
write_text("guests.txt", join(names, "\n"));
print(`You are guest ${names.len()}`);
--- wrong
append_text("guests.txt", read_line());
print(read_lines("guests.txt").len());
--- wrong
read_line();
print(1);
--- wrong
append_text("guests.txt", read_line() + "\n");
print("1 2 3");
--- wrong
append_text("guests.txt", read_line() + ",");
print(read_text("guests.txt").split(",").len() - 1);
*/

// A name that nobody could have expected.
fn any_name(syllables) {
    let name = "";
    for i in 0..syllables {
        let first = if i == 0 { "BÇDKLMRSŞTZ" } else { "bçdklmrsştz" };
        name += `${first[random(11)]}${"aeıioöuü"[random(8)]}`;
    }
    name
}

// Runs the program once for each name.
fn sign(names) {
    for (name, index) in names {
        expect_numbers([name], index + 1);
    }
    let book = answer_file("guests.txt") ?? answer_file("defter.txt") ?? "";
    let lines = book.split("\n").filter(|line| tidy(line) != "");
    let wanted = join(names, ", ");
    expect(lines.len() == names.len()
            && names.all(|name| lines.some(|line| has_words(line, name))),
        by_lang(`in guests.txt, a line for each of ${wanted}`,
            `defter.txt dosyasında her ad için bir satır: ${wanted}`),
        book);
}

fn test_three_runs() {
    sign(["Ali", "Ece Naz", "Can"]);
}

fn test_any_guests() {
    sign(array_of(random(11, 15), 0).map(|zero| any_name(random(3, 15))));
}

fn test_a_guest_comes_again() {
    sign(["Oya", "Efe", "Oya"]);
}

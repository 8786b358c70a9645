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
--- task tr
Bir ziyaretçi defteri yazın. Bir ad okuyup `defter.txt` dosyasına yeni bir
satır olarak ekleyin. Sonra dosyada kaç ad olduğunu yazdırın.

Programı birkaç kez çalıştırın: sayı her seferinde bir artmalı.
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
*/

fn test_three_runs() {
    let names = ["Ali", "Ece Naz", "Can"];
    for (name, index) in names {
        let count = index + 1;
        expect(count in numbers_in(answer_replies([name])[-1]),
            by_lang(`the number ${count}, as this is run ${count}`,
                `${count} sayısı; çünkü program ${count}. kez çalışıyor`));
    }
    let book = answer_file("guests.txt") ?? answer_file("defter.txt") ?? "";
    expect(names.all(|name| has_words(book, name)),
        by_lang("Ali, Ece Naz and Can in guests.txt",
            "defter.txt dosyasında Ali, Ece Naz ve Can"), book);
}

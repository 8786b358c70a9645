/*
--- title en What is your name?
--- title tr Adınız ne?
--- chapter en Input
--- chapter tr Girdi
--- place 3.1
--- opens chart
--- lesson en
So far your programs did the same thing every time. Now they can ask. And
this time you draw the program first, as a flow chart.

Press Enter on the arrow, or click its plus, to add a box. A Read box
shows a question, waits for the answer, and keeps it in a variable. A
Write box shows a value. F5 runs the chart.

F4 shows the code that your chart has written. There, reading a text is
`read_line`. Press F4 again to come back.

When you press F3, Bomba plays the user and types several different
entries.
--- lesson tr
Şimdiye kadar programlarınız her seferinde aynı şeyi yaptı. Artık soru
sorabilecekler. Bu kez programı önce akış şeması olarak çizeceksiniz.

Kutu eklemek için okun üstünde Enter'a basın ya da artı işaretine
tıklayın. Oku kutusu bir soru gösterir, yanıtı bekler ve bir değişkende
saklar. Yaz kutusu bir değeri gösterir. F5 şemayı çalıştırır.

F4, şemanızın yazdığı kodu gösterir. Kodda metin `read_line` ile okunur.
Yeniden F4'e basınca şemaya dönersiniz.

F3'e bastığınızda kullanıcının yerine Bomba geçer ve programınızı farklı
girdilerle dener.
--- example en
let city = read_line("Your city? ");
print(city + " is lovely!");
--- example tr
let şehir = read_line("Memleket? ");
print(şehir + " çok güzel!");
--- task en
Ask for the user's name, then greet them by that name. If they type Ada,
show something like:

 Welcome, Ada!

A name has at most 30 letters.
--- task tr
Kullanıcıya adını sorun, sonra onu adıyla selamlayın. Örneğin Ada yazarsa
şöyle bir şey görünsün:

 Hoş geldin, Ada!

Ad en çok 30 harflidir.
--- start en
// Ask for a name, then greet that person.
--- start tr
// Adı sorun, sonra o kişiyi selamlayın.
--- hint en
You need two boxes: one reads a text, and one writes.
--- hint en
Read into `name`. Then write `"Welcome, ", name`. The variable stays
outside the quotes.
--- hint tr
İki kutu gerekiyor: biri metin okuyacak, öteki yazacak.
--- hint tr
Yanıtı `ad` değişkenine okuyun. Sonra `"Hoş geldin, ", ad` yazdırın.
Değişken tırnakların dışında kalmalı.
--- solution en
let name = read_line("Your name? ");
print("Welcome, " + name + "!");
--- solution tr
let ad = read_line("Adınız? ");
print("Hoş geldin, " + ad + "!");
--- other
print("Who are you?");
print(`${read_line()}, good to see you`);
--- other
let name = read_line("Name: ");
print("How are you, " + name + "?");
--- wrong
let name = read_line("Your name? ");
print("Welcome, name!");
--- wrong
print("Welcome, Ada!");
--- wrong
print(read_line("Your name? "));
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

fn test_names() {
    for name in ["Ada", "Çağrı", "Ali Can"] {
        expect_words([name], name);
    }
}

fn test_any_name() {
    for syllables in [3, 4, 6, 15] {
        let name = any_name(syllables);
        expect_words([name], name);
    }
}

fn test_it_greets() {
    expect_words(["Ece"], "Ece");
    let shown = answer_result(["Ece"]).to_chars();
    expect(shown.filter(|sign| is_letter(sign)).len() > 3,
        by_lang("a greeting beside the name", "adın yanında bir selam"));
}

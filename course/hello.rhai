/*
--- title en Your first program
--- title tr İlk programınız
--- chapter en First steps
--- chapter tr İlk adımlar
--- place 1.1
--- lesson en
A program is a list of orders for the computer. Your first order is
`print`: it shows a text on the screen.

The text goes between double quotes, inside round brackets. A semicolon
ends the order, as a full stop ends a sentence.

Press Ctrl+E to run the example below. Try things freely: you cannot break
anything here.
--- lesson tr
Program, bilgisayara verdiğiniz komutların listesidir. İlk komutunuz
`print`: ekrana bir metin yazar.

Metin, parantezin içine, çift tırnak arasına yazılır. Cümle nasıl noktayla
biterse komut da noktalı virgülle biter.

Aşağıdaki örneği çalıştırmak için Ctrl+E'ye basın. Denemekten çekinmeyin;
burada hiçbir şeyi bozamazsınız.
--- example en
print("Good morning!");
--- example tr
print("Günaydın!");
--- task en
In the editor, write a line with `print` that shows this:

 Hello, world!

F5 runs your program. F3 checks your answer. If you are stuck, F2 gives a
hint.
--- task tr
Düzenleyiciye `print` ile bir satır yazın. Ekranda şu görünsün:

 Merhaba, dünya!

F5 programınızı çalıştırır, F3 yanıtınızı denetler. Takılırsanız F2 ipucu
verir.
--- start en
// A line that starts with // is a note for people.
// The computer skips it. Write your line below.
--- start tr
// Böyle // ile başlayan satırlar yalnızca nottur.
// Bilgisayar onları atlar. Siz bu notun altına yazın.
--- hint en
Go to an empty line, with no `//` before it. Copy the example there and
press F5.
--- hint en
Now change only the words between the quotes. Keep the quotes, the
brackets and the semicolon.
--- hint tr
Başında `//` olmayan boş bir satıra geçin. Örneği aynen yazıp F5'e basın.
Türkçe Q klavyede çift tırnak, 1 tuşunun solundadır.
--- hint tr
Şimdi yalnızca tırnakların arasındaki sözü değiştirin. Tırnaklar,
parantezler ve noktalı virgül yerinde kalsın.
--- solution en
print("Hello, world!");
--- solution tr
print("Merhaba, dünya!");
--- other
write_line("hello ", "world");
--- wrong
print(Hello, world!);
--- wrong
print("Good morning!");
*/

fn test_greeting() {
    expect_words([], ["Hello, world!", "Merhaba, dünya!"]);
}

/*
--- title en Three small slips
--- title tr Üç küçük hata
--- place 1.2
--- lesson en
The computer carries out your orders one by one, from top to bottom. Each
`print` makes one line.

It never guesses what you meant. If one sign is missing, it stops and
shows an error message. That happens to every programmer, every day.

Read the message: it names a line and says what is wrong. If that line
looks right, look at the end of the line above.
--- lesson tr
Bilgisayar komutları yukarıdan aşağıya, birer birer yerine getirir. Her
`print` bir satır yazar.

Ne demek istediğinizi ise tahmin etmez. Tek bir işaret eksik olsa durur ve
hata iletisi gösterir. Bu, her programcının başına her gün gelir.

İletiyi okuyun: hangi satırda ne sorun olduğunu söyler. O satır doğru
görünüyorsa bir üstteki satırın sonuna bakın.
--- example en
print("First this line,");
print("then this one.");
--- example tr
print("Önce bu satır,");
print("sonra da bu.");
--- task en
This program has three mistakes. Press F5, read the message, mend one
mistake, and run it again. In the end it must show:

 Ready
 Steady
 Go!
--- task tr
Bu programda üç hata var. F5'e basın, iletiyi okuyun, bir hatayı düzeltip
yeniden çalıştırın. Sonunda ekranda şunlar görünmeli:

 Yerlerinize
 Hazır
 Başla!
--- start en
print("Ready);
print("Steady")
pirnt("Go!");
--- start tr
print("Yerlerinize);
print("Hazır")
pirnt("Başla!");
--- hint en
Compare each line with the example, sign by sign.
--- hint en
Line 1 needs its closing quote, and line 2 its semicolon. On line 3, read
the first word slowly.
--- hint tr
Her satırı örnekle, işaret işaret karşılaştırın.
--- hint tr
1. satırda tırnak kapanmamış, 2. satırda noktalı virgül yok. 3. satırın
ilk sözcüğünü de harf harf okuyun.
--- solution en
print("Ready");
print("Steady");
print("Go!");
--- solution tr
print("Yerlerinize");
print("Hazır");
print("Başla!");
--- wrong
print("Ready");
print("Steady");
pirnt("Go!");
--- wrong
print("Go!");
--- wrong
print("Ready Steady Go!");
*/

fn test_three_lines() {
    expect_words([], ["Ready, Steady, Go!", "Yerlerinize, Hazır, Başla!"]);
    let lines = answer_result([]).split("\n");
    expect(lines.filter(|line| tidy(line) != "").len() >= 3,
        by_lang("each word on a line of its own",
            "her sözcük ayrı bir satırda"));
}

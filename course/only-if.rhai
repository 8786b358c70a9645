/*
--- title en Only if
--- title tr Koşul doğruysa
--- chapter en Decisions
--- chapter tr Kararlar
--- place 4.1
--- lesson en
A comparison is a question. Its answer is `true` or `false`.

 <  less       <= less or equal
 >  greater    >= greater or equal
 == equal      != not equal

`if` runs the lines between `{` and `}` only when its condition is true.
Otherwise it skips them. Either way, the program goes on after the `}`.

Take care: `=` stores a value, and `==` compares two.
--- lesson tr
Karşılaştırma bir sorudur. Yanıtı ya `true` (doğru) ya da `false` (yanlış)
olur.

 <  küçük      <= küçük ya da eşit
 >  büyük      >= büyük ya da eşit
 == eşit       != eşit değil

`if` (eğer), `{` ile `}` arasındaki satırları yalnızca koşul doğruysa
çalıştırır; değilse atlar. İki durumda da program `}` işaretinden sonra
devam eder.

Dikkat: `=` atama yapar, `==` karşılaştırır.
--- example en
let heat = read_int("Degrees? ");
print(heat > 30);
if heat > 30 {
    print("Take some water.");
}
print("Have a good day.");
--- example tr
let derece = read_int("Kaç derece? ");
print(derece > 30);
if derece > 30 {
    print("Yanınıza su alın.");
}
print("İyi günler.");
--- task en
Type the lines that this program would show. Not every `print` will run.
--- task tr
Bu programın göstereceği satırları yazın. Her `print` çalışmayabilir.
--- foretell
let x = 7;
if x > 5 {
    print("A");
    x -= 3;
}
if x > 4 {
    print("B");
}
if x != 7 {
    print("C");
}
print(x == 4);
--- start
--- hint en
The first `if` changes `x`. The later ones see the new value.
--- hint en
`x` becomes 4. Is 4 greater than 4? The last line prints `true` or
`false`.
--- hint tr
İlk `if`, `x` değerini değiştiriyor. Sonrakiler yeni değere bakar.
--- hint tr
`x` artık 4. Peki 4, 4'ten büyük mü? Son satır da `true` ya da `false`
yazar.
--- solution
A
C
true
--- wrong
A
B
false
--- wrong
A
B
C
true
*/

fn test_output() {
    expect_foretold();
}

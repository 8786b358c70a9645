/*
--- title en A loop in a loop
--- title tr İç içe döngüler
--- place 6.4
--- lesson en
One loop draws a row. To draw many rows, put that loop inside another
loop.

In each round of the outer loop, the inner loop runs from start to finish.
In the example, 3 rows of 5 make 15 discs.

Give the two loop variables different names. The column decides x, and the
row decides y.
--- lesson tr
Bir döngüyle tek sıra çizersiniz. Birçok sıra çizmek için o döngüyü başka
bir döngünün içine koyun.

Dıştaki döngünün her turunda içteki döngü baştan sona çalışır. Örnekte 3
satır ve 5 sütundan 15 daire çıkıyor.

İki döngünün değişkenlerine farklı adlar verin. x değerini sütun, y
değerini satır belirler.
--- example en
for row in 0..3 {
    for column in 0..5 {
        let x = 100 + column * 30;
        let y = 70 + row * 30;
        fill_ellipse(x, y, 9, 9);
    }
}
--- example tr
for satır in 0..3 {
    for sütun in 0..5 {
        let x = 100 + sütun * 30;
        let y = 70 + satır * 30;
        fill_ellipse(x, y, 9, 9);
    }
}
--- task en
Draw this board of 8 by 8 squares. Its top left corner is (80, 20), and
each square is 20 pixels wide and high.

Count rows and columns from 0. A square is `WHITE` if its row plus its
column is even, and `BLUE` if not.
--- task tr
Resimdeki 8'e 8 tahtayı çizin. Sol üst köşesi (80, 20) noktasında; her
karenin kenarı 20 piksel.

Satırları ve sütunları 0'dan başlayarak sayın. Satırla sütunun toplamı
çiftse kare beyaz (`WHITE`), tekse mavi (`BLUE`) olsun.
--- picture
--- start en
// This draws one row, all in one colour.
for column in 0..8 {
    let x = 80 + column * 20;
    let y = 20;
    bar(x, y, x + 19, y + 19);
}
--- start tr
// Bu kod tek bir satırı, tek renkle çiziyor.
for sütun in 0..8 {
    let x = 80 + sütun * 20;
    let y = 20;
    bar(x, y, x + 19, y + 19);
}
--- hint en
Get the colours of one row right first: before `bar`, choose the ink with
`if` and `else`.
--- hint en
Put it all inside `for row in 0..8`, and make y `20 + row * 20`.
--- hint en
The condition for white is `(row + column) % 2 == 0`.
--- hint tr
Önce tek satırın renklerini tutturun: `bar` komutundan önce `if` ve `else`
ile rengi seçin.
--- hint tr
Hepsini `for satır in 0..8` döngüsünün içine alın; y de `20 + satır * 20`
olsun.
--- hint tr
Beyazın koşulu: `(satır + sütun) % 2 == 0`.
--- solution en
for row in 0..8 {
    for column in 0..8 {
        let x = 80 + column * 20;
        let y = 20 + row * 20;
        if (row + column) % 2 == 0 {
            set_ink(WHITE);
        } else {
            set_ink(BLUE);
        }
        bar(x, y, x + 19, y + 19);
    }
}
--- solution tr
for satır in 0..8 {
    for sütun in 0..8 {
        let x = 80 + sütun * 20;
        let y = 20 + satır * 20;
        if (satır + sütun) % 2 == 0 {
            set_ink(WHITE);
        } else {
            set_ink(BLUE);
        }
        bar(x, y, x + 19, y + 19);
    }
}
--- other
for n in 0..64 {
    let x = 80 + n % 8 * 20;
    let y = 20 + n / 8 * 20;
    set_ink(if odd(n + n / 8) { BLUE } else { WHITE });
    bar(x, y, x + 20, y + 20);
}
--- wrong
for c in 0..8 {
    set_ink(if odd(c) { BLUE } else { WHITE });
    bar(80 + c * 20, 20, 99 + c * 20, 179);
}
--- wrong
bar(80, 20, 239, 179);
*/

fn test_picture() {
    expect_picture();
}

/*
--- title en Colours
--- title tr Renkler
--- place 6.2
--- lesson en
`set_ink` is like dipping a brush: all that you draw afterwards has that
colour. Colour names are in capitals, with no quotes.

 bar(x1, y1, x2, y2);
 fill_ellipse(x, y, r, r);

`bar` paints a filled rectangle. `fill_ellipse` takes a centre and two
radii; with equal radii it paints a disc.

A later shape covers an earlier one, so paint the background first.
--- lesson tr
`set_ink` fırçayı boyaya batırmak gibidir: ondan sonra çizdiğiniz her şey
o renk olur. Renk adları İngilizcedir; büyük harfle, tırnaksız yazılır:
`RED` kırmızı, `WHITE` beyaz.

 bar(x1, y1, x2, y2);
 fill_ellipse(x, y, r, r);

`bar` içi dolu dikdörtgen çizer. `fill_ellipse` bir merkez ve iki yarıçap
alır; yarıçaplar eşitse daire çizer.

Sonra çizilen, öncekini örter. Bu yüzden zeminden başlayın.
--- example
set_ink(BLUE);
bar(60, 40, 260, 160);
set_ink(WHITE);
fill_ellipse(160, 100, 40, 40);
set_ink(BLUE);
fill_ellipse(175, 90, 35, 35);
--- task en
Draw this traffic light. The box is `DARK_GRAY`, from (135, 30) to (185,
170). Each lamp has radius 18, and these centres:

 RED     (160, 55)
 YELLOW  (160, 100)
 GREEN   (160, 145)
--- task tr
Resimdeki trafik ışığını çizin. Kutu koyu gri (`DARK_GRAY`); köşeleri
(135, 30) ve (185, 170). Lambaların yarıçapı 18, merkezleri şöyle:

 kırmızı  RED     (160, 55)
 sarı     YELLOW  (160, 100)
 yeşil    GREEN   (160, 145)
--- picture
--- start en
// First the box, then the three lamps.
--- start tr
// Önce kutu, sonra üç lamba.
--- hint en
Each of the four shapes takes two lines: choose the colour, then draw.
--- hint en
After the box, the top lamp is:

 set_ink(RED);
 fill_ellipse(160, 55, 18, 18);
--- hint tr
Dört şeklin her biri iki satır tutar: önce rengi seçin, sonra çizin.
--- hint tr
Kutudan sonra üstteki lamba şöyle çizilir:

 set_ink(RED);
 fill_ellipse(160, 55, 18, 18);
--- solution
set_ink(DARK_GRAY);
bar(135, 30, 185, 170);
set_ink(RED);
fill_ellipse(160, 55, 18, 18);
set_ink(YELLOW);
fill_ellipse(160, 100, 18, 18);
set_ink(GREEN);
fill_ellipse(160, 145, 18, 18);
--- other
set_fill_style(SOLID_FILL, 8);
bar(135, 30, 185, 170);
for (color, i) in [4, 14, 2] {
    set_ink(color);
    pie_slice(160, 55 + 45 * i, 0, 360, 18);
}
--- wrong
set_ink(RED);
fill_ellipse(160, 55, 18, 18);
set_ink(DARK_GRAY);
bar(135, 30, 185, 170);
--- wrong
set_ink(BLUE);
bar(60, 40, 260, 160);
*/

fn test_picture() {
    expect_picture();
}

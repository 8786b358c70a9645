/*
--- title en Points and lines
--- title tr Noktalar ve çizgiler
--- chapter en Drawing
--- chapter tr Çizim
--- place 6.1
--- lesson en
The screen is made of dots called pixels: 320 across and 200 down. Two
numbers name a pixel: x, then y.

(0, 0) is the top left corner. x grows to the right. Unlike in
mathematics, y grows downwards.

 line(x1, y1, x2, y2);
 rectangle(x1, y1, x2, y2);

`line` joins two points. `rectangle` takes its top left and bottom right
corners.
--- lesson tr
Ekran, piksel denen noktalardan oluşur: enine 320, boyuna 200 tane. Bir
pikselin yerini iki sayı belirtir: önce x, sonra y.

(0, 0) sol üst köşedir. x sağa doğru artar. y ise matematiktekinin
tersine, aşağı doğru artar.

 line(x1, y1, x2, y2);
 rectangle(x1, y1, x2, y2);

`line` iki noktayı birleştirir. `rectangle`, sol üst ve sağ alt köşesi
verilen dikdörtgeni çizer.
--- example
rectangle(120, 90, 200, 150);
line(120, 90, 160, 50);
line(160, 50, 200, 90);
--- task en
Draw this envelope. Its top left corner is (100, 60) and its bottom right
corner is (220, 140). A line goes from each of the two top corners to
(160, 105).
--- task tr
Resimdeki zarfı çizin. Sol üst köşesi (100, 60), sağ alt köşesi (220, 140)
noktasında. Üstteki iki köşeden (160, 105) noktasına birer çizgi iniyor.
--- picture
--- start en
// One rectangle and two lines.
--- start tr
// Bir dikdörtgen, iki çizgi.
--- hint en
Draw the rectangle first and press F5. Then add one line at a time.
--- hint en
The top right corner has the x of the right side and the y of the top:
(220, 60).
--- hint tr
Önce dikdörtgeni çizip F5'e basın. Çizgileri sonra, birer birer ekleyin.
--- hint tr
Sağ üst köşe, x değerini sağ kenardan, y değerini üst kenardan alır: (220,
60).
--- solution
rectangle(100, 60, 220, 140);
line(100, 60, 160, 105);
line(220, 60, 160, 105);
--- other
draw_poly([[100, 60], [160, 105], [220, 60],
    [220, 140], [100, 140], [100, 60], [220, 60]]);
--- wrong
rectangle(100, 60, 220, 140);
line(100, 60, 160, 105);
line(220, 140, 160, 105);
--- wrong
rectangle(120, 90, 200, 150);
line(120, 90, 160, 50);
line(160, 50, 200, 90);
*/

fn test_picture() {
    expect_picture();
}

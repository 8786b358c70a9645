/*
--- title en Drawing with a loop
--- title tr Döngüyle çizmek
--- place 6.3
--- lesson en
Wherever a drawing order takes a number, you can give it a sum. Use the
loop's variable in that sum, and each round draws in a new place, or at a
new size.

Ask yourself: what stays the same from shape to shape, and what changes,
by how much?

 circle(x, y, radius);

This draws a ring around the centre (x, y).
--- lesson tr
Çizim komutlarında sayı yerine işlem de yazabilirsiniz. İşlemde döngü
değişkenini kullanırsanız şekil her turda başka bir yere ya da başka bir
boyda çizilir.

Kendinize şunu sorun: şekilden şekle ne aynı kalıyor, ne değişiyor, ne
kadar değişiyor?

 circle(x, y, yarıçap);

Bu komut, merkezi (x, y) olan bir çember çizer.
--- example
set_ink(YELLOW);
for i in 1..=7 {
    circle(i * 40, 100, 15);
}
--- task en
A stone has fallen into a lake. With a loop, draw nine `LIGHT_CYAN` rings
around (160, 100). Their radii are 10, 20, 30 and so on up to 90.
--- task tr
Göle bir taş düştü. Döngü kullanarak, merkezi (160, 100) olan dokuz çember
çizin. Renkleri `LIGHT_CYAN`; yarıçapları 10, 20, 30 diye 90'a kadar
gidiyor.
--- picture
--- start
set_ink(LIGHT_CYAN);
circle(160, 100, 10);
--- hint en
In the example the centre moves and the radius stays. Here it is the other
way round.
--- hint en
Let `i` go from 1 to 9, and make the radius `i * 10`.
--- hint tr
Örnekte merkez kayıyor, yarıçap aynı kalıyor. Burada tam tersi.
--- hint tr
`i` 1'den 9'a kadar gitsin, yarıçap da `i * 10` olsun.
--- solution
set_ink(LIGHT_CYAN);
for i in 1..=9 {
    circle(160, 100, i * 10);
}
--- other
set_color(11);
let r = 90;
while r > 0 {
    circle(160, 100, r);
    r -= 10;
}
--- wrong
set_ink(LIGHT_CYAN);
for i in 1..9 { circle(160, 100, i * 10); }
--- wrong
set_ink(YELLOW);
for i in 1..=7 { circle(i * 40, 100, 15); }
--- wrong
set_ink(LIGHT_CYAN);
for i in 1..=9 { }
circle(160, 100, 10); circle(160, 100, 20);
circle(160, 100, 30); circle(160, 100, 40);
circle(160, 100, 50); circle(160, 100, 60);
circle(160, 100, 70); circle(160, 100, 80);
circle(160, 100, 90);
*/

fn test_picture() {
    expect_picture();
}

fn test_has_a_loop() {
    expect_picture();
    expect_uses(["for", "while", "loop", "do"]);
    expect(answer_uses("circle") < 9,
        by_lang("rings that the loop draws", "döngünün çizdiği çemberler"));
}

/*
--- title en Arrays in an array
--- title tr Dizi içinde dizi
--- place 8.5
--- lesson en
An item can itself be an array. A point is a pair, `[x, y]`, so a list of
points is an array of arrays.

`dots[2]` is the third point. `dots[2][0]` is its x, and `dots[2][1]` is
its y.

When you need an item's neighbour too, loop over the indexes. The item
before `dots[i]` is `dots[i - 1]`.
--- lesson tr
Bir dizinin öğesi de dizi olabilir. Nokta, `[x, y]` biçiminde bir çifttir;
noktaların listesi de dizilerden oluşan bir dizidir.

`yol[2]` üçüncü noktadır. `yol[2][0]` onun x, `yol[2][1]` de y değeridir.

Öğenin komşusu da gerekiyorsa döngüyü indislerle kurun: `yol[i]` öğesinden
önce `yol[i - 1]` gelir.
--- example en
let dots = [[60, 150], [160, 40],
    [260, 150]];
for i in 0..dots.len() {
    let p = dots[i];
    circle(p[0], p[1], 10 + i * 5);
}
--- example tr
let yol = [[60, 150], [160, 40],
    [260, 150]];
for i in 0..yol.len() {
    let p = yol[i];
    circle(p[0], p[1], 10 + i * 5);
}
--- task en
Draw the Big Dipper, all in `YELLOW`. Each star is a disc of radius 3. A
line joins each star to the one before it in the array. The first star has
none before it.
--- task tr
Büyükayı'yı çizin; her şey sarı (`YELLOW`) olsun. Her yıldız, yarıçapı 3
olan bir daire. Her yıldızı dizide kendinden önce gelen yıldıza bir
çizgiyle bağlayın. İlk yıldızdan önce yıldız yok.
--- picture
--- start en
let stars = [[40, 70], [90, 55], [130, 72],
    [175, 95], [185, 140], [255, 145], [270, 95]];
set_ink(YELLOW);
--- start tr
let yıldızlar = [[40, 70], [90, 55], [130, 72],
    [175, 95], [185, 140], [255, 145], [270, 95]];
set_ink(YELLOW);
--- hint en
Draw the stars first, with a loop like the example's.
--- hint en
In the same loop, draw a line only `if i > 0`. Otherwise the index is -1,
which means the last item.
--- hint en
With `p = stars[i]` and `q = stars[i - 1]`, the line is
`line(p[0], p[1], q[0], q[1]);`.
--- hint tr
Önce örnektekine benzer bir döngüyle yıldızları çizin.
--- hint tr
Aynı döngüde, çizgiyi yalnızca `i > 0` ise çizin. Yoksa indis -1 olur; bu
da son öğe demektir.
--- hint tr
`p = yıldızlar[i]` ve `q = yıldızlar[i - 1]` ise çizgi şöyledir:
`line(p[0], p[1], q[0], q[1]);`.
--- solution en
let stars = [[40, 70], [90, 55], [130, 72],
    [175, 95], [185, 140], [255, 145], [270, 95]];
set_ink(YELLOW);
for i in 0..stars.len() {
    let p = stars[i];
    fill_ellipse(p[0], p[1], 3, 3);
    if i > 0 {
        let q = stars[i - 1];
        line(p[0], p[1], q[0], q[1]);
    }
}
--- solution tr
let yıldızlar = [[40, 70], [90, 55], [130, 72],
    [175, 95], [185, 140], [255, 145], [270, 95]];
set_ink(YELLOW);
for i in 0..yıldızlar.len() {
    let p = yıldızlar[i];
    fill_ellipse(p[0], p[1], 3, 3);
    if i > 0 {
        let q = yıldızlar[i - 1];
        line(p[0], p[1], q[0], q[1]);
    }
}
--- other
let stars = [[40, 70], [90, 55], [130, 72],
    [175, 95], [185, 140], [255, 145], [270, 95]];
set_ink(YELLOW);
draw_poly(stars);
for s in stars { fill_ellipse(s[0], s[1], 3, 3); }
--- wrong
let stars = [[40, 70], [90, 55], [130, 72],
    [175, 95], [185, 140], [255, 145], [270, 95]];
set_ink(YELLOW);
for i in 0..7 {
    let p = stars[i];
    let q = stars[i - 1];
    fill_ellipse(p[0], p[1], 3, 3);
    line(p[0], p[1], q[0], q[1]);
}
--- wrong
circle(60, 150, 10);
*/

fn test_picture() {
    expect_picture();
}

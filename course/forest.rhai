/*
--- title en An order of your own
--- title tr Kendi komutunuz
--- chapter en Functions
--- chapter tr Fonksiyonlar
--- place 7.1
--- lesson en
`print` and `circle` are functions: pieces of work with a name. With `fn`
you can make your own.

Writing a function does not run it. It runs each time you call it by its
name.

The names in its brackets are parameters: variables that each call fills
in. In the example, the first call sets `x` to 130 and `y` to 90.
--- lesson tr
`print` ve `circle` birer fonksiyondur, yani adı olan birer iştir. `fn`
ile siz de fonksiyon tanımlayabilirsiniz.

Fonksiyon, tanımlanınca çalışmaz; adıyla her çağrıldığında çalışır.

Parantezindeki adlara parametre denir. Bunlar, değerini çağrıdan alan
değişkenlerdir. Örnekteki ilk çağrıda `x` 130, `y` 90 olur.
--- example en
fn eye(x, y) {
    set_ink(WHITE);
    fill_ellipse(x, y, 20, 20);
    set_ink(BLUE);
    fill_ellipse(x, y, 8, 8);
}

eye(130, 90);
eye(190, 90);
--- example tr
fn göz(x, y) {
    set_ink(WHITE);
    fill_ellipse(x, y, 20, 20);
    set_ink(BLUE);
    fill_ellipse(x, y, 8, 8);
}

göz(130, 90);
göz(190, 90);
--- task en
Write the function `tree(x, y)`; its calls are ready.

It first draws the trunk: a `BROWN` bar from (x - 4, y) to (x + 4, y +
50). Then it draws the leaves: a `GREEN` disc with centre (x, y) and
radius 22.
--- task tr
`ağaç(x, y)` fonksiyonunu yazın; çağrıları hazır.

Fonksiyon önce gövdeyi çizsin: köşeleri (x - 4, y) ve (x + 4, y + 50)
olan, `BROWN` renkli dolu dikdörtgen. Sonra yaprakları çizsin: merkezi (x,
y), yarıçapı 22 olan, `GREEN` renkli daire.
--- picture
--- start en
// Write the function here.

tree(60, 110);
tree(130, 70);
tree(195, 120);
tree(260, 85);
--- start tr
// Fonksiyonu buraya yazın.

ağaç(60, 110);
ağaç(130, 70);
ağaç(195, 120);
ağaç(260, 85);
--- hint en
Begin with `fn tree(x, y) {`. Four lines go inside, as in the example.
--- hint en
The trunk is `bar(x - 4, y, x + 4, y + 50);`. Choose the ink before each
shape.
--- hint tr
`fn ağaç(x, y) {` diye başlayın. İçine, örnekteki gibi dört satır gelecek.
--- hint tr
Gövde: `bar(x - 4, y, x + 4, y + 50);`. Her şekilden önce rengini seçin.
--- solution en
fn tree(x, y) {
    set_ink(BROWN);
    bar(x - 4, y, x + 4, y + 50);
    set_ink(GREEN);
    fill_ellipse(x, y, 22, 22);
}

tree(60, 110);
tree(130, 70);
tree(195, 120);
tree(260, 85);
--- solution tr
fn ağaç(x, y) {
    set_ink(BROWN);
    bar(x - 4, y, x + 4, y + 50);
    set_ink(GREEN);
    fill_ellipse(x, y, 22, 22);
}

ağaç(60, 110);
ağaç(130, 70);
ağaç(195, 120);
ağaç(260, 85);
--- wrong
fn tree(x, y) {
    set_ink(GREEN);
    fill_ellipse(x, y, 22, 22);
    set_ink(BROWN);
    bar(x - 4, y, x + 4, y + 50);
}
tree(60, 110);
tree(130, 70);
tree(195, 120);
tree(260, 85);
--- wrong
set_ink(GREEN);
fill_ellipse(60, 110, 22, 22);
--- wrong
fn tree(x, y) { }
for p in [[60, 110], [130, 70], [195, 120],
        [260, 85]] {
    set_ink(BROWN);
    bar(p[0] - 4, p[1], p[0] + 4, p[1] + 50);
    set_ink(GREEN);
    fill_ellipse(p[0], p[1], 22, 22);
}
*/

const NAMES = ["tree", "ağaç"];

fn test_picture() {
    expect_picture();
}

fn test_one_function_draws_all() {
    expect_picture();
    call_answer(NAMES, [random(30, 290), random(30, 140)]);
    expect_uses(["bar", "fill_ellipse", "fill_poly", "pie_slice", "line",
        "put_pixel"], NAMES);
    expect(answer_uses("fill_ellipse") < 4,
        by_lang("one function that draws every tree",
            "bütün ağaçları çizen tek bir fonksiyon"));
}

/*
--- title en Values with names
--- title tr Adlı değerler
--- chapter en Maps and files
--- chapter tr Harita ve dosya
--- place 10.1
--- lesson en
A map keeps values that belong together. In an array each value has a
number; in a map each has a name. These are the map's fields.

 let cat = #{ name: "Tekir", age: 3 };

A dot reaches a field: `cat.age`. You can read it and change it like any
variable.

In Bomba's games, the players and the bombs are all maps.
--- lesson tr
Harita, birbiriyle ilgili değerleri bir arada tutar. Dizide her değerin
numarası vardı; haritada ise adı vardır. Bu adlı değerlere alan denir.

 let kedi = #{ ad: "Tekir", yaş: 3 };

Alana noktayla ulaşılır: `kedi.yaş`. Onu da değişken gibi okuyabilir,
değiştirebilirsiniz.

Bomba'nın oyunlarında oyuncular da bombalar da birer haritadır.
--- example en
fn birthday(cat) {
    cat.age += 1;
    return cat;
}

let cat = #{ name: "Tekir", age: 3 };
cat = birthday(cat);
print(cat.name + " " + cat.age);
--- example tr
fn büyüt(kedi) {
    kedi.yaş += 1;
    return kedi;
}

let kedi = #{ ad: "Tekir", yaş: 3 };
kedi = büyüt(kedi);
print(kedi.ad + " " + kedi.yaş);
--- task en
A bomb has a place, `x` and `y`, and a speed, `vx` and `vy`. Finish
`fly(bomb)`, which returns the bomb a moment later.

First add `vx` to `x`, and `vy` to `y`. Then add 1 to `vy`: that is
gravity. Press F5 to watch the throw.

All four are whole numbers from -1000 to 1000.
--- task tr
Bombanın konumu `x` ve `y`, hızı `vx` ve `vy` alanlarında. Bombanın bir an
sonraki hâlini döndüren `uçur(bomba)` fonksiyonunu tamamlayın.

Önce `x` alanına `vx`, `y` alanına `vy` değerini ekleyin. Sonra `vy`
alanını 1 artırın; bu, yer çekimidir. Atışı izlemek için F5'e basın.

Dört alan da -1000 ile 1000 arasında birer tam sayıdır.
--- start en
fn fly(bomb) {
    // Change three fields here.
    return bomb;
}

let bomb = #{ x: 20, y: 180, vx: 8, vy: -17 };
for i in 0..36 {
    circle(bomb.x, bomb.y, 3);
    bomb = fly(bomb);
    delay(40);
}
--- start tr
fn uçur(bomba) {
    // Burada üç alanı değiştirin.
    return bomba;
}

let bomba = #{ x: 20, y: 180, vx: 8, vy: -17 };
for i in 0..36 {
    circle(bomba.x, bomba.y, 3);
    bomba = uçur(bomba);
    delay(40);
}
--- hint en
You need three lines with `+=`. Write `bomb.` before each field's name.
--- hint en
The first is `bomb.x += bomb.vx;`. Change `vy` last.
--- hint tr
`+=` ile üç satır yazacaksınız. Her alanın adından önce `bomba.` gelmeli.
--- hint tr
İlki şöyle: `bomba.x += bomba.vx;`. `vy` alanını en son değiştirin.
--- solution en
fn fly(bomb) {
    bomb.x += bomb.vx;
    bomb.y += bomb.vy;
    bomb.vy += 1;
    return bomb;
}

let bomb = #{ x: 20, y: 180, vx: 8, vy: -17 };
for i in 0..36 {
    circle(bomb.x, bomb.y, 3);
    bomb = fly(bomb);
    delay(40);
}
--- solution tr
fn uçur(bomba) {
    bomba.x += bomba.vx;
    bomba.y += bomba.vy;
    bomba.vy += 1;
    return bomba;
}

let bomba = #{ x: 20, y: 180, vx: 8, vy: -17 };
for i in 0..36 {
    circle(bomba.x, bomba.y, 3);
    bomba = uçur(bomba);
    delay(40);
}
--- other
fn fly(b) {
    #{ x: b.x + b.vx, y: b.y + b.vy, vx: b.vx,
        vy: b.vy + 1 }
}
--- wrong
fn fly(bomb) {
    bomb.vy += 1;
    bomb.x += bomb.vx;
    bomb.y += bomb.vy;
    bomb
}
--- wrong
fn fly(bomb) { #{ x: 28, y: 163, vx: 8, vy: -16 } }
*/

const NAMES = ["fly", "uçur"];

fn test_rising() {
    expect_call(NAMES, [#{ x: 20, y: 180, vx: 8, vy: -17 }],
        #{ x: 28, y: 163, vx: 8, vy: -16 });
}

fn test_falling_to_the_left() {
    expect_call(NAMES, [#{ x: 100, y: 50, vx: -3, vy: 4 }],
        #{ x: 97, y: 54, vx: -3, vy: 5 });
}

fn test_any_bomb() {
    let any = -1000..=1000;
    try_calls(NAMES, [#{ x: any, y: any, vx: any, vy: any }]);
    try_calls(NAMES, [#{ x: random(320), y: random(200), vx: 0, vy: 0 }]);
}

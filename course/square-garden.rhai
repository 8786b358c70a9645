/*
--- title en A name for a value
--- title tr Değere ad vermek
--- chapter en Variables
--- chapter tr Değişkenler
--- place 2.1
--- lesson en
A variable is a box with a name on it. It keeps a value for later. `let`
makes one:

 let price = 25;

From then on, `price` stands for the value in the box. Write it with no
quotes. If the price changes, you mend just one line.

You choose the name. It has no spaces; join words like this: `tea_price`.
--- lesson tr
Değişken, üstünde adı yazan bir kutu gibidir; içinde bir değer saklar.
`let` ile oluşturulur:

 let fiyat = 25;

Artık `fiyat` yazdığınız her yerde kutudaki değer kullanılır. Adı tırnak
içine almayın. Fiyat değişirse tek satırı düzeltmeniz yeter.

Adı siz seçersiniz. Türkçe harf olabilir ama boşluk olamaz: `çay_fiyatı`.
--- example en
let price = 25;
print(price);
print(3 * price);
--- example tr
let fiyat = 25;
print(fiyat);
print(3 * fiyat);
--- task en
Each side of a square garden is 17 metres long. Keep that number in a
variable.

Show first the garden's area (side times side), then the length of its
fence (4 times side). Write 17 only once.
--- task tr
Kare biçimindeki bir bahçenin kenarı 17 metre. Bu sayıyı bir değişkende
saklayın.

Önce bahçenin alanını (kenar çarpı kenar), sonra çevresini (4 çarpı kenar)
yazdırın. Programda 17 yalnızca bir kez geçsin.
--- start en
// Make the variable, then print two results.
--- start tr
// Değişkeni oluşturun, sonra iki sonucu yazdırın.
--- hint en
Begin with `let side = 17;`. After that line, write `side` wherever you
need 17.
--- hint en
The area is `print(side * side);`. Add one more `print` for the fence.
--- hint tr
`let kenar = 17;` ile başlayın. Bundan sonra 17 gereken her yere `kenar`
yazın.
--- hint tr
Alanı `print(kenar * kenar);` yazdırır. Çevre için bir `print` daha
ekleyin.
--- solution en
let side = 17;
print(side * side);
print(4 * side);
--- solution tr
let kenar = 17;
print(kenar * kenar);
print(4 * kenar);
--- other
let a = 17;
let fence = a + a + a + a;
print(`Area: ${a * a} m2, fence: ${fence} m`);
--- wrong
let side = 17;
print("side * side");
print("4 * side");
--- wrong
print(289);
print(68);
--- wrong
let side = 17;
print("Area 289, fence 68");
*/

fn test_area_and_fence() {
    expect_numbers([], [289, 68]);
}

fn test_side_has_a_name() {
    expect_numbers([], [289, 68]);
    expect_uses(["let", "const"]);
    expect_uses(["*", "*=", "**", "pow", "sqr"]);
    expect(answer_uses("17") + answer_uses("17.0") == 1
            && answer_uses("289") + answer_uses("68") == 0,
        by_lang("17 written once, and both results worked out from it",
            "17 bir kez yazılmalı, iki sonuç da ondan hesaplanmalı"));
}

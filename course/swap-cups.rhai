/*
--- title en Swap the cups
--- title tr Bardakları değiştirin
--- place 2.4
--- lesson en
A variable holds one value at a time. When a new value goes in, the old
one is lost for good.

If you will need the old value, first copy it into another variable.

To see this happen, press F7 in the editor. It runs your program one step
at a time and shows the variables.
--- lesson tr
Bir değişken aynı anda tek bir değer tutar. Yeni değer atanınca eskisi
geri gelmez.

Eski değer sonradan gerekecekse onu önce başka bir değişkene kopyalayın.

Olanları gözünüzle görmek için düzenleyicide F7'ye basın: program adım
adım çalışır, değişkenler de ekranda görünür.
--- example en
let price = 20;
let old = price;
price = 35;
print("Was: " + old);
print("Now: " + price);
--- example tr
let fiyat = 20;
let eski = fiyat;
fiyat = 35;
print("Eskiden: " + eski);
print("Şimdi: " + fiyat);
--- task en
The two variables should swap their values, but both end up as 8. Mend the
middle part, and leave the rest as it is. The program must show:

 Left: 8
 Right: 3

Write no new number: move the values from variable to variable.
--- task tr
İki değişkenin değerleri yer değiştirmeliydi, ama ikisi de 8 oluyor.
Yalnızca ortadaki bölümü düzeltin. Ekranda şu görünmeli:

 Sol: 8
 Sağ: 3

Yeni bir sayı yazmayın; değerleri değişkenden değişkene aktarın.
--- start en
let left = 3;
let right = 8;

// Swap them, without writing any number.
left = right;
right = left;

print("Left: " + left);
print("Right: " + right);
--- start tr
let sol = 3;
let sağ = 8;

// Hiç sayı yazmadan değerleri değiş tokuş edin.
sol = sağ;
sağ = sol;

print("Sol: " + sol);
print("Sağ: " + sağ);
--- hint en
One cup holds tea and another holds milk. What do you need to swap the
drinks?
--- hint en
A third cup! Before `left` changes, keep its value: `let spare = left;`.
--- hint en
In the last step, `right` takes its value from `spare`.
--- hint tr
Bir bardakta çay, ötekinde ayran var. İçindekileri değiştirmek için size
ne gerekir?
--- hint tr
Üçüncü bir bardak! `sol` değişmeden önce değerini saklayın:
`let yedek = sol;`.
--- hint tr
Son adımda `sağ`, değerini `yedek` değişkeninden alsın.
--- solution en
let left = 3;
let right = 8;

let spare = left;
left = right;
right = spare;

print("Left: " + left);
print("Right: " + right);
--- solution tr
let sol = 3;
let sağ = 8;

let yedek = sol;
sol = sağ;
sağ = yedek;

print("Sol: " + sol);
print("Sağ: " + sağ);
--- other
let a = 3;
let b = 8;
a += b;
b = a - b;
a -= b;
print(a + " " + b);
--- wrong
let left = 3;
let right = 8;
left = right;
let spare = left;
right = spare;
print(left);
print(right);
--- wrong
let left = 3;
let right = 8;
print("Left: 8");
print("Right: 3");
--- wrong
let left = 3;
let right = 8;
let gap = 5;
left += gap;
right -= gap;
print("Left: " + left);
print("Right: " + right);
*/

fn test_swapped() {
    expect_numbers([], [8, 3]);
}

fn test_values_move() {
    expect_numbers([], [8, 3]);
    let changes = 0;
    for sign in ["=", "+=", "-=", "*=", "/=", "^="] {
        changes += answer_uses(sign);
    }
    // 5 is their difference, and 11 their sum
    expect(changes >= 5 && answer_uses("3") == 1 && answer_uses("8") == 1
            && answer_uses("5") + answer_uses("11") == 0,
        by_lang("a swap that moves the values from variable to variable",
            "değerleri değişkenden değişkene aktaran bir değiş tokuş"));
}

/*
--- title en A costly breakfast
--- title tr Pahalı kahvaltı
--- place 2.3
--- lesson en
A number alone says little. To put words beside it, join them with `+`.

So `+` has two jobs. Between two numbers it adds. With a text on either
side, it sticks the two together into a longer text.

The computer goes from left to right, unless brackets tell it what to do
first. Run the example: why do its last two lines differ?
--- lesson tr
Tek başına bir sayı pek bir şey anlatmaz. Yanına açıklama koymak için
metinle sayıyı `+` ile birleştirin.

Demek ki `+` iki iş görür. İki sayının arasındaysa toplar. Bir yanında
metin varsa ikisini uç uca ekler; sonuç yine metin olur.

Parantez yoksa bilgisayar soldan sağa ilerler. Örneği çalıştırıp son iki
satırı karşılaştırın.
--- example en
let age = 18;
print("Age: " + age);
print("Next year: " + (age + 1));
print(1 + 2);
print("1" + "2");
--- example tr
let yaş = 18;
print("Yaş: " + yaş);
print("Seneye: " + (yaş + 1));
print(1 + 2);
print("1" + "2");
--- task en
Tea costs 15 lira and toast 40, yet the bill says 1540! Mend the last
line, so that it adds the two variables and joins the result to the text
with `+`:

 Total: 55
--- task tr
Çay 15, tost 40 lira; ama hesap 1540 lira geliyor! Son satırı düzeltin:
iki değişkeni toplasın, sonucu `+` ile metne eklesin.

 Toplam: 55
--- start en
let tea = 15;
let toast = 40;
print("Total: " + tea + toast);
--- start tr
let çay = 15;
let tost = 40;
print("Toplam: " + çay + tost);
--- hint en
The first `+` makes the text "Total: 15". What does the second `+` do to a
text?
--- hint en
Put brackets around `tea + toast`, so that they are added first.
--- hint tr
İlk `+` işleminden "Toplam: 15" metni çıkar. İkinci `+` bu metne ne yapar?
--- hint tr
Önce toplama yapılsın diye `çay + tost` işlemini paranteze alın.
--- solution en
let tea = 15;
let toast = 40;
print("Total: " + (tea + toast));
--- solution tr
let çay = 15;
let tost = 40;
print("Toplam: " + (çay + tost));
--- other
let tea = 15;
let toast = 40;
let total = tea;
total += toast;
print("To pay: " + total + " lira");
--- wrong
let tea = 15;
let toast = 40;
print(("Total: " + tea) + toast);
--- wrong
let tea = 15;
let toast = 40;
print("Total: 55");
--- wrong
let tea = 15;
let toast = 40;
print("Total: " + (15 + 40));
*/

fn test_total() {
    expect_numbers([], 55, 1540);
}

fn test_computer_adds() {
    expect_numbers([], 55, 1540);
    expect_uses(["let", "const"]);
    expect_uses(["+", "+="]);
    // A name that stands only once is made and never used
    let names = ["tea", "toast", "çay", "tost"];
    expect(names.all(|name| answer_uses(name) != 1)
            && answer_uses("55") == 0,
        by_lang("the total worked out from the variables, with +",
            "değişkenlerden + ile hesaplanan bir toplam"));
}

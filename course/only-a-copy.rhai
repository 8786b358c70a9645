/*
--- title en Only a copy
--- title tr Yalnızca bir kopya
--- place 7.3
--- lesson en
A function works in a room of its own. Each parameter is a copy of the
value in the call. Changing the copy changes nothing outside, even if a
variable there has the same name.

The result comes out through `return`. To keep it, store it in a variable.

When one call stands inside another, the inner one runs first.
--- lesson tr
Fonksiyon kendi odasında çalışır. Her parametre, çağrıda verilen değerin
kopyasıdır. Kopyayı değiştirmek dışarıyı etkilemez; dışarıda aynı adlı bir
değişken olsa bile.

Sonuç odadan `return` ile çıkar. Kaybolmasın istiyorsanız onu bir
değişkene atayın.

İç içe çağrılarda önce içteki çalışır.
--- example en
fn spend(money) {
    money -= 10;
    return money;
}

let money = 50;
print(spend(money));
print(money);
money = spend(money);
print(money);
--- example tr
fn harca(para) {
    para -= 10;
    return para;
}

let para = 50;
print(harca(para));
print(para);
para = harca(para);
print(para);
--- task en
Type the three lines that this program would show.
--- task tr
Bu programın göstereceği üç satırı yazın.
--- foretell en
fn grow(n) {
    n = n * 2;
    return n + 1;
}

let n = 5;
let m = grow(n);
print(n);
print(m);
print(grow(grow(1)));
--- foretell tr
fn büyüt(n) {
    n = n * 2;
    return n + 1;
}

let n = 5;
let m = büyüt(n);
print(n);
print(m);
print(büyüt(büyüt(1)));
--- start
--- hint en
There are two variables called `n`: one inside the function and one
outside. Does any line change the one outside?
--- hint en
For the last line, work out `grow(1)` first. Then give that result to
`grow` again.
--- hint tr
`n` adında iki değişken var: biri fonksiyonun içinde, biri dışında.
Dışarıdakini değiştiren bir satır var mı?
--- hint tr
Son satırda önce `büyüt(1)` sonucunu bulun. Sonra o sonucu yine `büyüt`
fonksiyonuna verin.
--- solution
5
11
7
--- wrong
10
11
7
--- wrong
40
50
40
*/

fn test_output() {
    expect_foretold();
}

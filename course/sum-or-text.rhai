/*
--- title en Be the computer
--- title tr Bilgisayar siz olun
--- place 1.4
--- lesson en
Reading a program matters as much as writing one. Two rules help here.

As in mathematics, `*` and `/` come before `+` and `-`. Brackets come
before everything.

Whatever stands between quotes is a text. The computer does not work it
out, even if it looks like a sum. It shows it as it is, without the
quotes.
--- lesson tr
Program okumak da yazmak kadar önemlidir. Burada iki kural işinize
yarayacak.

Matematikteki gibi, `*` ve `/` işlemleri `+` ve `-` işlemlerinden önce
yapılır. Parantezin içi hepsinden önce gelir.

Tırnak arasındaki her şey metindir. İşleme benzese bile hesaplanmaz;
tırnakları atılıp olduğu gibi yazılır.
--- example
print(1 + 2 * 5);
print((1 + 2) * 5);
print("1 + 2");
--- task en
This time you write no code. Read the program, and type the four lines
that it would show. Then press F3.
--- task tr
Bu kez kod yazmayacaksınız. Programı okuyun ve ekranda göstereceği dört
satırı düzenleyiciye yazın. Sonra F3'e basın.
--- foretell
print(2 + 3 * 4);
print((2 + 3) * 4);
print("6 * 7");
print(20 - 8 / 2);
--- start
--- hint en
Each `print` gives one line. On lines 1 and 4, which step comes first?
--- hint en
Line 1 is 2 + 12. Line 3 is a text: copy what is between the quotes, with
its spaces.
--- hint tr
Her `print` bir satır yazar. 1. ve 4. satırda önce hangi işlem yapılır?
--- hint tr
1. satır 2 + 12 demektir. 3. satır ise metindir: tırnakların arasını
boşluklarıyla birlikte aynen yazın.
--- solution
14
20
6 * 7
16
--- wrong
14
20
42
16
--- wrong
11
15
1 + 2
*/

fn test_output() {
    expect_foretold();
}

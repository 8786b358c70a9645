/*
--- title en Let it do the sums
--- title tr Hesabı o yapsın
--- place 1.3
--- lesson en
Give `print` a sum with no quotes around it. The computer works it out and
shows the result.

 +  add         -  subtract
 *  multiply    /  divide

One sum can have as many steps as you like. The example's last line finds
the seconds in two hours.
--- lesson tr
`print` komutuna tırnaksız bir işlem verirseniz bilgisayar işlemi yapar ve
sonucunu yazar.

 +  toplama     -  çıkarma
 *  çarpma      /  bölme

İstediğiniz kadar işlemi art arda yazabilirsiniz. Örneğin son satırı, iki
saatin kaç saniye ettiğini buluyor.
--- example
print(12 + 30);
print(100 - 1);
print(2 * 60 * 60);
--- task en
A week has 7 days, a day has 24 hours, and an hour has 60 minutes. Show
how many minutes a week has.

Do not work it out yourself: write the sum with `*`.
--- task tr
Bir hafta 7 gün, bir gün 24 saat, bir saat 60 dakikadır. Bir haftanın kaç
dakika olduğunu ekrana yazdırın.

Sonucu kendiniz hesaplamayın; işlemi `*` ile yazın.
--- start en
// How many minutes does a week have?
--- start tr
// Bir hafta kaç dakikadır?
--- hint en
`7 * 24` gives the hours in a week. How do you get from hours to minutes?
--- hint en
Multiply all three numbers inside `print( );`, with no quotes.
--- hint tr
`7 * 24` bir haftanın kaç saat olduğunu verir. Saatten dakikaya nasıl
geçersiniz?
--- hint tr
Üç sayıyı `print( );` içinde çarpın. Tırnak kullanmayın.
--- solution
print(7 * 24 * 60);
--- other
let hours = 24 * 7;
print("7 days are " + hours * 60 + " minutes");
--- wrong
print("7 * 24 * 60");
--- wrong
print(10080);
--- wrong
print(10080 * 1);
*/

fn test_minutes() {
    expect_numbers([], 10080);
}

fn test_computer_multiplies() {
    expect_numbers([], 10080);
    expect_uses(["*", "*="]);
    expect(answer_uses("10080") == 0 && answer_uses("7")
            + answer_uses("24") + answer_uses("60") + answer_uses("7.0")
            + answer_uses("24.0") + answer_uses("60.0") > 0,
        by_lang("a result that the computer works out from 7, 24 and 60",
            "bilgisayarın 7, 24 ve 60'tan hesapladığı bir sonuç"));
}

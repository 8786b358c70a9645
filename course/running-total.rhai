/*
--- title en Round by round
--- title tr Tur tur izleyin
--- place 5.2
--- lesson en
A variable made before a loop keeps its value from round to round. So a
loop can build up a result, as coins fill a money box.

There are two ways to write a range:

 1..=4   1, 2, 3, 4
 1..4    1, 2, 3

Without the `=`, the last number is left out. So `0..3` makes exactly
three rounds: 0, 1 and 2.
--- lesson tr
Döngüden önce oluşturulan değişken, değerini turdan tura korur. Böylece
sonucu, kumbarada para biriktirir gibi biriktirebilirsiniz.

Aralık iki türlü yazılır:

 1..=4   1, 2, 3, 4
 1..4    1, 2, 3

`=` yoksa son sayı aralığa girmez. Yani `0..3` tam üç tur döner: 0, 1 ve
2.
--- example en
let saved = 0;
for day in 0..3 {
    saved += 10;
    print(day + ": " + saved);
}
--- example tr
let kumbara = 0;
for gün in 0..3 {
    kumbara += 10;
    print(gün + ": " + kumbara);
}
--- task en
Type the lines that this program would show. A table on paper helps: one
column for `i`, one for `total`, and a row for each round.
--- task tr
Bu programın göstereceği satırları yazın. Kâğıda tablo çizmek işinizi
kolaylaştırır: `i` ve `toplam` için birer sütun, her tur için bir satır.
--- foretell en
let total = 0;
for i in 2..5 {
    total += i;
    print(total);
}
print(total * 10);
--- foretell tr
let toplam = 0;
for i in 2..5 {
    toplam += i;
    print(toplam);
}
print(toplam * 10);
--- start
--- hint en
Which values does `i` take? The range has no `=`.
--- hint en
`i` is 2, 3 and 4, so the loop prints three lines. The last `print` is
outside the loop and runs once.
--- hint tr
`i` hangi değerleri alır? Aralıkta `=` olmadığına dikkat edin.
--- hint tr
`i` sırayla 2, 3 ve 4 olur; döngü üç satır yazar. Son `print` döngünün
dışındadır, bir kez çalışır.
--- solution
2
5
9
90
--- wrong
2
5
9
14
140
--- wrong
2
3
4
40
*/

fn test_output() {
    expect_foretold();
}

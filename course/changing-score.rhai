/*
--- title en Values change
--- title tr Değerler değişir
--- place 2.2
--- lesson en
`=` does not mean "equals". It means: work out the right side, and put the
result into the variable on the left. The old value is gone.

 lives = lives - 1;

This takes one from `lives`. Its short form is `lives -= 1;`, and `+=` and
`*=` work alike.

Write `let` only when you first make the variable. Changing one variable
never changes another.
--- lesson tr
`=` işareti "eşittir" demek değildir. "Sağ tarafı hesapla, sonucu soldaki
değişkene koy" demektir. Buna atama denir; eski değer silinir.

 can = can - 1;

Bu satır `can` değerini bir azaltır. Kısaca `can -= 1;` de yazılır. `+=`
ve `*=` de böyle çalışır.

`let` yalnızca değişkeni oluştururken yazılır. Bir değişkenin değişmesi
ötekileri etkilemez.
--- example en
let lives = 3;
lives = lives - 1;
print(lives);
lives += 5;
print(lives);
--- example tr
let can = 3;
can = can - 1;
print(can);
can += 5;
print(can);
--- task en
Type the three lines that this program would show. On paper, draw a box
for each variable and follow the program line by line.
--- task tr
Bu programın göstereceği üç satırı yazın. Kâğıda her değişken için bir
kutu çizip programı satır satır izleyin.
--- foretell en
let score = 10;
score = score + 5;
print(score);
let saved = score;
score *= 2;
score -= 4;
print(score);
print(saved);
--- foretell tr
let puan = 10;
puan = puan + 5;
print(puan);
let kayıt = puan;
puan *= 2;
puan -= 4;
print(puan);
print(kayıt);
--- start
--- hint en
After each line, cross out the old value of `score` and write the new one.
--- hint en
`saved` gets a copy of what `score` holds at that moment, which is 15.
Nothing changes `saved` after that.
--- hint tr
Her satırdan sonra `puan` kutusundaki eski değeri çizip yenisini yazın.
--- hint tr
`kayıt`, `puan` değişkeninin o andaki değerini, yani 15'i alır. Sonraki
satırlar `kayıt` değişkenine dokunmuyor.
--- solution
15
26
15
--- wrong
15
26
26
--- wrong
2
7
*/

fn test_output() {
    expect_foretold();
}

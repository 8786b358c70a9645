/*
--- title en An array changes
--- title tr Değişen dizi
--- place 8.6
--- lesson en
Write an array's cell whole, in its brackets, such as `[5, 8, 2]`.

A `for` gives its counter a new value in each round, so its own line has
a row each time. After the loop the counter is gone, and its cell is empty.
--- lesson tr
Diziyi köşeli parantezleriyle, `[5, 8, 2]` gibi bütün olarak yazın.

`for` her turda sayaca yeni bir değer verir; bu yüzden `for` satırı da her
turda tabloya girer. Döngü bitince sayaç yok olur, hücresi boş kalır.
--- task en
Finish this program's trace table. Write a row for each step that changes
a column or prints: the line's number, the values, and the output. A cell
that has not changed may stay empty.
--- task tr
Bu programın izleme tablosunu tamamlayın. Sütunlardan birini değiştiren ya
da ekrana yazan her adım için satır numarasını, değerleri ve çıktıyı yazın.
Değişmeyen hücreleri boş bırakabilirsiniz.
--- foretell
let a = [5, 8, 2];
for i in 1..3 {
    a[i] += a[i - 1];
}
print(a[2]);
--- start en
line | a           | i | output
1    | [5, 8, 2]   |   |
--- start tr
satır | a           | i | çıktı
1     | [5, 8, 2]   |   |
--- hint en
`1..3` gives 1 and 2. Each round has a row for line 2 and one for line 3.
--- hint en
In the second round, `a[1]` is 13 already.
--- hint tr
`1..3` aralığı 1 ile 2 değerlerini verir. Her turda 2. ve 3. satır yazılır.
--- hint tr
İkinci turda `a[1]` artık 13 olmuştur.
--- solution en
line | a           | i | output
1    | [5, 8, 2]   |   |
2    | [5, 8, 2]   | 1 |
3    | [5, 13, 2]  | 1 |
2    | [5, 13, 2]  | 2 |
3    | [5, 13, 15] | 2 |
5    | [5, 13, 15] |   | 15
--- solution tr
satır | a           | i | çıktı
1     | [5, 8, 2]   |   |
2     | [5, 8, 2]   | 1 |
3     | [5, 13, 2]  | 1 |
2     | [5, 13, 2]  | 2 |
3     | [5, 13, 15] | 2 |
5     | [5, 13, 15] |   | 15
--- wrong
line | a           | i | output
1    | [5, 8, 2]   |   |
2    | [5, 8, 2]   | 1 |
3    | [5, 13, 2]  | 1 |
2    | [5, 13, 2]  | 2 |
3    | [5, 13, 10] | 2 |
5    | [5, 13, 15] |   | 10
--- wrong
line | a           | i | output
1    | [5, 8, 2]   |   |
3    | [5, 13, 2]  | 1 |
3    | [5, 13, 15] | 2 |
5    | [5, 13, 15] |   | 15
*/

fn test_table() {
    expect_trace(["a", "i"]);
}
